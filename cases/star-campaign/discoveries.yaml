format: warclerk-case
version: 1
rules: star-campaign

# Ada takes Vault.
position:
  planets:
    Aster:
      routes: { Brume: 1, Cinder: 2 }
      Port: 100, held by Ada, manufactorum, gate
      Vault: 80, discovery
    Brume:
      Haven: 100
      Cove: 50, gate
    Cinder:
      Ash: 40
  players:
    Ada:
      at: Port
      units: { Captain: HQ 100, Rifles: Troops 100, Tank: "Heavy Support 100, vehicle" }
    Ben: flagship

cases:
  - name: STAR-61 a 9 finds nothing, and each player has one try until something is found
    position: { players: { Ada: Port, Ben: flagship, Cy: flagship } }
    steps:
      - Ada orders: move to Vault
      - the deadline passes
      - the deadline passes:
        dice: { discovery for Ada: [4, 5] }
      - Organiser edits: { Vault: held by nobody }
      - the deadline passes
      - the deadline passes
      - expect: { Vault: { controller: Ada }, Ada: { finds: none } }
      - Ada orders: move to Port
      - Ben orders: land at Vault
      - Cy holds
      - the deadline passes:
        dice: { discovery for Ben: [5, 5], find for Ben: 9 }
      - expect: { Ben: { finds: Charm } }
      - Ben orders: board the flagship
      - Cy orders: land at Vault
      - Ada holds
      - the deadline passes
      - expect: { Vault: { controller: Cy }, Cy: { finds: none } }

  - name: STAR-61 a psyker and a technician add 1 each, however many there are
    position:
      locations: { Haven: discovery }
      players:
        Ada: { at: Port, units: { Seer: "HQ 100, Psyker", Fitters: "Troops 100, Technician" } }
        Ben:
          at: Cove
          units:
            {
              Seer: "HQ 100, Psyker",
              Coven: "Elites 50, Psyker",
              Fitters: "Troops 100, Technician",
            }
    steps:
      - Ada orders: move to Vault
      - Ben orders: move to Haven
      - the deadline passes:
        dice: { discovery for Ada: [4, 4], find for Ada: 9, discovery for Ben: [3, 4] }
      - expect: { Ada: { finds: Charm }, Ben: { finds: none } }

  - name: STAR-33 STAR-61 an army that takes a location by falling back on it searches it
    position:
      players: { Ada: { at: Port, flagship: Brume }, Ben: flagship }
    steps:
      - Ben orders: land at Port
      - Ada holds
      - Organiser decides: { battle: Port, winner: Ben }
      - the deadline passes:
        dice: { discovery for Ada: [6, 6], find for Ada: 9 }
      - expect: { Ada: { at: Vault, finds: Charm } }

  - name: STAR-14 STAR-62 wargear goes to an HQ or a fixed character, and costs nothing
    position:
      players:
        Ada:
          at: Port
          units:
            Captain: HQ 100
            Major: HQ 50
            Rifles: Troops 100, leader
            Guards: Elites 100, leader, fixed
        Ben: flagship
    steps:
      - Organiser gives a find: { player: Ada, find: Charm }
      - Ada gives the find to: Rifles
        refused: STAR-62
      - Ada gives the find to: Guards
      - Organiser gives a find: { player: Ada, find: Siphon }
      - Ada gives the find to: Major
      - Ben orders: land at Port
      - Ada holds
      - Ada sees:
          Ada: { fixed: [Captain, Major, Guards], spent: First Army 350 }
          Port:
            {
              battle:
                { briefing: { mentions: "extend to a unit that they join, or that joins them" } },
            }
      - Ben sees: { Port: { battle: { briefing: { omits: STAR-62 } } } }

  - name: STAR-62 a find that nobody can take is kept until somebody can
    position: { players: { Ada: Port, Ben: flagship } }
    steps:
      - Organiser gives a find: { player: Ada, find: Tuned engine }
      - the deadline passes
      - the deadline passes
      - expect: { Ada: { finds: Tuned engine, asked: orders } }
      - Ada orders: { field: { Rifles: Troops 100, Tank: "Heavy Support 100, vehicle" } }
      - Ben holds
      - the deadline passes
      - expect: { Ada: { units: { Tank: { finds: Tuned engine } } } }

  - name: STAR-63 find 1 is a choice of two, and further 1s are rolled again
    steps:
      - Ada orders: move to Vault
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [5, 5], find for Ada: [1, 7, 1, 4] }
      - expect: { Ada: { bombardments: 3, asked: [orders, hoard] } }
      - Ada keeps the find: Orbital munitions
      - expect: { Ada: { bombardments: 4, finds: none, asked: orders } }

  - name: STAR-63 find 3 lets its army move from gate to gate
    steps:
      - Ada orders: move to Vault
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [5, 5], find for Ada: 3 }
      - Organiser places an army: { player: Ada, at: Port }
      - Ada orders: move to Cove
        refused: STAR-23
      - Ada gives the find to: Captain
      - Ada orders: move to Haven
        refused: STAR-23
      - Ada orders: move to Cove
      - Ben holds
      - expect: { Ada: { at: Cove, flagship: Aster } }

  - name: STAR-63 Eldar roll find 3 again
    steps:
      - Ada plays as: Eldar
      - Ada orders: move to Vault
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [5, 5], find for Ada: [3, 9] }
      - expect: { Ada: { finds: Charm } }

  - name: STAR-63 Dark Eldar roll find 3 again
    steps:
      - Ada plays as: Dark Eldar
      - Ada orders: move to Vault
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [5, 5], find for Ada: [3, 9] }
      - expect: { Ada: { finds: Charm } }

  - name: STAR-63 find 4 is a fourth bombardment, of any kind
    steps:
      - Ada orders: move to Vault
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [5, 5], find for Ada: 4 }
      - expect: { Ada: { bombardments: 4 } }
      - Ben orders: land at Vault
      - Ada holds
      - Ada commits: { battle: Vault, bombardments: "2, with 1 of the Space Marine kind" }
      - expect:
          Ada: { bombardments: 2 }
          Vault:
            {
              battle:
                { briefing: { mentions: ["1 bombardment: S10, AP1", "1 bombardment: S9, AP3"] } },
            }

  - name: STAR-63 find 6 lets an army land at once after a journey of one turn
    steps:
      - Ada orders: move to Vault
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [5, 5], find for Ada: 6 }
      - Ada gives the find to: flagship
      - Ada orders: [board the flagship, travel to Brume, land at Haven]
      - Ben holds
      - expect: { Ada: { at: Haven, flagship: Brume } }

  - name: STAR-63 find 6 makes a journey of two turns take one
    steps:
      - Ada orders: move to Vault
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [5, 5], find for Ada: 6 }
      - Ada gives the find to: flagship
      - Ada orders: [board the flagship, travel to Cinder, land at Ash]
        refused: STAR-23
      - Ada orders: [board the flagship, travel to Cinder]
      - Ben holds
      - the deadline passes
      - expect: { Ada: { flagship: Cinder } }

  - name: STAR-18 STAR-63 find 8 lets a unit scout
    steps:
      - Ada orders: move to Vault
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [5, 5], find for Ada: 8, kind of find for Ada: 3 }
      - Ada orders: Rifles scout Port
        refused: STAR-18
      - Ada gives the find to: Rifles
      - Ada orders: Rifles scout Port

  - name: STAR-63 find 8 is Infiltrate on 1-2, Scout on 3-4, and otherwise Night Vision
    steps:
      - Organiser gives a find: { player: Ada, find: Stealth device }
        dice: { kind of find for Ada: 1 }
        logs: has Infiltrate
      - Organiser gives a find: { player: Ada, find: Stealth device }
        dice: { kind of find for Ada: 2 }
        logs: has Infiltrate
      - Organiser gives a find: { player: Ada, find: Stealth device }
        dice: { kind of find for Ada: 3 }
        logs: has Scouts
      - Organiser gives a find: { player: Ada, find: Stealth device }
        dice: { kind of find for Ada: 4 }
        logs: has Scouts
      - Organiser gives a find: { player: Ada, find: Stealth device }
        dice: { kind of find for Ada: 5 }
        logs: has Night Vision
      - Organiser gives a find: { player: Ada, find: Stealth device }
        dice: { kind of find for Ada: 6 }
        logs: has Night Vision

  - name: STAR-63 find 10 is a save of 5+ on 1-3, 4+ on 4-5, and 3+ on 6
    steps:
      - Organiser gives a find: { player: Ada, find: Field }
        dice: { kind of find for Ada: 1 }
        logs: a 5+ invulnerable
      - Organiser gives a find: { player: Ada, find: Field }
        dice: { kind of find for Ada: 2 }
        logs: a 5+ invulnerable
      - Organiser gives a find: { player: Ada, find: Field }
        dice: { kind of find for Ada: 3 }
        logs: a 5+ invulnerable
      - Organiser gives a find: { player: Ada, find: Field }
        dice: { kind of find for Ada: 4 }
        logs: a 4+ invulnerable
      - Organiser gives a find: { player: Ada, find: Field }
        dice: { kind of find for Ada: 5 }
        logs: a 4+ invulnerable
      - Organiser gives a find: { player: Ada, find: Field }
        dice: { kind of find for Ada: 6 }
        logs: a 3+ invulnerable

  - name: STAR-63 find 18 is a free transport
    steps:
      - Ada orders: move to Vault
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [5, 5], find for Ada: 18 }
      - Ben orders: land at Vault
      - Ada holds
      - expect:
          Ada: { spent: First Army 300, units: { Found transport: { front armour: 11 } } }
          Vault: { battle: { briefing: { omits: Battle Brothers } } }

  - name: STAR-63 find 18 has +1 front armour for a technician, and needs no manufactorum
    position:
      players:
        Ada: { at: Haven, units: { Captain: HQ 100, Fitters: "Troops 100, Technician" } }
        Ben: Port
      locations: { Port: held by Ben }
    steps:
      - Organiser gives a find: { player: Ada, find: Transport }
      - Ada orders: { field: { Levy: Troops 400 } }
      - Ben holds
      - expect: { Ada: { units: { Found transport: { front armour: 12 } } } }

  # The rest go into their bearer's briefings.
  - name: STAR-63 CORE-119 find 2 adds 1 to Deny the Witch
    steps:
      - Ada orders: move to Vault
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [5, 5], find for Ada: 2 }
      - Ada gives the find to: Rifles
      - Ben orders: land at Vault
      - Ada holds
      - expect:
          Vault:
            battle:
              briefing:
                mentions:
                  - STAR-62 Rifles
                  - +1 to Deny the Witch
                  - on a 5+

  - name: STAR-63 find 5 lets a unit deep strike every turn
    steps:
      - Ada orders: move to Vault
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [5, 5], find for Ada: 5 }
      - Ada gives the find to: Rifles
      - Ben orders: land at Vault
      - Ada holds
      - expect:
          Vault:
            battle:
              briefing:
                mentions:
                  - STAR-62 Rifles
                  - may deep strike every turn

  - name: STAR-63 find 7 gives a unit Fleet
    steps:
      - Ada orders: move to Vault
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [5, 5], find for Ada: 7 }
      - Ada gives the find to: Rifles
      - Ben orders: land at Vault
      - Ada holds
      - expect:
          Vault:
            battle:
              briefing:
                mentions:
                  - STAR-62 Rifles
                  - has Fleet

  - name: STAR-63 find 9 re-rolls an armour save
    steps:
      - Ada orders: move to Vault
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [5, 5], find for Ada: 9 }
      - Ada gives the find to: Rifles
        refused: STAR-62
      - Ada gives the find to: Captain
      - Ben orders: land at Vault
      - Ada holds
      - expect:
          Vault:
            battle:
              briefing:
                mentions:
                  - STAR-62 Captain
                  - re-rolls one failed armour save a battle

  - name: STAR-63 find 10 is an invulnerable save
    steps:
      - Ada orders: move to Vault
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [5, 5], find for Ada: 10, kind of find for Ada: 4 }
      - Ada gives the find to: Rifles
        refused: STAR-62
      - Ada gives the find to: Captain
      - Ben orders: land at Vault
      - Ada holds
      - expect:
          Vault:
            battle:
              briefing:
                mentions:
                  - STAR-62 Captain
                  - 4+ invulnerable save

  - name: STAR-63 find 11 is a psychic power or item
    steps:
      - Ada orders: move to Vault
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [5, 5], find for Ada: 11 }
      - Ada gives the find to: Rifles
        refused: STAR-62
      - Ada gives the find to: Captain
      - Ben orders: land at Vault
      - Ada holds
      - expect:
          Vault:
            battle:
              briefing:
                mentions:
                  - STAR-62 Captain
                  - psychic power or item

  - name: STAR-63 find 12 is a power weapon
    steps:
      - Ada orders: move to Vault
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [5, 5], find for Ada: 12 }
      - Ada gives the find to: Rifles
        refused: STAR-62
      - Ada gives the find to: Captain
      - Ben orders: land at Vault
      - Ada holds
      - expect:
          Vault:
            battle:
              briefing:
                mentions:
                  - STAR-62 Captain
                  - power weapon that gives +1 Strength and +1 Initiative

  - name: STAR-63 find 13 heals its bearer
    steps:
      - Ada orders: move to Vault
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [5, 5], find for Ada: 13 }
      - Ada gives the find to: Rifles
        refused: STAR-62
      - Ada gives the find to: Captain
      - Ben orders: land at Vault
      - Ada holds
      - expect:
          Vault:
            battle:
              briefing:
                mentions:
                  - STAR-62 Captain
                  - one chosen weapon may heal

  - name: STAR-63 find 14 is a lava weapon
    steps:
      - Ada orders: move to Vault
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [5, 5], find for Ada: 14 }
      - Ada gives the find to: Rifles
        refused: STAR-62
      - Ada gives the find to: Captain
      - Ben orders: land at Vault
      - Ada holds
      - expect:
          Vault:
            battle:
              briefing:
                mentions:
                  - STAR-62 Captain
                  - "close combat weapon: S6, AP2, Melta"

  - name: STAR-63 find 15 ignores night fighting
    steps:
      - Ada orders: move to Vault
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [5, 5], find for Ada: 15 }
      - Ada gives the find to: Rifles
      - Ben orders: land at Vault
      - Ada holds
      - expect:
          Vault:
            battle:
              briefing:
                mentions:
                  - STAR-62 Rifles
                  - ignores night fighting rolls

  - name: STAR-63 find 16 makes wargear master-crafted
    steps:
      - Ada orders: move to Vault
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [5, 5], find for Ada: 16 }
      - Ada gives the find to: Rifles
        refused: STAR-62
      - Ada gives the find to: Captain
      - Ben orders: land at Vault
      - Ada holds
      - expect:
          Vault:
            battle:
              briefing:
                mentions:
                  - STAR-62 Captain
                  - master-crafted

  - name: STAR-63 find 17 makes a vehicle Fast
    steps:
      - Ada orders: move to Vault
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [5, 5], find for Ada: 17 }
      - Ada gives the find to: Rifles
        refused: STAR-62
      - Ada gives the find to: Tank
      - Ben orders: land at Vault
      - Ada holds
      - expect:
          Vault:
            battle:
              briefing:
                mentions:
                  - STAR-62 Tank
                  - is Fast

  - name: STAR-63 find 19 controls the daylight
    steps:
      - Ada orders: move to Vault
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [5, 5], find for Ada: 19 }
      - Ada gives the find to: Rifles
        refused: STAR-62
      - Ada gives the find to: Captain
      - Ben orders: land at Vault
      - Ada holds
      - expect:
          Vault:
            battle:
              briefing:
                mentions:
                  - STAR-62 Captain
                  - night fighting on or off at the start of your own Movement phase

  - name: STAR-63 find 20 is a template weapon
    steps:
      - Ada orders: move to Vault
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [5, 5], find for Ada: 20 }
      - Ada gives the find to: Rifles
        refused: STAR-62
      - Ada gives the find to: Captain
      - Ben orders: land at Vault
      - Ada holds
      - expect:
          Vault:
            battle:
              briefing:
                mentions:
                  - STAR-62 Captain
                  - Template, S8, AP2, Heavy 1, Melta, Pinning

  - name: STAR-63 the key of find 3 is no use away from a gate
    steps:
      - Organiser gives a find: { player: Ada, find: Webway key }
      - Ada gives the find to: Captain
      - Organiser places an army: { player: Ada, at: Haven }
      - Ada orders: move to Port
        refused: STAR-23

  - name: STAR-61 STAR-63 the bearer of find 11 counts as a psyker
    steps:
      - Organiser gives a find: { player: Ada, find: Psychic relic }
      - Ada gives the find to: Captain
      - Ada orders: move to Vault
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [4, 5], find for Ada: 9 }
      - expect: { Ada: { finds: [Psychic relic, Charm] } }

  - name: STAR-54 STAR-63 a bombardment that is found counts towards the stock
    steps:
      - Organiser amends: { player: Ada, bombardments: 2 }
      - Organiser gives a find: { player: Ada, find: Orbital munitions }
      - Ada orders: buy a bombardment
        refused: STAR-54

  - name: STAR-61 a 10 finds something, and then there is nothing more to find
    steps:
      - Ada orders: move to Vault
      - Ben holds
      - the deadline passes:
        dice: { discovery for Ada: [5, 5], find for Ada: 4 }
        logs: 10, needing 10. Something is there
      - Ada orders: move to Port
      - Ben orders: land at Vault
      - the deadline passes
      - expect: { Vault: { controller: Ben } }

  - name: STAR-62 STAR-14 whoever is given a find is fixed, and stays so
    steps:
      - Organiser gives a find: { player: Ada, find: Charm }
      - Ada gives the find to: Captain
      - Organiser gives a find: { player: Ada, find: Warp jump }
      - Ada gives the find to: Rifles
      - expect: { Ada: { fixed: [Captain, Rifles] } }
      - Organiser unfixes: { player: Ada, unit: Rifles }
        refused: STAR-14
