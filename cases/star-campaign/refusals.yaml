format: warclerk-case
version: 1
rules: star-campaign

position:
  planets:
    Aster:
      routes: Brume
      Port: large 900, held by Ada, spaceport, dump holding 100, gate
      Mine: 80
      Farm: rural 60
    Brume:
      Haven: 100, held by Ben
      Cove: 50, gate
  players:
    Ada:
      at: Port
      ships: [Aster]
      units:
        Captain: HQ 100
        Rifles: Troops 100
        Warden: HQ 50
        Militia: Troops 50
        Rangers: Elites 70, Scouts
      armies: { Watch: { at: Port, garrison: true } }
    Ben: Haven

cases:
  - name: STAR-12 STAR-22 an army rejoins another, and the primary army rejoins none
    steps:
      - Ada orders: First Army rejoins Watch
        refused: STAR-12
      - Ada orders: Watch rejoins Watch
        refused: must rejoin another army

  - name: STAR-23 STAR-21 a move goes somewhere else on the planet, and only an army aboard lands
    steps:
      - Ada orders: move to Port
        refused: is at Port already
      - Ada orders: land at Mine
        refused: is not aboard
      - Ada orders: Watch moves to Cove
        refused: A garrison moves only on its planet
      - Ada orders: [travel to Brume, travel to Brume]
        refused: There is already an order

  - name: STAR-18 scouts only scout, and stay on their planet
    steps:
      - Ada orders: Rangers scout Mine
      - Ben holds
      - the deadline passes
      - Ada orders: Rangers moves to Cove
        refused: Scouts stay on their planet
      - Ada orders: Rangers boards the flagship
        refused: must rejoin their army to leave
      - Ada orders: Rangers razes
        refused: Scouts cannot raze
      - Ada orders: Rangers scout Farm
        refused: scouting already
      - Ada orders: { Rangers fields: { Spies: Elites 30 } }
        refused: must rejoin their army to be changed
      - Ada orders: { ship 2 raises an army: { name: Second, size: 300, from: Rangers } }
        refused: Scouts cannot split
      - Ada orders: Watch rejoins Rangers
        refused: must rejoin another army
      - Organiser places an army: { player: Ada, army: Rangers, at: flagship }
        refused: cannot go aboard
      - Organiser places an army: { player: Ada, at: Cove }
      - Ada orders: Rangers rejoins First Army
        refused: is not at the scouts' planet

  - name: STAR-71 scouts neither enter nor leave a storm
    steps:
      - Organiser edits: { Mine: storm }
      - Ada orders: Rangers scout Mine
        refused: STAR-71
      - Organiser edits: { Port: storm }
      - Ada orders: Rangers scout Farm
        refused: STAR-71
      - Ada orders:
          {
            ship 2 raises an army:
              { name: Second, size: 300, from: First Army, units: [Warden, Militia] },
          }
        refused: STAR-71

  - name: STAR-71 scouts do not rejoin out of a storm, or into one
    steps:
      - Ada orders: Rangers scout Mine
      - Ben holds
      - the deadline passes
      - Organiser edits: { Mine: storm }
      - Ada orders: Rangers rejoins First Army
        refused: STAR-71
      - Organiser edits: { Mine: calm }
      - Organiser edits: { Port: storm }
      - Ada orders: Rangers rejoins First Army
        refused: STAR-71

  - name: STAR-17 STAR-25 scouts need a player who may move, and ground that a ship may land on
    steps:
      - Organiser places an army: { player: Ada, at: flagship }
      - Ada orders: Rangers scout Farm
        refused: STAR-25
      - Organiser amends: { player: Ada, grounded: true }
      - Ada orders: Rangers scout Mine
        refused: STAR-17
      - Organiser amends: { player: Ada, grounded: false }
      - Ada orders: Rangers scout Mine

  - name: STAR-22 STAR-24 a new army needs an empty ship at the planet of the army that it leaves
    steps:
      - Organiser places an army: { player: Ada, at: ship 2 }
      - Ada orders: { ship 2 raises an army: { name: Second, size: 300 } }
        refused: already aboard
      - Organiser places an army: { player: Ada, at: ship 2 }
        refused: already aboard
      - Organiser places an army: { player: Ada, army: Watch, at: flagship }
        refused: cannot go aboard
      - Organiser places an army: { player: Ada, at: Cove }
      - Ada orders:
          {
            ship 2 raises an army:
              { name: Second, size: 300, from: First Army, units: [Warden, Militia] },
          }
        refused: is not at the same planet
      - Ada orders: board ship 2
        refused: is not at the same planet

  - name: STAR-48 STAR-59 STAR-5 orders need a laser to switch off, SP to draw and somebody else to tell
    steps:
      - Ada orders: switch off the laser at Port
        refused: has no defence laser
      - Ada orders: [draw 60 at Port, draw 41 at Port]
        refused: STAR-59
      - Ada orders: { tell Ada: hello }
        refused: STAR-5
      - Ada orders: [draw 60 at Port, draw 40 at Port]

  - name: CLUB-9 the organiser's changes must make sense
    steps:
      - Organiser sets the route: { from: Aster, to: Aster, turns: 1 }
        refused: STAR-24
      - Organiser sets the wormhole: { at: Aster, exit: Aster }
        refused: leads to another planet
      - Organiser sets the wormhole: { at: Aster, exit: Brume, number: 2 }
        refused: No such wormhole
      - Organiser edits: { Mine: "held by Ada, neutral army of 300" }
        refused: STAR-7
      - Organiser fixes: { player: Ada, unit: Rifles, lost: 5 }
        refused: would leave no models
      - Organiser changes the settings: { turns: 2 }
        refused: It is already turn 3
      - Organiser releases the turn:
        refused: No turn is waiting
      - Ada holds
      - Ben holds
      - Organiser stages a battle: { title: the mutiny, attacker: Ada, defender: Ada }
        refused: needs two players

  - name: CLUB-2 a blind organiser neither picks events nor stages battles nor releases a turn
    steps:
      - Organiser goes blind
      - Organiser chooses the event: { player: Ada, event: none }
        refused: CLUB-2
      - Organiser stages a battle: { title: the mutiny, attacker: Ada, defender: 150 }
        refused: CLUB-2
      - Organiser releases the turn:
        refused: CLUB-2

  - name: STAR-36 an alliance needs another player, and only an ally is renounced
    steps:
      - Ada allies with: Ada
        refused: needs two players
      - Ada renounces: Ben
        refused: not allied with Ben

  - name: STAR-28 two armies do not raze one location
    steps:
      - Ada orders: [raze, Watch razes]
        refused: is being razed
