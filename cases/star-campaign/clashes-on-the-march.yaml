format: warclerk-case
version: 1
rules: star-campaign

# Players who send orders earlier have the initiative.
position:
  planets:
    Aster:
      routes: Brume
      Port: 100
      Mine: 80
      Reef: 60
      Spire: 40
    Brume:
      Haven: 100
  players:
    Ada: Port
    Ben: Mine
    Cy: Reef

cases:
  - name: STAR-26 of two armies that would swap, the later stays and defends
    steps:
      - Ada orders: move to Mine
      - Ben orders: move to Port
      - Cy holds:
        logs: "Cancelled: First Army moves to Port. Ada came the other way"
      - expect:
          battles: Mine
          Mine: { battle: { attacker: Ada, defender: Ben } }
          Port: { armies: none }

  - name: STAR-4 STAR-26 the same swap, sent the other way round, is fought at the other end
    steps:
      - Ben orders: move to Port
      - Ada orders: move to Mine
      - Cy holds
      - expect:
          battles: Port
          Port: { battle: { attacker: Ben, defender: Ada } }

  - name: STAR-4 STAR-26 changing orders gives up the initiative in a swap
    steps:
      - Ada orders: move to Spire
      - Ben orders: move to Port
      - Ada orders: move to Mine
      - Cy holds
      - expect: { initiative: [Ben, Ada, Cy], battles: Port }

  - name: STAR-26 allies swap places freely
    position:
      players:
        Ada: { at: Port, race: Tau, allies: Ben }
        Ben: { at: Mine, race: Eldar }
    steps:
      - Ada orders: move to Mine
      - Ben orders: move to Port
      - expect: { battles: none, Ada: { at: Mine }, Ben: { at: Port } }

  - name: STAR-26 a player's own armies swap places freely
    position:
      players:
        Ada: { at: Port, ships: Aster, armies: { Second Army: { at: Mine } } }
        Ben: Haven
    steps:
      - Ada orders: [move to Mine, Second Army moves to Port]
      - Ben holds
      - expect: { battles: none, Ada: { at: Mine, Second Army: { at: Port } } }

  - name: STAR-26 an army that leaves escapes the attack, and loses the place
    position: { locations: { Mine: held by Ben } }
    steps:
      - Ada orders: move to Mine
      - Ben orders: move to Spire
      - Cy holds
      - expect: { battles: none, Mine: { controller: Ben } }
      - the deadline passes
      - expect: { Ada: { holds: Mine }, Ben: { holds: Spire } }

  - name: STAR-26 a chain of moves meets nobody
    steps:
      - Ada orders: move to Mine
      - Ben orders: move to Reef
      - Cy orders: move to Spire
      - expect: { battles: none, Ada: { at: Mine }, Ben: { at: Reef }, Cy: { at: Spire } }

  - name: STAR-26 a chain that ends at an army that holds is fought only there
    steps:
      - Ada orders: move to Mine
      - Ben orders: move to Reef
      - Cy holds
      - expect:
          battles: Reef
          Reef: { battle: { attacker: Ben, defender: Cy } }

  - name: STAR-26 STAR-27 three armies that move in a ring all take each other's locations
    position: { locations: { Port: held by Ada, Mine: held by Ben, Reef: held by Cy } }
    steps:
      - Ada orders: move to Mine
      - Ben orders: move to Reef
      - Cy orders: move to Port
      - expect: { battles: none }
      - the deadline passes
      - expect: { Ada: { holds: Mine }, Ben: { holds: Reef }, Cy: { holds: Port } }

  - name: STAR-26 an army that a swap turns back is caught by a third
    steps:
      - Ada orders: move to Mine
      - Ben orders: move to Port
      - Cy orders: move to Mine
      - expect:
          Mine: { battle: { attacker: [Ada, Cy], defender: Ben } }

  - name: STAR-26 a third army walks into the place that the winner of a swap left
    steps:
      - Ada orders: move to Mine
      - Ben orders: move to Port
      - Cy orders: move to Port
      - expect: { battles: Mine, Port: { armies: Cy's First Army } }

  - name: STAR-26 a move that a swap has cancelled turns back nobody
    position:
      players:
        Ada: { at: Port, race: Tau, allies: Cy }
        Ben: Mine
        Cy: { at: Port, race: Eldar }
    steps:
      - Ada orders: move to Mine
      - Ben orders: move to Port
      - Cy orders: move to Mine
      - expect:
          Mine: { battle: { attacker: Ada with Cy, defender: Ben } }

  - name: STAR-26 one army turns back two allies who came the other way
    position:
      players:
        Ada: { at: Port, race: Tau, allies: Cy }
        Ben: Mine
        Cy: { at: Port, race: Eldar }
    steps:
      - Ben orders: move to Port
      - Ada orders: move to Mine
      - Cy orders: move to Mine
      - expect:
          Port: { battle: { attacker: Ben, defender: Ada with Cy } }

  - name: STAR-26 where two arrive at nobody's location, the one with initiative defends
    steps:
      - Ben orders: move to Spire
      - Ada orders: move to Spire
      - Cy holds
      - expect:
          Spire: { battle: { attacker: Ada, defender: Ben } }
      - the deadline passes
      - expect: { Spire: { controller: Ben } }

  - name: STAR-26 whoever stayed put defends, though last in initiative
    steps:
      - Ada orders: move to Mine
      - Cy holds
      - Ben holds
      - expect:
          Mine: { controller: none, battle: { attacker: Ada, defender: Ben } }

  - name: STAR-26 the controller defends, though they arrive and the other stayed put
    position: { locations: { Mine: held by Ada } }
    steps:
      - Ben holds
      - Cy holds
      - Ada orders: move to Mine
      - expect:
          Mine: { battle: { attacker: Ben, defender: Ada } }

  - name: STAR-26 STAR-27 two rivals fight over a third player's empty location, and the winner takes it
    position: { locations: { Spire: held by Cy } }
    steps:
      - Ada orders: move to Spire
      - Ben orders: move to Spire
      - Cy holds
      - expect:
          Spire: { battle: { attacker: Ben, defender: Ada } }
      - Organiser decides: { battle: Spire, winner: Ben }
      - the deadline passes
      - expect: { Spire: { controller: Ben }, Cy: { holds: Reef } }

  - name: STAR-26 STAR-24 an army that boards its ship escapes
    steps:
      - Ada orders: move to Mine
      - Ben orders: board the flagship
      - Cy holds
      - expect: { battles: none, Ben: { at: flagship } }

  - name: STAR-21 STAR-26 a garrison that stays behind meets the attack that its army escapes
    position: { locations: { Mine: "held by Ben, 200" } }
    steps:
      - Ada orders: move to Mine
      - Ben orders:
          - leave a garrison: { name: Watch, size: 150 }
          - Watch fields: { Warden: HQ 50, Militia: Troops 90 }
          - move to Spire
      - Cy holds
      - expect:
          Mine: { battle: { defender: Ben, points: { Ada: 200, Ben: 140 } } }

  - name: STAR-36 two armies of one player fight as one side
    position:
      players:
        Ada: { at: Port, ships: Aster, armies: { Second Army: { at: Reef } } }
        Ben: Mine
    steps:
      - Ada orders: [move to Mine, Second Army moves to Mine]
      - Ben holds
      - expect:
          Mine: { battle: { attacker: Ada, points: { Ada: 300, Ben: 200 } } }

  - name: STAR-37 three sides roll their order of play, and the sole highest score wins
    position: { locations: { Port: held by Ada, Mine: held by Ben } }
    steps:
      - Ada orders: move to Spire
      - Ben orders: move to Spire
      - Cy orders: move to Spire
        dice: { order of play in the battle for Spire: [2, 2] }
      - expect:
          Spire:
            battle:
              attacker: [Ben, Cy]
              defender: Ada
              briefing:
                mentions:
                  - "STAR-37 Order of play: Cy, then Ada, then Ben."
                  - only in the assault phase of a side that is part of that combat
      - Cy reports: { battle: Spire, scores: { Ada: 1, Ben: 2, Cy: 3 } }
      - the deadline passes
      - expect:
          {
            Spire: { controller: Cy, armies: Cy's First Army },
            Ada: { at: Port },
            Ben: { at: Mine },
          }

  - name: STAR-37 a tie for first goes to the defender, who scored least
    steps:
      - Ada orders: move to Reef
      - Ben orders: move to Reef
      - Cy holds
      - Ada reports: { battle: Reef, scores: { Ada: 2, Ben: 2, Cy: 0 } }
      - the deadline passes
      - expect: { Reef: { controller: Cy }, Ada: { at: flagship }, Ben: { at: flagship } }

  - name: STAR-37 two sides roll no order of play
    steps:
      - Ada orders: move to Mine
      - the deadline passes
      - expect:
          Mine: { battle: { briefing: { omits: STAR-37 } } }

  - name: STAR-29 STAR-37 two rivals at a neutral army's location make three sides
    position: { locations: { Spire: neutral army of 300 } }
    steps:
      - Ada orders: move to Spire
      - Ben orders: move to Spire
      - Cy holds
      - expect:
          Spire: { battle: { attacker: [Ada, Ben], defender: guard, points: { guard: 300 } } }
      - the deadline passes
      - expect: { Spire: { controller: neutral, armies: none } }

  - name: STAR-29 STAR-33 a neutral army that is beaten vanishes
    position: { locations: { Spire: neutral army of 300 } }
    steps:
      - Ada orders: move to Spire
      - the deadline passes
      - Organiser decides: { battle: Spire, winner: Ada }
      - the deadline passes
      - Ada orders: move to Port
      - the deadline passes
      - the deadline passes
      - Ben orders: move to Spire
      - the deadline passes
      - expect: { battles: none, Spire: { controller: Ada } }

  - name: STAR-27 control lasts after the army leaves
    steps:
      - Ada orders: move to Spire
      - the deadline passes
      - expect: { Spire: { controller: none } }
      - the deadline passes
      - expect: { Ada: { holds: Spire, supply: 540 } }
      - Ada orders: move to Port
      - the deadline passes
      - the deadline passes
      - expect: { Ada: { holds: [Port, Spire], supply: 640 } }

  - name: STAR-32 STAR-37 when one of three forfeits, the defender wins, or else the first attacker
    steps:
      - Ben orders: move to Reef
      - Ada orders: move to Reef
      - Cy holds
      - Organiser decides: { battle: Reef, forfeit: Ada }
        logs: Cy wins by forfeit
      - Organiser corrects: { battle: Reef, forfeit: Cy }
      - the deadline passes
      - expect: { Reef: { controller: Ben } }
