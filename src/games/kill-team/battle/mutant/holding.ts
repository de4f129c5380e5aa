import type { Field, Rule } from '../../../../battle/field.ts';
import { against } from '../../../../battle/forbidding.ts';
import { gap } from '../../../../battle/geometry/footprint.ts';
import { mark } from '../../../../battle/marks.ts';
import { running } from '../../../../battle/movement/run.ts';
import { task } from '../../../../battle/procedure.ts';
import { show } from '../../../../battle/rolls.ts';
import { type Battle, unitOf } from '../../../../battle/state/battle.ts';
import { isMarked, type SideId, type Unit, type UnitId } from '../../../../battle/state/unit.ts';
import type { Fact, Offer } from '../../../../battle/terms.ts';
import { typeOf } from '../../../../battle/units.ts';
import { d6 } from '../../../../kernel/dice.ts';
import { must } from '../../../../kernel/refusal.ts';
import { askWho, porters, takeUp } from '../burdens.ts';
import { modelOf } from '../singles.ts';
import { seize } from './catching.ts';
import { holderOf, MUTANT, mutantOf, scatter } from './mutant.ts';

const SADDLE_PACE = 6;
const ESCAPES_ON = 5;
/** In inches: a finger on a phone cannot do better. */
const TOUCHING = 0.1;

function ridesWithIt(battle: Battle, unit: Unit): boolean {
  return holderOf(battle) === unit && ['bike', 'jetbike', 'cavalry'].includes(typeOf(battle, unit));
}

/** KT-35. It takes the place of the base game's rule, by which bikes do not run. */
export const inTheSaddle: Rule = {
  ...running,
  name: 'Running, with or without the mutant',
  pace({ battle }, unit, way, { reach }) {
    if (!ridesWithIt(battle, unit) || way === 'fall-back') return undefined;
    if (way === 'run') return { reach: SADDLE_PACE, dice: 0 };
    return { reach: Math.min(reach, SADDLE_PACE), perPip: 1 };
  },
  forbids: {
    ...running.forbids,
    run: (field, unit) =>
      ridesWithIt(field.battle, unit) && !isMarked(unit, 'ran') && !isMarked(unit, 'shot')
        ? undefined
        : running.forbids?.run?.(field, unit),
  },
};

/** KT-37. */
const handOver = task<UnitId>('hand-over-mutant', (referee, id) => {
  const { battle } = referee;
  const [giver, receiver] = [must(holderOf(battle), 'holder'), unitOf(battle, id)];
  const face = d6(referee.dice, 'escape');
  const escapes = face >= ESCAPES_ON;
  show(referee, [face], {
    unit: giver.id,
    what: `to pass the mutant to ${receiver.name}`,
    result: escapes ? `it escapes on a ${ESCAPES_ON}+` : 'it changes hands',
    rule: 'KT-37',
  });
  if (escapes) {
    referee.queue(scatter({ why: 'escapes', rule: 'KT-37', fleeing: [giver.id, id] }));
    return;
  }
  takeUp(referee, receiver, must(mutantOf(battle), 'mutant'));
  mark(referee, receiver, '_received', 'turn-end');
});

function handOverBy({ battle }: Field, unit: Unit): Offer[] | undefined {
  if (holderOf(battle) !== unit) return undefined;
  const targets = porters(battle, battle.active)
    .filter((friend) => battle.table.real || gap(modelOf(unit), modelOf(friend)) <= TOUCHING)
    .map(({ id }) => id);
  if (targets.length === 0) return undefined;
  const passed = battle.units.some((each) => isMarked(each, '_received'));
  return [
    {
      id: 'pass-mutant',
      label: 'Pass the mutant',
      about: `To a friend in base contact, who cannot then move. It escapes on a ${ESCAPES_ON}+.`,
      rule: 'KT-37',
      targets,
      chance: (ESCAPES_ON - 1) / 6,
      optional: true,
      barred: passed ? 'The mutant has already changed hands this turn.' : undefined,
      begin: (target) => handOver(must(target, 'friend')),
    },
  ];
}

const seizeByHand = task<SideId>('seize-by-hand', (referee, side) => {
  const unit = askWho(referee.battle, side, 'Who holds the mutant?', 'KT-34');
  if (unit) seize(referee, unit);
});

/** For players who have rolled it all themselves. */
function factsOf({ battle }: Field): Fact[] {
  const holder = holderOf(battle);
  const group = MUTANT.name;
  const held = battle.sides
    .filter(({ id }) => holder?.side === id || porters(battle, id).length > 0)
    .map(({ id: side, name }) => ({
      id: `mutant:${side}`,
      group,
      label: `Held by ${holder?.side === side ? holder.name : name}`,
      side,
      current: holder?.side === side,
      begin: () => seizeByHand(side),
    }));
  const begin: Fact['begin'] = () => scatter({ why: 'gets loose', rule: 'KT-36' });
  return [...held, { id: 'mutant:free', group, label: 'Free', current: !holder, begin }];
}

export const holding: Rule = {
  id: 'KT-37',
  name: 'Holding the mutant',
  procedures: [scatter, handOver, seizeByHand],
  offers: handOverBy,
  forbids: against(['move', 'run', 'assault'], (_field: Field, unit: Unit) =>
    isMarked(unit, '_received') ? 'it has just been handed the mutant' : undefined,
  ),
  // KT-36. Ruling: it gets loose too from a holder who flees the table.
  destroyed({ battle }, unit) {
    if (holderOf(battle) !== unit) return undefined;
    return [scatter({ why: 'gets loose', rule: 'KT-36' })];
  },
  facts: (field) => (field.battle.turn > 0 ? factsOf(field) : undefined),
};
