format: warclerk-case
version: 1
rules: star-campaign

position:
  planets:
    Aster:
      routes: Brume
      Port: 100, held by Ada
      Mine: 80, held by Ben, 2 bastions
      Reef: 60
    Brume:
      Haven: 100
  players:
    Ada:
      at: Port
      units:
        {
          Captain: HQ 100,
          Rifles: Troops 100,
          Rangers: "Elites 70, Scouts",
          Spies: "Elites 30, Infiltrate",
        }
    Ben:
      at: Mine
      units: { Captain: HQ 100, Hounds: "Troops 60, Acute Senses", Owls: "Troops 40, Night Vision" }

cases:
  - name: STAR-18 only a unit with Scout or Infiltrate may be detached, and only on its planet
    steps:
      - Ada orders: Rifles scout Mine
        refused: STAR-18
      - Ada orders: Rangers scout Haven
        refused: STAR-18
      - Ada orders: [Rangers scout Mine, Spies scout Reef]

  - name: STAR-18 STAR-19 scouts report without fighting, and failed rolls tell nobody anything
    steps:
      - Ada orders: Rangers scout Mine
      - Ben holds:
        dice: { detection for Ben: [3, 3] }
      - expect: { battles: none }
      - Ada sees:
          Ada:
            {
              spent: First Army 300,
              news: { mentions: ["Ben's First Army (200 points", 2 × bastion] },
            }
          Mine: { facilities: 2 bastion }
      - Ben sees:
          Mine: { armies: Ben's First Army }
          Ben: { asked: ready, news: { omits: scouts } }

  - name: STAR-18 scouts control and block nothing, and rejoin by a later order
    steps:
      - Ada orders: Rangers scout Reef
      - Ben holds
      - the deadline passes
      - expect: { Reef: { controller: none } }
      - Ben orders: move to Reef
      - Ada holds:
        dice: { detection for Ben: [1, 1] }
      - the deadline passes
      - expect: { Reef: { controller: Ben, results: none } }
      - Ada orders: Rangers rejoin
      - Ben holds
      - expect: { Ada: { armies: First Army, points: 300 } }

  - name: STAR-18 STAR-26 scouts slip past an army that comes the other way
    steps:
      - Ada orders: Rangers scout Reef
      - Ben holds
      - the deadline passes
      - Ada orders: Rangers move to Mine
      - Ben orders: move to Reef
      - expect: { Ben: { at: Reef }, Ada: { Rangers: { at: Mine } } }

  - name: STAR-19 a 4 finds the scouts, who are attacked without a move and rejoin if they survive
    steps:
      - Ada orders: Rangers scout Mine
      - Ben holds:
        dice: { detection for Ben: [1, 4] }
      - Ben sees: { Mine: { armies: [Ada's Scouts, Ben's First Army] } }
      - Ada sees: { Ada: { news: { omits: found } } }
      - Ben hunts the scouts at: Mine
      - expect:
          Mine: { battle: { attacker: Ben, defender: Ada, points: { Ada: 70, Ben: 200 } } }
      - Ben reports: { battle: Mine, winner: Ada }
      - Ada counts casualties: { battle: Mine, units: { Rangers: 1 } }
      - the deadline passes
      - expect:
          Ada: { armies: First Army, points: 300 }
          Mine: { controller: Ben, armies: Ben's First Army }

  - name: STAR-19 scouts who are wiped out are gone
    steps:
      - Ada orders: Rangers scout Mine
      - Ben holds:
        dice: { detection for Ben: [4, 1] }
      - Ben hunts the scouts at: Mine
      - Ben reports: { battle: Mine, winner: Ben }
      - Ada counts casualties: { battle: Mine, units: { Rangers: 0 } }
      - the deadline passes
      - expect: { Ada: { armies: First Army, list: [Captain, Rifles, Spies] } }

  - name: STAR-19 scouts who are let be stay, and are rolled for again next turn
    steps:
      - Ada orders: Rangers scout Mine
      - Ben holds:
        dice: { detection for Ben: [6, 6] }
      - the deadline passes
      - the deadline passes:
        dice: { detection for Ben: [2, 3] }
      - expect: { Ada: { Rangers: { at: Mine } }, Ben: { asked: ready } }

  - name: STAR-6 STAR-19 an ability adds to detection
    steps:
      - Organiser gives an ability: { name: Keen, to: Ben, detection: 1 }
      - Ada orders: Rangers scout Mine
      - Ben holds:
        dice: { detection for Ben: [1, 3] }
      - expect: { Ben: { asked: [hunt, ready] } }

  - name: STAR-6 STAR-19 an ability hides scouts
    steps:
      - Organiser gives an ability: { name: Cloaks, to: Ada, concealment: 1 }
      - Ada orders: Rangers scout Mine
      - Ben holds:
        dice: { detection for Ben: [4, 4] }
      - expect: { Ben: { asked: ready } }

  - name: STAR-18 when scouts can no longer rejoin, a list that counted on them is cancelled too
    steps:
      - Ada orders: Rangers scout Reef
      - Ben holds
      - the deadline passes
      - Ada orders:
          - Rangers rejoin
          - First Army fields: { Rifles: Troops 150, Rangers: "Elites 70, Scouts" }
      - Organiser amends: { player: Ada, grounded: true }
      - Ben holds:
        logs: You have Rangers twice
      - expect: { Ada: { Rangers: { at: Reef }, list: [Captain, Rifles, Spies] } }

  - name: STAR-18 scouts report a neutral army
    position: { locations: { Reef: neutral army of 300 } }
    steps:
      - Ada orders: Rangers scout Reef
      - Ben holds
      - expect: { Ada: { news: { mentions: [Rangers, "300"] } } }

  - name: STAR-19 nobody looks for an ally's scouts
    steps:
      - Ada plays as: Tau
      - Ben plays as: Eldar
      - Ada allies with: Ben
      - Ben allies with: Ada
      - Ada orders: Rangers scout Mine
      - Ben holds
      - expect: { Ben: { asked: ready } }
