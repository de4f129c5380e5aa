format: warclerk-case
version: 1
rules: star-campaign

# Ada has 1,000 SP, and an army of 200.
position:
  planets:
    Aster:
      Port: medium 500, held by Ada
      Mine: 80
  players:
    Ada: Port
    Ben: flagship

cases:
  # Each is built, paid for, adds its output, and stands on the table when Ben attacks.
  - name: STAR-44 STAR-49 a medicae costs 50 and yields 20
    steps:
      - Ada orders: build a medicae at Port
      - Ben holds
      - expect: { Ada: { spent: [First Army 200, Medicae at Port 50] } }
      - the deadline passes
      - Ben orders: land at Port
      - Ada holds
      - expect:
          Ada: { supply: 1020 }
          Port:
            battle:
              briefing:
                mentions:
                  - Feel No Pain to one unit within 2"

  - name: STAR-44 STAR-50 CORE-119 a spaceport costs 500 and yields 150
    steps:
      - Ada orders: build a spaceport at Port
      - Ben holds
      - expect: { Ada: { spent: [First Army 200, Spaceport at Port 500] } }
      - the deadline passes
      - Ben orders: land at Port
      - Ada holds
      - expect:
          Ada: { supply: 1150 }
          Port:
            battle:
              briefing:
                mentions:
                  - Armour 13, at least 10" x 10"
                  - a landing pad, a comms relay (re-roll reserves within 2") and two interceptor guns

  - name: STAR-44 a shield generator costs 100 and yields nothing
    steps:
      - Ada orders: build a shield generator at Port
      - Ben holds
      - expect: { Ada: { spent: [First Army 200, Shield generator at Port 100] } }
      - the deadline passes
      - Ben orders: land at Port
      - Ada holds
      - expect:
          Ada: { supply: 1000 }
          Port:
            battle:
              briefing:
                mentions:
                  - cancels one bombardment or firestorm strike each game turn, on a 4+

  - name: STAR-44 STAR-51 a fortification costs 100 and yields 50
    steps:
      - Ada orders: build a fortification at Port
      - Ben holds
      - expect: { Ada: { spent: [First Army 200, Fortification at Port 100] } }
      - the deadline passes
      - Ben orders: land at Port
      - Ada holds
      - expect:
          Ada: { supply: 1050 }
          Port:
            battle:
              briefing:
                mentions:
                  - unarmed armour 14
                  - one fire point a side and one access point
                  - one infantry unit, inside or on top

  - name: STAR-44 CORE-118 an aegis line costs 50 and yields 25
    steps:
      - Ada orders: build an aegis line at Port
      - Ben holds
      - expect: { Ada: { spent: [First Army 200, Aegis line at Port 50] } }
      - the deadline passes
      - Ben orders: land at Port
      - Ada holds
      - expect:
          Ada: { supply: 1025 }
          Port:
            battle:
              briefing:
                mentions:
                  - 4+ cover, and +2 for going to ground

  - name: STAR-44 CORE-118 a bastion costs 75 and yields 50
    steps:
      - Ada orders: build a bastion at Port
      - Ben holds
      - expect: { Ada: { spent: [First Army 200, Bastion at Port 75] } }
      - the deadline passes
      - Ben orders: land at Port
      - Ada holds
      - expect:
          Ada: { supply: 1050 }
          Port:
            battle:
              briefing:
                mentions:
                  - armour 14 building for 20 models

  - name: STAR-44 a manufactorum costs 200 and yields 50
    steps:
      - Ada orders: build a manufactorum at Port
      - Ben holds
      - expect: { Ada: { spent: [First Army 200, Manufactorum at Port 200] } }
      - the deadline passes
      - Ben orders: land at Port
      - Ada holds
      - expect:
          Ada: { supply: 1050 }
          Port:
            battle:
              briefing:
                mentions:
                  - armour 12 building

  - name: STAR-44 CORE-119 a supply dump costs 50 and yields nothing
    steps:
      - Ada orders: build a supply dump at Port
      - Ben holds
      - expect: { Ada: { spent: [First Army 200, Supply dump at Port 50] } }
      - the deadline passes
      - Ben orders: land at Port
      - Ada holds
      - expect:
          Ada: { supply: 1000 }
          Port:
            battle:
              briefing:
                mentions:
                  - fuel dump
                  - within 2" re-roll shooting hit rolls of 1

  - name: STAR-44 a minefield costs 30 and yields nothing
    steps:
      - Ada orders: build a minefield at Port
      - Ben holds
      - expect: { Ada: { spent: [First Army 200, Minefield at Port 30] } }
      - the deadline passes
      - Ben orders: land at Port
      - Ada holds
      - expect:
          Ada: { supply: 1000 }
          Port:
            battle:
              briefing:
                mentions:
                  - 6" section of dangerous terrain

  - name: STAR-44 a defence line costs 30 and yields nothing
    steps:
      - Ada orders: build a defence line at Port
      - Ben holds
      - expect: { Ada: { spent: [First Army 200, Defence line at Port 30] } }
      - the deadline passes
      - Ben orders: land at Port
      - Ada holds
      - expect:
          Ada: { supply: 1000 }
          Port:
            battle:
              briefing:
                mentions:
                  - 6" section that gives 4+ cover

  - name: STAR-44 STAR-52 an automated turret costs 50 and yields nothing
    position: { locations: { Port: bastion } }
    steps:
      - Ada orders: build an automated turret at Port
      - Ben holds
      - expect: { Ada: { spent: [First Army 200, Automated turret at Port 50] } }
      - the deadline passes
      - Ben orders: land at Port
      - Ada holds
      - expect:
          Ada: { supply: 1050 }
          Port:
            battle:
              briefing:
                mentions:
                  - 36", S5, AP4, Heavy 3, twin-linked
                  - Interceptor

  - name: STAR-44 STAR-52 CORE-119 an interceptor gun costs 50 and yields nothing
    position: { locations: { Port: bastion } }
    steps:
      - Ada orders: build an interceptor gun at Port
      - Ben holds
      - expect: { Ada: { spent: [First Army 200, Interceptor gun at Port 50] } }
      - the deadline passes
      - Ben orders: land at Port
      - Ada holds
      - expect:
          Ada: { supply: 1050 }
          Port:
            battle:
              briefing:
                mentions:
                  - 48", S7, AP4, Heavy 4, twin-linked
                  - 96", S9, AP2, Heavy 1
                  - "Interceptor: may fire at a unit arriving from reserve as the enemy Movement phase ends, giving up its next shot"

  - name: STAR-44 CORE-118 a landing pad costs 75 and yields 25
    steps:
      - Ada orders: build a landing pad at Port
      - Ben holds
      - expect: { Ada: { spent: [First Army 200, Landing pad at Port 75] } }
      - the deadline passes
      - Ben orders: land at Port
      - Ada holds
      - expect:
          Ada: { supply: 1025 }
          Port:
            battle:
              briefing:
                mentions:
                  - 4+ invulnerable save against shooting
                  - deep strikes onto it do not scatter

  - name: STAR-44 CORE-119 a shrine costs 50 and yields nothing
    steps:
      - Ada orders: build a shrine at Port
      - Ben holds
      - expect: { Ada: { spent: [First Army 200, Shrine at Port 50] } }
      - the deadline passes
      - Ben orders: land at Port
      - Ada holds
      - expect:
          Ada: { supply: 1000 }
          Port:
            battle:
              briefing:
                mentions:
                  - Imperial models within 2" are Fearless

  - name: STAR-44 STAR-48 a defence laser costs 350 and yields nothing
    steps:
      - Ada orders: build a defence laser at Port
      - Ben holds
      - expect: { Ada: { spent: [First Army 200, Defence laser at Port 350] } }
      - the deadline passes
      - Ben orders: land at Port
      - Ada holds
      - expect:
          Ada: { supply: 1000 }
          Port:
            battle:
              briefing:
                mentions:
                  - no planetstrike here and no hostile bombardment. It is on.

  - name: STAR-44 a player builds only where they already have control
    steps:
      - Ada orders: [move to Mine, build a shrine at Mine]
        refused: STAR-44

  - name: STAR-44 a location has three shield generators at most
    position: { locations: { Port: 2 shield generators } }
    steps:
      - Ada orders: [build a shield generator at Port, build a shield generator at Port]
        refused: STAR-44
      - Ada orders: build a shield generator at Port

  - name: STAR-44 STAR-50 guns of both kinds together need a bastion each, and a spaceport's own do not count
    position: { locations: { Port: "bastion, spaceport" } }
    steps:
      - Ada orders: [build an automated turret at Port, build an interceptor gun at Port]
        refused: STAR-44
      - Ada orders: build an interceptor gun at Port
      - Ada orders:
          [
            build a bastion at Port,
            build an automated turret at Port,
            build an interceptor gun at Port,
          ]

  - name: STAR-45 what a battle destroys is gone, and the rest passes to the winner
    position: { locations: { Port: "2 bastions, medicae, dump holding 90" } }
    steps:
      - Ben orders: land at Port
      - Ada holds
      - Ben reports: { battle: Port, winner: Ben, ruined: "bastion, supply dump" }
      - the deadline passes
      - expect:
          {
            Port: { controller: Ben, facilities: [medicae, bastion], stored: 0 },
            Ben: { supply: 1070 },
          }

  - name: STAR-45 a defender who wins still loses what was destroyed, and may rebuild it
    position: { locations: { Port: bastion } }
    steps:
      - Ben orders: land at Port
      - Ada holds
      - Ben reports: { battle: Port, winner: Ada, ruined: bastion }
      - the deadline passes
      - expect: { Ada: { supply: 1000 } }
      - Ada orders: build a bastion at Port

  - name: STAR-45 a small location holds 4 facilities that yield SP, and any number that do not
    position: { locations: { Port: "small, 3 aegis lines" } }
    steps:
      - Ada orders: [build a landing pad at Port, build a medicae at Port]
        refused: STAR-45
      - Ada orders: [build a landing pad at Port, build a shrine at Port]

  - name: STAR-45 a medium location holds 6 facilities that yield SP, and any number that do not
    position: { locations: { Port: "medium, 5 aegis lines" } }
    steps:
      - Ada orders: [build a landing pad at Port, build a medicae at Port]
        refused: STAR-45
      - Ada orders: [build a landing pad at Port, build a shrine at Port]

  - name: STAR-45 a large location holds 8 facilities that yield SP, and any number that do not
    position: { locations: { Port: "large, 7 aegis lines" } }
    steps:
      - Ada orders: [build a landing pad at Port, build a medicae at Port]
        refused: STAR-45
      - Ada orders: [build a landing pad at Port, build a shrine at Port]

  - name: STAR-45 a club may lift that limit, but there are never two spaceports or two lasers
    position:
      settings: { limitFacilities: false }
      locations: { Port: "large 2000, 8 aegis lines, spaceport, defence laser" }
    steps:
      - Ada orders: build a spaceport at Port
        refused: STAR-45
      - Ada orders: build a defence laser at Port
        refused: STAR-45
      - Ada orders: build a bastion at Port

  - name: STAR-46 the third of the right kinds makes a small location medium, and doubles its own value once
    position: { locations: { Port: "small 70, medicae, aegis line" } }
    steps:
      - Ada orders: build a manufactorum at Port
      - Ben holds
      - the deadline passes
      - expect: { Port: { size: small, value: 70 } }
      - Ada orders: build a bastion at Port
      - Ben holds
      - the deadline passes
      - expect: { Port: { size: medium, value: 140 }, Ada: { supply: 785 } }
      - Ada orders: build a fortification at Port
      - Ben orders: land at Port
      - Ada reports: { battle: Port, winner: Ada, ruined: "medicae, manufactorum, bastion" }
      - the deadline passes
      - expect: { Port: { size: medium, value: 140 } }

  - name: STAR-46 a value above 300 stays, and a medium location does not grow
    position:
      { locations: { Port: "small 320, 2 fortifications", Mine: "held by Ada, 3 bastions" } }
    steps:
      - Ada orders: build a fortification at Port
      - Ben holds
      - the deadline passes
      - expect: { Port: { size: medium, value: 320 }, Mine: { size: medium, value: 80 } }

  - name: STAR-47 a spaceport or laser needs a medium location, and both need a large one
    position: { locations: { Port: small 2000 } }
    steps:
      - Ada orders: build a spaceport at Port
        refused: STAR-47
      - Ada orders: build a defence laser at Port
        refused: STAR-47
      - Organiser edits: { Port: medium }
      - Ada orders: [build a defence laser at Port, build a spaceport at Port]
        refused: STAR-47
      - Organiser edits: { Port: large }
      - Ada orders: [build a defence laser at Port, build a spaceport at Port]

  - name: STAR-48 beside a spaceport at a large location, a laser costs 200 every turn
    position: { locations: { Port: "large, spaceport" } }
    steps:
      - Ada orders: build a defence laser at Port
      - Ben holds
      - expect:
          { Ada: { spent: [First Army 200, Defence laser at Port 200] }, Port: { laser: off } }
      - the deadline passes
      - the deadline passes
      - expect: { Ada: { spent: [First Army 200, Defence laser at Port 200] }, Port: { laser: on } }

  - name: STAR-53 Tyranids do not build, use dumps, leave garrisons or raze
    position:
      locations: { Port: dump holding 100 }
      players: { Ada: { at: Port, race: Tyranids }, Ben: flagship }
    steps:
      - Ada orders: build a shrine at Port
        refused: STAR-53
      - Ada orders: draw 10 at Port
        refused: STAR-53
      - Ada orders: store 10 at Port
        refused: STAR-53
      - Ada orders: { leave a garrison: { name: Brood, size: 100 } }
        refused: STAR-53
      - Ada orders: raze
        refused: STAR-53

  - name: STAR-53 what Tyranids take lies idle until somebody else takes it
    position:
      locations: { Mine: "large, spaceport, medicae, defence laser, dump holding 100, discovery" }
      players:
        Ada: { at: Port, race: Tyranids, units: { Tyrant: "HQ 100, 4 wounds", Swarm: Troops 100 } }
        Ben: flagship
    steps:
      - Organiser fixes: { player: Ada, unit: Tyrant, wounds: 1 }
      - Ada orders: move to Mine
      - Ben holds
      - the deadline passes
      - expect: { Ada: { supply: 1080, ships: 1, units: { Tyrant: { wounds: 1 } } } }
      - Ben orders: planetstrike Mine
      - Ada holds
      - expect:
          Ada: { asked: [bombardment, result] }
          Mine: { battle: { mission: Planetfall, briefing: { mentions: It lies idle } } }
      - Organiser decides: { battle: Mine, winner: Ben }
      - the deadline passes:
        dice: { discovery for Ben: [1, 1] }
      - expect: { Ben: { supply: 750, ships: 2 }, Mine: { stored: 100 } }

  - name: STAR-20 STAR-28 a spaceport that is razed and built again grants another ship
    position: { locations: { Port: spaceport, Mine: "500, held by Ada" } }
    steps:
      - Ada orders: [raze, build a shrine at Port]
        refused: STAR-28
      - Ada orders: raze
      - Ben holds
      - the deadline passes
      - Ada orders: build a spaceport at Port
      - Ben holds
      - expect: { Ada: { ships: 2 } }
      - the deadline passes
      - expect: { Ada: { ships: 3 } }
