import type { Field, Referee, Rule } from '../../../battle/field.ts';
import { gapToPoint } from '../../../battle/geometry/footprint.ts';
import { isWithin, type Point } from '../../../battle/geometry/point.ts';
import { seatOf } from '../../../battle/lobby/seats.ts';
import { task } from '../../../battle/procedure.ts';
import { sum } from '../../../battle/rolls.ts';
import { file } from '../../../battle/secrets.ts';
import { type Battle, type Marker, presenceOf, unitOf } from '../../../battle/state/battle.ts';
import type { ModelId, Unit, UnitId } from '../../../battle/state/unit.ts';
import { onEdge } from '../../../battle/table/edges.ts';
import { enemiesOf } from '../../../battle/units.ts';
import type { Task } from '../scenario/parts.ts';
import { modelsOf, standing } from './models.ts';
import { type Filed, papersOf, playerName, type Quest } from './papers.ts';

/** HERO-16. */

type Theft = Extract<Task, { to: 'carry-off' }>;

/** Ruling: how near a prize is picked up from, and how near its edge it must be brought. */
const ARMS_LENGTH = 1;

/** Those that its task is about. */
export function subjectsOf(battle: Battle, { seat, objective, models }: Quest): ModelId[] {
  const { side } = seatOf(battle, seat);
  const isEnemy = (unit: Unit): boolean => unit.side !== null && unit.side !== side;
  const isOwn = (unit: Unit): boolean => unit.seat === seat;
  return models ?? modelsOf(battle, objective.task.to === 'destroy' ? isEnemy : isOwn);
}

function gapTo(battle: Battle, unit: Unit, point: Point): number {
  return Math.min(...presenceOf(battle, unit).map((model) => gapToPoint(model, point)));
}

/** The nearest of those that it is about. Ruling: one that is falling back does not count. */
function nearest(battle: Battle, quest: Quest, point: Point): { unit?: Unit; gap: number } {
  const gaps = standing(battle, subjectsOf(battle, quest))
    .filter(({ unit }) => !unit.fallingBack)
    .map(({ unit, model }) => {
      const gap = unit.where === 'table' ? gapToPoint(model, point) : gapTo(battle, unit, point);
      return { unit, gap };
    });
  return gaps.sort((one, other) => one.gap - other.gap)[0] ?? { gap: Infinity };
}

/** Ruling: at a real table, the game master says who got where. */
export function needsJudging({ table }: Battle, { objective: { task }, met }: Quest): boolean {
  return met === undefined && (task.to === 'judged' || (table.real && 'at' in task));
}

/** If the game ended now. */
export function isMet(battle: Battle, quest: Quest): boolean {
  const { task } = quest.objective;
  if (quest.met !== undefined || needsJudging(battle, quest)) return quest.met ?? false;
  if (task.to === 'hold') {
    const { gap } = nearest(battle, quest, task.at);
    const rivals = enemiesOf(battle, seatOf(battle, quest.seat).side).filter(
      (each) => !each.fallingBack,
    );
    return (
      isWithin(gap, task.within) &&
      !rivals.some((enemy) => isWithin(gapTo(battle, enemy, task.at), gap))
    );
  }
  if (task.to !== 'destroy' && task.to !== 'survive') return false;
  const all = subjectsOf(battle, quest);
  const alive = standing(battle, all).length;
  return 100 * (task.to === 'survive' ? alive : all.length - alive) >= task.share * all.length;
}

/** By side, from the objectives that are known. */
export function pointsOf({ battle }: Field): number[] {
  const met = papersOf(battle, 'objective').filter(({ content }) => isMet(battle, content));
  return battle.sides.map(({ id }) =>
    sum(
      met.map(({ content }) =>
        seatOf(battle, content.seat).side === id ? content.objective.points : 0,
      ),
    ),
  );
}

export function prizeOf({ markers }: Battle, { prize }: Theft): Marker | undefined {
  return markers.find(({ id }) => id === `prize:${prize}`);
}

