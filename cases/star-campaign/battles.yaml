format: warclerk-case
version: 1
rules: star-campaign

# Ada attacks Ben at Mine.
position:
  planets:
    Aster:
      routes: Brume
      Port: 100, held by Ada
      Mine: 80, held by Ben
    Brume:
      Haven: 100
  players:
    Ada: Port
    Ben: Mine

cases:
  - name: STAR-30 STAR-31 an army that lands outside marches in, and a planetstrike is Planetfall
    position: { players: { Ada: flagship, Ben: Mine } }
    steps:
      - Ada orders: land at Mine
      - Ben holds
      - expect:
          Mine:
            battle:
              briefing:
                mentions:
                  [
                    The defender sets the terrain and picks the attacker's edge,
                    as near to facilities,
                  ]
                omits: Firestorm
      - the deadline passes
      - Organiser places an army: { player: Ada, at: flagship }
      - Ada orders: planetstrike Mine
      - Ben holds
      - expect:
          Mine:
            { battle: { mission: Planetfall, briefing: { mentions: Firestorm, omits: STAR-31 } } }

  - name: STAR-31 the mission is a d6
    steps:
      - Ada orders: move to Mine
      - Ben holds:
        dice: { mission at Mine: 1 }
      - expect: { Mine: { battle: { mission: Seize Ground } } }
      - the deadline passes
      - Ada orders: move to Mine
      - Ben holds:
        dice: { mission at Mine: 2 }
      - expect: { Mine: { battle: { mission: Seize Ground } } }
      - the deadline passes
      - Ada orders: move to Mine
      - Ben holds:
        dice: { mission at Mine: 3 }
      - expect: { Mine: { battle: { mission: Seize Ground } } }
      - the deadline passes
      - Ada orders: move to Mine
      - Ben holds:
        dice: { mission at Mine: 4 }
      - expect: { Mine: { battle: { mission: Capture and Control } } }
      - the deadline passes
      - Ada orders: move to Mine
      - Ben holds:
        dice: { mission at Mine: 5 }
      - expect: { Mine: { battle: { mission: Capture and Control } } }
      - the deadline passes
      - Ada orders: move to Mine
      - Ben holds:
        dice: { mission at Mine: 6 }
      - expect: { Mine: { battle: { mission: Annihilation } } }

  - name: STAR-32 a battle that is not reported is won by the defender, and cannot be postponed
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - Ada postpones: Mine
        refused: cannot be postponed
      - the deadline passes
      - expect: { Mine: { controller: Ben, results: Ben beats Ada }, Ada: { at: Port } }

  - name: STAR-32 a draw is won by the defender, and one point more by the attacker
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - Ada reports: { battle: Mine, scores: { Ada: 2, Ben: 2 } }
      - the deadline passes
      - Ada orders: move to Mine
      - Ben holds
      - Ada reports: { battle: Mine, scores: { Ada: 3, Ben: 2 } }
      - the deadline passes
      - expect: { Mine: { controller: Ada, results: [Ben beats Ada, Ada beats Ben] } }

  - name: STAR-32 the organiser may award a forfeit against a defender who avoids the game
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - Ada decides: { battle: Mine, forfeit: Ben }
        refused: Only an organiser
      - Organiser decides: { battle: Mine, forfeit: Ben }
      - the deadline passes
      - expect: { Mine: { controller: Ada, results: Ben forfeits }, Ben: { at: flagship } }

  - name: STAR-38 ships at one planet do not fight, but the organiser may stage a boarding and apply its outcome
    position:
      players:
        Ada: flagship
        Ben: { at: ship 2, ships: Aster }
    steps:
      - the deadline passes
      - expect: { battles: none }
      - Organiser stages a battle:
          { title: the boarding, terms: Take the bridge., attacker: Ada, defender: Ben }
      - expect:
          the boarding:
            battle:
              { attacker: Ada, briefing: { mentions: "STAR-38 Boarding action: Take the bridge." } }
      - Ada reports: { battle: the boarding, winner: Ada }
      - Ben confirms: the boarding
      - expect: { Ben: { ships: 2 } }
      - Organiser destroys a ship: { player: Ben, ship: ship 2, because: Scuttled }
        logs: Scuttled
      - the deadline passes
      - expect: { Ben: { ships: 1, at: flagship, list: none }, Ada: { at: flagship } }

  - name: STAR-39 a location's own rule is revealed to whoever takes it, and is in their briefings
    position: { locations: { Mine: rule The air is poison } }
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - Ada sees: { Mine: { rule: none, battle: { briefing: { omits: poison } } } }
      - Ben sees: { Mine: { battle: { briefing: { mentions: The air is poison } } } }
      - Organiser decides: { battle: Mine, winner: Ada }
      - the deadline passes
      - Ada sees: { Mine: { rule: The air is poison }, Ada: { news: { mentions: poison } } }

  - name: STAR-42 STAR-43 a location's size sets the table, and its type the terrain
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - Organiser edits: { Mine: small rural }
      - expect:
          {
            Mine:
              {
                battle:
                  {
                    table:
                      {
                        mentions:
                          [
                            "4' x 4'",
                            "At least half of the terrain is trees",
                            "covers at most half the table",
                          ],
                      },
                  },
              },
          }
      - Organiser edits: { Mine: medium city }
      - expect:
          {
            Mine:
              {
                battle:
                  {
                    table:
                      {
                        mentions:
                          ["4' x 6'", "half of the terrain is buildings, intact if possible"],
                      },
                  },
              },
          }
      - Organiser edits: { Mine: large ruin }
      - expect:
          { Mine: { battle: { table: { mentions: ["8' x 8'", "half of the terrain is ruins"] } } } }
      - Organiser edits: { Mine: crystal }
      - expect: { Mine: { battle: { table: { mentions: ["half of the terrain is crystal"] } } } }
      - Organiser edits: { Mine: water }
      - expect: { Mine: { battle: { table: { mentions: ["a quarter of the terrain is water"] } } } }
      - Organiser edits: { Mine: dead }
      - expect: { Mine: { battle: { table: { mentions: ["barren moonscape"] } } } }
      - Organiser changes the settings: { largeTable: false }
      - expect: { Mine: { battle: { table: { mentions: "4' x 6'" } } } }

  - name: STAR-54 a replacement bombardment costs 100, up to three in stock
    position: { players: { Ada: { at: Port, bombardments: 1 }, Ben: Mine } }
    steps:
      - Ben orders: buy a bombardment
        refused: STAR-54
      - Ada orders: [buy a bombardment, buy a bombardment, buy a bombardment]
        refused: STAR-54
      - Ada orders: [buy a bombardment, buy a bombardment]
      - Ben holds
      - expect:
          { Ada: { bombardments: 3, spent: [First Army 200, Bombardment 100, Bombardment 100] } }

  - name: STAR-55 STAR-56 bombardments are declared before the battle, and all are spent
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - Ada commits: { battle: Mine, bombardments: 4 }
        refused: STAR-55
      - Ada commits: { battle: Mine, bombardments: 2 }
      - Ben sees:
          Mine:
            battle:
              briefing:
                mentions:
                  - STAR-56 2 bombardments
                  - After one successful reserves roll, fire one each game turn, on top of any
      - Ada reports: { battle: Mine, winner: Ada }
      - Ben commits: { battle: Mine, bombardments: 1 }
        refused: moved on
      - the deadline passes
      - expect: { Ada: { bombardments: 1 }, Ben: { bombardments: 3 } }

  - name: STAR-55 only the primary ship bombards, and only at the battle's planet
    position:
      players:
        Ada: { at: Port, flagship: Brume, ships: Aster }
        Ben: Mine
    steps:
      - Ada orders: move to Mine
      - Ben orders: travel to Brume
      - expect: { Ada: { asked: result }, Ben: { asked: result } }

  - name: STAR-57 the bombardment of Space Marines
    steps:
      - Ada plays as: Space Marines
      - Ada orders: move to Mine
      - Ben holds
      - Ada commits: { battle: Mine, bombardments: 1 }
      - expect:
          Mine:
            battle:
              briefing:
                mentions:
                  - S10, AP1, Ordnance Barrage 1.
                  - scatters the full 2d6", even on a hit

  - name: STAR-57 the bombardment of Eldar
    steps:
      - Ada plays as: Eldar
      - Ada orders: move to Mine
      - Ben holds
      - Ada commits: { battle: Mine, bombardments: 1 }
      - expect:
          Mine:
            battle:
              briefing:
                mentions:
                  - S9, AP2, Blast 1, Lance, Pinning
                  - scatters the full 2d6", even on a hit

  - name: STAR-57 the bombardment of Tau
    steps:
      - Ada plays as: Tau
      - Ada orders: move to Mine
      - Ben holds
      - Ada commits: { battle: Mine, bombardments: 1 }
      - expect:
          Mine:
            battle:
              briefing:
                mentions:
                  - S9, AP3, Ordnance Barrage 1; on a hit, may drop the higher scatter die
                  - scatters the full 2d6", even on a hit

  - name: STAR-57 the bombardment of Orks
    steps:
      - Ada plays as: Orks
      - Ada orders: move to Mine
      - Ben holds
      - Ada commits: { battle: Mine, bombardments: 1 }
      - expect:
          Mine:
            battle:
              briefing:
                mentions:
                  - S9, AP3, Ordnance Barrage 1.
                  - scatters the full 2d6", even on a hit

  - name: STAR-57 Necrons, Daemons and Dark Eldar have none
    position:
      players: { Ada: { race: Necrons }, Ben: { race: Chaos Daemons }, Cy: { race: Dark Eldar } }
    steps:
      - expect: { Ada: { bombardments: 0 }, Ben: { bombardments: 0 }, Cy: { bombardments: 0 } }
      - Ada orders: buy a bombardment
        refused: STAR-57
