import { phaseOut } from '../../../battle/army-rules/necrons.ts';
import type { Field, Mission, Rule } from '../../../battle/field.ts';
import { finish, gameLength, judge, wipingOut } from '../../../battle/missions/ending.ts';
import { leaderOn } from '../../../battle/missions/victory-points.ts';
import { heavyLosses } from '../../../battle/morale/morale.ts';
import { task } from '../../../battle/procedure.ts';
import { figureOf } from '../../../battle/rulebook.ts';
import { layOut } from '../../../battle/set-up/armies.ts';
import type { Outcome } from '../../../battle/state/battle.ts';
import type { Figure } from '../../../battle/terms.ts';
import { must } from '../../../kernel/refusal.ts';
import { anyUnitClaims, faithOnLeadership, steadyUnderFire } from './changes.ts';
import { figure, SHARED_FIGURES, TERRAIN } from './figures.ts';
import { slayLeader } from './leader.ts';
import { type Bar, specialOrders } from './orders/special-orders.ts';
import { prepare, SET_UP } from './set-up.ts';

export const FAMILY = {
  family: 'Strike Force',
  lists: 'strike-force',
  points: 400,
  // SF-56. It is not bought, so every list from the book has it.
  bans: /^combat squads?\b/i,
};

/** SF-16. */
const TABLES = { 'short edges': { width: 72, depth: 48 }, '4x4': { width: 48, depth: 48 } };

/** What a mission has to say for itself. */
interface Orders extends Omit<Mission, keyof typeof FAMILY | 'table' | 'sides' | 'text'> {
  /** A text that quotes figures is given them by name, and the turn limit as `turns`. */
  text: string | ((the: (name: string) => number) => string);
  table: keyof typeof TABLES;
  terrain: keyof typeof TERRAIN;
  mostSides?: number;
  /** If it has a limit, though a club or the players can give any mission one. */
  turns?: number;
  /** Once the last turn is over. If left out, the best score wins. */
  outOfTime?(field: Field): Outcome;
  bars?: Bar;
}

export function onScore(field: Field, rule: Outcome['rule']): Outcome {
  const { mission } = field.rules;
  const score = mission.score(field);
  const figures = score.toSorted((one, other) => other - one).join(' to ');
  return {
    winner: leaderOn(score),
    because: `on ${mission.scoreName.toLowerCase()}, ${figures}`,
    rule,
  };
}

function turnLimit({ id, rule, outOfTime }: Orders): Rule {
  const limitOf = (field: Field): number =>
    field.battle.settings.turns ?? figureOf(field, `${id}-turns`);
  const callTime = task(`${id}-time`, (referee) => {
    if (!judge(referee)) finish(referee, outOfTime?.(referee) ?? onScore(referee, rule));
  });
  return {
    id: rule,
    name: 'Turn limit',
    procedures: [callTime],
    gameTurnEnds: (field) => (field.battle.turn === limitOf(field) ? [callTime()] : undefined),
    bulletins(field) {
      const [{ turn }, limit] = [field.battle, limitOf(field)];
      if (turn === 0 || limit === 0) return undefined;
      return [
        turn === limit
          ? { text: 'This is the last turn', rule, reminder: true }
          : { text: `Turn ${turn} of ${limit}`, rule },
      ];
    },
  };
}

/** A mission under all of Strike Force's rules. */
export function mission(orders: Orders): Mission {
  const { table, terrain, mostSides = 2, turns = 0, outOfTime: _, bars, text, ...own } = orders;
  const limit = `${own.id}-turns`;
  const figures: Record<string, Figure> = {
    [limit]: figure(`${own.name}: turns, or 0 for no limit`, own.rule, turns, 0, 30),
    ...own.figures,
    [`${terrain}-terrain`]: TERRAIN[terrain],
    ...SHARED_FIGURES,
  };
  function textWith(changed: Record<string, number>): string {
    if (typeof text === 'string') return text;
    return text((name) => {
      const key = name === 'turns' ? limit : name;
      return changed[key] ?? must(figures[key], key).usual;
    });
  }
  return {
    ...own,
    ...FAMILY,
    sides: { least: 2, most: mostSides },
    table: {
      ...TABLES[table],
      coverage: TERRAIN[terrain].usual / 100,
      figure: `${terrain}-terrain`,
    },
    figures,
    text: textWith({}),
    textWith,
    setUp: [prepare(), layOut(), ...own.setUp],
    // SF-13, SF-16 and SF-53.
    without: [heavyLosses.name, gameLength.name, wipingOut.name, phaseOut.name],
    rules: [
      steadyUnderFire,
      anyUnitClaims,
      faithOnLeadership,
      ...own.rules,
      turnLimit(orders),
      ...specialOrders(bars),
    ],
    procedures: [...SET_UP, slayLeader, ...(own.procedures ?? [])],
  };
}
