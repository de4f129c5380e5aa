import type { BattleSetup } from '../battle/lobby/setup.ts';
import type { Battle } from '../battle/state/battle.ts';
import { ironVigil } from '../forces/samples/iron-vigil.ts';
import { rustborn } from '../forces/samples/rustborn.ts';
import { fieldOf } from '../games/battle.ts';
import type { HeroicSetup } from '../games/heroic/battle/founding.ts';
import { nightRaid } from '../games/heroic/scenario/shipped/night-raid.ts';
import { SPECTATOR } from '../kernel/audience.ts';
import { must } from '../kernel/refusal.ts';
import { BOTS } from './battle/bots.ts';
import type { Demo } from './demo.ts';

const NEWCOMER = 'p1';

/** A bot plays for everybody, until the newcomer has a phase to play in that turn. */
function playUntil(turn: number, botId: string): Demo['play'] {
  return (match, run, dice) => {
    const battle = match.state as Battle;
    const bot = must(BOTS[botId], 'bot');
    for (let [prompt] = match.openPrompts(); prompt; [prompt] = match.openPrompts()) {
      const { id, kind, seats } = prompt;
      if (battle.turn >= turn && kind === 'phase' && seats.includes(NEWCOMER)) return;
      const answer = kind === 'ready' ? {} : bot.answer(fieldOf(battle), prompt, dice);
      const type = answer === undefined ? 'apply-default' : 'answer';
      run({ type, prompt: id, answer }, { ...SPECTATOR, seats, organiser: answer === undefined });
    }
  };
}

/** A bot has played both sides until the armies have met, and now it is the newcomer's turn. */
export const battleDemo: Demo = {
  setup: (): BattleSetup => ({
    title: 'The Gate at Harrow',
    mission: 'seize-ground',
    deployment: 'pitched-battle',
    table: { width: 48, depth: 48, theme: 'ruins', seed: 'harrow' },
    sides: [
      { name: ironVigil.name, list: ironVigil.lists[500], seats: [{ founder: true }] },
      { name: rustborn.name, list: rustborn.lists[500], seats: [{ bot: 'tactician' }] },
    ],
  }),

  play: playUntil(3, 'rush'),
};

/** The newcomer leads the raid, and is its game master too. No sentry has yet moved. */
export const heroicDemo: Demo = {
  setup: (): HeroicSetup => ({
    mission: 'heroic',
    scenario: nightRaid,
    seats: nightRaid.sides
      .flatMap(({ players }) => players.map(() => ({ bot: 'tactician' })))
      .map((seat, at) => (at === 0 ? { founder: true } : seat)),
  }),
  play: playUntil(1, 'sneak'),
};
