import type { BattleSetup } from '../battle/lobby/setup.ts';
import type { Battle } from '../battle/state/battle.ts';
import { ironVigil } from '../forces/samples/iron-vigil.ts';
import { rustborn } from '../forces/samples/rustborn.ts';
import { fieldOf } from '../games/battle.ts';
import { SPECTATOR } from '../kernel/audience.ts';
import { must } from '../kernel/refusal.ts';
import { BOTS } from './battle/bots.ts';
import type { Demo } from './demo.ts';

const NEWCOMER = 'p1';
const TURN_SHOWN = 3;

/** A bot has played both sides until the armies have met, and now it is the newcomer's turn. */
export const battleDemo: Demo = {
  setup: (): BattleSetup => ({
    title: 'The Gate at Harrow',
    mission: 'seize-ground',
    deployment: 'pitched-battle',
    table: { width: 48, depth: 48, theme: 'ruins', seed: 'harrow' },
    sides: [
      { name: ironVigil.name, list: ironVigil.lists[500], seats: [{ founder: true }] },
      { name: rustborn.name, list: rustborn.lists[500], seats: [{ bot: 'rush' }] },
    ],
  }),

  play(match, run, dice) {
    const battle = match.state as Battle;
    const bot = must(BOTS.rush, 'bot');
    for (let [prompt] = match.openPrompts(); prompt; [prompt] = match.openPrompts()) {
      const { id, kind, seats } = prompt;
      if (battle.turn >= TURN_SHOWN && kind === 'phase' && seats.includes(NEWCOMER)) return;
      const answer = kind === 'ready' ? {} : bot.answer(fieldOf(battle), prompt, dice);
      const type = answer === undefined ? 'apply-default' : 'answer';
      run({ type, prompt: id, answer }, { ...SPECTATOR, seats, organiser: answer === undefined });
    }
  },
};
