format: warclerk-case
version: 1
rules: star-campaign

# Ada attacks Ben at Mine, and falls back to Port if she loses.
position:
  planets:
    Aster:
      routes: Brume
      Port: 100, held by Ada
      Mine: 80, held by Ben
    Brume:
      Haven: 100
  players:
    Ada:
      at: Port
      race: Tau
      units:
        Captain: HQ 100, 3 wounds
        Rifles: Troops 100
        Guards: Elites 150, 6 models, fixed
    Ben: Mine

cases:
  - name: STAR-15 a fixed unit keeps its casualties and wounds, and its full cost
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - Ada reports: { battle: Mine, winner: Ada }
      - Ada counts casualties:
          { battle: Mine, units: { Guards: 4, Rifles: 1, Captain: { left: 1, wounds: 2 } } }
      - the deadline passes
      - Ben orders: land at Mine
      - Ada holds
      - expect:
          Ada:
            spent: First Army 350
            units:
              {
                Guards: { lost: 2, history: { mentions: 2 models down after the battle for Mine } },
                Rifles: { lost: 0 },
              }
          Mine:
            { battle: { briefing: { mentions: [Fields 4 of its 6 models, Has lost 2 wounds] } } }
      - Ada reports: { battle: Mine, winner: Ada }
      - Ada counts casualties: { battle: Mine, units: { Guards: 5 } }
        refused: STAR-15
      - Ada counts casualties: { battle: Mine, units: { Guards: 3, Captain: 1 } }
      - the deadline passes
      - expect: { Ada: { units: { Guards: { lost: 3 }, Captain: { wounds: 2 } } } }

  - name: STAR-15 a unit heals aboard its ship, and not on bare ground
    steps:
      - Organiser fixes: { player: Ada, unit: Guards, lost: 2 }
      - the deadline passes
      - the deadline passes
      - Ada orders: board the flagship
      - Ben holds
      - expect: { Ada: { units: { Guards: { lost: 2 } } } }
      - the deadline passes
      - expect: { Ada: { units: { Guards: { lost: 0 } } } }

  - name: STAR-15 an ally's medicae heals
    position: { locations: { Mine: medicae } }
    steps:
      - Ben plays as: Eldar
      - Ben allies with: Ada
      - Ada allies with: Ben
      - Organiser fixes: { player: Ada, unit: Guards, lost: 2 }
      - Ada orders: move to Mine
      - Ben holds
      - the deadline passes
      - expect: { Ada: { units: { Guards: { lost: 0 } } } }

  - name: STAR-15 STAR-16 a unit that is recovered heals at the medicae that it falls back to
    position: { locations: { Port: medicae } }
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - Ada reports: { battle: Mine, winner: Ben }
      - Ada counts casualties: { battle: Mine, units: { Guards: 0 } }
      - the deadline passes:
        dice: { recovery for Ada: 5 }
      - expect: { Ada: { at: Port, units: { Guards: { lost: 0 } } } }

  - name: STAR-16 STAR-17 after a defeat the HQ is recovered on 4 and a unit on 5, with one model on one wound
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - Ada reports: { battle: Mine, winner: Ben }
      - Ada counts casualties: { battle: Mine, units: { Captain: 0, Rifles: 0, Guards: 0 } }
      - the deadline passes:
        dice: { recovery for Ada: [4, 5] }
      - expect:
          Ada:
            {
              list: [Captain, Rifles, Guards],
              units: { Captain: { wounds: 2 }, Guards: { lost: 5 } },
            }
      - Ada orders: move to Mine

  - name: STAR-16 after a defeat the HQ is gone on 3 and a unit on 4, with what it had found
    steps:
      - Organiser gives a find: { player: Ada, find: Quickening }
      - Ada gives the find to: Guards
      - Ada orders: move to Mine
      - Ben holds
      - Ada reports: { battle: Mine, winner: Ben }
      - Ada counts casualties: { battle: Mine, units: { Captain: 0, Guards: 0 } }
      - the deadline passes:
        dice: { recovery for Ada: [3, 4] }
      - expect: { Ada: { list: Rifles, hq: none, finds: none } }

  - name: CORE-114 CORE-115 a unit that is named must have survived, and only a vehicle rolls as one
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - Ada reports: { battle: Mine, winner: Ada }
      - Ada counts casualties: { battle: Mine, units: { Rifles: { left: 0, commended: melee } } }
        refused: CORE-114
      - Ada counts casualties: { battle: Mine, units: { Rifles: { left: 1, commended: vehicle } } }
        refused: CORE-115

  - name: STAR-16 after a victory the HQ is recovered on 3 and a unit on 4
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - Ada reports: { battle: Mine, winner: Ada }
      - Ada counts casualties: { battle: Mine, units: { Captain: 0, Guards: 0 } }
      - the deadline passes:
        dice: { recovery for Ada: [3, 4] }
      - expect: { Ada: { fixed: [Captain, Guards] } }

  - name: STAR-16 STAR-17 after a victory the HQ is gone on 2, and nothing moves for one turn
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - Ada reports: { battle: Mine, winner: Ada }
      - Ada counts casualties: { battle: Mine, units: { Captain: 0, Guards: 0 } }
      - the deadline passes:
        dice: { recovery for Ada: [2, 3] }
      - expect: { Ada: { list: Rifles } }
      - Ada orders: move to Port
        refused: STAR-17
      - Ada orders: travel to Brume
        refused: STAR-17
      - Ada orders: [field: { Major: HQ 80, Rifles: Troops 100 }, build a shrine at Port]
      - Ben holds
      - the deadline passes
      - expect: { Ada: { hq: Major } }
      - Ada orders: [move to Port, travel to Brume]

  - name: STAR-17 nor may units leave the ground by way of a new army
    position:
      players:
        Ada:
          {
            at: Port,
            ships: Aster,
            units: { Captain: HQ 50, Major: HQ 50, Levy: Troops 50, Rifles: Troops 50 },
          }
        Ben: Mine
    steps:
      - Organiser amends: { player: Ada, grounded: true }
      - Ada orders:
          - ship 2 raises an army:
              { name: Second Army, size: 100, from: First Army, units: [Major, Levy] }
        refused: STAR-17
      - Organiser amends: { player: Ada, grounded: false }
      - Ada orders:
          - ship 2 raises an army:
              { name: Second Army, size: 100, from: First Army, units: [Major, Levy] }

  - name: STAR-17 STAR-41 a player with no supply to spare may still name a new HQ of 100 points
    position:
      players:
        Ada: { at: Port, units: { Captain: HQ 20, Guards: "Troops 580, fixed" } }
        Ben: Mine
    steps:
      - Organiser removes a unit: { player: Ada, unit: Captain }
      - Ada orders: { field: { Major: HQ 101 } }
        refused: STAR-40
      - Ada orders: { field: { Major: HQ 100 } }

  - name: STAR-14 CORE-114 the winner names two units for abilities, which fixes them, and the loser one
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - Ada reports: { battle: Mine, winner: Ada }
      - Ben counts casualties:
          battle: Mine
          units: { Captain: { left: 1, commended: melee }, Rifles: { left: 5, commended: melee } }
        refused: CORE-114
      - Ada counts casualties:
          battle: Mine
          units: { Rifles: { left: 3, commended: gunnery }, Guards: { left: 6, commended: melee } }
      - the deadline passes:
        dice: { honour for Ada: [4, 2] }
      - expect:
          Ada:
            fixed: [Captain, Rifles, Guards]
            units:
              Captain: { honours: none }
              Rifles: { honours: Tank Hunters, lost: 2 }
              Guards: { honours: Furious Charge }
          Ben: { fixed: Captain }

  - name: STAR-32 CORE-114 a battle that is never fought earns nothing
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - the deadline passes
      - expect: { Ben: { units: { Captain: { honours: none } } } }

  - name: STAR-14 CLUB-9 an organiser can unfix a unit, but not the primary HQ
    steps:
      - Organiser fixes: { player: Ada, unit: Guards, lost: 2 }
      - Organiser unfixes: { player: Ada, unit: Captain }
        refused: STAR-14
      - Organiser unfixes: { player: Ada, unit: Guards, because: Named by mistake }
        logs: Named by mistake
      - Ada orders: { First Army fields: { Levy: Troops 50 } }
      - Ben holds
      - expect: { Ada: { list: [Captain, Levy] } }

  - name: STAR-15 a player is told a unit's hurts, in the log and in a briefing
    steps:
      - Organiser fixes: { player: Ada, unit: Guards, lost: 1 }
        logs: 1 model down
      - Organiser fixes: { player: Ada, unit: Captain, wounds: 1 }
        logs: 1 wound down
      - Organiser fixes: { player: Ada, unit: Rifles }
        logs: at full strength
      - Ada orders: move to Mine
        logs: Ada seals 1 order
      - Ben holds:
        logs: Ben seals orders to hold position
      - Ada sees:
          Mine:
            battle:
              briefing:
                mentions: [Fields 5 of its 6 models, Has lost 1 wound]
                omits: [5 of its 5, 0 wounds]

  - name: STAR-16 a recovered model with one Wound has lost none
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - Ada reports: { battle: Mine, winner: Ada }
      - Ben confirms: Mine
      - Ada counts casualties: { battle: Mine, units: { Guards: 0 } }
      - the deadline passes:
        dice: { recovery for Ada: 4 }
      - expect: { Ada: { units: { Guards: { lost: 5, wounds: 0 } } } }
