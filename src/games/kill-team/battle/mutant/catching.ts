import { answeringFor, askWhether, askWhichUnit } from '../../../../battle/asking.ts';
import type { Attack } from '../../../../battle/attacks/attack.ts';
import type { Field, Referee, Rule } from '../../../../battle/field.ts';
import { prohibition } from '../../../../battle/forbidding.ts';
import { distance, isWithin } from '../../../../battle/geometry/point.ts';
import { mark } from '../../../../battle/marks.ts';
import { testNerve } from '../../../../battle/morale/nerve.ts';
import { paceOf } from '../../../../battle/movement/pace.ts';
import { isSlowed, rollDifficult } from '../../../../battle/movement/terrain-tests.ts';
import { travel } from '../../../../battle/movement/travel.ts';
import { procedure, task } from '../../../../battle/procedure.ts';
import { show } from '../../../../battle/rolls.ts';
import { type Battle, unitOf } from '../../../../battle/state/battle.ts';
import type { Move } from '../../../../battle/state/places.ts';
import { isMarked, type Unit, type UnitId } from '../../../../battle/state/unit.ts';
import type { Offer, Stride } from '../../../../battle/terms.ts';
import { isBlank, isVehicle } from '../../../../battle/units.ts';
import { destroy, slay } from '../../../../battle/wounds/casualties.ts';
import { suffer } from '../../../../battle/wounds/hits.ts';
import { d6 } from '../../../../kernel/dice.ts';
import { must } from '../../../../kernel/refusal.ts';
import { takeUp } from '../burdens.ts';
import { modelOf } from '../singles.ts';
import { embodied, holderOf, mutantOf, scatter } from './mutant.ts';

const GRAPPLING = 'grappling';
const HITS_ON = 4;
const SUBDUES_ON = 4;
const CLAWS: Attack = { melee: true, strength: 4, edges: ['no-armour-save', 'shruggable'] };

/** Its way into contact. At a real table it asks. */
function wayTo(field: Field, unit: Unit, stride: Stride): Move | undefined {
  const { battle, body } = embodied(field.battle, must(mutantOf(field.battle), 'mutant'));
  return field.ground.charge(battle, unit, { ...body, name: 'the mutant' }, stride);
}

/** KT-31, as CORE-40 and CORE-41 have an assault. */
const lunge = procedure<{ unit: UnitId; reach?: number }>('lunge', {
  declare(referee, locals) {
    const unit = unitOf(referee.battle, locals.unit);
    const usual = paceOf(referee, unit, 'assault');
    const stride = { ...usual, reach: locals.reach ?? usual.reach };
    const way = wayTo(referee, unit, stride);
    if (way && locals.reach === undefined && isSlowed(stride, way))
      return { go: 'declare', locals: { ...locals, reach: rollDifficult(referee, unit, stride) } };
    if (way) {
      mark(referee, unit, 'charged', 'turn-end');
      mark(referee, unit, GRAPPLING, 'phase-end');
      travel(referee, unit, way, stride, 'assaults');
    } else {
      mark(referee, unit, '_fell-short', 'phase-end');
      const text = 'could not reach the mutant';
      referee.announce({ type: 'remarked', unit: unit.id, text, rule: 'KT-31' });
    }
    return 'done';
  },
});

function grapplers({ units }: Battle): Unit[] {
  return units.filter((unit) => unit.where === 'table' && isMarked(unit, GRAPPLING));
}

/** CLUB-13: only its player knows its Toughness, saves and Leadership. */
const maulByHand = task<UnitId>('maul-by-hand', (referee, id) => {
  const { battle } = referee;
  const unit = unitOf(battle, id);
  const title = `${unit.name} takes a Strength 4 hit with no armour save, and if it is wounded but lives, a Leadership test or dies. Does it survive?`;
  if (!askWhether(battle, { ...answeringFor(battle, unit), title, rule: 'KT-32' }, true))
    destroy(referee, unit);
});

/** KT-33. `wounds` is what it had before. */
const testWill = task<{ unit: UnitId; wounds: number }>('mutant-shock', (referee, locals) => {
  const unit = unitOf(referee.battle, locals.unit);
  if (unit.where !== 'table' || modelOf(unit).wounds >= locals.wounds) return;
  const testing = { what: "to survive the mutant's bite", rule: 'KT-33' } as const;
  if (!testNerve(referee, unit, 'leadership', testing).passed) slay(referee, unit.models);
});

