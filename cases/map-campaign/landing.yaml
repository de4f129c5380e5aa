format: warclerk-case
version: 1
rules: map-campaign

position:
  turn: 0
  hive: [C1, D1, C2, D2]
  sectors: { A3: { special: unknown } }
  players: { Red: [], Blue: [], Green: [] }

cases:
  - name: MAP-4 players land one at a time, in an order drawn by lot
    steps:
      - Organiser starts:
        dice: { landing order: [3, 1] }
        logs: "order of landing: Green, Red and Blue"
      - Red lands: A1
        refused: moved on
      - Green lands: D4
      - expect: { Red: { asked: landing }, Blue: { asked: none }, turn: 0 }
      - Red lands: A1
      - Blue lands: A2
      - expect:
          turn: 1
          Green: { holds: D4 }
          vp: { Red: 1, Blue: 1, Green: 1 }

  - name: MAP-4 a landing zone is on the edge, free, and neither special nor in a hive city
    steps:
      - Organiser starts:
        dice: { landing order: [1, 1] }
      - Red lands: A1
      - { Blue lands: B2, refused: MAP-4 }
      - { Blue lands: A1, refused: MAP-4 }
      - { Blue lands: A3, refused: MAP-4 }
      - { Blue lands: D1, refused: MAP-4 }
      - Blue lands: B1

  - name: MAP-4 a player who does not choose lands as far from the others as can be
    steps:
      - Organiser starts:
        dice: { landing order: [1, 1] }
      - Red lands: A1
      - the deadline passes
      - expect: { Blue: { holds: D4 }, Green: { asked: landing } }

  - name: MAP-4 a map needs a landing zone for each player
    position: { map: 2 x 1, hive: [], sectors: {} }
    steps:
      - { Organiser starts, refused: MAP-4 }
      - Organiser removes: Green
      - { Organiser starts, dice: { landing order: 1 } }

  - name: MAP-15 a player with no sector lands again on a free edge sector
    position:
      turn: 2
      players: { Red: [A1], Blue: [] }
    steps:
      - { Blue pins: B2, refused: MAP-15 }
      - { Blue pins: A1, refused: MAP-15 }
      - Blue pins: D4
      - Red passes:
        logs: MAP-15 Blue pins D4, landing afresh
      - expect: { Blue: { holds: D4, may pin: [C4, D3] } }

  - name: MAP-15 with no free edge sector they attack one, but never an inland one
    position:
      map: 3 x 3
      hive: []
      sectors: {}
      turn: 2
      players: { Red: [A1, A2, A3, B1, B3, C1, C2, C3], Blue: [] }
    steps:
      - { Blue pins: B2, refused: MAP-15 }
      - Blue pins: C3
      - Red passes
      - expect: { C3: { battle: { attacker: Blue, defender: Red } } }
