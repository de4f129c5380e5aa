format: warclerk-case
version: 1
rules: star-campaign

position:
  planets:
    Aster:
      routes: { Brume: 2 }
      Port: 100, held by Ada
      Mine: 80, held by Ben
      Farm: rural 60
    Brume:
      Haven: 100
  players:
    Ada: Port
    Ben: Mine

cases:
  - name: STAR-1 a turn under review is previewed, changed and then released
    position: { settings: { review: true } }
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - expect: { phase: review, organiser asked: review, Ada: { at: Port } }
      - Organiser chooses the event: { player: Ada, event: Storm }
      - Organiser chooses the event: { player: Ben, event: none }
      - Organiser releases the turn:
        preview: { battles: Mine, Mine: { storm: true } }
      - Ada sees: { phase: review, battles: none, Mine: { storm: false } }
      - Ada releases the turn:
        refused: Only an organiser
      - Organiser releases the turn
      - expect: { phase: battles, battles: Mine, Mine: { storm: true } }

  - name: STAR-1 a review that nobody attends to ends at its deadline
    position: { settings: { review: true } }
    steps:
      - the deadline passes
      - expect: { phase: review }
      - the deadline passes
      - expect: { phase: battles, turn: 3 }

  - name: STAR-4 orders entered for somebody rank by when they were handed in
    steps:
      - Ada orders: move to Mine
      - Ben enters orders: { handed in: 2027-01-04 11:59, orders: move to Port }
        refused: STAR-4
      - Organiser enters orders: { handed in: 2027-01-04 12:01, orders: move to Port }
        for: Ben
        refused: STAR-4
      - Organiser enters orders: { handed in: 2027-01-04 11:59, orders: move to Port }
        for: Ben
        logs: (by Organiser)
      - expect: { initiative: [Ben, Ada], battles: Port }

  - name: CLUB-2 a blind organiser can neither try a player's orders nor amend secrets
    steps:
      - Organiser goes blind
      - Organiser sees: { Ada: { packet: hidden }, Port: { facilities: unknown } }
      - Organiser orders: move to Mine
        for: Ada
        refused: CLUB-2
      - Organiser amends: { player: Ada, supply: 100 }
        refused: CLUB-2

  - name: CLUB-4 a pause holds the turn, though all the orders are in
    steps:
      - Organiser pauses
      - Ada holds
      - Ben holds
      - expect: { phase: orders }
      - Organiser resumes
      - expect: { phase: battles }

  - name: CLUB-1 a player who is away is not waited for, and their seat can be handed on
    steps:
      - Ben is away
      - Ada holds
      - Ada is ready
      - Cy takes over from: Ben
      - expect: { turn: 4, Cy: { at: Mine, holds: Mine, asked: orders } }

  - name: CLUB-1 STAR-8 a late player starts with a ship, as far from the others as can be
    steps:
      - Organiser adds: Cy
      - expect: { Cy: { flagship: Brume, supply: 500, bombardments: 3, asked: orders } }
      - Organiser orders: [field: { Captain: HQ 100, Rifles: Troops 400 }, land at Haven]
        for: Cy
      - the deadline passes
      - Organiser adds: Di
      - the deadline passes
      - expect: { Cy: { supply: 600 }, Di: { supply: 500, asked: orders } }

  - name: CLUB-7 a correction before clean-up decides who takes the location
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - Organiser decides: { battle: Mine, winner: Ben }
      - Organiser corrects: { battle: Mine, winner: Ada }
      - the deadline passes
      - expect: { Mine: { controller: Ada }, Ben: { at: flagship } }

  - name: CLUB-7 a correction after clean-up moves the location, the armies and the supply
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - the deadline passes
      - Organiser corrects: { battle: Mine, winner: Ada, because: It was played after all }
      - expect: { Ada: { at: Mine, supply: 680 }, Ben: { at: flagship, supply: 500 } }
      - Organiser corrects: { battle: Mine, winner: Ben }
      - expect: { Ada: { at: Port, supply: 600 }, Ben: { at: Mine, supply: 580 } }

  - name: CLUB-7 a correction gives a location back to a holder who had it only since that turn
    position:
      locations: { Farm: held by Ada }
      players: { Ada: Port, Ben: Mine }
    steps:
      - Organiser edits: { Farm: "held by Ben, dump holding 50" }
      - Ada orders: move to Farm
      - Ben holds
      - Ben raises a defence: { at: Farm, points: 50 }
      - Organiser decides: { battle: Farm, winner: Ada }
      - the deadline passes
      - Organiser corrects: { battle: Farm, winner: Ben }
      - expect: { Farm: { controller: Ben }, Ada: { at: Port } }

  - name: CLUB-2 CLUB-7 a blind organiser may correct a result only until it has moved armies
    steps:
      - Organiser goes blind
      - Ada orders: move to Mine
      - Ben holds
      - Organiser decides: { battle: Mine, winner: Ben }
      - Organiser corrects: { battle: Mine, winner: Ada }
      - the deadline passes
      - Organiser corrects: { battle: Mine, winner: Ben }
        refused: CLUB-2

  - name: CLUB-7 a correction brings a neutral army back
    position: { locations: { Farm: neutral army of 300 } }
    steps:
      - Ada orders: move to Farm
      - Ben holds
      - Organiser decides: { battle: Farm, winner: Ada }
      - the deadline passes
      - Organiser corrects: { battle: Farm, winner: guard }
      - expect: { Farm: { controller: neutral }, Ada: { at: Port, supply: 600 } }

  - name: CLUB-7 a correction does not bring back a destroyed army, or send its heir in its place
    position:
      locations: { Port: held by Ben, Farm: held by Ben }
      players:
        Ada: { at: Port, flagship: Brume, ships: Brume, armies: { Second Army: { at: flagship } } }
        Ben: Mine
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - the deadline passes
      - Organiser corrects: { battle: Mine, winner: Ada }
      - expect: { Ada: { armies: Second Army, at: flagship } }

  - name: CLUB-7 once the next orders are carried out, a correction changes only the record
    steps:
      - Ada orders: move to Mine
      - Ben holds
      - the deadline passes
      - the deadline passes
      - Organiser corrects: { battle: Mine, winner: Ada }
      - expect: { Mine: { results: Ada beats Ben, controller: Ben }, Ada: { at: Port } }

  - name: CLUB-9 the organiser edits locations, planets and routes, and supply follows
    steps:
      - Organiser edits: { Mine: "held by Ada, 90, bastion, dump holding 30", because: A treaty }
        logs: A treaty
      - Organiser edits: { Farm: held by Ada }
      - Organiser sets the bonus: { of: Aster, to: 25 }
      - expect: { Ada: { supply: 825 }, Ben: { supply: 500 }, Mine: { stored: 30 } }
      - Organiser sets the route: { from: Aster, to: Brume, turns: 0 }
      - Ada orders: travel to Brume
        refused: STAR-24
      - Organiser sets the route: { from: Brume, to: Aster, turns: 1 }
      - Ada orders: [move to Mine, travel to Brume]
      - the deadline passes
      - Organiser edits: { Mine: held by Ben }
        refused: CLUB-9
      - the deadline passes
      - expect: { Ada: { flagship: Brume } }

  - name: CLUB-9 the organiser moves, gives and destroys armies, ships and hulks
    steps:
      - Ada places an army: { player: Ada, at: Haven }
        refused: Only an organiser
      - Organiser places an army: { player: Ada, at: Haven }
      - Organiser places a ship: { player: Ada, at: Brume }
      - Organiser places a ship: { player: Ben, ship: flagship, at: Brume }
      - Organiser gives a unit: { player: Ada, unit: { Exiles: Elites 180 } }
      - Organiser destroys an army: { player: Ben }
      - Organiser puts a hulk at: Aster
      - Organiser clears the hulk from: Aster
      - expect:
          Ada: { at: Haven, ship 2: Brume, list: [Captain, Rifles, Exiles], points: 200 }
          Ben: { flagship: Brume, at: flagship, list: none }
          Aster: { hulk: false }
      - Ben orders: travel to Aster
        refused: STAR-17
      - Organiser amends: { player: Ben, grounded: false }
      - Ben orders: travel to Aster

  - name: CLUB-9 a gift of supply counts once, in the next budget to be spent
    steps:
      - Organiser amends: { player: Ada, supply: 40 }
      - Organiser edits: { Port: 110 }
      - expect: { Ada: { supply: 650 } }
      - the deadline passes
      - Organiser amends: { player: Ben, supply: -30 }
      - expect: { Ben: { supply: 580 } }
      - the deadline passes
      - expect: { Ada: { supply: 610 }, Ben: { supply: 550 } }

  - name: CLUB-8 the organiser waives a list rule for one player
    steps:
      - Organiser amends: { player: Ada, waived: STAR-9 }
      - Ben orders: { field: { Rifles: Troops 100, Guns: Heavy Support 200 } }
        refused: STAR-9
      - Ada orders: { field: { Rifles: Troops 100, Guns: Heavy Support 200 } }

  - name: STAR-40 a purchase that an amendment has put out of reach is cancelled, the last first
    steps:
      - Ada orders: [build a manufactorum at Port, build a fortification at Port]
      - Organiser amends: { player: Ada, supply: -101 }
      - Ben holds:
        logs: "Cancelled: Build at Port: fortification"
      - the deadline passes
      - expect: { Port: { facilities: manufactorum }, Ada: { points: 200 } }

  - name: STAR-6 a race's ability gives text and supply to its players alone, until it is taken away
    steps:
      - Ada plays as: Orks
      - Organiser gives an ability: { name: Loot, to: Orks, supply: 75, text: Wrecks are cover. }
      - expect: { Ada: { abilities: Loot, supply: 675 }, Ben: { abilities: none, supply: 580 } }
      - Ada orders: move to Mine
      - Ben holds
      - Ada sees: { Mine: { battle: { briefing: { mentions: "Loot: Wrecks are cover." } } } }
      - Ben sees: { Mine: { battle: { briefing: { omits: Loot } } }, standings: [Ada 600, Ben 580] }
      - Organiser takes away the ability: Loot
      - the deadline passes
      - expect: { Ada: { supply: 600 } }

  - name: STAR-6 an ability changes costs, rounded up
    position:
      locations: { Port: defence laser }
      players: { Ada: { at: Port, bombardments: 0 }, Ben: Mine }
    steps:
      - Organiser gives an ability:
          {
            name: Thrift,
            to: Ada,
            armyCost: -10,
            buildingCost: -50,
            bombardmentCost: 20,
            laserCost: -80,
          }
      - Ada orders: [build a bastion at Port, buy a bombardment]
      - Ben holds
      - expect:
          Ada:
            {
              spent:
                [First Army 180, Defence laser at Port 70, Bastion at Port 38, Bombardment 120],
            }

  - name: STAR-6 an ability changes movement
    position: { players: { Ada: flagship, Ben: Mine } }
    steps:
      - Organiser gives an ability: { name: Pilots, to: Ada, journeys: -1, landsAnywhere: true }
      - Ada orders: [land at Farm, travel to Brume]
      - Ben holds
      - the deadline passes
      - expect: { Ada: { at: Farm, flagship: Brume } }

  - name: STAR-6 an ability gets past a defence laser
    position:
      locations: { Mine: defence laser }
      players: { Ada: flagship, Ben: Mine }
    steps:
      - Organiser gives an ability: { name: Jammers, to: Ada, ignoresLasers: true }
      - Ada orders: planetstrike Mine
      - Ben holds
      - expect:
          {
            Mine: { laser: on, battle: { mission: Planetfall } },
            Ada: { asked: [bombardment, result] },
          }

  - name: STAR-2 story text goes into one packet, or into all
    steps:
      - Organiser narrates: { to: Ada, text: A stranger calls. }
      - Organiser narrates: { text: A comet passes. }
      - Ada sees: { Ada: { news: { mentions: [A stranger calls, A comet passes] } } }
      - Ben sees: { Ben: { news: { mentions: A comet passes, omits: stranger } } }

  - name: STAR-38 a battle may be staged against a neutral army, once orders are carried out
    steps:
      - Organiser stages a battle: { title: the mutiny, attacker: Ada, defender: 150 }
        refused: STAR-38
      - the deadline passes
      - Organiser stages a battle: { title: the mutiny, attacker: Ada, defender: 150 }
      - expect: { the mutiny: { battle: { points: { Ada: 200, guard: 150 } } } }
      - the deadline passes
      - expect: { the mutiny: { results: guard beats Ada }, Ada: { at: Port } }

  - name: STAR-40 catch-up supply makes up a share of the gap in territory, rounded down
    position: { locations: { Port: "185, 2 bastions" } }
    steps:
      - expect: { Ben: { supply: 580 } }
      - Organiser changes the settings: { catchUp: 50 }
      - expect: { Ben: { supply: 632 }, Ada: { supply: 785 } }

  - name: STAR-7 a player with no battle is offered a neutral army to command
    position:
      locations: { Farm: neutral army of 300 }
      players: { Ada: Port, Ben: Mine, Cy: Haven }
    steps:
      - Ada orders: move to Farm
      - the deadline passes
      - Ben declines command
      - expect:
          {
            Ada: { asked: [bombardment, result] },
            Ben: { asked: ready },
            Cy: { asked: [ready, command] },
          }
      - Cy takes command
      - Cy sees: { Farm: { battle: { commander: Cy, points: { guard: 300 } } } }
      - Cy reports: { battle: Farm, winner: guard }
      - Ada confirms: Farm
      - expect: { Farm: { results: guard beats Ada } }

  - name: STAR-7 the organiser names a neutral army's commander
    position: { locations: { Farm: neutral army of 250 under Ben } }
    steps:
      - Ada orders: move to Farm
      - Ben holds
      - expect:
          { Farm: { battle: { commander: Ben, points: { guard: 250 } } }, Ben: { asked: ready } }

  - name: STAR-44 a club's own facility is built, yields, does its duty and stands on the table
    position:
      settings:
        more:
          facilities:
            - {
                id: forge,
                name: Forge,
                cost: 120,
                output: 15,
                most: 1,
                duties: [builds-vehicles],
                table: A furnace.,
              }
    steps:
      - Ada orders: [build a forge at Port, build a forge at Port]
        refused: no further forge
      - Ada orders: build a forge at Port
      - Ben holds
      - the deadline passes
      - Ada orders: { field: { Rifles: Troops 100, Guns: Heavy Support 115 } }
      - Ben orders: move to Port
      - expect:
          {
            Ada: { supply: 615 },
            Port: { battle: { briefing: { mentions: "Forge: A furnace." } } },
          }

  - name: STAR-64 a club's own events change the next budget or the briefing
    position:
      settings:
        more:
          events:
            - { id: tithe, roll: 8, name: Tithe, effect: supply, supply: 60 }
            - { id: mud, roll: 8, name: Mud, effect: briefing, text: Nobody may run. }
    steps:
      - Ada orders: move to Mine
      - Ben holds:
        dice:
          {
            event for Ada: [4, 4],
            which event for Ada: 1,
            event for Ben: [4, 4],
            which event for Ben: 2,
          }
      - Ben sees: { Mine: { battle: { briefing: { mentions: "Mud: Nobody may run." } } } }
      - the deadline passes
      - expect: { Ada: { supply: 660 } }

  - name: STAR-57 STAR-63 CORE-117 a club's own race, bombardment and find
    position:
      settings:
        more:
          bombardments: [{ id: rocks, name: Rocks, strength: 7, ap: 5, type: Large Blast }]
          races: [{ id: miners, name: Miners, bombardment: rocks, allies: { orks: desperate } }]
          finds: [{ id: idol, name: Idol, bearer: unit, text: The unit is Stubborn. }]
      locations: { Farm: discovery }
      players: { Ada: { at: Port, race: Miners }, Ben: { at: Mine, race: Orks } }
    steps:
      - Ada orders: move to Farm
      - Ben allies with: Ada
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [5, 5], find for Ada: 21 }
      - Ada gives the find to: Rifles
      - Ada orders: move to Mine
      - Ben holds
      - Ada commits: { battle: Mine, bombardments: 1 }
      - expect:
          {
            Mine:
              {
                battle: { briefing: { mentions: ["S7, AP5, Large Blast", The unit is Stubborn] } },
              },
          }

  - name: CLUB-9 STAR-64 a chosen event is logged with its reason, of which its player is not told
    steps:
      - Organiser chooses the event: { player: Ada, event: Storm, because: For the plot }
        logs: For the plot
      - Ada sees: { Ada: { news: { omits: For the plot } } }

  - name: STAR-24 STAR-7 the log tells of a route that changes or closes, and of who wins
    steps:
      - Organiser sets the route: { from: Aster, to: Brume, turns: 1 }
        logs: takes 1 turn
      - Organiser sets the route: { from: Aster, to: Brume, turns: 0 }
        logs: is closed
      - Organiser ends the campaign:
        logs: Ada wins the campaign
      - expect: { deadline: none }

  - name: STAR-22 a garrison that rejoins another adds its ceiling, and hands on its finds
    position:
      players:
        Ada:
          at: Port
          armies:
            Watch:
              {
                at: Port,
                garrison: true,
                ceiling: 100,
                units: { Warden: HQ 20, Militia: Troops 20 },
              }
            Ward:
              { at: Port, garrison: true, ceiling: 60, units: { Reeve: HQ 20, Levy: Troops 20 } }
        Ben: Mine
    steps:
      - Organiser gives a find: { player: Ada, army: Ward, find: Warp jump }
      - Ada orders: Ward rejoins Watch
      - Ben holds
      - expect: { Ada: { Watch: { ceiling: 160 } } }
      - Ada gives the find to: Militia

  - name: STAR-18 scouts who are all lost are an army no longer
    position:
      players:
        Ada:
          { at: Port, units: { Captain: HQ 100, Rifles: Troops 100, Rangers: "Elites 70, Scouts" } }
        Ben: Mine
    steps:
      - Ada orders: Rangers scout Farm
      - Ben holds
      - Organiser removes a unit: { player: Ada, unit: Rangers }
      - expect: { Ada: { armies: First Army } }
