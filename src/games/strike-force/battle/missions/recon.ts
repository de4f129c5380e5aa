import { answeringFor, askWhether } from '../../../../battle/asking.ts';
import { whyUnable } from '../../../../battle/deeds.ts';
import type { Field, Rule } from '../../../../battle/field.ts';
import { gapToPoint } from '../../../../battle/geometry/footprint.ts';
import { isWithin } from '../../../../battle/geometry/point.ts';
import { mark } from '../../../../battle/marks.ts';
import { finish } from '../../../../battle/missions/ending.ts';
import { hasGoneToGround } from '../../../../battle/morale/pinning.ts';
import { task } from '../../../../battle/procedure.ts';
import { figureOf } from '../../../../battle/rulebook.ts';
import { deployArmies, seizeTheInitiative } from '../../../../battle/set-up/armies.ts';
import { withEscort } from '../../../../battle/set-up/arranging.ts';
import { type Battle, sideOf, unitOf } from '../../../../battle/state/battle.ts';
import type { Gait } from '../../../../battle/state/events.ts';
import type { Edge } from '../../../../battle/state/places.ts';
import { isMarked, type SideId, type Unit, type UnitId } from '../../../../battle/state/unit.ts';
import { edgeAfter, onEdge } from '../../../../battle/table/edges.ts';
import { unitsOf } from '../../../../battle/units.ts';
import { counted } from '../../../../forces/checks/wording.ts';
import { figure } from '../figures.ts';
import { mission, onScore } from '../mission.ts';
import { takeZones } from '../set-up.ts';

const THROUGH = 'got-through';
/** Ruling: a model this near to the edge has reached it. */
const BRINK = 0.5;
const FREE_MOVES: Gait[] = ['moves', 'runs', 'consolidates', 'adjusts'];

function wayOut(battle: Battle, side: SideId): Edge {
  return edgeAfter(sideOf(battle, side).edge, 2);
}

function isAtTheEdge(battle: Battle, { side, where, models }: Unit): boolean {
  if (side === null || where !== 'table' || battle.table.real) return false;
  const edge = wayOut(battle, side);
  return models.some((model) =>
    isWithin(gapToPoint(model, onEdge(battle.table, edge, model)), BRINK),
  );
}

const getThrough = task<UnitId>('get-through', (referee, id) => {
  const { battle } = referee;
  const unit = unitOf(battle, id);
  const party = withEscort(battle, unit);
  if (unit.foes.length > 0) referee.announce({ type: 'disengaged', unit: id });
  referee.announce({ type: 'sent', unit: id, where: 'away' });
  for (const each of party) mark(referee, each, THROUGH, 'battle-end');
  referee.announce({ type: 'remarked', unit: id, text: "left by the enemy's edge", rule: 'SF-31' });
});

const mayLeave = task<UnitId>('may-leave', (referee, id) => {
  const { battle } = referee;
  const unit = unitOf(battle, id);
  if (!isAtTheEdge(battle, unit) || hasGoneToGround(unit)) return;
  const title = `${unit.name} has reached the enemy's edge. Does it leave the table?`;
  if (askWhether(battle, { ...answeringFor(battle, unit), title, rule: 'SF-31' }, true))
    referee.queue(getThrough(id));
});

function unitsThrough({ battle }: Field): number[] {
  return battle.sides.map(
    ({ id }) => unitsOf(battle, id).filter((unit) => isMarked(unit, THROUGH)).length,
  );
}

/** Ruling: those hidden or still in reserve count as on the table. */
function strengthOf(field: Field, side: SideId): { left: number; endsAt: number } {
  const { battle } = field;
  const began = battle.units.filter((unit) => unit.side === side).length;
  const left = unitsOf(battle, side).filter((unit) => !isMarked(unit, THROUGH)).length;
  return { left, endsAt: Math.floor(began / figureOf(field, 'recon-share')) };
}

const debrief = task('debrief', (referee) =>
  finish(referee, onScore(referee, 'SF-32'), unitsThrough(referee)),
);

const wayThrough: Rule = {
  id: 'SF-31',
  name: 'Recon',
  procedures: [getThrough, mayLeave],
  dark: () => true,
  moved: ({ battle }, unit, gait) =>
    battle.turn > 0 && FREE_MOVES.includes(gait) && isAtTheEdge(battle, unit)
      ? [mayLeave(unit.id)]
      : undefined,
  offers(field, unit) {
    if (field.battle.phase !== 'movement' || !isAtTheEdge(field.battle, unit)) return undefined;
    const about = "It leaves by the enemy's edge, and counts toward victory.";
    const barred = whyUnable(field, unit, 'move')?.message;
    return [
      {
        id: 'leave',
        label: 'Leave the table',
        about,
        rule: 'SF-31',
        barred,
        begin: () => getThrough(unit.id),
      },
    ];
  },
  facts: ({ battle }) =>
    battle.units.flatMap(({ id, name, side, where }) => {
      if (side === null || where !== 'table') return [];
      const group = `${sideOf(battle, side).name}: left by the enemy's edge`;
      return { id: `through:${id}`, group, label: name, side, begin: () => getThrough(id) };
    }),
  bulletins: () => [
    { text: 'Night: a unit sees 2D6 × 3" when it shoots', rule: 'SF-31', reminder: true },
  ],
};

const reconEnds: Rule = {
  id: 'SF-32',
  name: 'The end of a recon',
  procedures: [debrief],
  turnEnds(field) {
    const armies = field.battle.sides.map(({ id }) => strengthOf(field, id));
    return armies.some(({ left, endsAt }) => left <= endsAt) ? [debrief()] : undefined;
  },
  bulletins: (field) =>
    unitsThrough(field).map((through, side) => {
      const { left, endsAt } = strengthOf(field, side);
      const over = left <= endsAt;
      const rest = over ? 'so the game ends with this turn' : `and the game ends at ${endsAt}`;
      const text = `${sideOf(field.battle, side).name} has ${counted(through, 'unit')} off the enemy's edge. It has ${left} on the table, ${rest}`;
      return { text, rule: 'SF-32', side, reminder: over };
    }),
};

export const recon = mission({
  id: 'recon',
  name: 'Recon',
  rule: 'SF-31',
  text: (the) =>
    `By night, get more units off the enemy's edge. It ends when either army has only 1 in ${the('recon-share')} of its units on the table.`,
  table: '4x4',
  terrain: 'heavy',
  figures: {
    'recon-share': figure('Recon: it ends when one unit in this many is left', 'SF-32', 3, 2, 10),
  },
  setUp: [takeZones(), deployArmies(), seizeTheInitiative()],
  rules: [wayThrough, reconEnds],
  goals: ({ battle }, side) => [{ to: 'leave', by: wayOut(battle, side) }],
  scoreName: 'Units through',
  score: unitsThrough,
});
