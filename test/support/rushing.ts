import { rush } from '../../src/bots/battle/rush.ts';
import { fieldOf } from '../../src/games/battle.ts';

/** What a player would send who plays as the rush bot does. */
export function rushing(battle, prompt, whims) {
  if (prompt.kind === 'ready') return {};
  const usual = prompt.kind === 'choice' ? battle.choice.usual : { do: 'done' };
  return rush.answer(fieldOf(battle), prompt, whims) ?? usual;
}
