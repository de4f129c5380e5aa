format: warclerk-case
version: 1
rules: star-campaign

position:
  planets:
    Aster:
      routes: { Brume: 1, Cinder: 2 }
      Port: 100, held by Ada, bastion, dump holding 40
      Farm: rural 60
      Luna: dead 20, moon
    Brume:
      Haven: rural 100
    Cinder:
      Wold: rural 50
      Weald: rural 50
    Dross:
      Slag: 10
  players:
    Ada: Port
    Ben: flagship

cases:
  - name: STAR-23 an army moves once, to any location of its planet or its moons
    steps:
      - Ada orders: [move to Farm, move to Luna]
        refused: STAR-23
      - Ada orders: move to Haven
        refused: STAR-23
      - Ben orders: [land at Luna, move to Farm]
        refused: STAR-23
      - Ben orders: land at Haven
        refused: is not at Brume
      - Ada orders: move to Luna
      - Ben holds
      - expect: { Ada: { at: Luna } }

  - name: STAR-24 a ship is at no planet until clean-up, and its army lands the turn after
    steps:
      - Ada orders: travel to Dross
        refused: STAR-24
      - Ben orders: [travel to Brume, land at Haven]
        refused: STAR-24
      - Ada orders: [board the flagship, travel to Brume]
      - Ben holds
      - expect:
          {
            Ada: { at: flagship, flagship: bound for Brume },
            Aster: { ships: Ben },
            Brume: { ships: none },
          }
      - the deadline passes
      - expect: { Ada: { flagship: Brume } }
      - Ada orders: land at Haven

  - name: STAR-24 boarding is a move, and a ship carries one army
    position:
      players:
        Ada: { at: Port, ships: Aster, armies: { Second Army: { at: ship 2 } } }
        Ben: flagship
    steps:
      - Ada orders: [board the flagship, land at Luna]
        refused: STAR-23
      - Ada orders: board ship 2
        refused: STAR-24

  - name: STAR-24 a longer route takes longer
    steps:
      - Ben orders: travel to Cinder
      - Ada holds
      - the deadline passes
      - expect: { Ben: { flagship: bound for Cinder } }
      - Ben orders: travel to Aster
        refused: STAR-24
      - the deadline passes
      - the deadline passes
      - expect: { turn: 5, Ben: { flagship: Cinder } }

  - name: STAR-25 no ship lands an army at a rural location, but one may board from it
    position: { players: { Ada: Farm, Ben: flagship } }
    steps:
      - Ben orders: land at Farm
        refused: STAR-25
      - Ben orders: planetstrike Farm
        refused: STAR-25
      - Ada orders: board the flagship

  - name: STAR-25 unless it is the planet's only location, or all the others are rural
    position: { players: { Ada: { flagship: Brume }, Ben: { flagship: Cinder } } }
    steps:
      - Ada orders: land at Haven
      - Ben orders: land at Wold
      - expect: { Ada: { at: Haven }, Ben: { at: Wold } }

  - name: STAR-25 or all the others are storm-bound
    position: { locations: { Port: storm } }
    steps:
      - Ben orders: land at Farm
        refused: STAR-25
      - Organiser edits: { Luna: storm }
      - Ben orders: land at Farm

  - name: STAR-28 razing takes the army's turn, leaves 25 SP and destroys the facilities
    steps:
      - Ada orders: [raze, move to Farm]
        refused: STAR-23
      - Ada orders: raze
      - Ben holds
      - expect: { Port: { value: 100 } }
      - the deadline passes
      - expect: { Port: { value: 25, facilities: none, stored: 0 }, Ada: { supply: 525 } }

  - name: STAR-28 an army razes only what its player holds, and never raises its value
    position: { players: { Ada: Luna, Ben: flagship } }
    steps:
      - Ada orders: raze
        refused: STAR-28
      - the deadline passes
      - the deadline passes
      - Ada orders: raze
      - Ben holds
      - the deadline passes
      - expect: { Luna: { value: 20 } }

  - name: STAR-28 STAR-46 a razed location never doubles
    position: { locations: { Port: small } }
    steps:
      - Ada orders: raze
      - Ben holds
      - the deadline passes
      - Ada orders: [build a medicae at Port, build a medicae at Port, build a medicae at Port]
      - Ben holds
      - the deadline passes
      - expect: { Port: { size: medium, value: 25 } }
