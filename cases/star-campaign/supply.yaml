format: warclerk-case
version: 1
rules: star-campaign

position:
  planets:
    Aster:
      bonus: 70
      routes: Brume
      Port: 200, held by Ada, dump holding 200
      Mine: 80
    Brume:
      Haven: 100
  players:
    Ada: Port
    Ben: { flagship: Brume }

cases:
  - name: STAR-39 the bonus is for holding all of a planet
    steps:
      - expect: { Ada: { supply: 700 } }
      - Ada orders: move to Mine
      - Ben holds
      - the deadline passes
      - expect: { Ada: { income: [Primary ship 500, Port 200, Mine 80, All of Aster 70] } }

  - name: STAR-40 supply is a budget for one turn, and what is left is lost
    steps:
      - Ada orders: [build a spaceport at Port, field: { Rifles: Troops 101 }]
        refused: overspend by 1 SP
      - Ada orders: build a spaceport at Port
      - Ada holds
      - Ben holds
      - the deadline passes
      - expect: { Ada: { supply: 700 }, Port: { stored: 200 } }

  - name: STAR-40 a gun whose bastion falls in the battle is not built
    position:
      locations: { Port: bastion }
      players: { Ada: Port, Ben: Mine }
    steps:
      - Ada orders: [build an interceptor gun at Port, build a shrine at Port]
      - Ben orders: move to Port
      - Ada reports: { battle: Port, winner: Ada, ruined: bastion }
      - the deadline passes
      - expect: { Port: { facilities: [supply dump, shrine] } }

  - name: STAR-41 a player who is overspent must cut their list to send orders
    position:
      players:
        Ada: { at: Port, units: { Captain: HQ 100, Rifles: Troops 100, Guards: Elites 501 } }
        Ben:
    steps:
      - Ada orders: move to Mine
        refused: STAR-40
      - Ada orders: [move to Mine, field: { Rifles: Troops 100, Guards: Elites 500 }]

  - name: STAR-41 lasers go off first, then forbidden units stand down, then the dearest
    position:
      locations: { Port: defence laser }
      players:
        Ada:
          at: Port
          units:
            Captain: HQ 100
            Rifles: Troops 100
            Buggy: Fast Attack 20, vehicle
            Guards: Elites 300
            Lancers: Elites 290
            Pickets: Elites 10
        Ben:
    steps:
      - the deadline passes
      - expect: { Port: { laser: off }, Ada: { list: [Captain, Rifles, Lancers, Pickets] } }

  - name: STAR-41 an army keeps its HQ, last Troops and fixed units, buys nothing and owes nothing
    position:
      players:
        Ada:
          at: Port
          units:
            { Captain: HQ 100, Rifles: Troops 300, Levy: Troops 250, Guards: "Elites 400, fixed" }
        Ben:
    steps:
      - the deadline passes
      - the deadline passes
      - expect: { Ada: { list: [Captain, Levy, Guards], supply: 700 } }
      - Ada orders: build a minefield at Port
        refused: STAR-40
      - Ada orders: { field: { Levy: Troops 260 } }
        refused: STAR-40
      - Ada orders: move to Mine

  - name: STAR-21 STAR-41 a garrison whose planet yields less stands down to fit
    position:
      players:
        Ada:
          at: Port
          armies:
            Watch:
              {
                at: Port,
                garrison: true,
                units: { Warden: HQ 50, Militia: Troops 50, Reeves: Elites 100 },
              }
        Ben:
    steps:
      - Organiser edits: { Port: 199 }
      - the deadline passes
      - expect: { Ada: { Watch: { list: [Warden, Militia] } } }

  - name: STAR-58 a dump stores 3 for every 4, rounded down, at clean-up
    steps:
      - Ada orders: store 103 at Port
      - Ben holds
      - expect: { Port: { stored: 200 } }
      - the deadline passes
      - expect: { Port: { stored: 277 } }

  - name: STAR-58 a deposit needs a dump that is already there
    position: { locations: { Mine: held by Ada } }
    steps:
      - Ada orders: [build a supply dump at Mine, store 4 at Mine]
        refused: STAR-58

  - name: STAR-58 the flagship adds its 500 at its planet, and only once among two dumps
    position: { locations: { Mine: "held by Ada, supply dump" } }
    steps:
      - Organiser amends: { player: Ada, supply: 1000 }
      - Ada orders: store 701 at Port
        refused: STAR-58
      - Ada orders: [store 700 at Port, store 81 at Mine]
        refused: STAR-58
      - Ada orders: [store 700 at Port, store 80 at Mine]

  - name: STAR-58 another ship brings its spaceport's output to a dump at its planet
    position:
      locations: { Haven: "held by Ada, spaceport" }
      players: { Ada: { at: Port, flagship: Brume, ships: Aster }, Ben }
    steps:
      - Ada orders: store 351 at Port
        refused: STAR-58
      - Ada orders: store 350 at Port

  - name: STAR-58 a deposit never comes from a draw
    steps:
      - Ada orders: [draw 100 at Port, store 504 at Port]
        refused: STAR-40

  - name: STAR-59 700 SP and a dump of 200 field 900 points, for one turn
    steps:
      - Ada orders: draw 201 at Port
        refused: STAR-59
      - Ada orders: [draw 200 at Port, field: { Rifles: Troops 100, Guards: Elites 701 }]
        refused: STAR-40
      - Ada orders: [draw 200 at Port, field: { Rifles: Troops 100, Guards: Elites 700 }]
      - Ben holds
      - expect: { Ada: { points: 900 }, Port: { stored: 0 } }
      - the deadline passes
      - expect: { Ada: { supply: 700 } }

  - name: STAR-59 a draw serves only its own planet, where it may also build
    position: { players: { Ada: Haven, Ben } }
    steps:
      - Ada orders: [draw 200 at Port, field: { Rifles: Troops 601 }]
        refused: STAR-40
      - Ada orders: [draw 200 at Port, field: { Rifles: Troops 600 }, build a manufactorum at Port]

  - name: STAR-21 STAR-22 STAR-59 a draw takes a garrison past its ceiling and its planet's yield
    position:
      players:
        Ada: { at: Port, armies: { Watch: { at: Port, garrison: true, ceiling: 150 } } }
        Ben:
    steps:
      - Ada orders: [draw 100 at Port, Watch fields: { Warden: HQ 50, Militia: Troops 201 }]
        refused: STAR-22
      - Ada orders: [draw 100 at Port, Watch fields: { Warden: HQ 50, Militia: Troops 200 }]

  - name: STAR-60 an emergency defence adds to the army, up to what the dump holds, and disbands
    position: { players: { Ada: Port, Ben: Mine } }
    steps:
      - Ben orders: move to Port
      - Ada raises a defence: { at: Port, points: 1 }
        refused: moved on
      - Ada holds
      - Ada raises a defence: { at: Port, points: 201 }
        refused: STAR-60
      - Ada raises a defence: { at: Port, points: 200 }
      - expect:
          Port:
            stored: 0
            battle:
              {
                points: { Ada: 400 },
                briefing: { mentions: need no HQ or Troops and buy no facilities },
              }
      - the deadline passes
      - expect: { Ada: { points: 200, armies: First Army } }

  - name: STAR-60 an emergency defence alone can hold a location
    position: { players: { Ada: flagship, Ben: Mine } }
    steps:
      - Ben orders: move to Port
      - Ada holds
      - Ada raises a defence: { at: Port, points: 50 }
      - the deadline passes
      - expect: { Port: { controller: Ada, stored: 150, armies: none } }

  - name: STAR-41 a second army keeps its HQ, though it is the dearest unit and is not fixed
    position:
      players:
        Ada:
          at: Port
          ships: Aster
          armies:
            Second Army:
              at: ship 2
              ceiling: 600
              units: { Major: HQ 400, Levy: Troops 50, Pickets: Elites 51 }
        Ben:
    steps:
      - the deadline passes
      - expect: { Ada: { Second Army: { list: [Major, Levy] } } }

  - name: STAR-58 two deposits cannot count the same SP twice
    position:
      {
        locations: { Mine: "held by Ada, dump holding 0" },
        players:
          {
            Ada: { at: Port, units: { Captain: HQ 10, Rifles: Troops 10 } },
            Ben: { flagship: Brume },
          },
      }
    steps:
      - Ada orders: [store 700 at Port, store 81 at Mine]
        refused: STAR-58
      - Ada orders: [store 400 at Port, store 380 at Mine]

  - name: STAR-28 STAR-58 a location is not razed and given a deposit in one turn
    steps:
      - Ada orders: [raze, store 40 at Port]
        refused: STAR-28

  - name: STAR-60 an emergency defence comes out of the dump, and 1 SP will raise one
    position: { players: { Ada: Mine, Ben: flagship } }
    steps:
      - Ada holds
      - Ben orders: land at Port
      - Ada raises a defence: { at: Port, points: 1 }
        logs: 1 SP from the dump at Port pay for an emergency defence
      - expect: { Port: { stored: 199 } }
