import { battleSetupSchema, type ParsedSetup } from '../src/battle/lobby/setup.ts';
import { Bout } from '../src/bots/battle/bout.ts';
import type { ArmyList } from '../src/forces/army-list.ts';
import { rapidFire } from '../src/forces/samples/armoury.ts';
import { chitinTide } from '../src/forces/samples/chitin-tide.ts';
import { infantry } from '../src/forces/samples/recruits.ts';
import { rustborn } from '../src/forces/samples/rustborn.ts';
import { must } from '../src/kernel/refusal.ts';
import { hordeOf } from './horde.ts';
import type { Figure } from './measure.ts';

const [WARM_UP, GAMES] = [1000, 1000];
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

/** In milliseconds, over whole battles among terrain. The bots' thinking is no part of a command. */
export function slowCommand(models: number, battles = 15, clock = () => performance.now()): number {
  const sides = [rustborn, chitinTide].map(({ lists }) => ({
    list: hordeOf(lists[1500], models / 2),
    seats: [{ bot: 'rush' }],
  }));
  const timesIn = (seed: string): number[] => {
    const bout = new Bout(battleSetupSchema.parse({ table: { seed }, sides }), seed);
    const times: number[] = [];
    for (let command = bout.think(); command; command = bout.think()) {
      const start = clock();
      bout.obey(command);
      times.push(clock() - start);
    }
    return times;
  };
  const timesOver = (seed: string): number[] =>
    Array.from({ length: battles }, (_, at) => timesIn(`${seed}:${at}`)).flat();
  timesOver('warm-up');
  const times = timesOver('timed').sort((one, other) => one - other);
  return must(times[Math.floor(0.99 * times.length)], 'time');
}

/** From mustering to the result, through the kernel as a live game goes. */
export function battleFigures(): Figure[] {
  return [
    {
      name: 'Whole battles between rush bots, ten single models a side',
      value: gamesASecond(smallBattle(10)),
      unit: 'games a second',
      target: { atLeast: 300 },
      baseline: {
        name: 'the same models as one squad a side',
        value: gamesASecond(smallBattle(1)),
      },
    },
    {
      name: 'A command in a battle of 200 models, at the 99th percentile',
      value: slowCommand(200),
      unit: 'ms',
      target: { atMost: 10 },
      baseline: { name: 'one of 40 models', value: slowCommand(40) },
    },
  ];
}
