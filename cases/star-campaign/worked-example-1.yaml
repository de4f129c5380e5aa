format: warclerk-case
version: 1
rules: star-campaign

# A garrison, a second ship, a dump, growth and a discovery. B is there because a campaign needs two.
position:
  turn: 5
  planets:
    Aster:
      bonus: 100
      routes: Brume
      Forge: medium 200, held by A, spaceport, manufactorum, dump holding 120
      Farm: small 160, held by A, bastion, medicae
    Brume:
      bonus: 50
      Mine: small 80, held by A
      Port: medium 150, discovery
      Reef: small 60, neutral army of 300
  players:
    A:
      race: Imperial Guard
      bombardments: 2
      at: Mine
      units:
        Colonel: HQ 100
        Seer: Elites 50, 1 model, Psyker
        Rifles: Troops 300
        Tank: Heavy Support 150, vehicle
      ships: Aster
      armies:
        Second Army: { at: ship 2, ceiling: 300, units: { Major: HQ 80, Lancers: Troops 120 } }
        Watch:
          { at: Farm, garrison: true, ceiling: 250, units: { Warden: HQ 80, Militia: Troops 120 } }
    B:

cases:
  - name: STAR-40 STAR-46 STAR-58 STAR-61 the first worked example
    steps:
      - expect:
          A: { supply: 1310, flagship: Brume, ship 2: Aster, ships: 2, points: 600 }
      - A orders:
          - move to Port
          - build a fortification at Farm
          - buy a bombardment
          - store 110 at Forge
      - B holds:
        dice: { event for A: [3, 4] }
      - the deadline passes:
        dice: { discovery for A: [4, 5], find for A: 4 }
      - expect:
          turn: 6
          Port: { controller: A, results: none }
          Farm: { size: medium, value: 300 }
          Forge: { stored: 202 }
          A:
            bombardments: 4
            supply: 1650
            income: { mentions: All of Aster 100, omits: All of Brume }

  - name: STAR-40 depositing 111 overspends by 1
    steps:
      - A orders:
          [move to Port, build a fortification at Farm, buy a bombardment, store 111 at Forge]
        refused: overspend by 1 SP

  - name: STAR-22 a garrison of 251 is over its ceiling, and one of 250 is not
    steps:
      - A orders:
          - Watch fields: { Warden: HQ 80, Militia: Troops 171 }
          - move to Port
          - build a fortification at Farm
          - buy a bombardment
          - store 59 at Forge
        refused: STAR-22
      - A orders:
          - Watch fields: { Warden: HQ 80, Militia: Troops 170 }
          - move to Port
          - build a fortification at Farm
          - buy a bombardment
          - store 60 at Forge

  - name: STAR-54 a second bombardment would make a stock of 4 by purchase
    steps:
      - A orders: [move to Port, buy a bombardment, buy a bombardment, store 110 at Forge]
        refused: STAR-54

  - name: STAR-47 Forge is medium and has a spaceport, so can have no defence laser
    steps:
      - A orders:
          [move to Port, build a defence laser at Forge, buy a bombardment, store 110 at Forge]
        refused: STAR-47

  - name: STAR-58 Forge takes 400, since ship 2's supply is the spaceport's and the flagship is elsewhere
    steps:
      - Organiser amends: { player: A, supply: 1000 }
      - A orders: store 401 at Forge
        refused: STAR-58
      - A orders: store 400 at Forge

  - name: STAR-21 Aster pays for garrisons of 730
    steps:
      - Organiser amends: { player: A, supply: 1000 }
      - A orders:
          - Watch leaves a garrison: { name: Levy, size: 600 }
          - Levy fields: { Reeve: HQ 31, Serfs: Troops 500 }
        refused: STAR-21
      - A orders:
          - Watch leaves a garrison: { name: Levy, size: 600 }
          - Levy fields: { Reeve: HQ 30, Serfs: Troops 500 }

  - name: STAR-9 vehicles and Heavy Support may cost 810
    steps:
      - A orders:
          - field: { Rifles: Troops 50, Guns: Heavy Support 811 }
          - Second Army fields: { Major: HQ 50, Lancers: Troops 50 }
        refused: STAR-9
      - A orders:
          - field: { Rifles: Troops 50, Guns: Heavy Support 810 }
          - Second Army fields: { Major: HQ 50, Lancers: Troops 50 }
