format: warclerk-case
version: 1
rules: map-campaign

position:
  players:
    Red: [A1]
    Blue: [C1]
    Green: [B2]

cases:
  - name: MAP-1, MAP-5 a pin goes in a sector that borders one of the player's own
    steps:
      - expect: { Red: { may pin: [A2, B1] } }
      - { Red pins: B2, refused: MAP-5 }
      - { Red pins: A3, refused: MAP-5 }
      - { Red pins: A1, refused: MAP-5 }
      - Red pins: A2

  - name: MAP-5, MAP-6 pins are sealed until all are in, and a lone pin then takes its sector
    steps:
      - Red pins: A2
      - Blue pins: D1
      - Red sees: { Red: { order: pin A2 }, Blue: { order: none, asked: none } }
      - Visitor sees: { Red: { order: none }, A2: { controller: none } }
      - Green passes:
        logs: MAP-6 Red takes A2
      - expect: { turn: 2, Red: { holds: [A1, A2] }, Blue: { holds: [C1, D1] } }

  - name: MAP-5 a player has one pin, which can be moved or taken back while it is sealed
    steps:
      - Red pins: A2
      - Red pins: B1
      - Blue pins: D1
      - Blue takes back the order
      - Green passes
      - expect: { turn: 1, Blue: { asked: order } }
      - Blue passes
      - expect: { Red: { holds: [A1, B1] }, Blue: { holds: C1 } }

  - name: MAP-5 at the deadline a missing order is a pass
    steps:
      - Red pins: A2
      - the deadline passes:
        logs: Blue passes
      - expect: { turn: 2, vp: { Red: 2, Blue: 1, Green: 1 } }

  - name: MAP-5 an order that has become illegal by the reveal is a pass
    position:
      players: { Red: [A1, B1], Blue: [C1] }
    steps:
      - Blue pins: B1
      - the deadline passes
      - Blue postpones: B1
      - Red pins: B2
      - Organiser decides: { battle: B1, objective: Blue }
      - Blue passes:
        logs: Red can no longer pin B2, and passes
      - expect: { B2: { controller: none } }

  - name: MAP-5 two players who pin each other's only sector both attack
    position:
      players: { Red: [A1], Blue: [B1] }
    steps:
      - Red pins: B1
      - Blue pins: A1
      - expect: { A1: { battle: { attacker: Blue } }, B1: { battle: { attacker: Red } } }

  - name: MAP-5 open placement goes in turn for all to see, starting one player later each turn
    position:
      settings: { placement: open }
    steps:
      - { Blue pins: D1, refused: moved on }
      - Red pins: A2
      - Blue sees: { Red: { order: pin A2 }, Blue: { asked: order }, Green: { asked: none } }
      - { Red takes back the order, refused: MAP-5 }
      - the deadline passes
      - Green passes
      - expect: { turn: 2, A2: { controller: Red }, Red: { asked: none }, Blue: { asked: order } }

  - name: MAP-14 fortifying takes the place of the pin, in a sector of one's own, up to three levels
    steps:
      - { Red fortifies: A2, refused: MAP-14 }
      - { Red fortifies: C1, refused: MAP-14 }
      - Red pins: A2
      - Red fortifies: A1
      - the deadline passes
      - expect: { A1: { fortification: 1 }, A2: { controller: none } }
      - Red fortifies: A1
      - the deadline passes
      - Red fortifies: A1
      - the deadline passes
      - expect: { A1: { fortification: 3 } }
      - { Red fortifies: A1, refused: MAP-14 }

  - name: MAP-14 fortifying can be turned off
    position:
      settings: { fortificationLevels: 0 }
    steps:
      - { Red fortifies: A1, refused: played without fortifying }

  - name: MAP-14 a new level counts at once, stays with a defender who wins, and goes with control
    position:
      players: { Red: [A1], Blue: [B1] }
    steps:
      - Red fortifies: A1
      - Blue pins: A1
      - expect: { A1: { battle: { rules: MAP-14 1 fortification for Red } } }
      - Organiser decides: { battle: A1, objective: Red }
      - Red fortifies: A1
      - Blue pins: A1
      - expect: { A1: { battle: { rules: MAP-14 2 fortifications for Red } } }
      - Organiser decides: { battle: A1, objective: Blue }
      - expect: { A1: { controller: Blue, fortification: 0 } }

  - name: MAP-14 levels serve neither a controller who attacks nor newcomers
    steps:
      - Organiser marks as always attacking: Green
      - Organiser gives: { sector: B1, to: Green }
      - Green fortifies: B1
      - Red pins: B1
      - Blue pins: B1
        dice: { roles: 1 }
      - expect: { B1: { fortification: 1, battle: { defender: Blue, rules: none } } }
      - Organiser decides: { battle: B1, objective: Red }
      - expect: { B1: { battle: { attacker: Green, rules: none } } }
