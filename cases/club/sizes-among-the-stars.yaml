format: warclerk-case
version: 1
rules: star-campaign

position:
  planets:
    Aster:
      Port: held by Ada
      Mine: held by Ben
  players:
    Ada: Port
    Ben: Mine
  settings:
    sizes:
      small: { points: 200, rules: kill-team, missions: [fog-of-war] }
      medium: { points: 400, rules: strike-force, missions: [recon, assassinate] }
      large: { points: 450, rules: standard, missions: [annihilation] }

cases:
  - name: CLUB-30 CLUB-31 a small clash is Kill Team, which an HQ sits out, and a draw is the defender's
    steps:
      - Ada orders: move to Mine
      - Ben holds:
        logs: "CLUB-28 The battle for Mine is small: Kill Team, with the mission Fog of War."
      - Ada sees:
          Mine:
            battle:
              mission: "A small battle: Kill Team"
              briefing: { mentions: [Fog of War, CLUB-30 Captain sits this one out], omits: Rifles }
      - Ada reports: { battle: Mine, scores: { Ada: 0, Ben: 0 } }
      - the deadline passes
      - expect: { Mine: { controller: Ben } }

  - name: CLUB-30 the larger side sets the size
    position:
      players: { Ada: { at: Port, units: { Captain: HQ 100, Rifles: Troops 101 } }, Ben: Mine }
    steps:
      - Ada orders: move to Mine
      - Ben holds:
        dice: { mission for its size: 2 }
      - expect:
          Mine:
            battle:
              { mission: "A medium battle: Strike Force", briefing: { mentions: Assassinate } }

  - name: CLUB-30 it is no skirmish if over half of an army would sit it out
    position:
      players: { Ada: { at: Port, units: { Captain: HQ 101, Rifles: Troops 99 } }, Ben: Mine }
    steps:
      - Ada orders: move to Mine
      - Ben holds:
        dice: { mission for its size: 1 }
      - expect: { Mine: { battle: { mission: "A medium battle: Strike Force" } } }

  - name: CLUB-30 a facility makes it the standard game, with that size's mission
    position: { locations: { Mine: bastion } }
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - expect:
          Mine:
            battle:
              mission: "A large battle: Standard game"
              briefing: { mentions: Annihilation, omits: [Seize Ground, sits this one out] }

  - name: CLUB-30 so does a bombardment
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - Ada commits: { battle: Mine, bombardments: 1 }
      - expect:
          Mine:
            battle:
              { mission: "A large battle: Standard game", briefing: { omits: sits this one out } }
