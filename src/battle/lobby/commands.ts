import { z } from 'zod';
import { fingerprint } from '../../forces/checks/fingerprint.ts';
import { allOf } from '../../kernel/arrays.ts';
import type { Command } from '../../kernel/game.ts';
import { memo } from '../../kernel/memo.ts';
import type { Ask, Question } from '../../kernel/prompt.ts';
import { must } from '../../kernel/refusal.ts';
import type { Registry } from '../rulebook.ts';
import type { Battle } from '../state/battle.ts';
import type { BattleEvent } from '../state/events.ts';
import { reckoned } from '../state/reckonings.ts';
import type { Piece } from '../terrain/piece.ts';
import { enterList } from './enlisting.ts';
import { objectionsTo, waivingCommands } from './list-checks.ts';
import type { LobbyPlay } from './lobby.ts';
import { moveIn } from './moving-in.ts';
import { makeUpTime, nudge } from './nudges.ts';
import { seatingCommands } from './seating.ts';
import { armyOf } from './seats.ts';
import { terrainCommands } from './terrain.ts';

export function lobbyCommands(registry: Registry): Record<string, Command<Battle, BattleEvent>> {
  return {
    ...seatingCommands,
    nudge,
    'make-up-time': makeUpTime,
    'move-in': moveIn,
    'enter-list': enterList(registry),
    ...waivingCommands,
    ...terrainCommands,
  };
}

const markOfTerrain = memo((terrain: readonly Piece[]) =>
  fingerprint(
    [],
    // In thousandths of an inch, as whole numbers are much quicker to spell.
    allOf(terrain, ({ id, outline }) => [
      id,
      ...allOf(outline, ({ x, y }) => [Math.round(1000 * x), Math.round(1000 * y)]),
    ]),
  ),
);

/** It is part of the prompt's id, so nobody is ready for a table or an army that they have not seen. */
function markOfTerms({ table, units }: Battle): string {
  return fingerprint(
    [],
    [
      markOfTerrain(table.terrain),
      ...allOf(units, ({ name, points, models }) => [name, points, models.length]),
    ],
  );
}

function beReady(play: LobbyPlay, { seats }: Ask): void {
  play.announce({ type: 'ready', seat: must(seats[0], 'seat') });
}

export const readyQuestion: Question<Battle, BattleEvent> = {
  public: true,
  answer: z.unknown(),
  open(battle) {
    if (battle.stage !== 'mustering') return [];
    const terms = reckoned(battle, ['terms'], () => markOfTerms(battle));
    return battle.seats
      .filter((seat) => !battle.ready.includes(seat.id) && armyOf(battle, seat).length > 0)
      .filter((seat) => objectionsTo(battle, seat).length === 0)
      .map(({ id }) => ({
        id: `ready:${id}:${terms}`,
        seats: [id],
        title: 'Look over the table and the armies',
        action: 'Get ready',
        deadline: null,
      }));
  },
  resolve: beReady,
  byDefault: beReady,
};
