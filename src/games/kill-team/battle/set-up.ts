import { askWhich } from '../../../battle/asking.ts';
import type { Rule } from '../../../battle/field.ts';
import { middle, type Point } from '../../../battle/geometry/point.ts';
import { task } from '../../../battle/procedure.ts';
import { rollOff, show } from '../../../battle/rolls.ts';
import { deployArmies } from '../../../battle/set-up/armies.ts';
import { zoneOf } from '../../../battle/set-up/restrictions.ts';
import { chooseZones, quarters } from '../../../battle/set-up/zones.ts';
import type { Battle } from '../../../battle/state/battle.ts';
import type { SideId } from '../../../battle/state/unit.ts';
import { centreOf } from '../../../battle/table/edges.ts';
import { d6 } from '../../../kernel/dice.ts';
import type { RuleId } from '../../../kernel/refusal.ts';
import { breakUpSquads } from './singles.ts';
import { nameSpecialists } from './specialists.ts';

const CLEAR_OF_CENTRE = 9;
const STARTS_ON = 2;

/** At a real table, says what to do by hand, and waits until it is done. */
export const instruction = task<{ title: string; rule: RuleId }>(
  'kill-team-instruction',
  ({ battle }, { title, rule }) => {
    if (!battle.table.real) return;
    const question = { side: battle.active, title, rule };
    askWhich(battle, question, ['Done', 'Skip it'], (label) => ({ label }));
  },
);

/** What every mission begins with. */
export const formTeams = task('form-kill-teams', (referee) => {
  referee.queue(breakUpSquads(), nameSpecialists());
});

/** Its winner has no choice but to be first. */
export const rollForFirst = task<{ what: string; rule: RuleId }>(
  'roll-for-first',
  (referee, { what, rule }) => {
    const order = rollOff(referee, referee.battle.order, what, rule);
    referee.announce({ type: 'order-set', order });
  },
);

const rollToStart = task('roll-to-start', (referee) => {
  const { order } = referee.battle;
  const face = d6(referee.dice, 'first turn');
  const result = face >= STARTS_ON ? 'they start' : 'the enemy starts';
  const what = 'for the first turn';
  show(referee, [face], { side: order[0], what, needed: STARTS_ON, result, rule: 'CORE-110' });
  if (face < STARTS_ON) referee.announce({ type: 'order-set', order: order.toReversed() });
});

/** CORE-110. */
export const takeQuarters = task('take-quarters', (referee) => {
  referee.queue(
    rollForFirst({ what: 'to pick a quarter', rule: 'CORE-110' }),
    chooseZones(quarters(referee.battle.table, CLEAR_OF_CENTRE)),
  );
});

/** CORE-110. */
export const deployAndStart = task('deploy-kill-teams', (referee) =>
  referee.queue(deployArmies(), rollToStart()),
);

export const noReserves: Rule = {
  id: 'CORE-110',
  name: 'No reserves',
  forbids: { reserve: () => 'a kill team has no reserves' },
};

/** The corner of the table that its quarter has. */
export function cornerOf(battle: Battle, side: SideId): Point {
  const { width, depth } = battle.table;
  const [own, centre] = [middle(zoneOf(battle, side).inside), centreOf(battle.table)];
  return { x: own.x < centre.x ? 0 : width, y: own.y < centre.y ? 0 : depth };
}

export const SET_UP = [
  instruction,
  formTeams,
  breakUpSquads,
  nameSpecialists,
  rollForFirst,
  takeQuarters,
  deployAndStart,
  rollToStart,
];
