import { mapped, only } from '../../kernel/arrays.ts';
import type { Referee } from '../field.ts';
import { allRidersOf, type Battle, bodyOf, unitOf } from '../state/battle.ts';
import type { Model, SideId, Unit, UnitId } from '../state/unit.ts';
import { charactersWith, ownModels } from '../units.ts';

/** With the characters in it and whoever is aboard. */
export function destroy(
  referee: Referee,
  unit: Unit,
  how: { fled?: boolean; by?: SideId } = {},
): void {
  const { battle } = referee;
  for (const riders of allRidersOf(battle, unit)) destroy(referee, riders, how);
  for (const { id } of [...charactersWith(battle, unit), unit]) {
    referee.announce({ type: 'destroyed', unit: id, fled: how.fled || undefined, by: how.by });
  }
}

export function inflict(
  referee: Referee,
  body: Unit,
  model: Model,
  wounds: number,
  melee = false,
): void {
  const left = Math.max(0, model.wounds - wounds);
  referee.announce({
    type: 'wounded',
    unit: body.id,
    model: model.id,
    wounds: left,
    melee: melee || undefined,
  });
}

/** After casualties: a unit with no model left is destroyed, and its characters stand alone. */
export function countTheDead(referee: Referee, body: Unit, by?: SideId): void {
  const { battle } = referee;
  const isGone = (unit: Unit): boolean => ownModels(battle, unit).length === 0;
  const wiped = isGone(body);
  for (const character of charactersWith(battle, body)) {
    if (isGone(character)) referee.announce({ type: 'destroyed', unit: character.id, by });
    else if (wiped) referee.announce({ type: 'left', unit: character.id });
  }
  if (wiped) destroy(referee, body, { by });
}

/** The units that those of them who are left now stand with: a character may have outlived theirs. */
export function survivingUnits(battle: Battle, homes: readonly UnitId[]): readonly Unit[] {
  const bodies = mapped(homes, (home) => bodyOf(battle, unitOf(battle, home)));
  return only(bodies, (body, at) => body.where !== 'destroyed' && bodies.indexOf(body) === at);
}

/** Removed outright. */
export function slay(referee: Referee, models: readonly Model[], by?: SideId): void {
  for (const model of models) {
    const body = bodyOf(referee.battle, unitOf(referee.battle, model.home));
    inflict(referee, body, model, model.wounds);
    countTheDead(referee, body, by);
  }
}
