format: warclerk-case
version: 1
rules: star-campaign

# Ada attacks Ben at Mine and, unless a case says otherwise, loses by default.
position:
  planets:
    Aster:
      routes: Brume
      Mine: 80, held by Ben
      Port: 100
      Reef: 60
    Brume:
      Haven: 100, held by Ada
  players:
    Ada: { at: Port, flagship: Brume }
    Ben: { at: Mine, flagship: Brume }

cases:
  - name: STAR-33 an own location comes before a ship and a richer empty one
    position:
      locations: { Reef: held by Ada }
      players: { Ada: Port, Ben: Mine }
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - the deadline passes
      - expect: { Ada: { at: Reef } }

  - name: STAR-33 an ally's location is friendly too
    position:
      locations: { Reef: held by Cy }
      players:
        Ada: { at: Port, race: Tau, allies: Cy }
        Ben: Mine
        Cy: { race: Eldar }
    steps:
      - Ada orders: move to Mine
      - the deadline passes
      - the deadline passes
      - expect: { Ada: { at: Reef }, Reef: { controller: Cy } }

  - name: STAR-33 an empty ship comes before an empty location
    position: { players: { Ada: Port, Ben: Mine } }
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - the deadline passes
      - expect: { Ada: { at: flagship, holds: Haven } }

  - name: STAR-33 a ship that has left is no refuge, and the most valuable empty location is taken
    position: { players: { Ada: Reef, Ben: Mine } }
    steps:
      - Ada orders: [move to Mine, travel to Brume]
      - Ben holds
      - the deadline passes
      - expect: { Ada: { at: Port, holds: [Haven, Port] } }

  - name: STAR-33 a ship that arrives at clean-up takes off the beaten army
    steps:
      - Ada orders: [move to Mine, travel to Aster]
      - Ben holds
      - the deadline passes
      - expect: { Ada: { at: flagship, flagship: Aster } }

  - name: STAR-33 a ship with another army aboard is no refuge
    position:
      players:
        Ada: { at: Port, ships: Brume, armies: { Second Army: { at: flagship } } }
        Ben: Mine
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - the deadline passes
      - expect: { Ada: { at: Port } }

  - name: STAR-33 a garrison cannot fall back to a ship
    position:
      locations: { Port: held by Ada }
      players:
        Ada: { at: Haven, flagship: Aster, armies: { Watch: { at: Port, garrison: true } } }
        Ben: Mine
    steps:
      - Ben orders: move to Port
      - Ada holds
      - Organiser decides: { battle: Port, winner: Ben }
      - the deadline passes
      - expect: { Ada: { Watch: { at: Reef } } }

  - name: STAR-33 the player's preference settles it among equals
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - Organiser decides: { battle: Mine, winner: Ben }
      - Ada would fall back to: Reef
      - the deadline passes
      - expect: { Ada: { at: Reef } }

  - name: STAR-33 a player may state it as soon as a defeat is reported
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - Ada reports: { battle: Mine, winner: Ben }
      - Ada would fall back to: Reef
      - the deadline passes
      - expect: { Ada: { at: Reef } }

  - name: STAR-33 a preference stated beforehand counts in a battle that is never fought
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - Ada would fall back to: Reef
      - the deadline passes
      - expect: { Ada: { at: Reef } }

  - name: STAR-33 a preference does not outrank a friendly location
    position: { locations: { Port: held by Ada } }
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - Organiser decides: { battle: Mine, winner: Ben }
      - Ada would fall back to: Reef
      - the deadline passes
      - expect: { Ada: { at: Port } }

  - name: STAR-33 a location lost in the same turn is no refuge
    position:
      locations: { Port: held by Ada }
      players:
        Ada: { at: Port, flagship: Brume }
        Ben: Mine
        Cy: flagship
    steps:
      - Ada orders: move to Mine
      - Cy orders: land at Port
      - Ben holds
      - the deadline passes
      - expect: { Port: { controller: Cy }, Ada: { at: Reef } }

  - name: STAR-33 a location won in the same turn is a refuge
    position:
      locations: { Reef: held by Ben }
      players:
        Ada: { at: Port, flagship: Brume, ships: Aster, armies: { Second Army: { at: ship 2 } } }
        Ben: Mine
    steps:
      - Ada orders: [move to Mine, Second Army lands at Reef]
      - Ben holds
      - the deadline passes
      - expect: { Ada: { at: Reef } }

  - name: STAR-33 of two beaten armies, the one with initiative has first pick
    position:
      players:
        Ada: { at: Port, flagship: Brume }
        Ben: Mine
        Cy: { at: Reef, flagship: Brume }
    steps:
      - Cy orders: move to Mine
      - Ada orders: move to Mine
      - Ben holds
      - the deadline passes
      - expect: { Cy: { at: Port }, Ada: { at: Reef } }

  - name: STAR-33 an empty location comes before a richer neutral army's
    position:
      locations: { Port: neutral army of 300 }
      players: { Ada: { at: Reef, flagship: Brume }, Ben: Mine }
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - the deadline passes
      - expect: { Ada: { at: Reef } }

  - name: STAR-34 falling back on a neutral army causes a battle next turn, and no move until then
    position: { locations: { Port: held by Ben, Reef: neutral army of 300 } }
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - the deadline passes
      - expect: { Ada: { at: Reef }, Reef: { controller: neutral, battle: none } }
      - Ada orders: move to Port
        refused: STAR-34
      - the deadline passes
      - expect:
          Reef: { battle: { attacker: Ada, defender: guard } }
      - Organiser decides: { battle: Reef, winner: Ada }
      - the deadline passes
      - expect: { Reef: { controller: Ada } }
      - Ada orders: move to Port

  - name: STAR-33 STAR-35 with nowhere to go an army is destroyed, and a new one is raised aboard
    position:
      locations: { Port: held by Ben, Reef: held by Ben }
      players:
        Ada:
          at: Port
          flagship: Brume
          units: { Captain: HQ 100, Rifles: "Troops 100, fixed" }
        Ben: Mine
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - the deadline passes
      - expect: { Ada: { at: flagship, flagship: Brume, list: none, fixed: none, hq: none } }
      - Ada orders: [field: { Major: HQ 80, Levy: Troops 100 }, land at Haven]
        refused: STAR-17
      - Ada orders: { field: { Major: HQ 80, Levy: Troops 100 } }
      - Ben holds
      - expect: { Ada: { hq: Major, points: 180 } }

  - name: STAR-35 an army aboard the flagship takes the place of a destroyed primary army
    position:
      locations: { Port: held by Ben, Reef: held by Ben }
      players:
        Ada: { at: Port, ships: Brume, armies: { Second Army: { at: flagship } } }
        Ben: Mine
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - the deadline passes
      - Ada orders:
          - ship 2 raises an army: { name: Third Army, size: 200 }
          - Third Army fields: { Major: HQ 80, Levy: Troops 100 }
      - Ben holds
      - expect:
          Ada:
            { armies: [Second Army, Third Army], hq: Second Army HQ, at: flagship, ceiling: none }

  - name: STAR-35 the loss of a second army costs its fixed units, but no turn
    position:
      locations: { Port: held by Ben, Reef: held by Ben }
      players:
        Ada:
          at: Haven
          ships: Brume
          armies: { Second Army: { at: Port, units: { Major: "HQ 50, fixed", Levy: Troops 50 } } }
        Ben: Mine
    steps:
      - Ada orders: Second Army moves to Mine
      - Ben holds
      - the deadline passes
      - expect: { Ada: { armies: First Army, fixed: Captain } }
      - Ada orders: board the flagship

  - name: STAR-33 STAR-71 no army falls back into a storm
    position:
      locations: { Port: "held by Ada, storm" }
      players: { Ada: { at: Reef, flagship: Brume }, Ben: Mine }
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - the deadline passes
      - expect: { Ada: { at: Reef } }

  - name: STAR-71 an army may fall back out of a storm that breaks over its battle
    steps:
      - Ada orders: move to Mine
      - Ben holds:
        dice: { event for Ben: [5, 6] }
      - the deadline passes
      - expect: { Mine: { storm: true }, Ada: { at: Port } }

  - name: STAR-17 STAR-33 a player who has lost their HQ still falls back
    steps:
      - Organiser removes a unit: { player: Ada, unit: Captain }
      - Ben orders: move to Port
      - Ada holds
      - Organiser decides: { battle: Port, winner: Ben }
      - the deadline passes
      - expect: { Ada: { at: Reef } }
