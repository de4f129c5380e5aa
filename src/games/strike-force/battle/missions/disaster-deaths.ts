import { answeringFor, ask, askWhich } from '../../../../battle/asking.ts';
import type { Referee, Rule } from '../../../../battle/field.ts';
import { gapToPoint } from '../../../../battle/geometry/footprint.ts';
import { unitName } from '../../../../battle/narrate.ts';
import { procedure, task } from '../../../../battle/procedure.ts';
import { type Battle, sideOf, unitOf } from '../../../../battle/state/battle.ts';
import type { Model, Unit, UnitId } from '../../../../battle/state/unit.ts';
import { isVehicle, modelHas } from '../../../../battle/units.ts';
import { countTheDead, destroy, inflict } from '../../../../battle/wounds/casualties.ts';
import { byExpendability } from '../../../../battle/wounds/hits.ts';
import { counted } from '../../../../forces/checks/wording.ts';
import { countMishaps } from '../changes.ts';

/** Ruling: with any part of its base. A hidden unit's models are where they left the table. */
function modelsInside({ markers }: Battle, { where, models }: Unit): Model[] {
  if (where !== 'table' && where !== 'away') return [];
  return models.filter((model) => markers.some((area) => gapToPoint(model, area) < area.radius));
}

function askWhoIsInside(battle: Battle, unit: Unit): Model[] {
  const models = byExpendability(battle, unit, unit.models);
  if (models.length === 1 || unit.where === 'away') return [...models];
  const title = `How many of ${unit.name} are inside a disaster area?`;
  const question = { ...answeringFor(battle, unit), title, rule: 'SF-43' } as const;
  return models.slice(
    0,
    ask(battle, { ...question, type: 'count', most: models.length, usual: models.length }),
  );
}

/** Ruling: an Eternal Warrior loses one Wound instead, and riders die with their vehicle. */
const engulf = task<UnitId>('engulf', (referee, id) => {
  const { battle } = referee;
  const unit = unitOf(battle, id);
  const inside = battle.table.real ? askWhoIsInside(battle, unit) : modelsInside(battle, unit);
  if (inside.length === 0) return;
  const text = `had ${counted(inside.length, 'model')} caught in a disaster area`;
  referee.announce({ type: 'remarked', unit: id, text, rule: 'SF-43' });
  if (unit.where === 'away' || isVehicle(battle, unit)) destroy(referee, unit);
  else kill(referee, unit, inside);
});

function kill(referee: Referee, unit: Unit, models: Model[]): void {
  const before = unit.models.length;
  for (const model of models) {
    const eternal = modelHas(referee.battle, unit, model, 'eternal-warrior');
    inflict(referee, unit, model, eternal ? 1 : model.wounds);
  }
  referee.queue(countMishaps({ unit: unit.id, models: before - unit.models.length }));
  countTheDead(referee, unit);
}

function exposed({ units }: Battle): Unit[] {
  return units.filter(({ where }) => where === 'table' || where === 'away');
}

/** At a real table. Nothing is judged until all have been named, since they die together. */
const rollCall = procedure<UnitId[]>('disaster-roll-call', {
  ask(referee, named) {
    const { battle } = referee;
    const title = `The turn is over. Is any ${named.length > 0 ? 'other ' : ''}unit inside a disaster area, or hiding in one?`;
    const units = exposed(battle).filter(({ id }) => !named.includes(id));
    const unit = askWhich(
      battle,
      { side: battle.active, title, rule: 'SF-43' },
      [undefined, ...units],
      (each) => ({ label: each ? unitName(battle, each.id) : 'No', unit: each?.id }),
    );
    return unit ? { go: 'ask', locals: [...named, unit.id], call: engulf(unit.id) } : 'done';
  },
});

export const deadlyAreas: Rule = {
  id: 'SF-43',
  name: 'Disaster areas',
  procedures: [engulf, rollCall],
  moved: ({ battle }, unit, gait) =>
    !battle.table.real && gait !== 'deploys' && modelsInside(battle, unit).length > 0
      ? [engulf(unit.id)]
      : undefined,
  gameTurnEnds({ battle }) {
    if (!battle.table.real) return exposed(battle).map(({ id }) => engulf(id));
    return battle.turn > 1 ? [rollCall([])] : undefined;
  },
  facts: ({ battle }) =>
    battle.units.flatMap(({ id, name, side, where }) => {
      if (side === null || where !== 'table') return [];
      const group = `${sideOf(battle, side).name}: ended a move in a disaster area`;
      return { id: `engulfed:${id}`, group, label: name, side, begin: () => engulf(id) };
    }),
};
