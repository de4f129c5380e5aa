import type { UnitType } from '../../forces/vocabulary.ts';
import type { Field } from '../field.ts';
import { prohibition } from '../forbidding.ts';
import { type Battle, bodyOf, kitOf } from '../state/battle.ts';
import type { Kit } from '../state/kit.ts';
import { EDGES } from '../state/places.ts';
import { isMarked, markOf, type Unit } from '../state/unit.ts';
import type { Stride, Way } from '../terms.ts';
import { isVehicle, ownModels, sharesRule } from '../units.ts';

interface Legs {
  move: number;
  assault: number;
  /** Dice. */
  fallBack: number;
  going: 'slows' | 'dangerous' | 'flies';
}

const ON_FOOT: Legs = { move: 6, assault: 6, fallBack: 2, going: 'slows' };
const ON_PAWS: Legs = { move: 6, assault: 12, fallBack: 3, going: 'slows' };

/** CORE-14, CORE-59 and CORE-67. Ruling: artillery moves as infantry. */
const LEGS: Record<UnitType, Legs> = {
  infantry: ON_FOOT,
  'jump-infantry': { move: 12, assault: 6, fallBack: 3, going: 'flies' },
  'jet-pack': { move: 6, assault: 6, fallBack: 3, going: 'flies' },
  beast: ON_PAWS,
  cavalry: ON_PAWS,
  bike: { move: 12, assault: 6, fallBack: 3, going: 'dangerous' },
  jetbike: { move: 12, assault: 6, fallBack: 3, going: 'flies' },
  'monstrous-creature': ON_FOOT,
  artillery: ON_FOOT,
  walker: ON_FOOT,
  vehicle: { move: 12, assault: 0, fallBack: 0, going: 'dangerous' },
  building: { move: 0, assault: 0, fallBack: 0, going: 'dangerous' },
};

/** CORE-15, CORE-59 and CORE-68. */
function legsOf({ type, rules }: Kit, way: Way): Legs {
  if (type === 'vehicle') {
    const [fast, skimmer] = [rules.includes('fast'), rules.includes('skimmer')];
    return {
      ...LEGS.vehicle,
      move: fast ? (skimmer ? 24 : 18) : 12,
      going: skimmer ? 'flies' : 'dangerous',
    };
  }
  if (
    LEGS[type].going !== 'flies' ||
    way === 'move' ||
    way === 'turbo-boost' ||
    way === 'fall-back'
  )
    return LEGS[type];
  return type === 'jetbike' ? LEGS.bike : ON_FOOT;
}

/** CORE-9. */
export function coherencyOf(field: Field, unit: Unit): number {
  let coherency = isVehicle(field.battle, unit) ? 4 : 2;
  for (const rule of field.rules.on.coherency) coherency = rule.coherency(field, unit) ?? coherency;
  return coherency;
}

/** The unit with the models that would move: a joined character's are with their host. */
export function moverOf(battle: Battle, unit: Unit): Unit {
  if (unit.where !== 'joined') return unit;
  const { where, marks, fallingBack, foes } = bodyOf(battle, unit);
  return {
    ...unit,
    models: ownModels(battle, unit),
    where,
    marks,
    fallingBack,
    foes,
    host: undefined,
  };
}

const SIX = 6;
const TURBO_BOOST = 24;

/** CORE-8: at the pace of its slowest model. A reach that is rolled for is the best that it can be. */
export function paceOf(field: Field, who: Unit, way: Way, but?: Partial<Stride>): Stride {
  const { battle } = field;
  const unit = moverOf(battle, who);
  const slowest = { move: Infinity, assault: Infinity, fallBack: Infinity };
  let [flies, slows] = [true, false];
  for (const model of unit.models) {
    const legs = legsOf(kitOf(battle, model), way);
    slowest.move = Math.min(slowest.move, legs.move);
    slowest.assault = Math.min(slowest.assault, legs.assault);
    slowest.fallBack = Math.min(slowest.fallBack, legs.fallBack);
    flies &&= legs.going === 'flies';
    slows ||= legs.going === 'slows';
  }
  const stride: Stride = {
    reach: SIX,
    coherency: coherencyOf(field, unit),
    flies,
    terrain: slows ? 'slows' : 'dangerous',
    dice: 2,
    perPip: 1,
    // Every stride has every field, since code that meets one shape runs much faster.
    keepOff: undefined,
    shunsDifficult: undefined,
    straight: undefined,
    entersBy: undefined,
    slowed: undefined,
    surefooted: undefined,
  };
  if (way === 'move' || way === 'walk') {
    if (battle.phase !== 'assault') stride.reach = slowest.move;
  } else if (way === 'turbo-boost') {
    stride.reach = TURBO_BOOST;
    stride.shunsDifficult = true;
  } else if (way === 'assault') {
    stride.reach = slowest.assault;
    stride.perPip = slowest.assault / SIX;
    stride.keepOff = 0;
  } else if (way === 'run' || way === 'fall-back') {
    // CORE-13 and CORE-53.
    if (slows) stride.terrain = 'ignored';
    stride.dice = way === 'run' ? 1 : slowest.fallBack;
  } else {
    // CORE-42 and CORE-51.
    const keepOff = way === 'pile-in' ? 0 : 1;
    stride.terrain = 'ignored';
    stride.surefooted = true;
    stride.keepOff = keepOff;
  }
  const edge = unit.where === 'reserve' ? markOf(unit, 'arriving')?.value : undefined;
  if (edge !== undefined) stride.entersBy = EDGES[edge];
  for (const rule of field.rules.on.pace) {
    const change = rule.pace(field, unit, way, stride);
    if (change) Object.assign(stride, change);
  }
  return but ? Object.assign(stride, but) : stride;
}

/** The other ways in which it can make its move. */
export function waysOf(field: Field, who: Unit): ('walk' | 'turbo-boost')[] {
  const { battle } = field;
  const unit = moverOf(battle, who);
  if (battle.phase !== 'movement' || isMarked(unit, 'regrouped')) return [];
  const jumps = unit.models.some((model) =>
    ['jump-infantry', 'jet-pack'].includes(kitOf(battle, model).type),
  );
  // CORE-87: one that is compelled to move goes at full speed.
  if (jumps)
    return field.rules.on.compels.some((rule) => rule.compels(field, unit, 'move')) ? [] : ['walk'];
  const boosts = sharesRule(battle, unit, 'turbo-boosters');
  return boosts && !prohibition(field, unit, 'turbo-boost') ? ['turbo-boost'] : [];
}
