format: warclerk-case
version: 1
rules: map-campaign

position:
  settings: { turns: 1 }
  players:
    Red: [A1, A2]
    Blue: [B1, C1]

cases:
  - name: MAP-21 a sector scores 1 VP for as long as it is held, and does not mount up
    position: { settings: {} }
    steps:
      - the deadline passes
      - expect: { turn: 2, vp: { Red: 2, Blue: 2 } }
      - Red pins: B1
      - Blue passes
      - Organiser decides: { battle: B1, objective: Red }
      - expect: { vp: { Red: 3, Blue: 1 } }

  - name: MAP-22 each sector of a hive city scores 2 VP, and its battles are city fights
    position:
      hive: [B2, B3, C2, C3]
      players: { Red: [A2], Blue: [B2, B3] }
    steps:
      - Red pins: B2
      - Blue pins: A2
      - expect:
          vp: { Red: 1, Blue: 4 }
          A2: { battle: { rules: none } }
          B2: { battle: { wording: { MAP-22: Use the city-fight rules. } } }

  - name: MAP-23 the campaign lasts 10 turns, and most VP wins
    position: { settings: {}, turn: 9 }
    steps:
      - the deadline passes
      - expect: { turn: 10, phase: pins, winners: none }
      - Red pins: A3
      - Blue passes
      - expect: { turn: 10, phase: over, winners: Red }

  - name: MAP-23 VP come before battles won
    position:
      players: { Red: [A1, A2, A3], Blue: [B1, C1] }
    steps:
      - Red pins: B1
      - Blue passes
      - Organiser decides: { battle: B1, objective: Blue }
      - expect: { winners: Red, Blue: { place: 2, battles won: 1 } }

  - name: MAP-23 a tie goes to most battles won, forfeits included
    steps:
      - Red pins: B1
      - Blue passes
      - Organiser decides: { battle: B1, forfeit: Red }
      - expect: { vp: { Red: 2, Blue: 2 }, winners: Blue }

  - name: MAP-23 a beaten guard counts as a battle won
    position:
      sectors: { D1: { special: gun-emplacement } }
    steps:
      - Red passes
      - Blue pins: D1
      - Organiser decides: { battle: D1, objective: Blue }
      - expect: { vp: { Red: 2, Blue: 2 }, winners: Blue }

  - name: MAP-23 after the last pins, pending battles get their time
    steps:
      - Red pins: B1
      - Blue passes
      - the deadline passes
      - expect: { turn: 2, phase: battles, winners: none, Red: { asked: result } }
      - Organiser decides: { battle: B1, objective: Red }
      - expect: { phase: over, winners: Red }

  - name: MAP-23 when the organiser ends it, sealed pins are never placed
    position: { settings: {} }
    steps:
      - Red pins: A3
      - Organiser ends the campaign
      - expect: { phase: over, A3: { controller: none }, winners: [Red, Blue] }
      - { Red pins: A3, refused: moved on }

  - name: MAP-23 when the organiser ends it, pending battles are still fought
    position: { settings: {} }
    steps:
      - Red pins: B1
      - Blue passes
      - Organiser ends the campaign
      - the deadline passes
      - expect: { turn: 2, phase: battles, Red: { asked: result } }
      - Organiser decides: { battle: B1, objective: Blue }
      - expect: { winners: Blue }
