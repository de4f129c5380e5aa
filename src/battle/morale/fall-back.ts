import { mapped, only } from '../../kernel/arrays.ts';
import { must } from '../../kernel/refusal.ts';
import type { Field, Rule } from '../field.ts';
import { against } from '../forbidding.ts';
import { middle } from '../geometry/point.ts';
import { mark } from '../marks.ts';
import { coherencyOf, paceOf } from '../movement/pace.ts';
import { adjustedByHand, travel } from '../movement/travel.ts';
import { procedure, task } from '../procedure.ts';
import { rollDice, show, sum } from '../rolls.ts';
import { sideOf, unitOf } from '../state/battle.ts';
import { isMarked, type Unit, type UnitId } from '../state/unit.ts';
import { onEdge } from '../table/edges.ts';
import { enemiesOf, ownModels } from '../units.ts';
import { destroy } from '../wounds/casualties.ts';
import { type Nerve, nerveOf, testNerve } from './nerve.ts';

/** CORE-53. Given `inches`, it rolls for none. */
export const fallBack = procedure<{ unit: UnitId; inches?: number }>('fall-back', {
  roll(referee, locals) {
    const unit = unitOf(referee.battle, locals.unit);
    if (unit.where !== 'table') return 'done';
    if (!unit.fallingBack) {
      referee.announce({ type: 'nerve-changed', unit: unit.id, fallingBack: true });
      referee.announce({ type: 'unmarked', unit: unit.id, id: 'gone-to-ground' });
    }
    if (locals.inches !== undefined) return { go: 'flee' };
    const dice = rollDice(referee.dice, 'fall back', paceOf(referee, unit, 'fall-back').dice);
    const inches = sum(dice);
    show(referee, dice, {
      unit: unit.id,
      what: 'to fall back',
      result: `${inches}"`,
      rule: 'CORE-53',
    });
    return { go: 'flee', locals: { unit: unit.id, inches } };
  },

  flee(referee, { unit: id, inches = 0 }) {
    const { battle, ground } = referee;
    const unit = unitOf(battle, id);
    const { edge } = sideOf(battle, unit.side ?? battle.active);
    const pace = paceOf(referee, unit, 'fall-back', { reach: inches });
    const route = ground.retreat(battle, unit, edge, pace);
    if (typeof route === 'string') {
      const text = route === 'trapped' ? 'had no way to fall back' : 'fled the table';
      referee.announce({ type: 'remarked', unit: id, text, rule: 'CORE-53' });
      destroy(referee, unit, { fled: route === 'off-table' });
      return 'done';
    }
    const title = `${unit.name} must fall back ${inches}"`;
    const asking = { title, rule: 'CORE-53', routine: 'fall-back', toward: edge } as const;
    const move = adjustedByHand(referee, unit, route, pace, asking);
    if (unit.foes.length > 0) referee.announce({ type: 'disengaged', unit: id });
    mark(referee, unit, 'moved', 'own-turn', { value: move.distance });
    travel(referee, unit, move, pace, 'falls back');
    return 'done';
  },
});

const REGROUP_CLEARANCE = 6;

function whyNotRegroup(field: Field, unit: Unit, { waives }: Nerve): string | undefined {
  const { battle, ground } = field;
  if (waives === 'all') return undefined;
  if (!waives && 2 * ownModels(battle, unit).length < unit.mustered) return 'under half strength';
  if (!ground.isCoherent(battle, unit, coherencyOf(field, unit))) return 'out of coherency';
  const enemies = enemiesOf(battle, unit.side);
  const near = ground.isNear(battle, unit, enemies, REGROUP_CLEARANCE, 'an enemy');
  return near ? `an enemy is within ${REGROUP_CLEARANCE}"` : undefined;
}

/** CORE-55. */
const regroup = task<UnitId>('regroup', (referee, id) => {
  const unit = unitOf(referee.battle, id);
  if (!unit.fallingBack || unit.where !== 'table') return;
  const nerve = nerveOf(referee, unit, 'regroup');
  const why = whyNotRegroup(referee, unit, nerve);
  if (why) {
    const text = `could not regroup: ${why}`;
    referee.announce({ type: 'remarked', unit: id, text, rule: 'CORE-55' });
  }
  const testing = { what: 'to regroup', rule: 'CORE-55', nerve } as const;
  if (why || !testNerve(referee, unit, 'regroup', testing).passed) {
    referee.queue(fallBack({ unit: id }));
    return;
  }
  referee.announce({ type: 'nerve-changed', unit: id, fallingBack: false });
  if (!nerve.unshaken) mark(referee, unit, 'regrouped', 'turn-end');
});

const REGROUP_MOVE = 3;

export const fallingBack: Rule = {
  id: 'CORE-54',
  name: 'Falling back',
  procedures: [fallBack, regroup],
  phaseStarts({ battle }) {
    if (battle.phase !== 'movement') return undefined;
    return mapped(
      only(battle.units, (unit) => unit.fallingBack && unit.side === battle.active),
      ({ id }) => regroup(id),
    );
  },
  pace: ({ battle }, unit, way, { reach }) =>
    (way === 'move' || way === 'walk') && battle.phase === 'movement' && isMarked(unit, 'regrouped')
      ? { reach: Math.min(reach, REGROUP_MOVE) }
      : undefined,
  compels({ battle }, unit, way) {
    if (!unit.fallingBack || way !== 'run') return undefined;
    const { edge } = sideOf(battle, must(unit.side, 'side'));
    return { to: onEdge(battle.table, edge, middle(unit.models)) };
  },
  forbids: against(['move', 'embark', 'assault', 'special'], (_field: unknown, unit: Unit) =>
    unit.fallingBack ? 'it is falling back' : undefined,
  ),
};
