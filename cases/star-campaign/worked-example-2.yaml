format: warclerk-case
version: 1
rules: star-campaign

# A draw on a dump, an emergency defence, allies, a win by default, and razing.
position:
  turn: 3
  planets:
    Ember:
      bonus: 80
      Depot: medium ruin 120, held by E, manufactorum, dump holding 200, discovery
      Town: small city 100, held by E
  players:
    E:
      race: Orks
      at: Town
      units:
        Boss: HQ 100
        Veterans: Elites 150, fixed
        Mob: Troops 130
    F: { race: Space Marines, allies: G }
    G:
      race: Imperial Guard
      units:
        Colonel: HQ 100
        Rifles: Troops 100
        Fitter: Elites 50, Technician
    T: { race: Tyranids }

cases:
  - name: STAR-28 STAR-32 STAR-36 STAR-41 STAR-55 STAR-59 STAR-60 the second worked example
    steps:
      - expect:
          E: { supply: 850 }
          F: { supply: 500, bombardments: 3 }
      - T orders: land at Town
      - G orders: land at Depot
      - E orders:
          - draw 50 at Depot
          - raze
          - field:
              Tank: Heavy Support 200, vehicle
              Horde: Troops 170
              Mob: Troops 130
              Raiders: Elites 150
      - F orders: land at Depot
        dice: { event for E: [3, 4], event for F: [3, 4], event for G: [3, 4], event for T: [3, 4] }
      - expect:
          initiative: [T, G, E, F]
          E: { points: 900 }
          Depot: { stored: 150, battle: none }
          Town: { battle: { attacker: T, defender: E } }
      - E raises a defence: { at: Depot, points: 100 }
        dice: { mission at Depot: 6 }
      - F commits: { battle: Depot, bombardments: 2 }
      - expect:
          Depot:
            stored: 50
            battle: { attacker: G with F, defender: E, mission: Annihilation, points: { E: 100 } }
      - F reports: { battle: Depot, winner: F }
      - E confirms: Depot
      - the deadline passes:
        dice: { discovery for G: [5, 3] }
      - expect:
          turn: 4
          E: { at: Town, armies: First Army, holds: Town, supply: 525 }
          F: { at: Depot, bombardments: 1, holds: none, supply: 500 }
          G:
            {
              at: Depot,
              holds: Depot,
              supply: 670,
              finds: none,
              news: { mentions: "9, needing 10" },
            }
          T: { at: flagship, holds: none, supply: 500 }
          Town: { value: 25, results: E beats T }
          Depot: { facilities: [manufactorum, supply dump], stored: 50 }

      # E then sends no orders.
      - the deadline passes:
        logs: ["STAR-9: Tank", "STAR-40: Horde", "STAR-40: Raiders"]
      - expect:
          E: { points: 380, list: [Boss, Veterans, Mob] }

  - name: STAR-59 without the draw, 900 points overspend by 50
    steps:
      - E orders:
          - field:
              Tank: Heavy Support 200, vehicle
              Horde: Troops 170
              Mob: Troops 130
              Raiders: Elites 150
        refused: overspend by 50 SP

  - name: STAR-9 with the draw, the tank may cost 400
    steps:
      - E orders: [draw 50 at Depot, field: { Tank: Heavy Support 401, Mob: Troops 130 }]
        refused: STAR-9
      - E orders: [draw 50 at Depot, field: { Tank: Heavy Support 400, Mob: Troops 130 }]
