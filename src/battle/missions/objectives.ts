import type { RuleId } from '../../kernel/refusal.ts';
import { ask, askWhich } from '../asking.ts';
import type { Field, Referee, Rule } from '../field.ts';
import type { Point } from '../geometry/point.ts';
import { type Marker, type Side, sideOf } from '../state/battle.ts';
import type { Area } from '../state/places.ts';
import type { SideId, Unit } from '../state/unit.ts';
import type { Goal } from '../terms.ts';
import { anyHas, isPresent, isVehicle, typeOf, unitsOf } from '../units.ts';

export const HOLDING_DISTANCE = 3;
/** CORE-106. */
const EARLIEST_END = 5;

export const scoringUnits: Rule = {
  id: 'CORE-103',
  name: 'Scoring units',
  scores: ({ battle }, unit) =>
    unit.slot === 'Troops' && !isVehicle(battle, unit) && !anyHas(battle, unit, 'swarms'),
};

/** Whether it counts at all near an objective. */
export function mayClaim(field: Field, unit: Unit): boolean {
  if (unit.side === null || typeOf(field.battle, unit) === 'building') return false;
  return !field.rules.on.standsAloof.some((rule) => rule.standsAloof(field, unit));
}

export function isScoring(field: Field, unit: Unit): boolean {
  return field.rules.on.scores.reduce((scores, rule) => rule.scores(field, unit) ?? scores, false);
}

/** CORE-103. */
export function holderOf(field: Field, marker: Marker): SideId | null {
  const { battle, ground } = field;
  const near = (units: Unit[], whom: string): boolean =>
    units.length > 0 && ground.isNearPoint(battle, marker, units, whom);
  const present = (side: SideId): Unit[] =>
    unitsOf(battle, side).filter(
      (unit) => unit.where !== 'joined' && isPresent(battle, unit) && mayClaim(field, unit),
    );
  if (battle.table.real) {
    const able = battle.sides.filter(({ id }) =>
      present(id).some((unit) => isScoring(field, unit)),
    );
    const title = `Who holds ${marker.name}, with a scoring unit and no enemy within ${marker.radius}"?`;
    const question = { side: battle.active, title, rule: 'CORE-103' } as const;
    const labelled = (side?: Side): { label: string } => ({ label: side?.name ?? 'Nobody' });
    return askWhich(battle, question, [undefined, ...able], labelled)?.id ?? null;
  }
  const [holder, rival] = battle.sides.filter(({ id, name }) =>
    near(present(id), `any unit of ${name}`),
  );
  if (!holder || rival) return null;
  return near(
    present(holder.id).filter((unit) => isScoring(field, unit)),
    `a scoring unit of ${holder.name}`,
  )
    ? holder.id
    : null;
}

export function objectivesHeld(field: Field): number[] {
  const holders = field.battle.markers.map((marker) => holderOf(field, marker));
  return field.battle.sides.map(({ id }) => holders.filter((holder) => holder === id).length);
}

export function objectiveGoals(field: Field, side: SideId): Goal[] {
  const units = unitsOf(field.battle, side)
    .filter((unit) => isScoring(field, unit) && mayClaim(field, unit))
    .map(({ id }) => id);
  const by = field.battle.settings.turns ?? EARLIEST_END;
  return [
    ...field.battle.markers.map(
      ({ x, y, radius, side: homeOf }): Goal => ({
        to: 'hold',
        at: { x, y },
        within: radius,
        units,
        by,
        objective: true,
        homeOf,
      }),
    ),
    { to: 'destroy' },
  ];
}

export interface Placing {
  side: SideId;
  marker: Omit<Marker, 'x' | 'y'>;
  area: Area;
  /** It is also more than this from every other marker. */
  apart: number;
  /** Where it goes if the player does not care. */
  near: Point;
  rule: RuleId;
}

/** Ruling: a marker with no legal place left is not placed. */
export function placeMarker(
  referee: Referee,
  { side, marker, apart, near, rule, ...placing }: Placing,
): void {
  const { battle, ground } = referee;
  const others = battle.markers.map(({ x, y }) => ({ x, y, radius: apart }));
  const legal = { ...placing.area, clearOf: [...(placing.area.clearOf ?? []), ...others] };
  const confined = referee.rules.on.confinesObjective[0]?.confinesObjective(referee, legal);
  const area = confined ?? legal;
  const usual = ground.spot(battle, area, confined?.near?.[0] ?? near);
  if (!usual) {
    referee.announce({
      type: 'remarked',
      text: `${sideOf(battle, side).name} had nowhere to put ${marker.name}`,
      rule,
    });
    return;
  }
  const { x, y } = ask(battle, {
    type: 'point',
    side,
    title: `Place ${marker.name}`,
    rule,
    area,
    to: marker.look === 'hazard' ? 'avoid' : 'hold',
    usual,
  });
  referee.announce({ type: 'marker-set', marker: { ...marker, x, y } });
  if (!battle.table.real) return;
  const text = `${sideOf(battle, side).name} places ${marker.name}, over ${apart}" from any other. The diagram suggests where`;
  referee.announce({ type: 'remarked', text, rule });
}
