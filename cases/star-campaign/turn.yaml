format: warclerk-case
version: 1
rules: star-campaign

position:
  planets:
    Aster:
      bonus: 50
      routes: Brume
      Port: 100, held by Ada
      Mine: 80
    Brume:
      Haven: 120, held by Ben, bastion
      Cove: 60
    Cinder:
      Ash: 40
  players:
    Ada: Port
    Ben: Haven

cases:
  - name: STAR-1 a turn has a deadline for battles, and one for orders two days later
    position:
      now: 2027-01-04 06:00
      schedule: { orders: Tuesday 20:00, battles: Sunday 20:00, weeks: 2 }
    steps:
      - expect: { phase: orders, deadline: 2027-01-05 20:00 }
      - the clock reaches: 2027-01-05 19:59
      - expect: { phase: orders }
      - the clock reaches: 2027-01-05 20:00
      - expect: { phase: battles, turn: 3, deadline: 2027-01-17 20:00 }
      - the clock reaches: 2027-01-17 20:00
      - expect: { phase: orders, turn: 4, deadline: 2027-01-19 20:00 }

  - name: STAR-1 each step closes early once everything is in
    steps:
      - Ada holds
      - expect: { phase: orders }
      - Ben holds
      - expect: { phase: battles, Ada: { asked: ready } }
      - Ada is ready
      - expect: { turn: 3 }
      - Ben is ready
      - expect: { turn: 4, phase: orders }

  - name: STAR-1 a battle holds the turn open until it is settled and its sides are ready
    position: { players: { Ada: Port, Ben: Mine } }
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - Ada is ready:
        refused: moved on
      - Ada reports: { battle: Mine, winner: Ada }
      - Ben confirms: Mine
      - Ada is ready
      - expect: { turn: 3, Mine: { controller: none } }
      - Ben is ready
      - expect: { turn: 4, Mine: { controller: Ada } }

  - name: STAR-1 STAR-64 events are rolled after the moves
    steps:
      - Ada orders: move to Mine
      - Ben holds:
        dice: { event for Ada: [5, 6] }
      - expect: { Mine: { storm: true }, Port: { storm: false } }

  - name: STAR-1 STAR-15 healing comes after building, and new supply after both
    position:
      players:
        Ada: { at: Port, units: { Captain: "HQ 100, 3 wounds", Rifles: Troops 100 } }
        Ben: Haven
    steps:
      - Organiser fixes: { player: Ada, unit: Captain, wounds: 2 }
      - Ada orders: build a medicae at Port
      - Ben holds
      - expect: { Ada: { supply: 600, units: { Captain: { wounds: 2 } } } }
      - the deadline passes
      - expect: { Ada: { supply: 620, units: { Captain: { wounds: 0 } } } }

  - name: STAR-2 a packet holds its player's forces, account, event and battle
    position: { players: { Ada: Port, Ben: Cove } }
    steps:
      - Ben orders: [move to Haven, build a shrine at Haven]
      - Ada holds:
        dice: { event for Ben: [4, 5] }
      - Ben sees:
          Ben:
            list: [Captain, Rifles]
            flagship: Brume
            holds: Haven
            income: [Primary ship 500, Haven 120, Facilities at Haven 50]
            spent: [First Army 200, Shrine at Haven 50]
            news: { mentions: ["Random event: intercept", First Army is now at Haven] }
          Haven: { facilities: bastion }

  - name: STAR-3 lists, orders and facilities are secret, and control is not
    steps:
      - Ben orders: move to Cove
      - Ada sees:
          initiative: unknown
          Ben: { packet: hidden }
          Haven: { controller: Ben, facilities: unknown, armies: none }
          Brume: { ships: none }

  - name: STAR-3 a ship at a planet shows its armies and ships, but no facilities
    steps:
      - Ada orders: travel to Brume
      - Ben holds
      - Ada sees: { Haven: { armies: none } }
      - the deadline passes
      - Ada sees:
          Haven: { armies: Ben's First Army, facilities: unknown }
          Brume: { ships: [Ada, Ben] }

  - name: STAR-3 a location alone gives sight of its planet
    position: { locations: { Cove: held by Ada } }
    steps:
      - Ada sees: { Haven: { armies: Ben's First Army } }

  - name: STAR-3 an attacker sees the facilities but not the dump's stock, and everyone sees the result
    position:
      locations: { Haven: dump holding 30 }
      players: { Ada: Cove, Ben: Haven, Cy: Ash }
    steps:
      - Ada orders: move to Haven
      - the deadline passes
      - Ada sees: { Haven: { facilities: [bastion, supply dump], stored: unknown } }
      - Organiser decides: { battle: Haven, winner: Ada }
      - Cy sees:
          Haven: { results: Ada beats Ben, facilities: unknown, battle: { briefing: none } }

  - name: STAR-3 under full fog, control elsewhere is as it was last seen
    position:
      settings: { fog: full }
      players: { Ada: { at: Port, flagship: Brume }, Ben: Haven, Cy: Ash }
    steps:
      - Cy sees: { Haven: { controller: unknown }, standings: none }
      - Ada orders: travel to Aster
      - Ben orders: move to Cove
      - the deadline passes
      - the deadline passes
      - expect: { Cove: { controller: Ben } }
      - Ada sees: { Haven: { controller: Ben }, Cove: { controller: none } }

  - name: STAR-3 with no fog, armies and facilities show everywhere
    position: { settings: { fog: none } }
    steps:
      - Ada sees:
          Haven: { armies: Ben's First Army, facilities: bastion }
          Ben: { packet: hidden }

  - name: STAR-4 players who send nothing hold, keep their lists and rank last by lot
    position: { players: { Ada: Port, Ben: Haven, Cy: Ash } }
    steps:
      - Cy holds
      - the deadline passes:
        dice: { initiative: 2 }
      - expect: { initiative: [Cy, Ben, Ada], Ada: { at: Port, list: [Captain, Rifles] } }

  - name: STAR-5 a message arrives with the next packet, and only in its reader's
    position: { players: { Ada: Port, Ben: Haven, Cy: Ash } }
    steps:
      - Ada orders: { tell Ben: Leave Mine to me }
      - Ben sees: { Ben: { news: { omits: Leave Mine } } }
      - the deadline passes
      - Ben sees: { Ben: { news: { mentions: "Message from Ada: “Leave Mine to me”" } } }
      - Cy sees: { Cy: { news: { omits: Leave Mine } } }

  - name: STAR-7 the campaign ends with its last turn, and goes by the next turn's whole supply
    position: { settings: { turns: 3 }, locations: { Port: 130 } }
    steps:
      - Ada sees: { standings: [Ada 630, Ben 620] }
      - the deadline passes
      - expect: { phase: battles }
      - the deadline passes
      - Ada sees: { phase: over, standings: [Ben 670, Ada 630], winners: Ben }

  - name: STAR-7 locations held break a tie in supply
    position: { settings: { turns: 3 }, locations: { Port: 130, Ash: held by Ada } }
    steps:
      - the deadline passes
      - the deadline passes
      - expect: { standings: [Ada 670, Ben 670], winners: Ada }

  - name: STAR-7 an end called during orders leaves them undone
    steps:
      - Ada orders: move to Mine
      - Organiser ends the campaign
      - expect: { phase: over, Ada: { at: Port }, winners: Ben }

  - name: STAR-7 an end called during battles waits for the clean-up
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - Organiser ends the campaign
      - expect: { phase: battles }
      - the deadline passes
      - expect: { phase: over, standings: [Ada 730, Ben 670] }

  - name: STAR-7 STAR-8 STAR-54 each player starts at their planet with a ship, an army aboard and 500 SP
    position:
      turn: 0
      players: { Ada: { flagship: Cinder }, Ben: { flagship: Brume } }
    steps:
      - Organiser starts
      - expect:
          turn: 1
          Ada: { flagship: Cinder, ships: 1, at: flagship, supply: 500, bombardments: 3 }
          Ben: { flagship: Brume }
      - Ada orders: [field: { Captain: HQ 100, Rifles: Troops 401 }]
        refused: STAR-40
      - Ada orders: [field: { Captain: HQ 100, Rifles: Troops 400 }, land at Ash]
      - Organiser destroys a ship: { player: Ada, ship: flagship }
        refused: STAR-8
