format: warclerk-case
version: 1
rules: map-campaign

position:
  players:
    Red: [A2]
    Blue: [B2]

cases:
  - name: CLUB-1 players join by invitation until play begins
    position: { turn: 0, players: { Red: [] } }
    steps:
      - { Organiser starts, refused: at least two players }
      - Blue joins
      - Blue joins
      - { Organiser starts, dice: { landing order: 1 } }
      - { Green joins, refused: CLUB-1 }
      - { Organiser removes: Blue, refused: CLUB-1 }
      - expect: { players: [Red, Blue] }

  - name: CLUB-1, MAP-15 a late player is added by the organiser, takes the seat by a link, and lands
    steps:
      - { Red adds: Green, refused: Only an organiser }
      - Organiser adds: Green
      - { Organiser makes a link for: Green, logs: A link to Green's seat is made }
      - Green takes over from: Green
      - Red passes
      - Blue passes
      - Green pins: D4
      - expect: { turn: 2, Green: { holds: D4 } }

  - name: CLUB-1 the later of two players with one name is numbered
    steps:
      - Organiser adds: red
      - expect: { players: [Red, Blue, red (2)] }

  - name: CLUB-1 a seat is handed over with all that it holds
    steps:
      - Red pins: A1
      - { Blue takes over from: Red, refused: CLUB-1 }
      - Kim takes over from: Red
      - Kim sees: { players: [Kim, Blue], Kim: { holds: A2, order: pin A1 } }
      - Red sees: { Kim: { order: none } }
      - { Red pins: A3, for: Kim, refused: for another player }

  - name: CLUB-1 a player who is away passes without being waited for, though a sealed order stands
    steps:
      - Blue pins: C2
      - Blue is away
      - Red passes
      - Red passes
      - expect: { turn: 3, Blue: { holds: [B2, C2] } }
      - Blue is back
      - Red passes
      - expect: { turn: 3, Blue: { asked: order } }

  - name: CLUB-1 with everyone away, the turn waits
    steps:
      - Red is away
      - Blue is away
      - the deadline passes
      - expect: { turn: 1 }

  - name: CLUB-2 an organiser sees secrets unless blind, and the log says when that changes
    steps:
      - Red pins: A1
      - Organiser sees: { Red: { order: pin A1 } }
      - { Organiser goes blind, logs: CLUB-2 Organiser is now blind to secrets }
      - Organiser sees: { Red: { order: none } }
      - { Organiser stops being blind, logs: able to see all secrets }
      - Organiser sees: { Red: { order: pin A1 } }

  - name: CLUB-2 an organiser who takes a seat goes blind, and so does a player who is appointed
    steps:
      - Red pins: A1
      - Organiser plays too
      - Organiser appoints: Blue
      - Organiser sees: { Red: { order: none }, blind: [Organiser, Blue] }
      - Blue sees: { Red: { order: none } }

  - name: CLUB-2 the club's owner can always step in, blind
    steps:
      - Red pins: A1
      - Owner sees: { Red: { order: none } }
      - { Visitor resolves now, refused: Only an organiser }
      - { Owner resolves now, logs: (by Owner) }

  - name: CLUB-2 there is always an organiser
    steps:
      - { Organiser dismisses: Organiser, refused: Appoint another organiser first }
      - Organiser appoints: Red
      - Red dismisses: Organiser
      - { Organiser pauses, refused: Only an organiser }

  - name: CLUB-3 an organiser may act for a player, and the log says so
    steps:
      - { Blue pins: A1, for: Red, refused: for another player }
      - { Organiser pins: D4, for: Red, refused: MAP-5 }
      - Organiser pins: B2
        for: Red
        logs: Red's order is in. (by Organiser)
      - Blue passes
      - { Blue postpones: B2, for: Red, refused: for another player }
      - Organiser postpones: B2
        for: Red
        logs: postponed by Red to turn 2. (by Organiser)

  - name: CLUB-9 an organiser may change settings, give sectors and adjust VP, with a reason in the log
    steps:
      - { Red awards: { vp: 3, to: Red }, refused: Only an organiser }
      - { Red gives: { sector: B2, to: Red }, refused: Only an organiser }
      - { Red changes the settings: { sectorVp: 2 }, refused: Only an organiser }
      - Organiser awards: { vp: 3, to: Blue, because: Best painted }
        logs: "CLUB-9 Blue gets +3 VP: “Best painted” (by Organiser)"
      - Organiser gives: { sector: B2, to: Red, because: A wager }
        logs: "CLUB-9 Red takes B2 from Blue: “A wager”"
      - Organiser changes the settings: { sectorVp: 2 }
      - expect: { vp: { Red: 4, Blue: 3 } }

  - name: CLUB-9, MAP-12 a sector cannot be given away while it is contested
    steps:
      - Red pins: B2
      - Blue passes
      - { Organiser gives: { sector: B2, to: Red }, refused: MAP-12 }

  - name: CLUB-9, MAP-5 a change to open placement waits for the next turn, so no sealed pin is shown
    steps:
      - Red pins: A1
      - Organiser changes the settings: { placement: open }
      - Blue sees: { Red: { order: none } }
      - Blue passes
      - Blue pins: C2
      - Red sees: { Blue: { order: pin C2 } }