/** Where it is to be drawn. A secret one has no marker, so its player's page draws it from this. */
export function markerFor({ id, content: { objective } }: Filed<Quest>): Marker | undefined {
  const { task, name } = objective;
  if (!('at' in task)) return undefined;
  if (task.to !== 'carry-off') return { id, name, ...task.at, radius: task.within };
  const { prize, at } = task;
  return { id: `prize:${prize}`, name: prize, ...at, radius: ARMS_LENGTH, look: 'counter' };
}

export function markOut(referee: Referee, quest: Filed<Quest>): void {
  const marker = markerFor(quest);
  if (marker && !referee.battle.markers.some(({ id }) => id === marker.id))
    referee.announce({ type: 'marker-set', marker });
}

export function settle(referee: Referee, quest: Filed<Quest>, met: boolean): void {
  const { id, readers, content } = quest;
  const text = `${playerName(referee.battle, content.seat)} has ${met ? 'met' : 'failed'} an objective: ${content.objective.name}.`;
  file(referee, id, { readers, content: { ...content, met } }, { text, rule: 'HERO-16' });
}

export function revealQuest(referee: Referee, { id, readers, content }: Filed<Quest>): void {
  const text = `${playerName(referee.battle, content.seat)} had a secret objective: ${content.objective.name}.`;
  if (readers) file(referee, id, { content }, { text, rule: 'HERO-16' });
}

/** Picking a prize up is there for all to see, so its objective is secret no longer. */
function steal(referee: Referee, quest: Filed<Quest>, theft: Theft): void {
  const { battle } = referee;
  const marker = prizeOf(battle, theft) ?? markerFor(quest);
  if (!marker || battle.tallies[`_${marker.id}`]) return;
  const carrier = battle.units[marker.heldBy ?? -1];
  if (!carrier) {
    const { unit, gap } = nearest(battle, quest.content, marker);
    if (!unit || !isWithin(gap, ARMS_LENGTH)) return;
    revealQuest(referee, quest);
    referee.announce({ type: 'marker-set', marker: { ...marker, heldBy: unit.id } });
    referee.announce({
      type: 'remarked',
      unit: unit.id,
      text: `picked up ${marker.name}`,
      rule: 'HERO-16',
    });
    return;
  }
  const isOut = presenceOf(battle, carrier).some((model) =>
    isWithin(gapToPoint(model, onEdge(battle.table, theft.edge, model)), ARMS_LENGTH),
  );
  if (!isOut || carrier.seat !== quest.content.seat) return;
  referee.announce({ type: 'marker-removed', id: marker.id });
  referee.announce({ type: 'tallied', name: `_${marker.id}`, count: 1 });
  settle(referee, { ...quest, readers: undefined }, true);
}

/** Ruling: places are judged as each phase ends, when no move can be taken back. */
const takeStock = task('take-stock', (referee) => {
  const { battle } = referee;
  for (const quest of papersOf(battle, 'objective')) {
    const { task } = quest.content.objective;
    if (quest.content.met !== undefined) continue;
    if (task.to === 'carry-off') steal(referee, quest, task);
    if (task.to === 'reach' && isWithin(nearest(battle, quest.content, task.at).gap, task.within))
      settle(referee, quest, true);
  }
});

const dropPrizes = task<UnitId>('drop-prizes', (referee, id) => {
  const { x = 0, y = 0 } = unitOf(referee.battle, id).fallen.at(-1) ?? {};
  for (const { heldBy, ...marker } of referee.battle.markers) {
    if (heldBy !== id) continue;
    referee.announce({ type: 'marker-set', marker: { ...marker, x, y } });
    referee.announce({
      type: 'remarked',
      unit: id,
      text: `dropped ${marker.name}`,
      rule: 'HERO-16',
    });
  }
});

export const objectives: Rule = {
  id: 'HERO-16',
  name: 'Objectives',
  procedures: [takeStock, dropPrizes],
  phaseEnds: ({ battle }) => (battle.table.real ? undefined : [takeStock()]),
  destroyed: ({ battle }, { id }) =>
    battle.markers.some(({ heldBy }) => heldBy === id) ? [dropPrizes(id)] : undefined,
};
