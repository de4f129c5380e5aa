import type { Field, Rule } from '../../../battle/field.ts';
import { task } from '../../../battle/procedure.ts';
import { unitOf } from '../../../battle/state/battle.ts';
import { isMarked, type Unit, type UnitId } from '../../../battle/state/unit.ts';
import type { Offer } from '../../../battle/terms.ts';
import { isVehicle, ownModels } from '../../../battle/units.ts';
import { figure } from './figures.ts';
import {
  ableToRejoin,
  closeRanks,
  detach,
  gather,
  partsOf,
  scatteredSquads,
  squadOf,
} from './parts.ts';

export const HEROIC_SQUAD = 'heroic';

export const wideCoherency: Rule = {
  id: 'HERO-11',
  name: 'Heroic squad',
  coherency: ({ battle }, unit) =>
    isMarked(unit, HEROIC_SQUAD) ? figure(battle, 'coherency') : undefined,
};

/** At a real table the players see to that. */
function holdsTogether({ battle, ground }: Field, squad: Unit): boolean {
  if (battle.table.real) return true;
  const models = [squad, ...partsOf(battle, squad)].flatMap((each) => each.models);
  return ground.isCoherent(battle, { ...squad, models }, figure(battle, 'coherency'));
}

const spreadOut = task<UnitId>('act-alone', (referee, id) => {
  const squad = unitOf(referee.battle, id);
  detach(referee, squad, ownModels(referee.battle, squad));
  referee.announce({
    type: 'remarked',
    unit: id,
    text: 'acts model by model',
    rule: 'HERO-12',
    routine: true,
  });
});

const loseCoherency = task<UnitId>('lose-coherency', (referee, id) => {
  const text = 'has lost its coherency, so acts as one unit';
  referee.announce({ type: 'remarked', unit: id, text, rule: 'HERO-12' });
  gather(referee, unitOf(referee.battle, id));
});

function offerTo(field: Field, unit: Unit): Offer | undefined {
  const { battle } = field;
  if (unit.partOf !== undefined) {
    if (!ableToRejoin(battle, squadOf(battle, unit)).includes(unit)) return undefined;
    return {
      id: 'act-together',
      label: 'Act as a squad',
      about: 'Its models are one unit again. They will be anyway when the turn ends.',
      rule: 'HERO-12',
      optional: true,
      begin: () => closeRanks(squadOf(battle, unit).id),
    };
  }
  if (unit.where !== 'table' || isVehicle(battle, unit) || ownModels(battle, unit).length < 2)
    return undefined;
  const inches = figure(battle, 'coherency');
  // What one model has fired may bar the squad from an assault that another could still make.
  const differ = unit.marks.some(
    ({ id, model }) => model !== undefined && ['shot', 'ran'].includes(id),
  );
  return {
    id: 'act-alone',
    label: 'Act model by model',
    about: 'For the rest of the turn, each model moves, shoots, runs and assaults by itself.',
    rule: 'HERO-12',
    optional: !(differ && battle.phase === 'assault'),
    ...(unit.fallingBack && { barred: `${unit.name} is falling back.` }),
    ...(!holdsTogether(field, unit) && {
      barred: `${unit.name} is not in its ${inches}" coherency.`,
    }),
    begin: () => spreadOut(unit.id),
  };
}

export const modelByModel: Rule = {
  id: 'HERO-12',
  name: 'Model by model',
  procedures: [spreadOut, loseCoherency],
  offers(field, unit) {
    const offer = isMarked(unit, HEROIC_SQUAD) ? offerTo(field, unit) : undefined;
    return offer && [offer];
  },
  /** Ruling: coherency is judged as each phase ends. */
  phaseEnds: (field) =>
    scatteredSquads(field.battle)
      .map((id) => unitOf(field.battle, id))
      .filter(
        (squad) => ableToRejoin(field.battle, squad).length > 1 && !holdsTogether(field, squad),
      )
      .map(({ id }) => loseCoherency(id)),
};
