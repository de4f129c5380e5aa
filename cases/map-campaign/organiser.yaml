format: warclerk-case
version: 1
rules: map-campaign

position:
  turn: 3
  sectors: { B2: { special: chaos-warband } }
  players:
    Ann: [A2]
    Ben: [C2]

cases:
  - name: MAP-23 a campaign cannot be made to end before the present turn
    steps:
      - Organiser changes the settings: { turns: 2 }
        refused: MAP-23
      - Organiser changes the settings: { turns: 3 }

  - name: MAP-4 CLUB-9 no sector is given away or made special until everyone has landed
    position: { turn: 0, players: { Ann: [], Ben: [] } }
    steps:
      - Organiser gives: { sector: C3, to: Ann }
        refused: Start the campaign first
      - Organiser starts:
        dice: { landing order: 1 }
      - Organiser starts:
        refused: already started
      - Organiser gives: { sector: C3, to: Ann }
        refused: MAP-4
      - Organiser edits: { sector: C3, special: spaceport }
        refused: MAP-4
      - Ann lands: C3
        refused: is inland

  - name: MAP-4 a player who goes away on their turn to land is landed by lot
    position: { turn: 0, players: { Ann: [], Ben: [] } }
    steps:
      - Organiser starts:
        dice: { landing order: 1 }
      - Ann is away:
        dice: { landing zone: 1 }
      - expect: { Ann: { holds: A1 }, Ben: { asked: landing } }

  - name: MAP-5 in open placement, a player who goes away on their turn passes
    position: { turn: 1, settings: { placement: open } }
    steps:
      - expect: { Ben: { asked: none } }
      - Ann is away
      - expect: { Ben: { asked: order } }

  - name: MAP-12 a sector's kind is not changed under a pending battle
    steps:
      - Ann pins: B2
      - Ben passes
      - Organiser edits: { sector: B2, special: firebase }
        refused: MAP-12

  - name: MAP-25 a challenger who loses to a guard withdraws, and a new kind of sector has a new guard
    steps:
      - Ann pins: B2
      - Ben passes
      - Organiser decides: { battle: B2, objective: guard }
        logs: Ann withdraws from B2
      - Ann pins: B2
      - Ben passes
      - Organiser decides: { battle: B2, objective: Ann }
        logs: and earns 1 bonus VP
      - expect: { B2: { guard: none } }
      - Organiser gives: { sector: B2, to: none }
      - Organiser edits: { sector: B2, special: firebase }
      - Ann pins: B2
      - Ben passes
      - expect: { B2: { battle: { defender: guard } } }

  - name: MAP-23 players who are level share the campaign
    steps:
      - Organiser ends the campaign:
        logs: Ann and Ben share the campaign

  - name: MAP-23 a sole leader wins the campaign
    steps:
      - Organiser awards: { vp: 1, to: Ben }
      - Organiser ends the campaign:
        logs: Ben wins the campaign
      - expect: { winners: Ben, deadline: none }
