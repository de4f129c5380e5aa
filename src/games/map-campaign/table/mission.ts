import { askWhich } from '../../../battle/asking.ts';
import { credit } from '../../../battle/campaign/service.ts';
import type { Field, Mission, Rule } from '../../../battle/field.ts';
import { HOLDING_DISTANCE, mayClaim, objectiveGoals } from '../../../battle/missions/objectives.ts';
import { STANDARD } from '../../../battle/missions/standard-terms.ts';
import { leaderOn, victoryPoints } from '../../../battle/missions/victory-points.ts';
import { task } from '../../../battle/procedure.ts';
import { deployArmies, layOut, seizeTheInitiative } from '../../../battle/set-up/armies.ts';
import { chooseSides } from '../../../battle/set-up/zones.ts';
import type { Battle, Marker } from '../../../battle/state/battle.ts';
import { areEnemies, isMarked, type Unit } from '../../../battle/state/unit.ts';
import { centreOf } from '../../../battle/table/edges.ts';
import { isPresent, isVehicle, strengthLeft, typeOf } from '../../../battle/units.ts';

const USUAL_MARGIN = 200;

function marginOf({ extraRules }: Battle): number {
  const { parameters } = extraRules.find(({ rule }) => rule === 'MAP-17') ?? {};
  return Number(parameters?.margin) || USUAL_MARGIN;
}

/** MAP-16. */
function objectiveOf({ table }: Battle): Marker {
  return { id: 'objective', name: 'The objective', radius: HOLDING_DISTANCE, ...centreOf(table) };
}

const placeObjective = task('centre-objective', (referee) =>
  referee.announce({ type: 'marker-set', marker: objectiveOf(referee.battle) }),
);

/** MAP-18. */
function isStrong(battle: Battle, unit: Unit): boolean {
  if (typeOf(battle, unit) === 'building') return false;
  return isVehicle(battle, unit)
    ? unit.models.some((model) => !isMarked(unit, 'immobilised', model))
    : strengthLeft(battle, unit) > 0.5;
}

/** MAP-18: the units that control the objective, which are all of one side. */
function holdersOf(field: Field): Unit[] {
  const { battle, ground } = field;
  const objective = objectiveOf(battle);
  const present = battle.units.filter((unit) => isPresent(battle, unit) && mayClaim(field, unit));
  if (battle.table.real) {
    const title = `Which unit is within ${objective.radius}" of the objective, with no enemy as near?`;
    const able = present.filter((unit) => isStrong(battle, unit));
    const holder = askWhich(
      battle,
      { side: battle.active, title, rule: 'MAP-18' },
      [undefined, ...able],
      (unit) => ({ label: unit?.name ?? 'None', unit: unit?.id }),
    );
    return holder ? [holder] : [];
  }
  const near = present.filter((unit) => ground.isNearPoint(battle, objective, [unit], unit.name));
  return near.filter(
    (unit) => isStrong(battle, unit) && !near.some((other) => areEnemies(unit, other)),
  );
}

const standing: Rule = {
  id: 'MAP-17',
  name: 'The sector',
  scores: ({ battle }, unit) => isStrong(battle, unit),
  bulletins({ battle }) {
    if (battle.stage !== 'playing') return undefined;
    // Reserves would count as lost, which says nothing of how the battle is going.
    const units = battle.units.filter(({ where }) => where !== 'reserve');
    const points = victoryPoints(battle, units);
    const score = battle.sides.map(({ id, name }) => `${name} ${points[id]}`).join(', ');
    const text = `Victory points: ${score}. A lead of ${marginOf(battle)} wins if nobody holds the objective.`;
    return [{ text, rule: 'MAP-17' }];
  },
};

export const takeTheSector: Mission = {
  ...STANDARD,
  id: 'take-the-sector',
  name: 'Take the Sector',
  rule: 'MAP-17',
  text: 'Hold the objective at the centre, with a unit above half strength or a mobile vehicle within 3" and no enemy as near. If nobody does, a clear lead on victory points wins.',
  family: 'Campaign missions',
  sides: { least: 2, most: 2 },
  setUp: [layOut(), placeObjective(), chooseSides(), deployArmies(), seizeTheInitiative()],
  rules: [standing],
  procedures: [placeObjective],
  goals: objectiveGoals,
  scoreName: 'Objective',
  score(field) {
    const [holder] = holdersOf(field);
    return field.battle.sides.map(({ id }) => Number(id === holder?.side));
  },
  verdict(referee) {
    const holders = holdersOf(referee);
    for (const unit of holders) credit(referee, unit, 'objective');
    if (holders[0])
      return { winner: holders[0].side, because: 'holding the objective', rule: 'MAP-18' };
    const margin = marginOf(referee.battle);
    const winner = leaderOn(victoryPoints(referee.battle), margin);
    const because =
      winner === null ? `with neither the objective nor a lead of ${margin}` : 'on victory points';
    return { winner, because, rule: 'MAP-17' };
  },
};
