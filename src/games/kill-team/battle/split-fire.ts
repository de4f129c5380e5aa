import { answeringFor, askWhichUnit } from '../../../battle/asking.ts';
import { whyUnable } from '../../../battle/deeds.ts';
import type { Field, Referee, Rule } from '../../../battle/field.ts';
import { objectionTo } from '../../../battle/forbidding.ts';
import { isWithin } from '../../../battle/geometry/point.ts';
import { mark } from '../../../battle/marks.ts';
import { procedure } from '../../../battle/procedure.ts';
import { firing } from '../../../battle/shooting/firing.ts';
import { RAPID_FIRE_RANGE, weaponsOf } from '../../../battle/shooting/gunners.ts';
import type { Salvo } from '../../../battle/shooting/salvo.ts';
import { volleyOf } from '../../../battle/shooting/volley.ts';
import { unitOf } from '../../../battle/state/battle.ts';
import { isMarked, type Unit, type UnitId } from '../../../battle/state/unit.ts';
import { enemiesOf, isBlank, isVehicle, typeOf } from '../../../battle/units.ts';
import { mapped } from '../../../kernel/arrays.ts';
import { must, refuse } from '../../../kernel/refusal.ts';
import { holds } from './figures.ts';

const SHOT_AT = '_shot-at:';

/** One shot of a weapon, which must be able to fire `of` them at whoever takes it. */
interface Shot {
  weapon: string;
  number: number;
  of: number;
}

interface Splitting {
  unit: UnitId;
  /** Those still to be given a target. */
  shots?: Shot[];
  aimed?: (Shot & { target: UnitId })[];
}

/** As it was before its first shot. */
function unfired(unit: Unit): Unit {
  return { ...unit, marks: unit.marks.filter(({ id }) => id !== 'shot') };
}

function targetsFor(field: Field, unit: Unit): Unit[] {
  const { battle, ground } = field;
  const gapTo = (target: Unit): number => ground.reckon(battle, unit, target) ?? 0;
  const rested = { ...field, battle: { ...battle, units: battle.units.with(unit.id, unit) } };
  return enemiesOf(battle, unit.side)
    .filter((target) => !isBlank(battle, target) && !whyUnable(rested, unit, 'shoot', target))
    .sort((one, other) => gapTo(one) - gapTo(other));
}

/** Ruling: a rapid fire weapon splits its two shots only between targets that are both within 12". */
function salvoAt(field: Field, unit: Unit, target: Unit, { weapon, of }: Shot): Salvo | undefined {
  return volleyOf(field, unit, target, { weapons: [weapon] }).find(({ shots }) => shots >= of);
}

/** Ruling: a psychic power is one casting, at one target. */
function shotsIn(salvos: Salvo[]): Shot[] {
  return salvos.flatMap(({ name: weapon, shots, arm }) => {
    const parts = arm.traits.includes('psychic') ? 1 : shots;
    return Array.from({ length: parts }, (_, at) => ({ weapon, number: at + 1, of: parts }));
  });
}

/** CORE-32: a master-crafted weapon's one re-roll goes with its first shot. */
function partOf(salvo: Salvo, { number, of }: Shot, count: number): Salvo {
  const traits = salvo.arm.traits.filter((trait) => number === 1 || trait !== 'master-crafted');
  return { ...salvo, arm: { ...salvo.arm, traits }, shots: of === 1 ? salvo.shots : count };
}

function volleyAt(field: Field, unit: Unit, target: Unit, shots: Shot[]): Salvo[] {
  return shots.flatMap((shot) => {
    const alike = shots.filter(({ weapon }) => weapon === shot.weapon);
    const salvo = alike[0] === shot && salvoAt(field, unit, target, shot);
    return salvo ? partOf(salvo, shot, alike.length) : [];
  });
}

function letFly(referee: Referee, unit: Unit, target: Unit, salvos: Salvo[]): void {
  if (salvos.length === 0) {
    const text = `could not reach ${target.name}`;
    referee.announce({ type: 'remarked', unit: unit.id, text, rule: 'CORE-109' });
    return;
  }
  referee.announce({ type: 'fired', unit: unit.id, target: target.id });
  mark(referee, unit, `${SHOT_AT}${target.id}`, 'turn-end');
  if (salvos.some(({ braced }) => braced)) mark(referee, unit, 'fired-heavy', 'turn-end');
  referee.queue(firing({ unit: unit.id, target: target.id, salvos }));
}

