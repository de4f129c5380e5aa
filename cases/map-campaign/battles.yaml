format: warclerk-case
version: 1
rules: map-campaign

position:
  players:
    Red: [A2]
    Blue: [B2]

cases:
  - name: MAP-2 a battle is fought on its sector's terrain
    position:
      sectors: { A2: { terrain: barren }, B2: { terrain: dense-forest } }
    steps:
      - Red pins: B2
      - Blue pins: A2
      - expect:
          A2: { battle: { terrain: Barren, table: No terrain at all. } }
          B2:
            battle:
              terrain: Dense forest
              table: The whole table is forest, apart from marked clearings.

  - name: MAP-3 the organiser adds terrain types, local rules and bonus VP
    steps:
      - { Organiser edits: { sector: B2, terrain: swamp }, refused: MAP-2 }
      - Organiser changes the settings:
          terrains:
            - { id: plains, name: Plains, colour: "#b9c48a", table: Hills. }
            - { id: swamp, name: Swamp, colour: "#8fb3a5", table: Pools and reeds. }
      - Organiser edits: { sector: B2, terrain: swamp, localRule: Night fighting., bonusVp: 2 }
      - Red pins: B2
      - Blue pins: A2
      - expect:
          vp: { Red: 1, Blue: 3 }
          A2: { battle: { rules: none } }
          B2: { battle: { terrain: Swamp, wording: { MAP-3: Night fighting. } } }

  - name: MAP-3 a sector's rule may instead follow its holder to any battle
    position:
      sectors: { B2: { localRule: Re-roll reserves., benefitsHolder: true } }
    steps:
      - Red passes
      - Blue pins: A2
      - expect: { A2: { battle: { rules: MAP-3 Holds B2 for Blue } } }

  - name: MAP-16 a battle is 1,500 points until both agree a size up to 3,000
    steps:
      - Red pins: B2
      - Blue passes
      - { Red proposes: { battle: B2, size: 1499 }, refused: MAP-16 }
      - { Red proposes: { battle: B2, size: 3001 }, refused: MAP-16 }
      - Red proposes: { battle: B2, size: 1500 }
      - Red proposes: { battle: B2, size: 3000 }
      - expect: { B2: { battle: { size: 1500 } } }
      - Blue proposes: { battle: B2, size: 3000 }
      - expect: { B2: { battle: { size: 3000 } } }
      - { Red reports: { battle: B2, size: 3001 }, refused: MAP-16 }

  - name: MAP-16 a list may cost anything up to the size, and may change for each battle
    steps:
      - Red enters a list: { units: [{ name: Horde, points: 1501 }] }
      - Blue enters a list: { units: [{ name: Hermit, points: 5 }] }
      - Red pins: B2
      - Blue pins: A2
      - Red enters a list: { battle: A2, units: [{ name: Horde, points: 1500 }] }
      - expect:
          A2: { battle: { list faults: none } }
          B2: { battle: { list faults: MAP-16 for Red } }

  - name: MAP-17 a lead of 200 wins
    steps:
      - Red pins: B2
      - Blue pins: A2
      - Organiser decides: { battle: B2, points: { Red: 700, Blue: 500 } }
      - Organiser decides: { battle: A2, points: { Red: 200, Blue: 0 } }
      - expect: { B2: { results: Red beats Blue }, A2: { results: Red beats Blue } }

  - name: MAP-17, MAP-19 a lead of 199 is a draw, which leaves the sector unclaimed
    steps:
      - Red pins: B2
      - Blue passes
      - Organiser decides: { battle: B2, points: { Red: 500, Blue: 699 } }
        logs: MAP-19 Blue loses B2
      - expect: { B2: { results: draw, controller: none }, vp: { Red: 1, Blue: 0 } }

  - name: MAP-17 the objective beats any lead
    steps:
      - Red pins: B2
      - Blue passes
      - Organiser decides: { battle: B2, objective: Red, points: { Blue: 1500 } }
      - expect: { B2: { results: Red beats Blue } }

  - name: MAP-17 the margin is a setting
    position:
      settings: { victoryMargin: 300 }
    steps:
      - Red pins: B2
      - Blue pins: A2
      - Organiser decides: { battle: B2, points: { Red: 299 } }
      - Organiser decides: { battle: A2, points: { Red: 300 } }
      - expect: { B2: { results: draw }, A2: { results: Red beats Blue } }

  - name: MAP-18 a battered unit cannot hold the objective, but denies it to the enemy
    steps:
      - Red pins: B2
      - Blue pins: A2
      - Organiser decides: { battle: B2, objective: { Red: weak } }
      - Organiser decides: { battle: A2, objective: { Red: strong, Blue: weak } }
      - expect: { B2: { results: draw }, A2: { results: draw } }

  - name: MAP-18 with both sides on the objective, victory points decide
    steps:
      - Red pins: B2
      - Blue passes
      - Organiser decides:
          battle: B2
          objective: { Red: strong, Blue: strong }
          points: { Blue: 200 }
      - expect: { B2: { results: Blue beats Red } }
