format: warclerk-case
version: 1
rules: star-campaign

position:
  planets:
    Aster:
      routes: Brume
      Citadel: large 400, held by Ben, defence laser
      Port: 100
    Brume:
      Haven: 100
  players:
    Ada: flagship
    Ben: Citadel

cases:
  - name: STAR-48 a laser that is on cancels a planetstrike
    steps:
      - Ada orders: planetstrike Citadel
      - Ben holds:
        logs: "STAR-48 Ada: Cancelled"
      - expect: { battles: none, Ada: { at: flagship }, Citadel: { laser: on } }

  - name: STAR-48 a laser does not stop a landing outside, but forbids hostile bombardment
    steps:
      - Ada orders: land at Citadel
      - Ben holds
      - expect:
          Citadel: { battle: { briefing: { mentions: "It is on." } } }
          Ada: { asked: result }
          Ben: { asked: [bombardment, result] }

  - name: STAR-30 STAR-48 a laser that is switched off costs nothing and stops nothing
    steps:
      - Ada orders: planetstrike Citadel
      - Ben orders: switch off the laser at Citadel
      - expect:
          Citadel: { laser: off, battle: { mission: Planetfall } }
          Ada: { asked: [bombardment, result] }
          Ben: { spent: First Army 200 }

  - name: STAR-41 STAR-48 a laser that its silent owner cannot pay for lets the planetstrike through
    position: { locations: { Citadel: 49 } }
    steps:
      - Ada orders: planetstrike Citadel
      - the deadline passes
      - expect: { Citadel: { laser: off }, battles: Citadel, Ben: { points: 200 } }

  - name: STAR-41 STAR-48 a laser that its silent owner can just pay for stays on
    position: { locations: { Citadel: 50 } }
    steps:
      - Ada orders: planetstrike Citadel
      - the deadline passes
      - expect: { Citadel: { laser: on }, battles: none }

  - name: STAR-48 a laser works only from the turn after it is built
    position: { locations: { Port: held by Ben, Citadel: no facilities } }
    steps:
      - Ada orders: planetstrike Citadel
      - Ben orders: build a defence laser at Citadel
      - expect: { battles: Citadel }
      - the deadline passes
      - Ada orders: planetstrike Citadel
      - Ben holds
      - expect: { battles: none, Ben: { spent: [First Army 200, Defence laser at Citadel 350] } }

  - name: STAR-48 a laser guards only its own location
    steps:
      - Ada orders: planetstrike Port
      - Ben orders: move to Port
      - expect: { Ada: { at: Port, asked: [bombardment, result] } }

  - name: STAR-48 an ally's laser lets a planetstrike in
    position:
      players:
        Ada: { race: Tau, allies: Ben }
        Ben: { at: Citadel, race: Eldar }
    steps:
      - Ada orders: planetstrike Citadel
      - Ben holds
      - expect: { Ada: { at: Citadel }, battles: none }

  - name: STAR-24 STAR-26 a ship whose landing is cancelled leaves with the army still aboard
    steps:
      - Ada orders: [planetstrike Citadel, travel to Brume]
      - Ben holds
      - expect: { Ada: { at: flagship, flagship: bound for Brume } }

  - name: STAR-24 STAR-26 a cancelled landing leaves no room for the army that was to board, which is caught
    position:
      players:
        Ada: { ships: Brume, armies: { Second Army: { at: Port } } }
        Ben: Citadel
    steps:
      - Ada orders: [planetstrike Citadel, Second Army boards the flagship]
      - Ben orders: move to Port
        logs: "Cancelled: Second Army boards the flagship"
      - expect:
          Ada: { at: flagship, Second Army: { at: Port } }
          Port: { battle: { attacker: Ben, defender: Ada } }

  - name: STAR-24 one army lands and another leaves on its ship
    position:
      players:
        Ada: { ships: Brume, armies: { Second Army: { at: Port } } }
        Ben: Citadel
    steps:
      - Ada orders: [land at Citadel, Second Army boards the flagship, travel to Brume]
      - Ben holds
      - expect: { Ada: { at: Citadel, Second Army: { at: flagship }, flagship: bound for Brume } }

  - name: STAR-30 a planetstrike beside a march is fought as a march
    position:
      locations: { Citadel: no facilities }
      players: { Ada: flagship, Ben: Citadel, Cy: Port }
    steps:
      - Ada orders: planetstrike Citadel
      - Cy orders: move to Citadel
      - Ben holds:
        dice: { mission at Citadel: 4 }
      - expect: { Citadel: { battle: { mission: Capture and Control } } }

  - name: STAR-30 STAR-60 a planetstrike on an emergency defence is Planetfall
    position: { locations: { Port: "held by Ben, dump holding 50" } }
    steps:
      - Ada orders: planetstrike Port
      - Ben holds
      - Ben raises a defence: { at: Port, points: 50 }
      - expect: { Port: { battle: { mission: Planetfall } } }

  - name: STAR-26 STAR-71 a storm that a time shifter's ship could not see cancels the landing
    position: { locations: { Haven: storm } }
    steps:
      - Organiser gives a find: { player: Ada, find: Time shifter }
      - Ada gives the find to: flagship
      - Ada orders: [travel to Brume, land at Haven]
      - Ben holds:
        logs: "STAR-71 Ada: Cancelled"
      - expect: { Ada: { at: flagship, flagship: Brume } }

  - name: STAR-26 STAR-71 a move that a storm makes illegal is cancelled before any swap is judged
    position: { players: { Ada: Port, Ben: Citadel, Cy: flagship } }
    steps:
      - Ada orders: move to Citadel
      - Ben orders: move to Port
      - Organiser edits: { Citadel: storm }
      - Cy holds
      - expect: { battles: none, Ada: { at: Port }, Ben: { at: Citadel } }

  - name: STAR-20 STAR-45 a captured spaceport grants the winner a ship, and the loser keeps theirs
    position: { locations: { Port: "held by Ben, spaceport" } }
    steps:
      - expect: { Ben: { ships: 2, supply: 1150 } }
      - Ada orders: land at Port
      - Ben holds
      - the deadline passes
      - expect:
          Ada: { ships: 2, ship 2: Aster, supply: 750 }
          Ben: { ships: 2, supply: 900 }

  - name: STAR-20 a spaceport that is retaken grants no further ship
    position: { locations: { Port: "held by Ben, spaceport" } }
    steps:
      - Ada orders: land at Port
      - Ben holds
      - the deadline passes
      - Ada orders: board the flagship
      - Ben orders: move to Port
      - the deadline passes
      - expect: { Port: { controller: Ben }, Ben: { ships: 2 }, Ada: { ships: 2, supply: 500 } }

  - name: STAR-20 STAR-45 a spaceport destroyed in the battle grants the winner nothing
    position:
      locations: { Port: "held by Ben, spaceport, bastion" }
      players: { Ada: flagship, Ben: Port }
    steps:
      - Ada orders: land at Port
      - Ben holds
      - Ada reports: { battle: Port, winner: Ada, ruined: spaceport }
      - the deadline passes
      - expect: { Port: { controller: Ada, facilities: bastion }, Ada: { ships: 1, supply: 650 } }

  - name: STAR-20 STAR-41 the army of a lost spaceport's ship stands down to fit what is left
    position:
      locations: { Citadel: "no facilities, 0", Port: "held by Ben, spaceport" }
      players:
        Ada: flagship
        Ben:
          at: Citadel
          armies:
            Second Army:
              { at: ship 2, units: { Major: HQ 100, Levy: Troops 100, Guards: Elites 250 } }
    steps:
      - Ada orders: land at Port
      - Ben holds
      - the deadline passes
      - the deadline passes
      - expect: { Ben: { supply: 500, Second Army: { at: ship 2, list: [Major, Levy] } } }

  - name: STAR-40 a spaceport begun at a location that falls is never built
    position: { locations: { Citadel: no facilities, Port: held by Ben } }
    steps:
      - Ben orders: build a spaceport at Port
      - Ada orders: land at Port
      - the deadline passes:
        logs: its SP are lost
      - expect: { Port: { facilities: none }, Ben: { ships: 1, supply: 900 }, Ada: { ships: 1 } }

  - name: STAR-28 an army that is driven out razes nothing
    steps:
      - Ben orders: raze
      - Ada orders: land at Citadel
      - Organiser decides: { battle: Citadel, winner: Ada }
      - the deadline passes
      - expect: { Citadel: { controller: Ada, value: 400, facilities: defence laser } }

  - name: STAR-40 STAR-60 a deposit at a location that falls is lost, and the dump's stock goes with it
    position: { locations: { Port: "held by Ben, dump holding 40" } }
    steps:
      - Ben orders: store 100 at Port
      - Ada orders: land at Port
      - the deadline passes
      - expect: { Port: { controller: Ada, stored: 40, results: none } }
