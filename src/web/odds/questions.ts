import type { Edge } from '../../battle/attacks/attack.ts';
import {
  fightingOdds,
  hullOdds,
  leadershipOdds,
  shootingOdds,
  type WoundOdds,
} from '../../battle/odds/odds.ts';
import { type Figure, likelyRows, MELEE_EDGES, percent } from '../../battle/odds/terms.ts';
import type { RuleId } from '../../kernel/refusal.ts';
import type { Bar } from './chart.tsx';

export const USUAL = {
  shots: 10,
  attacks: 10,
  bs: 4,
  ws: 4,
  enemyWs: 4,
  strength: 4,
  toughness: 4,
  armour: 10,
  poison: 4,
  ld: 8,
  modifier: 0,
};

export type Switch = Edge | 'open-topped' | 'morale';
export type Figures = typeof USUAL & Partial<Record<Figure, number>>;

export interface Answer {
  headline: string;
  heading: string;
  bars: Bar[];
  full: number;
}

/** One kind of thing that the calculator works out. */
interface Question {
  name: string;
  figures: Figure[];
  switches: readonly Switch[];
  rules: RuleId[];
  answer(figures: Figures, on: Switch[]): Answer;
}

const edgesOf = (on: Switch[]): Edge[] =>
  on.filter((each) => each !== 'open-topped' && each !== 'morale');

function ofWounds({ mean, distribution }: WoundOdds): Answer {
  return {
    headline: `${mean.toFixed(2)} unsaved wounds on average`,
    heading: 'Wounds',
    bars: likelyRows(distribution).map(({ wounds, exactly, atLeast }) => ({
      label: String(wounds),
      chance: exactly,
      atLeast,
    })),
    full: Math.max(...distribution),
  };
}

export const QUESTIONS = {
  shoot: {
    name: 'Shoot',
    figures: ['shots', 'bs', 'strength', 'ap', 'toughness', 'save', 'cover', 'invulnerable'],
    switches: ['twin-linked', 'rending', 'poisoned', 'sniper'],
    rules: ['CORE-18', 'CORE-19', 'CORE-20'],
    answer: (figures, on) => ofWounds(shootingOdds({ ...figures, edges: edgesOf(on) }, figures)),
  },
  vehicle: {
    name: 'Vehicle',
    figures: ['shots', 'bs', 'strength', 'ap', 'armour', 'cover'],
    switches: ['twin-linked', 'melta', 'ordnance', 'lance', 'rending', 'open-topped'],
    rules: ['CORE-18', 'CORE-62', 'CORE-64'],
    answer(figures, on) {
      const { glance, penetrate, destroy } = hullOdds(
        { ...figures, edges: edgesOf(on) },
        { ...figures, openTopped: on.includes('open-topped') },
      );
      const bars = [
        { label: 'Glance', chance: glance },
        { label: 'Penetration', chance: penetrate },
        { label: 'Wreck', chance: destroy },
      ];
      return {
        headline: `${percent(destroy)} to wreck it`,
        heading: 'At least one',
        bars,
        full: 1,
      };
    },
  },
  fight: {
    name: 'Fight',
    figures: ['attacks', 'ws', 'strength', 'enemyWs', 'toughness', 'save', 'invulnerable'],
    switches: MELEE_EDGES,
    rules: ['CORE-45', 'CORE-19', 'CORE-46'],
    answer: (figures, on) =>
      ofWounds(
        fightingOdds({ ...figures, edges: edgesOf(on) }, { ...figures, ws: figures.enemyWs }),
      ),
  },
  leadership: {
    name: 'Ld test',
    figures: ['ld', 'modifier'],
    switches: ['morale'],
    rules: ['CORE-2', 'CORE-52'],
    answer({ ld, modifier }, on) {
      const { pass } = leadershipOdds(ld + modifier, on.includes('morale'));
      return {
        headline: `${percent(pass)} to pass`,
        heading: 'Result',
        bars: [
          { label: 'Pass', chance: pass },
          { label: 'Fail', chance: 1 - pass },
        ],
        full: 1,
      };
    },
  },
} satisfies Record<string, Question>;

export type Kind = keyof typeof QUESTIONS;