const splitShots = procedure<Splitting>('split-fire', {
  /** Its first target settles which weapons it fires, and how often. */
  first(referee, locals) {
    const { battle } = referee;
    const unit = unitOf(battle, locals.unit);
    const title = `Whom does ${unit.name} shoot at first?`;
    const question = { ...answeringFor(battle, unit), title, rule: 'CORE-109' } as const;
    const target =
      askWhichUnit(battle, question, targetsFor(referee, unit)) ??
      refuse('cannot-shoot', `${unit.name} has nobody to shoot at.`, 'CORE-17');
    const [shot, ...shots] = shotsIn(volleyOf(referee, unit, target));
    mark(referee, unit, 'shot', 'turn-end');
    if (!shot) letFly(referee, unit, target, []);
    const aimed = shot ? [{ ...shot, target: target.id }] : [];
    return { go: 'fire', locals: { ...locals, shots, aimed } };
  },

  fire(referee, { unit: id, shots = [], aimed = [] }) {
    const { battle } = referee;
    const unit = unitOf(battle, id);
    if (unit.where === 'destroyed') return 'done';
    const [first] = aimed;
    if (!first) return shots.length > 0 ? { go: 'aim' } : 'done';
    if (shots.length > 0 && holds(referee, 'splits-declared')) return { go: 'aim' };
    const target = unitOf(battle, first.target);
    const its = aimed.filter((shot) => shot.target === target.id);
    if (target.where === 'table')
      letFly(referee, unit, target, volleyAt(referee, unfired(unit), target, its));
    const rest = aimed.filter((shot) => !its.includes(shot));
    return { go: 'fire', locals: { unit: id, shots, aimed: rest } };
  },

  aim(referee, { unit: id, shots: [next, ...shots] = [], aimed = [] }) {
    const { battle } = referee;
    const [unit, shot] = [unfired(unitOf(battle, id)), must(next, 'shot')];
    const targets = targetsFor(referee, unit).filter(
      (target) => battle.table.real || salvoAt(referee, unit, target, shot),
    );
    const which = shot.of > 1 ? `shot ${shot.number} of ${shot.of}` : 'the shot';
    const title = `${unit.name}: who takes ${which} from ${shot.weapon}?`;
    const question = { ...answeringFor(battle, unit), title, rule: 'CORE-109' } as const;
    const target = askWhichUnit(battle, question, targets);
    const more = target ? [{ ...shot, target: target.id }] : [];
    return { go: 'fire', locals: { unit: id, shots, aimed: [...aimed, ...more] } };
  },
});

/** How far off it could have shots to split. The finer points are left until it tries. */
function splittingRange(field: Field, unit: Unit): number {
  const arms = weaponsOf(field, unit);
  const manyHanded =
    isVehicle(field.battle, unit) || typeOf(field.battle, unit) === 'monstrous-creature';
  const ranges = mapped(arms, ({ kind, shots = 1, range = RAPID_FIRE_RANGE }) => {
    if (shots > 1 || (manyHanded && arms.length > 1)) return range;
    return kind === 'rapid-fire' ? RAPID_FIRE_RANGE : -1;
  });
  return Math.max(-1, ...ranges);
}

function couldSplit(field: Field, unit: Unit): boolean {
  const { battle, ground } = field;
  if (battle.phase !== 'shooting' || objectionTo(field, unit, 'shoot')) return false;
  const range = splittingRange(field, unit);
  if (range < 0) return false;
  const isNear = (enemy: Unit): boolean =>
    !isBlank(battle, enemy) &&
    (!battle.settings.measuring || isWithin(ground.reckon(battle, unit, enemy) ?? 0, range));
  const isTarget = (enemy: Unit): boolean => !objectionTo(field, unit, 'shoot', enemy);
  const near = enemiesOf(battle, unit.side).filter(isNear);
  const first = near.length > 1 ? near.findIndex(isTarget) : -1;
  return first >= 0 && near.slice(first + 1).some(isTarget);
}

function hasSplitFire({ marks }: Unit): boolean {
  return marks.some(({ id }) => id.startsWith(SHOT_AT));
}

export const splitFire: Rule = {
  id: 'CORE-109',
  name: 'Split fire',
  procedures: [splitShots],
  offersOptions: true,
  offers: (field, unit) =>
    couldSplit(field, unit)
      ? [
          {
            id: 'split-fire',
            label: 'Split fire',
            about: 'It gives each of its shots a target of its own.',
            rule: 'CORE-109',
            optional: true,
            begin: () => splitShots({ unit: unit.id }),
          },
        ]
      : undefined,
  forbids: {
    // Ruling: it may assault any of those that it shot at.
    assault: (_field, unit, target) =>
      target && hasSplitFire(unit) && !isMarked(unit, `${SHOT_AT}${target.id}`)
        ? 'it shot at others'
        : undefined,
  },
};
