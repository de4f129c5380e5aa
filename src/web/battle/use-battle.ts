import { useMemo } from 'react';
import type { Field } from '../../battle/field.ts';
import type { Battle, Seat } from '../../battle/state/battle.ts';
import { fieldOf } from '../../games/battle.ts';
import type { Prompt } from '../../kernel/prompt.ts';
import { type OpenGame, useGame } from '../shared/game.tsx';

export interface OpenBattle extends OpenGame<Battle> {
  battle: Battle;
  field: Field;
  /** The seats that this page plays: none for a spectator, and several on a shared device. */
  own: Seat[];
  /** What this page is being asked. */
  prompt: Prompt | undefined;
  /** Whom it plays just now: whoever is being asked, or else whose turn it is. */
  seat: Seat | undefined;
}

/** What interrupts comes first. */
const URGENCY = ['proposal', 'choice', 'deploy', 'phase'];

export function mostUrgent(prompts: readonly Prompt[]): Prompt | undefined {
  return URGENCY.flatMap((kind) => prompts.filter((prompt) => prompt.kind === kind))[0];
}

export function useBattle(): OpenBattle {
  const game = useGame<Battle>();
  const battle = game.view;
  const field = useMemo(() => fieldOf(battle), [battle]);
  const own = battle.seats.filter(({ id }) => game.seats.includes(id));
  const prompt = mostUrgent(
    game.prompts.filter(({ seats }) => own.some(({ id }) => seats.includes(id))),
  );
  const seat =
    own.find(({ id }) => prompt?.seats.includes(id)) ??
    own.find(({ side }) => side === battle.active) ??
    own[0];
  return { ...game, battle, field, own, prompt, seat };
}
