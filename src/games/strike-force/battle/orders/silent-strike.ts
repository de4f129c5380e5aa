import { askWhichUnit } from '../../../../battle/asking.ts';
import type { Field } from '../../../../battle/field.ts';
import { middle } from '../../../../battle/geometry/point.ts';
import { mark } from '../../../../battle/marks.ts';
import { coherencyOf } from '../../../../battle/movement/pace.ts';
import { task } from '../../../../battle/procedure.ts';
import { type Battle, bodyOf, kitOf, sideOf, unitOf } from '../../../../battle/state/battle.ts';
import type { Area } from '../../../../battle/state/places.ts';
import { isMarked, markOf, type Unit, type UnitId } from '../../../../battle/state/unit.ts';
import { wholeTable } from '../../../../battle/table/edges.ts';
import { isBlank, modelHas, sharesRule, unitsOf } from '../../../../battle/units.ts';
import { sharedFigure } from '../figures.ts';
import { around, askPlace } from '../set-up.ts';
import type { SpecialOrder } from './order.ts';

/** The mark's value is the turn in which the unit hid. Its models stay where they left. */
const HIDDEN = 'silent-strike';

function isHidden(unit: Unit): boolean {
  return unit.where === 'away' && isMarked(unit, HIDDEN);
}

function mayComeBack({ turn }: Battle, unit: Unit): boolean {
  return isHidden(unit) && markOf(unit, HIDDEN)?.value !== turn;
}

/** Those that are, or will be, there to be shot at. */
function unitsInTheOpen(battle: Battle, side: Unit['side']): Unit[] {
  return unitsOf(battle, side).filter((unit) => bodyOf(battle, unit).where !== 'away');
}

export function hasOnlyHidden(battle: Battle, side: Unit['side']): boolean {
  return unitsOf(battle, side).some(isHidden) && unitsInTheOpen(battle, side).length === 0;
}

/** SF-50. */
function isStealthy(battle: Battle, unit: Unit): boolean {
  if (isBlank(battle, unit) || sharesRule(battle, unit, 'infiltrate')) return true;
  return unit.models.every(
    (model) =>
      /\bmandrakes?\b/i.test(`${unitOf(battle, model.home).name} ${kitOf(battle, model).name}`) ||
      modelHas(battle, unit, model, 'infiltrate'),
  );
}

function inchesOf(field: Field): number {
  return sharedFigure(field, 'silent-strike-range');
}

function wayBack(field: Field, { models }: Unit): Area {
  const near = around(models, inchesOf(field));
  return { ...wholeTable(field.battle.table), near, enemies: { beyond: 1 } };
}

function whereWords(field: Field): string {
  return `within ${inchesOf(field)}" of where it left, over 1" from the enemy`;
}

const comeBack = task<UnitId>('come-back', (referee, id) => {
  const { battle, ground } = referee;
  const unit = unitOf(battle, id);
  const area = wayBack(referee, unit);
  const title = `${unit.name} comes back ${whereWords(referee)}`;
  const aim = askPlace(referee, unit, { area, near: middle(unit.models), title, rule: 'SF-24' });
  const steps = aim && ground.place(battle, unit, aim, area, coherencyOf(referee, unit));
  const text = steps ? 'came out of hiding' : 'had no room to come back';
  referee.announce({ type: 'remarked', unit: id, text, rule: 'SF-24' });
  if (!steps) return;
  referee.announce({ type: 'unmarked', unit: id, id: HIDDEN });
  referee.announce({ type: 'moved', unit: id, gait: 'arrives', steps, distance: 0 });
  mark(referee, unit, 'moved', 'own-turn', { value: 0 });
});

const flushOut = task('one-comes-back', (referee) => {
  const { battle } = referee;
  const { id: side, name } = sideOf(battle, battle.active);
  const title = `${name} has only hidden units left. Which comes back?`;
  const hidden = unitsOf(battle, side).filter((unit) => mayComeBack(battle, unit));
  const unit = askWhichUnit(battle, { side, title, rule: 'SF-24' }, hidden);
  if (unit) referee.queue(comeBack(unit.id));
});

export const silentStrike: SpecialOrder = {
  id: HIDDEN,
  name: 'Silent Strike',
  rule: 'SF-24',
  use: 'hide',
  before: 'moving',
  about: (field) =>
    `It leaves the table. In a later Movement phase it may come back ${whereWords(field)}, and then shoot and assault.`,
  reminder(field, unit) {
    const may = hasOnlyHidden(field.battle, unit.side) ? 'one hidden unit must' : 'it may';
    return `is hidden: in a later Movement phase ${may} come back ${whereWords(field)}. It is lost if the game ends first`;
  },
  whyNot({ battle }, unit) {
    if (!isStealthy(battle, unit)) return 'it does not have Infiltrate';
    if (unit.where === 'aboard') return 'it is aboard a vehicle';
    if (isMarked(unit, 'disembarked')) return 'it has moved';
    const alone = unitsInTheOpen(battle, unit.side).every((each) => bodyOf(battle, each) === unit);
    return alone ? 'only hidden units would be left' : undefined;
  },
  unknown: ({ battle }, unit) => (isBlank(battle, unit) ? 'have Infiltrate' : undefined),
  obey(referee, unit) {
    mark(referee, unit, HIDDEN, 'battle-end', { value: referee.battle.turn });
    referee.announce({ type: 'sent', unit: unit.id, where: 'away' });
    referee.announce({ type: 'remarked', unit: unit.id, text: 'slipped away', rule: 'SF-24' });
  },
  effects: {
    procedures: [comeBack, flushOut],
    offers(field, unit) {
      if (!isHidden(unit) || field.battle.phase !== 'movement') return undefined;
      const early = !mayComeBack(field.battle, unit);
      return [
        {
          id: 'come-back',
          label: 'Come back',
          about: `It is put down ${whereWords(field)}. That is its move, and it may then shoot and assault.`,
          rule: 'SF-24',
          barred: early ? `${unit.name} hid this turn, and must wait for a later one.` : undefined,
          begin: () => comeBack(unit.id),
        },
      ];
    },
    auras: (field, unit) =>
      isHidden(unit) && !field.battle.table.real
        ? [{ label: 'Where it may come back', circles: around(unit.models, inchesOf(field)) }]
        : undefined,
    phaseCloses: ({ battle }) =>
      battle.phase === 'movement' && hasOnlyHidden(battle, battle.active)
        ? [flushOut()]
        : undefined,
    forfeits: (_field, unit) => isHidden(unit),
  },
};
