import { z } from 'zod';
import { key } from '../../kernel/input.ts';
import { refuse } from '../../kernel/refusal.ts';
import { along, distance, heading, middle, type Point, rounded } from '../geometry/point.ts';
import type { Table } from '../state/battle.ts';
import { generateTerrain } from '../terrain/generate.ts';
import { type Piece, pieceSchema, pointSchema } from '../terrain/piece.ts';
import { whyUnplayable } from '../terrain/playable.ts';
import { type LobbyPlay, lobbyCommand, requireMustering, senderOf, unready } from './lobby.ts';
import { mayArrange, mayChangeTerrain } from './seats.ts';
import { coverageSchema, MAX_PIECES, seedSchema, themeSchema } from './setup.ts';

/** The piece turned clockwise about its middle, which is then put at `to`. */
export function shifted(piece: Piece, to: Point | undefined, turn = 0): Piece {
  const from = middle(piece.outline);
  const outline = piece.outline.map((corner) => {
    const { x, y } = along(to ?? from, heading(from, corner) + turn, distance(from, corner));
    return { x: rounded(x), y: rounded(y) };
  });
  return { ...piece, outline };
}

export function requirePlayable(table: Table): void {
  const why = whyUnplayable(table);
  if (why) refuse('unplayable', why, 'TABLE-1');
}

function tableToArrange(play: LobbyPlay): Table {
  if (!mayArrange(play.state, senderOf(play))) {
    refuse('forbidden', 'Only the players can change the terrain.');
  }
  if (!mayChangeTerrain(play.state, senderOf(play)))
    refuse('briefed', 'Against a bot, the terrain is as the briefing lays it out.', 'CLUB-25');
  requireMustering(play);
  return play.state.table;
}

function pieceOf({ terrain }: Table, id: string): Piece {
  return (
    terrain.find((piece) => piece.id === id) ?? refuse('stale', 'That piece has been removed.')
  );
}

function put(play: LobbyPlay, piece: Piece): void {
  const { table } = play.state;
  const others = table.terrain.filter(({ id }) => id !== piece.id);
  requirePlayable({ ...table, terrain: [...others, piece] });
  play.announce({ type: 'terrain-changed', id: piece.id, piece });
  unready(play);
}

export const terrainCommands = {
  'move-piece': lobbyCommand({
    by: 'member',
    args: z.object({
      piece: key,
      to: pointSchema.optional(),
      turn: z.number().min(-360).max(360).optional(),
    }),
    run: (play, { piece, to, turn }) =>
      put(play, shifted(pieceOf(tableToArrange(play), piece), to, turn)),
  }),

  'add-piece': lobbyCommand({
    by: 'member',
    args: z.object({ piece: pieceSchema }),
    run(play, { piece }) {
      const { terrain } = tableToArrange(play);
      if (terrain.length >= MAX_PIECES) refuse('full', `A table holds ${MAX_PIECES} pieces.`);
      if (terrain.some(({ id }) => id === piece.id))
        refuse('taken', 'A piece has that id already.');
      put(play, piece);
    },
  }),

  'remove-piece': lobbyCommand({
    by: 'member',
    args: z.object({ piece: key }),
    run(play, { piece }) {
      const table = tableToArrange(play);
      const { id } = pieceOf(table, piece);
      requirePlayable({ ...table, terrain: table.terrain.filter((other) => other.id !== id) });
      play.announce({ type: 'terrain-changed', id, piece: null });
      unready(play);
    },
  }),

  'generate-terrain': lobbyCommand({
    by: 'member',
    args: z.object({ theme: themeSchema, coverage: coverageSchema, seed: seedSchema.optional() }),
    run(play, { theme, coverage, ...args }) {
      const { width, depth } = tableToArrange(play);
      const seed = args.seed ?? play.dice.roll('terrain seed', 1_000_000);
      const terrain = generateTerrain({ width, depth, coverage, theme, seed });
      play.announce({ type: 'terrain-laid', theme, terrain });
      unready(play);
    },
  }),
};
