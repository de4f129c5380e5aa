import type { Mission } from '../../battle/field.ts';
import { battleSetupSchema, type ParsedSetup } from '../../battle/lobby/setup.ts';
import { THEMES } from '../../battle/terrain/themes.ts';
import type { ArmyList } from '../../forces/army-list.ts';
import { SAMPLE_ARMIES } from '../../forces/samples/sample-armies.ts';
import { pick, seededDice } from '../../kernel/dice.ts';
import { must } from '../../kernel/refusal.ts';
import type { Outcome } from '../simulator.ts';
import { Bout } from './bout.ts';

export interface Contestant {
  bot: string;
  list: ArmyList;
}

/** What is the same in every game of a run. It is plain data, so it can be sent to another thread. */
export interface Matchup {
  mission: string;
  contestants: Contestant[];
  /** The mission's own, if left out. */
  coverage?: number;
}

/** The list of that sample army which is nearest in size to the mission's. */
export function sampleForce({ points }: Mission, army: number): ArmyList {
  const { lists } = must(SAMPLE_ARMIES[army % SAMPLE_ARMIES.length], 'army');
  const off = ({ pointsLimit = 0 }: ArmyList): number => Math.abs(pointsLimit - points);
  return Object.values(lists).reduce((best, list) => (off(list) < off(best) ? list : best));
}

const USUAL = battleSetupSchema.omit({ sides: true }).parse({});

/** The contestants move round one side for each game, and every game has a table of its own. */
export function setupOf(matchup: Matchup, seed: string, number: number): ParsedSetup {
  const { mission, contestants, coverage } = matchup;
  const theme = pick(seededDice(seed, 'table'), 'theme', Object.keys(THEMES));
  const sides = contestants.map((_, side) => {
    const { bot, list } = must(contestants[(side + number) % contestants.length], 'contestant');
    return { list, seats: [{ bot }] };
  });
  return { ...USUAL, mission, table: { ...USUAL.table, coverage, theme, seed }, sides };
}

/** In a draw, all share first place. */
export function playMatchup(matchup: Matchup, seed: string, number: number): Outcome {
  const bout = new Bout(setupOf(matchup, seed, number), seed);
  const { result, sides } = bout.playOut();
  const { decisions } = bout;
  if (!result) return { decisions };
  const first = result.winner === null ? sides.map(({ id }) => id) : [result.winner];
  return { decisions, winners: first.map((side) => (side + number) % sides.length) };
}
