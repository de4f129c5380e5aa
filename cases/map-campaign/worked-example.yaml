format: warclerk-case
version: 1
rules: map-campaign

position:
  map: 4 x 4
  hive: [B2, B3, C2, C3]
  sectors:
    A3: { special: unknown }
    D3: { special: unknown }
  settings: { turns: 6 }
  turn: 4
  players:
    Red: [A1, A2, B1]
    Blue: [C1, C2, D1, D2]
    Green: [A4, B3, B4]

cases:
  - name: MAP-17, MAP-19, MAP-23, MAP-26, MAP-29 a guard, the margin, a draw, a spaceport and a tie
    steps:
      - expect:
          vp: { Red: 3, Blue: 5, Green: 4 }

      # Turn 4
      - Red pins: A3
      - Blue pins: B2
      - Green pins: B2
        dice: { special: 2, roles: 1 }
      - expect:
          A3: { special: tyranid-hive, battle: { attacker: Red, defender: guard } }
          B2: { battle: { attacker: Blue, defender: Green } }
      - Red reports: { battle: A3, points: { Red: 900, guard: 700 } }
      - Organiser confirms: A3
      - Blue reports: { battle: B2, objective: Green, points: { Blue: 850, Green: 500 } }
      - Green confirms: B2
      - expect:
          turn: 5
          A3: { controller: Red }
          B2: { controller: Green }
          vp: { Red: 5, Blue: 5, Green: 6 }

      # Turn 5
      - Red pins: B2
      - Blue pins: D3
      - Green fortifies: B2
        dice: { special: 5 }
      - expect:
          D3: { special: spaceport, controller: Blue }
          B2: { battle: { rules: [MAP-22 Hive city, MAP-14 1 fortification for Green] } }
      - Red reports: { battle: B2, points: { Red: 699, Green: 500 } }
      - Green confirms: B2
      - expect:
          B2: { controller: none, fortification: 0 }
          vp: { Red: 5, Blue: 5, Green: 4 }

      # Turn 6
      - Red pins: B2
      - Blue pins: A3
      - Green pins: C3
      - Blue reports: { battle: A3, objective: Blue }
      - Red confirms: A3
      - expect:
          vp: { Red: 6, Blue: 6, Green: 6 }
          Red: { holds: [A1, A2, B1, B2], battles won: 1 }
          Blue: { holds: [A3, C1, C2, D1, D2, D3], battles won: 1 }
          Green: { holds: [A4, B3, B4, C3], battles won: 1 }
          winners: [Red, Blue, Green]
