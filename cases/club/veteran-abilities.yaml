format: warclerk-case
version: 1
rules: map-campaign

# Red can attack B2 turn after turn, for as long as Blue wins there.
position:
  settings: { experience: { system: abilities } }
  players:
    Red: [A2]
    Blue: [B2]

cases:
  - name: CORE-114 the winner names two units that were not wiped out, and the loser one
    steps:
      - Red pins: B2
      - Blue passes
      - Red reports:
          battle: B2
          objective: Blue
          units: { Red: { Rangers: { commended: true }, Scouts: { commended: true } } }
        refused: CORE-114
      - Red reports:
          battle: B2
          units: { Red: { Rangers: { fate: destroyed, commended: true } } }
        refused: CORE-114
      - Organiser decides:
          battle: B2
          objective: Blue
          units:
            Red: { Rangers: intact, Scouts: { fate: fled, commended: true } }
            Blue:
              Mob: intact
              Boss: { commended: true, column: melee }
              Gunners: { commended: true, column: gunnery }
        dice: { honour: [1, 1, 1] }
      - expect:
          Red: { units: { Rangers: { honours: none }, Scouts: { honours: Infiltrate } } }
          Blue:
            units:
              Mob: { honours: none }
              Boss: { honours: Feel No Pain, experience: 0 }
              Gunners: { honours: Night Vision }

  - name: CORE-114 after a draw each side names one
    steps:
      - Red pins: B2
      - Blue passes
      - Organiser decides:
          battle: B2
          units: { Red: { Rangers: intact, Scouts: intact }, Blue: { Mob: intact, Boss: intact } }
        dice: { honour: [3, 5] }
      - expect:
          Red: { units: { Rangers: { honours: Stealth }, Scouts: { honours: none } } }
          Blue: { units: { Mob: { honours: Fleet }, Boss: { honours: none } } }

  - name: CORE-114 on a duplicate the owner picks another from the column, or the deadline picks the first
    steps:
      - Red pins: B2
      - Blue pins: A2
      - Organiser decides: { battle: A2, objective: Red, units: { Red: { Rangers: intact } } }
        dice: { honour: 3 }
      - Organiser decides: { battle: B2, objective: Blue, units: { Red: { Rangers: intact } } }
        dice: { honour: 3 }
      - { Red picks: Stealth, refused: CORE-114 }
      - { Red picks: Relentless, refused: CORE-114 }
      - Red picks: Fleet
      - Red pins: B2
      - Blue pins: A2
      - Organiser decides: { battle: B2, objective: Blue, units: { Red: { Rangers: intact } } }
        dice: { honour: 3 }
      - the deadline passes
      - expect: { Red: { units: { Rangers: { honours: [Stealth, Fleet, Infiltrate] } } } }

  - name: CORE-114 under half strength or fled costs one ability, wiped out two, and the owner picks
    steps:
      - &attack { Red pins: B2 }
      - Blue passes
      - &lesson
        Organiser decides: { battle: B2, objective: Blue, units: { Red: { Rangers: half } } }
        dice: { honour: 1 }
      - *attack
      - Blue passes
      - Organiser decides: { battle: B2, objective: Blue, units: { Red: { Rangers: half } } }
        dice: { honour: 3 }
      - *attack
      - Blue passes
      - Organiser decides: { battle: B2, objective: Blue, units: { Red: { Rangers: under-half } } }
        dice: { honour: 5 }
      # Losses come first, so what it has just learnt is safe.
      - { Red picks: Fleet, refused: CORE-114 }
      - Red picks: Infiltrate
      - *attack
      - Blue passes
      - *lesson
      - expect: { Red: { units: { Rangers: { honours: [Stealth, Fleet, Infiltrate] } } } }
      - *attack
      - Blue passes
      - Organiser decides: { battle: B2, objective: Blue, units: { Red: { Rangers: destroyed } } }
      - { Red picks: Stealth, refused: CORE-114 }
      - Red picks: [Stealth, Infiltrate]
      - expect: { Red: { units: { Rangers: { honours: Fleet } } } }

  - name: CORE-114 the organiser may have the newest ability lost instead
    position:
      settings: { experience: { system: abilities, ownerPicksLoss: false } }
    steps:
      - Red pins: B2
      - Blue pins: A2
      - Organiser decides: { battle: A2, objective: Red, units: { Red: { Rangers: intact } } }
        dice: { honour: 1 }
      - Organiser decides: { battle: B2, objective: Blue, units: { Red: { Rangers: intact } } }
        dice: { honour: 3 }
      - Red pins: B2
      - Blue passes
      - Organiser decides:
          battle: B2
          units: { Red: { Rangers: fled, Scouts: { commended: true } } }
        dice: { honour: 1 }
      - expect: { Red: { asked: order, units: { Rangers: { honours: Infiltrate } } } }

  - name: CORE-115 only a vehicle rolls on the Vehicle column, which is its own unless another is chosen
    steps:
      - Red pins: B2
      - Blue pins: A2
      - Red reports: { battle: B2, units: { Red: { Rangers: { column: vehicle } } } }
        refused: CORE-115
      - Organiser decides:
          battle: A2
          objective: Red
          units: { Red: { Rangers: intact, Tank: { vehicle: true } } }
        dice: { honour: [1, 1] }
      - { Red chooses a column: { unit: Rangers, column: vehicle }, refused: CORE-115 }
      - Red chooses a column: { unit: Rangers, column: melee }
      - Organiser decides: { battle: B2, units: { Red: { Rangers: intact } } }
        dice: { honour: 2 }
      - expect:
          Red:
            units:
              Rangers: { honours: [Infiltrate, Furious Charge] }
              Tank: { honours: +1 BS }

  - name: CORE-115 the table is a setting
    position:
      settings:
        experience:
          system: abilities
          table: { fieldcraft: [Grit, Guile, Luck, Nerve, Pluck, Zeal] }
    steps:
      - Red pins: B2
      - Blue passes
      - Organiser decides: { battle: B2, units: { Red: { Rangers: intact } } }
        dice: { honour: 6 }
      - expect: { Red: { units: { Rangers: { honours: Zeal } } } }

  - name: CLUB-7, CORE-114 a win that is overturned keeps only its first ability
    steps:
      - Red pins: B2
      - Blue passes
      - Organiser decides:
          battle: B2
          objective: Red
          units: { Red: { Rangers: { commended: true }, Scouts: { commended: true } } }
        dice: { honour: [3, 5] }
      - Organiser corrects: { battle: B2, objective: Blue }
      - expect: { Red: { units: { Rangers: { honours: Stealth }, Scouts: { honours: none } } } }
