format: warclerk-case
version: 1
rules: star-campaign

position:
  planets:
    Aster:
      Port: 100, held by Ada
      Mine: 80, held by Ben
      Reef: 60, held by Cy
      Spire: 40
  players:
    Ada: { at: Port, race: Tau, allies: Ben }
    Ben: { at: Mine, race: Eldar }
    Cy: { at: Reef, race: Orks }

cases:
  - name: STAR-27 STAR-36 entering an ally's location changes nothing, and allies share no supply
    steps:
      - Ada orders: move to Mine
      - Ben orders: move to Spire
      - Cy holds
      - the deadline passes
      - expect:
          Mine: { controller: Ben, results: none }
          Ada: { supply: 600 }
          Ben: { supply: 620 }

  - name: STAR-36 allies who enter together give the capture to the one with initiative
    steps:
      - Ben orders: move to Spire
      - Ada orders: move to Spire
      - Cy holds
      - expect: { battles: none }
      - the deadline passes
      - expect: { Spire: { controller: Ben } }

  - name: STAR-36 CORE-116 allies attack as one side, as Battle Brothers, and the first takes the place
    steps:
      - Ben orders: move to Reef
      - Ada orders: move to Reef
      - Cy holds
      - expect:
          Reef:
            battle:
              attacker: Ben with Ada
              briefing: { mentions: [Battle Brothers, share no transports], omits: Order of play }
      - Ada reports: { battle: Reef, winner: Ada }
      - the deadline passes
      - expect: { Reef: { controller: Ben, armies: [Ada's First Army, Ben's First Army] } }

  - name: STAR-33 STAR-36 allies who lose both fall back
    steps:
      - Ben orders: move to Reef
      - Ada orders: move to Reef
      - Cy holds
      - the deadline passes
      - expect: { Reef: { armies: Cy's First Army }, Ada: { at: Port }, Ben: { at: Port } }

  - name: STAR-26 an ally who arrives defends an absent controller's location, and does not take it
    steps:
      - Cy orders: move to Mine
      - Ada orders: move to Mine
      - Ben orders: board the flagship
      - expect:
          Mine: { battle: { attacker: Cy, defender: Ada } }
      - the deadline passes
      - expect: { Mine: { controller: Ben } }

  - name: STAR-36 former allies left together fight, and the controller defends
    position:
      players:
        Ada: { at: Mine, race: Tau, allies: Ben }
        Ben: { at: Mine, race: Eldar }
        Cy: Reef
    steps:
      - Ada renounces: Ben
      - Ben sees: { Ben: { allies: Ada, news: { omits: end the alliance } } }
      - Ada holds
      - the deadline passes
      - expect:
          Ben: { allies: none }
          Mine: { battle: { attacker: Ada, defender: Ben } }

  - name: STAR-36 an alliance renounced in mid-turn holds until the next
    steps:
      - Ada orders: move to Mine
      - Ben orders: board the flagship
      - Cy holds
      - Ada renounces: Ben
      - the deadline passes
      - expect: { Mine: { controller: Ben }, Ada: { allies: Ben } }
      - the deadline passes
      - the deadline passes
      - expect: { Mine: { controller: Ada }, Ada: { allies: none } }

  - name: STAR-26 STAR-36 a swap between allies is cancelled once one has renounced the other
    steps:
      - Ben renounces: Ada
      - Ada orders: move to Mine
      - Ben orders: move to Port
      - Cy holds
      - expect: { battles: Mine }

  - name: STAR-36 an offer that is not accepted makes no alliance
    steps:
      - Cy allies with: Ada
      - Cy orders: move to Port
      - the deadline passes
      - expect: { battles: Port, Cy: { allies: none } }

  - name: STAR-36 an alliance made after the orders are sealed prevents the battle
    steps:
      - Cy orders: move to Port
      - Cy allies with: Ada
      - Ada allies with: Cy
      - the deadline passes
      - expect: { battles: none, Cy: { allies: Ada } }

  - name: STAR-36 an alliance made after a battle is drawn does not call it off
    steps:
      - Cy orders: move to Port
      - the deadline passes
      - Cy allies with: Ada
      - Ada allies with: Cy
      - Organiser decides: { battle: Port, winner: Cy }
      - the deadline passes
      - expect: { Port: { controller: Ada, armies: Cy's First Army } }

  - name: STAR-36 an ally's ally is no friend, and the player between them joins whoever is first
    steps:
      - Cy allies with: Ada
      - Ada allies with: Cy
      - Cy orders: move to Spire
      - Ben orders: move to Spire
      - Ada orders: move to Spire
      - expect:
          Spire: { battle: { attacker: Ben, defender: Cy with Ada } }

  - name: STAR-60 an emergency defence joins the ally who stands there
    position: { locations: { Mine: dump holding 100 } }
    steps:
      - Cy orders: move to Mine
      - Ada orders: move to Mine
      - Ben orders: board the flagship
      - Ben raises a defence: { at: Mine, points: 70 }
      - expect:
          Mine: { battle: { defender: Ada with Ben, points: { Ada: 200, Ben: 70 } } }

  - name: STAR-60 an emergency defence makes a third side where two rivals were fighting
    position:
      locations: { Spire: "held by Cy, dump holding 100" }
      players: { Ada: Port, Ben: Mine, Cy: Reef }
    steps:
      - Ada orders: move to Spire
      - Ben orders: move to Spire
      - Cy holds
      - Cy raises a defence: { at: Spire, points: 100 }
      - expect:
          battles: Spire
          Spire: { battle: { attacker: [Ada, Ben], defender: Cy } }
      - the deadline passes
      - expect: { Spire: { controller: Cy, armies: none } }

  - name: STAR-37 STAR-60 adding to a side does not roll the order of play again
    position:
      locations: { Reef: dump holding 100 }
      players: { Ada: Port, Ben: Mine, Cy: Reef }
    steps:
      - Ada orders: move to Reef
      - Ben orders: move to Reef
      - Cy holds:
        dice: { order of play in the battle for Reef: [2, 2] }
      - Cy raises a defence: { at: Reef, points: 1 }
      - expect:
          Reef: { battle: { briefing: { mentions: "Ben, then Cy, then Ada" } } }

  - name: CORE-116 Allies of Convenience are enemies that cannot be attacked
    position:
      players:
        Ada: { at: Port, race: Tau, allies: Ben }
        Ben: { at: Port, race: Orks }
        Cy: Reef
    steps:
      - Cy orders: move to Port
      - the deadline passes
      - expect:
          Port:
            battle:
              briefing:
                { mentions: [Allies of Convenience, cannot be attacked], omits: never score }

  - name: CORE-116 Desperate Allies never score, and lose their turn on a 1
    position:
      players:
        Ada: { at: Port, race: Tau, allies: Ben }
        Ben: { at: Port, race: Dark Eldar }
        Cy: Reef
    steps:
      - Cy orders: move to Port
      - the deadline passes
      - expect:
          Port:
            battle:
              briefing:
                { mentions: [Desperate Allies, never score or contest, 'within 6"', on a 1] }

  - name: STAR-36 CORE-116 CORE-117 only pairs in the matrix may ally, and Tyranids never
    position:
      players:
        Ada: { race: Eldar }
        Ben: { race: Necrons }
        Cy: { race: Tyranids }
        Di: { race: Orks }
    steps:
      - Ada allies with: Ben
        refused: STAR-36
      - Ben allies with: Ada
        refused: STAR-36
      - Di allies with: Cy
        refused: STAR-36
      - Di allies with: Ben
      - Ben allies with: Di
      - expect: { Ben: { allies: Di } }

  - name: STAR-36 an offer can be turned down
    steps:
      - Cy allies with: Ada
      - Ada renounces: Cy
      - Ada allies with: Cy
      - expect: { Cy: { allies: none } }

  - name: STAR-36 a player does not join a side on which they have an enemy
    steps:
      - Cy allies with: Ada
      - Ada allies with: Cy
      - Ada orders: move to Spire
      - Ben orders: move to Spire
      - Cy orders: move to Spire
      - expect:
          Spire: { battle: { attacker: Cy, defender: Ada with Ben } }
