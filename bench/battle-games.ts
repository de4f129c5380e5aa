import { battleSetupSchema, type ParsedSetup } from '../src/battle/lobby/setup.ts';
import { Bout } from '../src/bots/battle/bout.ts';
import type { ArmyList } from '../src/forces/army-list.ts';
import { rapidFire } from '../src/forces/samples/armoury.ts';
import { infantry } from '../src/forces/samples/recruits.ts';
import type { Bench } from './measure.ts';

const [WARM_UP, GAMES] = [300, 900];
const { cost, ...soldier } = infantry(
  'Soldier',
  16,
  [4, 4, 4, 4, 1, 4, 1, 8, 3],
  rapidFire('Rifle', [24, 4, 5]),
);

/** Ten models a side, in so many units, on a bare table for five turns. */
export function smallBattle(units: number): ParsedSetup {
  const count = 10 / units;
  const list: ArmyList = {
    name: 'Ten soldiers',
    units: Array.from({ length: units }, (_, at) => ({
      id: `unit-${at}`,
      name: `Unit ${at + 1}`,
      slot: 'Troops',
      points: cost * count,
      models: [{ ...soldier, count }],
      rules: [],
    })),
    specialists: [],
    answers: {},
  };
  const side = { list, seats: [{ bot: 'rush' }] };
  return battleSetupSchema.parse({
    mission: 'annihilation',
    deployment: 'pitched-battle',
    settings: { turns: 5 },
    table: { width: 48, depth: 48, coverage: 0 },
    sides: [side, side],
  });
}

function gamesASecond(setup: ParsedSetup): number {
  function play(games: number, seed: string): void {
    for (let game = 0; game < games; game++) {
      if (!new Bout(setup, `${seed}:${game}`).playOut().result) throw new Error('A game stalled');
    }
  }
  play(WARM_UP, 'warm-up');
  const start = performance.now();
  play(GAMES, 'timed');
  return (1000 * GAMES) / (performance.now() - start);
}

/** From mustering to the result, with the bots' thinking, through the kernel as a live game goes. */
export const battleGames: Bench = async () => [
  {
    name: 'Whole battles between rush bots, ten single models a side',
    value: gamesASecond(smallBattle(10)),
    unit: 'games a second',
    target: { atLeast: 300 },
    baseline: { name: 'the same models as one squad a side', value: gamesASecond(smallBattle(1)) },
  },
];