/** KT-32. */
function lashOut(referee: Referee, unit: Unit): void {
  const { battle } = referee;
  const face = d6(referee.dice, 'mutant hit');
  show(referee, [face], {
    side: 1 - battle.active,
    what: `for the mutant to hit ${unit.name}`,
    needed: HITS_ON,
    result: face >= HITS_ON ? 'a hit' : 'a miss',
    rule: 'KT-32',
  });
  if (face < HITS_ON) return;
  if (isBlank(battle, unit)) {
    referee.queue(maulByHand(unit.id));
    return;
  }
  const lots = [{ name: "the mutant's claws", attack: CLAWS, hits: 1 }];
  const { wounds } = modelOf(unit);
  referee.queue(suffer(battle, { target: unit.id, lots }), testWill({ unit: unit.id, wounds }));
}

/** KT-34. */
function subdues(referee: Referee, unit: Unit): boolean {
  const face = d6(referee.dice, 'subdue');
  const result = face >= SUBDUES_ON ? 'it has a grip' : 'no grip';
  const what = 'to subdue the mutant';
  show(referee, [face], { unit: unit.id, what, needed: SUBDUES_ON, result, rule: 'KT-34' });
  return face >= SUBDUES_ON;
}

export function seize(referee: Referee, unit: Unit): void {
  takeUp(referee, unit, must(mutantOf(referee.battle), 'mutant'));
  referee.announce({ type: 'remarked', unit: unit.id, text: 'holds the mutant', rule: 'KT-34' });
}

/** It remembers those that have a grip. */
const struggle = procedure<UnitId[]>('struggle', {
  strike(referee) {
    for (const unit of grapplers(referee.battle)) lashOut(referee, unit);
    return { go: 'subdue' };
  },

  subdue(referee) {
    const survivors = grapplers(referee.battle);
    const gripping = survivors.filter((unit) => subdues(referee, unit));
    if (gripping.length > 0) return { go: 'hold', locals: gripping.map(({ id }) => id) };
    const fleeing = survivors.map(({ id }) => id);
    referee.queue(scatter({ why: 'breaks free', rule: 'KT-34', fleeing }));
    return 'done';
  },

  hold(referee, gripping) {
    const { battle } = referee;
    const question = {
      side: battle.active,
      title: 'Who holds the mutant?',
      rule: 'KT-34',
    } as const;
    const units = gripping.map((id) => unitOf(battle, id));
    seize(referee, must(askWhichUnit(battle, question, units), 'holder'));
    return 'done';
  },
});

function whyNotLunge(field: Field, unit: Unit): string | undefined {
  const { battle } = field;
  if (isVehicle(battle, unit)) return 'Vehicles and walkers cannot catch the mutant.';
  const why = prohibition(field, unit, 'assault')?.message;
  // CORE-39.
  if (why || isMarked(unit, 'shot')) return why ?? `${unit.name} shot at something else.`;
  const measured = battle.settings.measuring && !battle.table.real;
  return measured && !wayTo(field, unit, paceOf(field, unit, 'assault'))
    ? `${unit.name} has no way through to the mutant.`
    : undefined;
}

function offerTo(field: Field, unit: Unit): Offer[] | undefined {
  const { battle } = field;
  const mutant = battle.phase === 'assault' && unit.where === 'table' && mutantOf(battle);
  if (!mutant || holderOf(battle) || isMarked(unit, GRAPPLING)) return undefined;
  const model = modelOf(unit);
  const gap = distance(model, mutant) - model.radius - mutant.radius;
  const measured = battle.settings.measuring && !battle.table.real;
  if (measured && !isWithin(gap, paceOf(field, unit, 'assault').reach)) return undefined;
  return [
    {
      id: 'catch-mutant',
      label: 'Assault the mutant',
      about:
        'When you end your turn the mutant strikes at each assailant, and then a 4+ subdues it.',
      rule: 'KT-31',
      pressing: true,
      barred: whyNotLunge(field, unit),
      begin: () => lunge({ unit: unit.id }),
    },
  ];
}

export const catching: Rule = {
  id: 'KT-31',
  name: 'Catching the mutant',
  procedures: [lunge, struggle, maulByHand, testWill],
  offers: offerTo,
  phaseCloses: ({ battle }) =>
    grapplers(battle).length > 0 && !holderOf(battle) ? [struggle([])] : undefined,
};
