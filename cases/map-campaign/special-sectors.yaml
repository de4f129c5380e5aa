format: warclerk-case
version: 1
rules: map-campaign

position:
  sectors: { B2: { special: unknown } }
  players:
    Red: [A2]
    Blue: [C2]

cases:
  - name: MAP-24 the kind is rolled when the first pin arrives, and only then
    steps:
      - Red pins: B2
      - expect: { B2: { special: unknown } }
      - { Blue passes, dice: { special: 2 }, logs: MAP-24 Found at B2 }
      - Organiser decides: { battle: B2 }
      - Red pins: B2
      - Blue passes
      - expect: { B2: { special: tyranid-hive } }

  - name: MAP-24 the organiser may fix the kind beforehand, but not in a hive city
    position: { hive: [C3, C4, D3, D4] }
    steps:
      - { Organiser edits: { sector: C3, special: unknown }, refused: MAP-24 }
      - Organiser edits: { sector: B2, special: spaceport }
      - Red pins: B2
      - Blue passes
      - expect: { B2: { special: spaceport, controller: Red } }

  - name: MAP-25 a guard defends at 1,750 points, and stays after a draw or a win
    steps:
      - Red pins: B2
      - { Blue passes, dice: { special: 4 } }
      - expect: { B2: { controller: none, battle: { attacker: Red, defender: guard, size: 1750 } } }
      - { Red proposes: { battle: B2, size: 2000 }, refused: MAP-25 }
      - Red enters a list: { units: [{ name: Horde, points: 1751 }] }
      - { Red reports: { battle: B2 }, refused: MAP-16 }
      - Red enters a list: { units: [{ name: Horde, points: 1750 }] }
      - Red reports: { battle: B2, units: { Red: {} } }
      - Organiser confirms: B2
      - expect: { B2: { controller: none, guard: Chaos }, vp: { Red: 1 } }
      - Blue pins: B2
      - Red passes
      - Organiser decides: { battle: B2, objective: guard }
      - expect: { B2: { controller: none, guard: Chaos, battle: none }, vp: { Blue: 1 } }

  - name: MAP-25 a beaten guard never returns
    steps:
      - Red pins: B2
      - { Blue passes, dice: { special: 4 } }
      - Organiser decides: { battle: B2, objective: Red }
      - Blue pins: B2
      - Red passes
      - Organiser decides: { battle: B2 }
      - expect: { B2: { controller: none, guard: none } }
      - Blue pins: B2
      - Red passes
      - expect: { B2: { controller: Blue, battle: none }, vp: { Red: 2, Blue: 2 } }

  - name: MAP-25 any club member who is not in the battle may command the guard
    steps:
      - Red pins: B2
      - { Blue passes, dice: { special: 4 } }
      - { Red commands the guard at: B2, refused: your own enemy }
      - Blue commands the guard at: B2
      - { Kim commands the guard at: B2, refused: Blue already commands them }
      - Blue stands down at: B2
      - Kim commands the guard at: B2
      - Red reports: { battle: B2, objective: Red }
      - expect: { organiser asked: none }
      - Kim confirms: B2
      - expect: { B2: { controller: Red } }

  - name: MAP-24, MAP-26 a 2 is a Tyranid hive, whose bonus VP is kept when the sector is lost
    steps:
      - Red pins: B2
      - { Blue passes, dice: { special: 2 } }
      - expect: { B2: { special: tyranid-hive, guard: Tyranids } }
      - Organiser decides: { battle: B2, objective: Red }
        logs: MAP-26 Red drives the guard from B2 for good, and earns 1 bonus VP
      - expect: { vp: { Red: 3 } }
      - Blue pins: B2
      - Red passes
      - Organiser decides: { battle: B2, objective: Blue }
      - expect: { vp: { Red: 2, Blue: 2 } }

  - name: MAP-26 a hive that is rolled in open country turns it to forest
    steps:
      - Red pins: B2
      - { Blue passes, dice: { special: 2 }, logs: MAP-26 B2 is overgrown }
      - expect: { B2: { battle: { terrain: Forest } } }

  - name: MAP-26 a hive that is rolled in dense forest leaves it so
    position: { sectors: { B2: { special: unknown, terrain: dense-forest } } }
    steps:
      - Red pins: B2
      - { Blue passes, dice: { special: 2 } }
      - expect: { B2: { battle: { terrain: Dense forest } } }

  - name: MAP-26 a hive that the organiser placed keeps its terrain
    position: { sectors: { B2: { special: tyranid-hive, terrain: desert } } }
    steps:
      - Red pins: B2
      - Blue passes
      - expect: { B2: { battle: { terrain: Desert } } }

  - name: MAP-24, MAP-27 a 4 is a Chaos warband, whose bonus VP is kept likewise
    steps:
      - Red pins: B2
      - { Blue passes, dice: { special: 4 } }
      - expect: { B2: { special: chaos-warband, guard: Chaos } }
      - Organiser decides: { battle: B2, objective: Red }
        logs: MAP-27 Red drives the guard from B2 for good, and earns 1 bonus VP
      - expect: { vp: { Red: 3 } }
      - Blue pins: B2
      - Red passes
      - Organiser decides: { battle: B2, objective: Blue }
      - expect: { vp: { Red: 2, Blue: 2 } }

  - name: MAP-24, MAP-28 a 3 is a firebase, with bunkers for any defender and a bonus VP while held
    steps:
      - Red pins: B2
      - { Blue passes, dice: { special: 3 } }
      - expect:
          B2:
            guard: Space Marines, Sisters of Battle or Imperial Guard
            battle:
              rules: [MAP-25 Guard for guard, MAP-28 Imperial firebase for guard]
              wording: { MAP-28: "At least two bunkers, or a firebase." }
      - Organiser decides: { battle: B2, objective: Red }
      - expect: { vp: { Red: 3 } }
      - Blue pins: B2
      - Red passes
      - expect: { B2: { battle: { rules: MAP-28 Imperial firebase for Red } } }
      - Organiser decides: { battle: B2, objective: Blue }
      - expect: { vp: { Red: 1, Blue: 3 } }

  - name: MAP-24, MAP-29, MAP-32 a 5 is a spaceport, unguarded and worth no VP, from which pins go anywhere
    steps:
      - { Red pins: D4, refused: MAP-5 }
      - Red pins: B2
      - { Blue passes, dice: { special: 5 } }
      - expect: { B2: { special: spaceport, controller: Red }, vp: { Red: 1 } }
      - { Blue pins: A4, refused: MAP-5 }
      - Red pins: D4
      - { Blue passes, logs: MAP-29 Red pins D4 }
      - expect: { D4: { controller: Red } }

  - name: MAP-24, MAP-30, MAP-32 a 6 is a gun emplacement, worth no VP, whose holder may bombard anywhere
    steps:
      - Red pins: B2
      - { Blue passes, dice: { special: 6 } }
      - expect:
          B2:
            guard: Space Marines
            battle:
              rules: [MAP-25 Guard for guard, MAP-30 Gun emplacement for guard]
              wording: { MAP-30: { mentions: "one heavy gun. Armour 14" } }
      - Organiser decides: { battle: B2, objective: Red }
      - expect: { vp: { Red: 1 } }
      - Red pins: C2
      - Blue pins: B2
      - expect:
          C2: { battle: { rules: CORE-120 Preliminary bombardment for Red } }
          B2:
            battle:
              rules: [MAP-30 Gun emplacement for Red, CORE-120 Preliminary bombardment for Red]
      - { Blue bombards: { battle: C2, units: Rangers }, refused: MAP-30 }
      - { Red bombards: { battle: C2, units: Rangers }, dice: { bombardment: 1 } }
      - { Red bombards: { battle: C2, units: Rangers }, refused: MAP-30 }

  - name: MAP-30 the organiser may replace the gun bunker's profile
    position:
      settings:
        specials:
          - { id: gun, name: Gun, heldVp: 0, benefit: bombardment, defences: An armour 12 turret. }
      sectors: { C2: { special: gun } }
      players: { Red: [B2], Blue: [C2] }
    steps:
      - Red pins: C2
      - Blue passes
      - expect: { C2: { battle: { wording: { MAP-30: An armour 12 turret. } } } }

  - name: CORE-120 a bombardment hits on a 6, for D6 wounds and a pinning test, or removes an obstacle
    position:
      sectors: { B2: { special: gun-emplacement } }
      players: { Red: [B2], Blue: [C2] }
    steps:
      - Red pins: C2
      - Blue passes
      - Red bombards: { battle: C2, units: [Rangers, Scouts], obstacles: [Wire, Traps] }
        dice: { bombardment: [5, 6, 6, 5], wounds: 4 }
        logs: hits Scouts (4 wounds and a pinning test) and Wire (removed).

  - name: CORE-120 the roll to hit and the wounds are settings
    position:
      settings: { bombardmentHitsOn: 4, bombardmentWounds: D3 }
      sectors: { B2: { special: gun-emplacement } }
      players: { Red: [B2], Blue: [C2] }
    steps:
      - Red pins: C2
      - Blue passes
      - Red bombards: { battle: C2, units: [Rangers, Scouts] }
        dice: { bombardment: [3, 4], wounds: 5 }
        logs: hits Scouts (3 wounds and a pinning test).

  - name: MAP-24, MAP-31, MAP-32 a 1 is a Mechanicus complex, unguarded and worth no VP, that teleports reserves
    steps:
      - Red pins: B2
      - { Blue passes, dice: { special: 1 } }
      - expect: { B2: { special: mechanicus-complex, controller: Red }, vp: { Red: 1 } }
      - Red pins: C2
      - Blue passes
      - expect: { C2: { battle: { rules: MAP-31 Teleporter for Red } } }
      - { Blue teleports: { battle: C2, unit: Scouts, models: 3 }, refused: MAP-31 }
      - Red teleports: { battle: C2, unit: Scouts, models: 3 }
        dice: { teleporter: 2 }
        logs: safely
      - Red teleports: { battle: C2, unit: Rangers, models: 3 }
        dice: { teleporter: 1, wound: [3, 4, 6] }
        logs: a mishap, for 2 wounds
      - { Red teleports: { battle: C2, unit: Rangers, models: 3 }, refused: MAP-31 }

  - name: MAP-3, MAP-32 a sector that scores nothing still scores the organiser's bonus
    position:
      sectors: { A2: { special: spaceport, bonusVp: 2 } }
    steps:
      - expect: { vp: { Red: 2 } }
