import type { Referee, Rule } from '../../../battle/field.ts';
import { highestLeadership } from '../../../battle/morale/nerve.ts';
import { task } from '../../../battle/procedure.ts';
import { type Battle, kitOf, unitOf } from '../../../battle/state/battle.ts';
import {
  isDisbanded,
  isLocked,
  type Model,
  type Unit,
  type UnitId,
} from '../../../battle/state/unit.ts';
import { charactersWith, ownModels } from '../../../battle/units.ts';
import { destroy } from '../../../battle/wounds/casualties.ts';

/** A model that acts alone is a unit for the while: a part of its squad. */

export function squadOf(battle: Battle, unit: Unit): Unit {
  return unitOf(battle, unit.partOf ?? unit.id);
}

export function partsOf({ units }: Battle, squad: Unit): Unit[] {
  return units.filter(({ partOf, where }) => partOf === squad.id && where !== 'destroyed');
}

/** The same from turn to turn: "Rifleman 3 of Second squad". */
function nameAlone(battle: Battle, squad: Unit, model: Model): string {
  const { name } = kitOf(battle, model);
  const all = [squad, ...partsOf(battle, squad)].flatMap(({ models, fallen }) => [
    ...models,
    ...fallen,
  ]);
  const alike = all.filter((each) => kitOf(battle, each).name === name);
  const number = alike.filter(({ id }) => id <= model.id).length;
  return `${name}${alike.length > 1 ? ` ${number}` : ''} of ${squad.name}`;
}

/** A part that was disbanded is used again, so a long game gains no more units than it has models. */
export function detach(referee: Referee, squad: Unit, models: Model[], forGood?: true): void {
  const { battle } = referee;
  if (models.length === ownModels(battle, squad).length) {
    for (const { id } of charactersWith(battle, squad))
      referee.announce({ type: 'left', unit: id });
  }
  let next = battle.units.length;
  const parts = models.map((model) => {
    const name = nameAlone(battle, squad, model);
    const before = battle.units.find(
      (unit) => unit.partOf === squad.id && unit.name === name && isDisbanded(unit),
    );
    return { id: before?.id ?? next++, name, model: model.id };
  });
  referee.announce({ type: 'detached', unit: squad.id, parts, forGood });
}

function isFree(unit: Unit): boolean {
  return !isLocked(unit) && !unit.fallingBack;
}

/** Ruling: one that is locked or falling back stays apart, as do all from a squad that is. */
export function ableToRejoin(battle: Battle, squad: Unit): Unit[] {
  const stands = ['table', 'away', 'destroyed'].includes(squad.where) && isFree(squad);
  return stands ? partsOf(battle, squad).filter(isFree) : [];
}

export function gather(referee: Referee, squad: Unit): void {
  const parts = ableToRejoin(referee.battle, squad).map(({ id }) => id);
  if (parts.length > 0) referee.announce({ type: 'reunited', unit: squad.id, parts });
}

export function scatteredSquads({ units }: Battle): UnitId[] {
  const apart = units.filter(({ partOf, where }) => partOf !== undefined && where !== 'destroyed');
  return [...new Set(apart.flatMap(({ partOf }) => partOf ?? []))];
}

export const closeRanks = task<UnitId>('close-ranks', (referee, id) =>
  gather(referee, unitOf(referee.battle, id)),
);

/** Its loss is its squad's. */
const countAsLost = task<UnitId>('lose-part', (referee, id) => {
  const { battle } = referee;
  const part = unitOf(battle, id);
  const squad = squadOf(battle, part);
  const by = part.destroyedBy;
  referee.announce({ type: 'reunited', unit: squad.id, parts: [id] });
  const nobody =
    squad.where === 'away' && squad.models.length + partsOf(battle, squad).length === 0;
  if (nobody) destroy(referee, squad, { by });
});

export const actingAlone: Rule = {
  id: 'HERO-12',
  name: "Its squad's Leadership",
  procedures: [closeRanks, countAsLost],
  forbids: { embark: (_field, { partOf }) => (partOf === undefined ? undefined : 'it is alone') },
  turnEnds: ({ battle }) => scatteredSquads(battle).map(closeRanks),
  destroyed: (_field, { id, partOf }) => (partOf === undefined ? undefined : [countAsLost(id)]),
  nerve({ battle }, unit) {
    if (unit.partOf === undefined) return undefined;
    const squad = squadOf(battle, unit);
    const models = [squad, ...partsOf(battle, squad)].flatMap((each) => each.models);
    return { ld: highestLeadership(battle, models) };
  },
};
