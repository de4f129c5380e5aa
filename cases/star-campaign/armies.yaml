format: warclerk-case
version: 1
rules: star-campaign

position:
  planets:
    Aster:
      routes: Brume
      Port: 200, held by Ada
      Mine: 80
    Brume:
      Haven: 100, held by Ben
  players:
    Ada: Port
    Ben: Haven

cases:
  - name: STAR-9 vehicles and Heavy Support need a manufactorum, and one that is being built is none
    steps:
      - Ada orders: { field: { Rifles: Troops 100, Guns: Heavy Support 50 } }
        refused: STAR-9
      - Ada orders:
          - build a manufactorum at Port
          - field: { Rifles: Troops 100, Buggy: "Fast Attack 50, vehicle" }
        refused: STAR-9
      - Ada orders: build a manufactorum at Port
      - Ben holds
      - the deadline passes
      - Ada orders: { field: { Rifles: Troops 100, Buggy: "Fast Attack 251, vehicle" } }
        refused: STAR-9
      - Ada orders: { field: { Rifles: Troops 100, Buggy: "Fast Attack 250, vehicle" } }

  - name: STAR-9 the limit covers all of a player's armies together
    position:
      locations: { Port: manufactorum }
      players:
        Ada:
          units: { Captain: HQ 50, Rifles: Troops 50, Guns: Heavy Support 150 }
          ships: Aster
          armies: { Second Army: { at: ship 2 } }
        Ben: Haven
    steps:
      - Ada orders:
          { Second Army fields: { Major: HQ 50, Levy: Troops 50, Mortars: Heavy Support 101 } }
        refused: STAR-9
      - Ada orders:
          { Second Army fields: { Major: HQ 50, Levy: Troops 50, Mortars: Heavy Support 100 } }

  - name: STAR-9 Tyranids need no manufactorum, but still the budget
    position: { players: { Ada: { at: Port, race: Tyranids }, Ben: Haven } }
    steps:
      - Ada orders: { field: { Rifles: Troops 100, Beast: Heavy Support 201 } }
        refused: STAR-9
      - Ada orders: { field: { Rifles: Troops 100, Beast: Heavy Support 200 } }

  - name: STAR-9 STAR-41 without a manufactorum a fixed tank stays, and another stands down
    position:
      players:
        Ada:
          at: Port
          units:
            Captain: HQ 100
            Rifles: Troops 100
            Old Faithful: Heavy Support 100, vehicle, fixed
            Buggy: Fast Attack 50, vehicle
        Ben: Haven
    steps:
      - Ada holds:
        refused: STAR-9
      - the deadline passes
      - expect: { Ada: { list: [Captain, Rifles, Old Faithful] } }
      - the deadline passes
      - Ada orders: { field: { Levy: Troops 120 } }

  - name: STAR-9 becoming the primary HQ does not excuse a vehicle or its transport
    position: { turn: 1, players: { Ada, Ben } }
    steps:
      - Ada orders: { field: { Ironclad: "HQ 100, vehicle", Rifles: Troops 100 } }
        refused: STAR-9
      - Ada orders:
          { field: { Captain: HQ 100, Car: "50, transport of Captain", Rifles: Troops 100 } }
        refused: STAR-9

  - name: STAR-10 an army needs one Troops choice, and keeps to the chart
    steps:
      - Ada orders: { field: { Guards: Elites 50 } }
        refused: STAR-10
      - Ada orders:
          { field: { Levy: Troops 50, A: Elites 50, B: Elites 50, C: Elites 50, D: Elites 50 } }
        refused: STAR-10
      - Ada orders: { field: { Levy: Troops 50, A: Elites 50, B: Elites 50, C: Elites 50 } }

  - name: STAR-10 a player's race is final once play has begun, but an organiser may change it
    steps:
      - Ada plays as: Orks
      - Ada plays as: Necrons
        refused: STAR-10
      - Organiser plays as: Necrons
        for: Ada
      - expect: { Ada: { bombardments: 0 } }

  - name: STAR-11 no special characters, and models must show their wargear
    steps:
      - Ada orders: { field: { Rifles: Troops 100, Legend: "HQ 100, special character" } }
        refused: STAR-11
      - Ada orders without confirming: { field: { Rifles: Troops 100, Hero: HQ 100 } }
        refused: show the wargear
      - Ada orders: { field: { Rifles: Troops 100, Hero: HQ 100 } }

  - name: STAR-11 no allies but those made in the campaign
    position: { players: { Ada: { at: Port, race: Tau }, Ben: { at: Haven, race: Eldar } } }
    steps:
      - Ada orders: { field: { Rifles: Troops 100, Seers: "Elites 100, allied from Eldar" } }
        refused: STAR-11
      - Ada allies with: Ben
      - Ben allies with: Ada
      - Ada orders: { field: { Rifles: Troops 100, Seers: "Elites 100, allied from Eldar" } }

  - name: STAR-12 a player names one primary HQ for good, or has their first
    position: { turn: 1, players: { Ada, Ben } }
    steps:
      - Ada orders:
          [field: { Captain: HQ 100, Major: HQ 80, Rifles: Troops 100 }, name Rifles as primary HQ]
        refused: STAR-12
      - Ada orders:
          [field: { Captain: HQ 100, Major: HQ 80, Rifles: Troops 100 }, name Major as primary HQ]
      - Ben orders: { field: { Captain: HQ 100, Major: HQ 80, Rifles: Troops 100 } }
      - the deadline passes
      - expect: { Ada: { hq: Major, fixed: Major }, Ben: { hq: Captain } }
      - Ada orders: name Captain as primary HQ
        refused: STAR-12

  - name: STAR-12 a further army needs an HQ of its own, which is not the primary HQ
    position: { players: { Ada: { at: Port, ships: Aster }, Ben: Haven } }
    steps:
      - Ada orders:
          - ship 2 raises an army:
              { name: Second Army, size: 200, from: First Army, units: Captain }
        refused: STAR-12
      - Ada orders:
          - ship 2 raises an army: { name: Second Army, size: 200 }
          - Second Army fields: { Levy: Troops 100 }
        refused: HQ

  - name: STAR-13 STAR-14 a list is rebuilt freely and paid in SP, but fixed units stay as they are
    position:
      players:
        Ada:
          { at: Port, units: { Captain: HQ 100, Rifles: Troops 100, Guards: "Elites 150, fixed" } }
        Ben: Haven
    steps:
      - Ada orders: { field: { Captain: HQ 90, Levy: Troops 100 } }
        refused: STAR-14
      - Ada orders: { field: { Guards: "Elites 150, 6 models", Levy: Troops 100 } }
        refused: STAR-14
      - Ada orders: { field: { Levy: Troops 451 } }
        refused: STAR-40
      - Ada orders: { field: { Levy: Troops 450 } }
      - Ben holds
      - expect: { Ada: { list: [Captain, Guards, Levy], spent: First Army 700 } }

  - name: STAR-14 a fixed unit cannot be written into another army's list
    position:
      players:
        Ada: { at: Port, ships: Aster, armies: { Second Army: { at: ship 2 } } }
        Ben: Haven
    steps:
      - Ada orders: { Second Army fields: { Captain: HQ 100, Levy: Troops 50 } }
        refused: Captain is fixed in another army

  - name: STAR-18 STAR-20 a second army needs a second ship, which a spaceport grants
    steps:
      - Ada orders:
          - raise an army: { name: Second Army, size: 200 }
          - Second Army fields: { Major: HQ 50, Levy: Troops 50 }
        refused: STAR-18
      - Ada orders: build a spaceport at Port
      - Ben holds
      - expect: { Ada: { ships: 1 } }
      - the deadline passes
      - expect: { Ada: { ships: 2, supply: 850 } }
      - Ada orders:
          - ship 2 raises an army: { name: Second Army, size: 200 }
          - Second Army fields: { Major: HQ 50, Levy: Troops 50 }
      - Ben holds
      - the deadline passes
      - expect: { Ada: { ships: 2, Second Army: { at: ship 2, points: 100 } } }

  - name: STAR-21 a garrison is paid from its planet's locations, facilities and bonus alone
    position:
      planets:
        Aster: { bonus: 30, routes: Brume, Port: "100, held by Ada, medicae" }
        Brume: { Haven: "400, held by Ada" }
    steps:
      - Ada orders:
          - leave a garrison: { name: Watch, size: 300 }
          - Watch fields: { Warden: HQ 50, Militia: Troops 101 }
        refused: STAR-21
      - Ada orders:
          - leave a garrison: { name: Watch, size: 300 }
          - Watch fields: { Warden: HQ 50, Militia: Troops 100 }

  - name: STAR-21 STAR-22 a garrison made of units that the army already had keeps to the same limits
    position:
      players:
        Ada:
          {
            at: Mine,
            units: { Captain: HQ 50, Rifles: Troops 50, Warden: HQ 100, Militia: Troops 101 },
          }
        Ben: Haven
    steps:
      - Ada orders: { leave a garrison: { name: Watch, size: 300, units: [Warden, Militia] } }
        refused: STAR-21
      - Organiser edits: { Port: 201 }
      - Ada orders: { leave a garrison: { name: Watch, size: 200, units: [Warden, Militia] } }
        refused: STAR-22
      - Ada orders: { leave a garrison: { name: Watch, size: 201, units: [Warden, Militia] } }

  - name: STAR-21 a garrison moves on its planet, and never boards
    position:
      players:
        Ada: { at: Port, armies: { Watch: { at: Port, garrison: true } } }
        Ben: Haven
    steps:
      - Ada orders: Watch boards the flagship
        refused: STAR-21
      - Ada orders: Watch moves to Mine
      - Ben holds
      - expect: { Ada: { at: Port, Watch: { at: Mine } } }

  - name: STAR-22 a garrison takes its fixed units as it is split off, and its ceiling ends when it rejoins
    position:
      players:
        Ada:
          { at: Port, units: { Captain: HQ 100, Rifles: Troops 100, Guards: "Troops 60, fixed" } }
        Ben: Haven
    steps:
      - Ada orders:
          - leave a garrison: { name: Watch, size: 110, units: Guards }
          - Watch fields: { Warden: HQ 50 }
          - move to Mine
      - Ben holds
      - the deadline passes
      - expect:
          {
            Ada:
              {
                list: [Captain, Rifles],
                Watch: { at: Port, list: [Guards, Warden], ceiling: 110 },
              },
          }
      - Ada orders: Watch rejoins First Army
        refused: STAR-22
      - Ada orders: move to Port
      - Ben holds
      - the deadline passes
      - Ada orders: Watch rejoins First Army
      - Ben holds
      - expect: { Ada: { armies: First Army, points: 310, ceiling: none } }

  - name: STAR-22 a garrison that rejoins another adds its ceiling
    position:
      players:
        Ada:
          at: Port
          armies:
            Watch: { at: Port, garrison: true, ceiling: 100 }
            Levy: { at: Port, garrison: true, ceiling: 120 }
        Ben: Haven
    steps:
      - Ada orders: Levy rejoins Watch
      - Ben holds
      - expect: { Ada: { Watch: { ceiling: 220, points: 200 } } }
