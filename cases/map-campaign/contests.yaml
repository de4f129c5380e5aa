format: warclerk-case
version: 1
rules: map-campaign

# Red, Blue and Green all border B2. So does Gold, in the cases that seat a fourth player.
position:
  players:
    Red: [A2]
    Blue: [B1]
    Green: [C2]

cases:
  - name: MAP-7, MAP-8 two new pins cause a battle, the first attacking on 1-3, and the winner takes the sector
    steps:
      - Red pins: B2
      - Blue pins: B2
      - { Green passes, dice: { roles: 3 } }
      - expect: { B2: { controller: none, battle: { attacker: Red, defender: Blue } } }
      - Organiser decides: { battle: B2, objective: Blue }
        logs: MAP-7 Red withdraws from B2
      - expect: { B2: { controller: Blue, battle: none } }

  - name: MAP-8 on 4-6 the second attacks
    steps:
      - Red pins: B2
      - Blue pins: B2
      - { Green passes, dice: { roles: 4 } }
      - expect: { B2: { battle: { attacker: Blue, defender: Red } } }

  - name: MAP-7, MAP-8 the controller defends, and keeps the sector by winning or loses it
    position:
      players: { Red: [A2], Blue: [B2] }
    steps:
      - Red pins: B2
      - Blue passes
      - expect: { B2: { battle: { attacker: Red, defender: Blue } } }
      - Organiser decides: { battle: B2, objective: Blue }
      - expect: { B2: { controller: Blue, battle: none } }
      - Red pins: B2
      - Blue passes
      - Organiser decides: { battle: B2, objective: Red }
      - expect: { B2: { controller: Red }, Blue: { holds: none } }

  - name: MAP-9 an army that always attacks does so in its own sector, and needs no lots
    position:
      players: { Red: [A2], Blue: [B2], Green: [C1] }
    steps:
      - Organiser marks as always attacking: Blue
      - Red pins: B2
      - Green pins: C2
      - Blue pins: C2
      - expect:
          B2: { controller: Blue, battle: { attacker: Blue, defender: Red } }
          C2: { battle: { attacker: Blue, defender: Green } }
      - Organiser decides: { battle: B2, objective: Blue }
      - expect: { B2: { controller: Blue } }

  - name: MAP-9 between two such armies MAP-8 applies
    position:
      players: { Red: [A2], Blue: [B2] }
    steps:
      - Organiser marks as always attacking: Blue
      - Organiser marks as always attacking: Red
      - Red pins: B2
      - Blue passes
      - expect: { B2: { battle: { attacker: Red, defender: Blue } } }

  - name: MAP-10, MAP-11 unfought battles let the next turn start, and are drawn when it ends
    position:
      players: { Red: [A2], Blue: [B2, B1] }
    steps:
      - Red pins: B2
      - Blue pins: A2
      - expect: { turn: 1, Red: { asked: [result, result] } }
      - the deadline passes
      - expect: { turn: 2, Red: { asked: [order, result, result] } }
      - the deadline passes
      - expect: { turn: 2, B2: { controller: Blue, battle: { due in turn: 2 } } }
      - the deadline passes:
        logs: MAP-11 The battle for B2
      - expect: { turn: 3, B2: { controller: none, results: draw }, A2: { controller: none } }

  - name: MAP-11, CLUB-5 a battle can be postponed once, by a turn
    position:
      players: { Red: [A2], Blue: [B2] }
    steps:
      - Red pins: B2
      - Blue passes
      - Blue postpones: B2
      - expect: { turn: 2, B2: { battle: { due in turn: 2 } } }
      - { Red postpones: B2, refused: only once }

  - name: MAP-11 the organiser may award a forfeit instead
    position:
      players: { Red: [A2], Blue: [B2] }
    steps:
      - Red pins: B2
      - Blue passes
      - { Red decides: { battle: B2, forfeit: Blue }, refused: Only an organiser }
      - Organiser decides: { battle: B2, forfeit: Blue }
      - expect: { B2: { controller: Red, results: Blue forfeits }, Red: { battles won: 1 } }

  - name: MAP-12 a contested sector stays with its controller, and takes no pin or fortification
    position:
      sectors: { B2: { bonusVp: 2 } }
      players: { Red: [A2], Blue: [B2], Green: [C2] }
    steps:
      - Red pins: B2
      - the deadline passes
      - the deadline passes
      - expect:
          vp: { Red: 1, Blue: 3 }
          Blue: { may pin: [A2, B1, B3, C2] }
          Red: { may pin: [A1, A3] }
      - { Green pins: B2, refused: MAP-12 }
      - { Blue fortifies: B2, refused: MAP-12 }
      - { Red pins: B3, refused: MAP-5 }

  - name: MAP-12 a contested sector still gives its controller its benefit
    position:
      sectors: { B2: { special: spaceport } }
      players: { Red: [A2], Blue: [B2] }
    steps:
      - Red pins: B2
      - Blue passes
      - Red postpones: B2
      - { Red pins: D4, refused: MAP-5 }
      - Blue pins: D4

  - name: MAP-13 newcomers fight in an order drawn by lot, and the survivor fights the controller
    position:
      players: { Red: [A2], Blue: [B1], Green: [C2], Gold: [B2] }
    steps:
      - Red pins: B2
      - Blue pins: B2
      - Green pins: B2
      - { Gold passes, dice: { fighting order: [3, 2], roles: 1 } }
      - expect: { B2: { battle: { attacker: Green, defender: Blue, next: Red } } }
      - Organiser decides: { battle: B2, objective: Blue }
        dice: { roles: 1 }
      - expect: { B2: { battle: { attacker: Blue, defender: Red, next: none } } }
      - Organiser decides: { battle: B2, objective: Red }
      - expect: { B2: { controller: Gold, battle: { attacker: Red, defender: Gold } } }

  - name: MAP-13 a draw between newcomers removes only their two pins
    position:
      players: { Red: [A2], Blue: [B1], Gold: [B2] }
    steps:
      - Red pins: B2
      - Blue pins: B2
      - { Gold passes, dice: { roles: 1 } }
      - Organiser decides: { battle: B2 }
      - expect: { B2: { controller: Gold, battle: none, results: draw } }

  - name: MAP-13, MAP-6 a third newcomer takes an empty sector when the other two draw
    steps:
      - Red pins: B2
      - Blue pins: B2
      - { Green pins: B2, dice: { fighting order: [1, 1], roles: 1 } }
      - Organiser decides: { battle: B2 }
      - expect: { B2: { controller: Green, battle: none } }

  - name: MAP-13 a follow-up, against a guard too, counts as caused when the one before was settled
    position:
      sectors: { B2: { special: chaos-warband } }
    steps:
      - Red pins: B2
      - Blue pins: B2
      - { Green passes, dice: { roles: 1 } }
      - the deadline passes
      - Organiser decides: { battle: B2, objective: Blue }
      - expect: { vp: { Blue: 1 }, B2: { battle: { attacker: Blue, defender: guard } } }
      - the deadline passes
      - the deadline passes
      - expect: { turn: 3, B2: { battle: { status: unfought, due in turn: 3 } } }
