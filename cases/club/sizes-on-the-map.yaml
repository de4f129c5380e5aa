format: warclerk-case
version: 1
rules: map-campaign

position:
  sectors: { A3: { special: firebase } }
  players: { Red: [A2], Blue: [C2, B1] }
  settings:
    lists: full
    sizes:
      small: { points: 200, rules: kill-team, missions: [kill-team, fog-of-war, secure-resources] }
      medium: { points: 400, rules: strike-force, missions: [recon] }
      large: { points: 1000, rules: standard }

cases:
  - name: CLUB-28 CLUB-29 CLUB-31 newcomers fight a small battle, whose mission is rolled and decides the sector
    steps:
      - Red pins: B2
      - Blue pins: B2
        dice: { roles: 1, mission for its size: 2 }
        logs: "CLUB-28 The battle for B2 is small: Kill Team, with the mission Fog of War."
      - expect:
          B2:
            battle: { size: 200, mission: ["A small battle: Kill Team", "Mission: Fog of War"] }
      - Red reports: { battle: B2, winner: Blue, objective: Red, points: { Red: 200 } }
      - Blue confirms: B2
      - expect: { B2: { controller: Blue, results: Blue beats Red } }

  - name: CLUB-29 an attack on a held sector is medium, and a draw is the campaign's draw (CLUB-31)
    position: { players: { Red: [A2], Blue: [B2, D4] } }
    steps:
      - Red pins: B2
      - Blue passes
      - expect:
          B2:
            { battle: { size: 400, mission: ["A medium battle: Strike Force", "Mission: Recon"] } }
      - Organiser decides: { battle: B2, points: { Red: 400 } }
      - expect: { B2: { controller: none, results: draw } }

  - name: CLUB-29 a guard is fought at the large size, by the campaign's own mission
    steps:
      - Red pins: A3
      - Blue passes
      - expect:
          A3:
            battle:
              size: 1000
              mission: ["A large battle: Standard game", Objective, To hold it, To win]
              wording: { MAP-25: { mentions: "1,000 points" } }
      - { Red proposes: { battle: A3, size: 200 }, refused: CLUB-29 }

  - name: CLUB-29 a fortified sector is large, and its works have no place in a skirmish
    position: { players: { Red: [A2], Blue: [B2, D4] } }
    steps:
      - Blue fortifies: B2
      - Red passes
      - Red pins: B2
      - Blue passes
      - expect: { B2: { battle: { size: 1000, rules: MAP-14 1 fortification for Blue } } }
      - Red proposes: { battle: B2, size: 400 }
      - Blue proposes: { battle: B2, size: 400 }
      - expect: { B2: { battle: { size: 400, rules: none } } }

  - name: CLUB-28 CLUB-29 players agree only on one of the three, and going back rolls no new mission
    steps:
      - Red pins: B2
      - Blue pins: B2
        dice: { roles: 1, mission for its size: 3 }
      - { Red proposes: { battle: B2, size: 300 }, refused: CLUB-29 }
      - Red proposes: { battle: B2, size: 1000 }
      - expect: { B2: { battle: { size: 200 } } }
      - Blue proposes: { battle: B2, size: 1000 }
      - expect: { B2: { battle: { size: 1000 } } }
      - Red proposes: { battle: B2, size: 200 }
      - Blue proposes: { battle: B2, size: 200 }
      - expect: { B2: { battle: { mission: { mentions: Secure Resources } } } }

  - name: CLUB-29 a list is checked by its size's own rules
    steps:
      - Red enters a list:
          units:
            - { name: Captain, slot: HQ, points: 60 }
            - { name: Rangers, slot: Troops, points: 70 }
            - { name: Scouts, slot: Troops, points: 70 }
      - Red pins: B2
      - Blue pins: B2
        dice: { roles: 1, mission for its size: 1 }
      - expect: { B2: { battle: { list faults: CORE-108 for Red } } }
      - { Red reports: { battle: B2, winner: Red }, refused: CORE-108 }
      - Red enters a list: { battle: B2, units: [{ name: Rangers, slot: Troops, points: 200 }] }
      - expect: { B2: { battle: { list faults: none } } }

  - name: CLUB-28 sizes must name a game and its missions, and suit its points
    steps:
      - Organiser changes the settings:
          sizes:
            small: &small { points: 200, rules: kill-team, missions: [kill-team] }
            medium: { points: 400, rules: strike-force, missions: [fog-of-war] }
            large: &large { points: 1000, rules: standard }
        refused: has the mission "fog-of-war"
      - Organiser changes the settings:
          sizes: { small: *small, medium: { points: 400, rules: chess }, large: *large }
        refused: is fought as "chess"
      - Organiser changes the settings:
          sizes: { small: *small, medium: { points: 400, rules: strike-force }, large: *large }
        refused: at least one mission
      - Organiser changes the settings:
          sizes:
            small: *small
            medium: { points: 900, rules: strike-force, missions: [recon] }
            large: *large
        refused: does not suit Strike Force
