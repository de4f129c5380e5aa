format: warclerk-case
version: 1
rules: star-campaign

position:
  planets:
    Aster:
      routes: Brume
      Port: 200, held by Ada, manufactorum
      Mine: 80
    Brume:
      routes: Cinder
      Haven: 100
    Cinder:
      Ash: 40
  players:
    Ada:
      at: Port
      units:
        Captain: HQ 100
        Rifles: Troops 100, leader
        Tank: Heavy Support 100, vehicle, armed with Cannon
        Wagon: Fast Attack 50, vehicle, armed with Flamer, Transport, Smoke launchers
    Ben: flagship

cases:
  - name: STAR-64 6 to 8 are uneventful
    position: { players: { Ada: Port, Ben: Haven, Cy: Ash } }
    steps:
      - the deadline passes:
        dice: { event for Ada: [1, 5], event for Ben: [1, 6], event for Cy: [2, 6] }
      - expect:
          Ada: { news: { omits: Random event } }
          Ben: { news: { omits: Random event } }
          Cy: { news: { omits: Random event } }

  - name: STAR-64 an event strikes the primary army, and with nothing to act on there is uneventful
    position:
      players:
        Ada:
          at: Port
          ships: Aster
          armies:
            Second Army:
              at: Mine
              units:
                {
                  Major: HQ 50,
                  Levy: Troops 50,
                  Tank: "Heavy Support 100, vehicle, armed with Cannon",
                }
        Ben: { flagship: Brume }
    steps:
      - Ben orders: travel to Cinder
      - Ada holds:
        dice: { event for Ada: [1, 2], event for Ben: [1, 1] }
      - expect:
          {
            Ada: { news: { omits: Random event } },
            Brume: { hulk: false },
            Cinder: { hulk: false },
          }

  - name: STAR-65 a hulk appears, and drifts one route every second turn
    position: { players: { Ada: Haven, Ben: flagship } }
    steps:
      - the deadline passes:
        dice: { event for Ada: [1, 1] }
      - expect: { Brume: { hulk: true } }
      - Ben sees: { Brume: { hulk: unknown } }
      - the deadline passes
      - the deadline passes
      - the deadline passes
      - the deadline passes
      - expect: { turn: 5, Brume: { hulk: true } }
      - the deadline passes:
        dice: { drift from Brume: 2 }
      - expect: { Brume: { hulk: false }, Cinder: { hulk: true } }

  - name: STAR-65 an army aboard a ship there fights a neutral army for a find
    steps:
      - Ben orders: board the hulk
        refused: STAR-65
      - Organiser puts a hulk at: Aster
      - Ada orders: board the hulk
        refused: STAR-65
      - Ben orders: board the hulk
      - Ada holds
      - expect: { the hulk: { battle: { attacker: Ben, defender: guard } } }
      - the deadline passes
      - expect: { Ben: { at: flagship, finds: none }, Aster: { hulk: true } }
      - Ben orders: board the hulk
      - Ada holds
      - Organiser decides: { battle: the hulk, winner: Ben }
      - the deadline passes:
        dice: { find for Ben: 9 }
      - expect: { Ben: { at: flagship, finds: Charm }, Aster: { hulk: false } }

  - name: STAR-66 a curse takes one thing from one vehicle, never its transport capacity, for this turn
    steps:
      - Ben orders: land at Port
      - Ada holds:
        dice: { event for Ada: [1, 2], vehicle for Ada: 2, curse for Ada: 2 }
      - Ada sees:
          { Port: { battle: { briefing: { mentions: Wagon is without its Smoke launchers } } } }
      - Ben sees: { Port: { battle: { briefing: { omits: STAR-66 } } } }
      - the deadline passes
      - Ben orders: land at Port
      - Ada holds
      - expect: { Port: { battle: { briefing: { omits: STAR-66 } } } }

  - name: STAR-67 veterans join as fixed Battle Brothers who cost nothing, with the organiser's card
    steps:
      - Ben orders: land at Port
      - Ada holds:
        dice: { event for Ada: [1, 3], veterans for Ada: 1 }
      - Organiser gives a unit: { player: Ada, unit: { Exiles: Elites 180 } }
      - expect: { Ada: { fixed: Captain } }
      - Ada takes on the veterans
      - expect:
          { Port: { battle: { briefing: { mentions: "Exiles: Counts as Battle Brothers" } } } }
      - the deadline passes
      - Ada orders: { field: { Rifles: Troops 100, A: Elites 50, B: Elites 50, C: Elites 50 } }
      - Ben holds
      - expect: { Ada: { fixed: [Captain, Exiles], spent: First Army 350 } }

  - name: STAR-67 a unit given to a second army leaves the offer to the primary army alone
    position:
      players:
        Ada:
          at: Port
          ships: Aster
          armies: { Second Army: { at: Mine, units: { Major: HQ 50, Levy: Troops 50 } } }
        Ben: Haven
    steps:
      - the deadline passes:
        dice: { event for Ada: [2, 2], veterans for Ada: 1 }
      - Organiser gives a unit: { player: Ada, army: Second Army, unit: { Exiles: Elites 180 } }
      - expect:
          { Ada: { Second Army: { list: [Major, Levy, Exiles] }, asked: { mentions: veterans } } }

  - name: STAR-67 a ready card joins by default, and may be turned away
    steps:
      - the deadline passes:
        dice:
          { event for Ada: [2, 2], veterans for Ada: 1, event for Ben: [2, 2], veterans for Ben: 1 }
      - Ben turns the veterans away
      - the deadline passes
      - expect:
          Ada: { points: 350, news: { mentions: STAR-67 Joined } }
          Ben: { list: [Captain, Rifles] }

  - name: STAR-1 STAR-67 a choice that is open when everybody is ready takes its default
    steps:
      - the deadline passes:
        dice: { event for Ada: [2, 2], veterans for Ada: 1 }
      - Ada is ready
      - Ben is ready
      - expect: { Ada: { points: 350, news: { mentions: STAR-67 Joined } } }

  - name: STAR-68 a vehicle that is out of fuel starts the battle immobilised
    steps:
      - Ben orders: land at Port
      - Ada holds:
        dice: { event for Ada: [1, 4], vehicle for Ada: 1 }
      - expect:
          {
            Port:
              { battle: { briefing: { mentions: Tank starts any battle this turn immobilised } } },
          }

  - name: STAR-68 unless the player has a fuel dump there
    position: { locations: { Port: supply dump } }
    steps:
      - Ben orders: land at Port
      - Ada holds:
        dice: { event for Ada: [1, 4] }
      - expect: { Port: { battle: { briefing: { omits: immobilised } } } }

  - name: STAR-68 an enemy's dump is no help
    position: { locations: { Mine: "held by Ben, supply dump" } }
    steps:
      - Ben orders: land at Mine
      - Ada orders: move to Mine
        dice: { event for Ada: [1, 4], vehicle for Ada: 2 }
      - expect: { Mine: { battle: { briefing: { mentions: Wagon starts any battle } } } }

  - name: STAR-69 one order of a random rival is shown when first sent, and the rival is not told
    position: { players: { Ada: Port, Ben: flagship, Cy: flagship } }
    steps:
      - the deadline passes:
        dice: { event for Ada: [4, 5], rival for Ada: 2 }
      - the deadline passes
      - Ben orders: land at Port
      - Cy orders: [land at Mine, travel to Brume]
        dice: { intercept for Ada: 2 }
      - Cy orders: land at Port
      - Ada sees:
          Ada:
            {
              news:
                { mentions: "Intercepted from Cy: The flagship travels to Brume", omits: lands at },
            }
      - Cy sees: { Cy: { news: { omits: STAR-69 } } }

  - name: STAR-70 an experienced unit's leader becomes a fixed character, who takes no slot
    steps:
      - Ben orders: land at Port
      - Ada holds
      - Ada reports: { battle: Port, winner: Ada }
      - Ada counts casualties: { battle: Port, units: { Rifles: { left: 5, commended: melee } } }
      - the deadline passes:
        dice: { honour for Ada: [1, 2] }
      - the deadline passes:
        dice: { event for Ada: [5, 5] }
      - expect:
          Ada:
            points: 350
            fixed: [Captain, Rifles, Sergeant]
            units:
              Rifles: { models: 4, points: 80, honours: Furious Charge }
              Sergeant: { models: 1, points: 20, honours: Furious Charge }
      - the deadline passes
      - Ada orders: { field: { Major: HQ 50 } }
      - Ada orders:
          - leave a garrison: { name: Watch, size: 100, units: Sergeant }
          - Watch fields: { Militia: Troops 50 }

  - name: STAR-70 a unit without experience is not promoted from
    steps:
      - the deadline passes:
        dice: { event for Ada: [5, 5] }
      - expect: { Ada: { fixed: Captain, units: { Rifles: { models: 5 } } } }

  - name: STAR-71 a storm darkens this turn's battle, and closes the location for the next turn only
    steps:
      - Ben orders: land at Port
      - Ada holds:
        dice: { event for Ada: [5, 6] }
      - Ben sees:
          { Port: { battle: { briefing: { mentions: [night fighting, scatter an extra d6"] } } } }
      - the deadline passes
      - Ada orders: move to Mine
        refused: STAR-71
      - Ada orders: board the flagship
        refused: STAR-71
      - Ben orders: planetstrike Port
        refused: STAR-71
      - the deadline passes
      - the deadline passes
      - Ben orders: land at Port
      - Ada holds
      - expect: { Port: { battle: { briefing: { omits: STAR-71 } } } }

  - name: STAR-36 STAR-71 allies who fall out inside a storm fight in it
    position:
      players: { Ada: { at: Port, race: Tau, allies: Ben }, Ben: { at: Port, race: Eldar } }
    steps:
      - the deadline passes:
        dice: { event for Ada: [5, 6] }
      - Ben renounces: Ada
      - the deadline passes
      - the deadline passes
      - expect: { Port: { battle: { briefing: { mentions: STAR-71 Storm } } } }

  - name: STAR-71 a storm is uneventful for an army aboard ship
    steps:
      - the deadline passes:
        dice: { event for Ben: [5, 6] }
      - expect:
          { Port: { storm: false }, Mine: { storm: false }, Ben: { news: { omits: Random event } } }

  - name: STAR-72 on a 3 a wormhole leads to the farthest planet, takes a turn, and works both ways
    steps:
      - Ben orders: enter the wormhole
        refused: STAR-72
      - the deadline passes:
        dice: { event for Ben: [6, 6], wormhole for Ben: 3 }
      - the deadline passes
      - Ben orders: enter the wormhole
      - Ada holds
      - Ben sees: { Ben: { flagship: in the wormhole } }
      - the deadline passes
      - Ben sees: { Ben: { flagship: Cinder }, Cinder: { wormholes: to Aster } }
      - Ada sees: { Aster: { wormholes: seemingly to Cinder } }
      - Ben orders: enter the wormhole
      - Ada holds
      - the deadline passes
      - Ben sees: { Ben: { flagship: Aster }, Aster: { wormholes: to Cinder } }

  - name: STAR-72 on a 2 it secretly leads to a random planet
    steps:
      - the deadline passes:
        dice: { event for Ben: [6, 6], wormhole for Ben: 2, exit for Ben: 1 }
      - Ben sees: { Aster: { wormholes: seemingly to Cinder } }
      - the deadline passes
      - Ben orders: enter the wormhole
      - Ada holds
      - the deadline passes
      - expect: { Ben: { flagship: Brume } }

  - name: STAR-72 the organiser may change the exit, until a ship has been through
    steps:
      - the deadline passes:
        dice: { event for Ben: [6, 6], wormhole for Ben: 6 }
      - Organiser sets the wormhole: { at: Aster, exit: Brume }
      - Ben sees: { Aster: { wormholes: seemingly to Cinder } }
      - the deadline passes
      - Ben orders: enter the wormhole
      - Ada holds
      - the deadline passes
      - expect: { Ben: { flagship: Brume } }
      - Organiser sets the wormhole: { at: Aster, exit: Cinder }
        refused: STAR-72

  - name: STAR-69 an ally is no rival
    position:
      players: { Ada: { at: Port, race: Tau, allies: Ben }, Ben: { race: Eldar } }
    steps:
      - the deadline passes:
        dice: { event for Ada: [4, 5] }
      - expect: { Ada: { news: { omits: Random event } } }

  - name: STAR-70 an experienced unit with no leader is not promoted from
    position: { players: { Ada: Port, Ben: flagship } }
    steps:
      - Ben orders: land at Port
      - Ada holds
      - Ada reports: { battle: Port, winner: Ada }
      - Ada counts casualties: { battle: Port, units: { Rifles: { left: 5, commended: melee } } }
      - the deadline passes
      - the deadline passes:
        dice: { event for Ada: [5, 5] }
      - expect: { Ada: { list: [Captain, Rifles], units: { Rifles: { honours: Feel No Pain } } } }

  - name: STAR-53 STAR-65 Tyranids board no hulk
    steps:
      - Ben plays as: Tyranids
      - Organiser puts a hulk at: Aster
      - Ben orders: board the hulk
        refused: STAR-53

  - name: STAR-65 STAR-72 a player is told of a hulk and of a wormhole, and a chosen event comes only once
    steps:
      - Organiser chooses the event: { player: Ada, event: Space hulk }
      - Ada holds
      - Ben holds:
        dice: { event for Ben: [6, 6], wormhole for Ben: 3 }
      - expect:
          Ada: { news: { mentions: A space hulk drifts by Aster } }
          Ben: { news: { mentions: It seems to lead to Cinder } }
      - the deadline passes
      - Ada holds
      - Ben holds:
        dice: { event for Ada: [3, 4] }

  - name: STAR-65 an army that boards a hulk makes no other move, and nor does its ship
    steps:
      - Organiser puts a hulk at: Aster
      - Ben orders: [board the hulk, land at Mine]
        refused: STAR-23
      - Ben orders: [board the hulk, travel to Brume]
        refused: STAR-24
