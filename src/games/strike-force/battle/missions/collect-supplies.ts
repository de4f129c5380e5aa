import type { Field, Rule } from '../../../../battle/field.ts';
import { rectangle } from '../../../../battle/geometry/polygon.ts';
import { isScoring } from '../../../../battle/missions/objectives.ts';
import { task } from '../../../../battle/procedure.ts';
import { figureOf } from '../../../../battle/rulebook.ts';
import { deployArmies, seizeTheInitiative } from '../../../../battle/set-up/armies.ts';
import { type Marker, sideOf, unitOf } from '../../../../battle/state/battle.ts';
import type { Area } from '../../../../battle/state/places.ts';
import type { SideId, Unit, UnitId } from '../../../../battle/state/unit.ts';
import { centreOf } from '../../../../battle/table/edges.ts';
import type { Goal } from '../../../../battle/terms.ts';
import { unitsOf } from '../../../../battle/units.ts';
import { must } from '../../../../kernel/refusal.ts';
import { lastStanding } from '../changes.ts';
import { figure } from '../figures.ts';
import { mission } from '../mission.ts';
import { instruction, putMarker, roomFor, takeZones, zoneDepth } from '../set-up.ts';

/** A counter is an inch across. */
function counter(number: number): Omit<Marker, 'x' | 'y'> {
  return { id: `counter-${number}`, name: `Counter ${number}`, radius: 0.5, look: 'counter' };
}

/** The table between the two zones, less a hair. */
function noMansLand(field: Field): Area {
  const { width, depth } = field.battle.table;
  const inches = zoneDepth(field) + 0.02;
  const [x, y] = width > depth ? [inches, 0] : [0, inches];
  return { inside: rectangle(x, y, width - x, depth - y) };
}

/** Left to themselves they make a grid, and each answers the last from across the centre. */
const GRID = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
] as const;

const placeCounter = task<{ side: SideId; number: number }>(
  'place-counter',
  (referee, { side, number }) => {
    const { battle } = referee;
    const apart = figureOf(referee, 'counters-apart');
    const centre = centreOf(battle.table);
    const [across, down] = must(GRID[Math.floor(number / 2 - 1) % GRID.length], 'place');
    const step = (number % 2 === 0 ? -1 : 1) * (apart + 2);
    const near = { x: centre.x + across * step, y: centre.y + down * step };
    const placing = { side, marker: counter(number), area: noMansLand(referee), apart, near };
    putMarker(
      referee,
      { ...placing, rule: 'SF-26' },
      `outside both zones, over ${apart}" from any other`,
    );
  },
);

const placeCounters = task('place-counters', (referee) => {
  const { battle } = referee;
  const centre = centreOf(battle.table);
  const place = roomFor(battle, noMansLand(referee), 0, centre) ?? centre;
  referee.announce({ type: 'marker-set', marker: { ...counter(1), ...place } });
  const title = 'Put Counter 1 at the centre of the table';
  referee.queue(instruction({ side: must(battle.order[0], 'side'), title, rule: 'SF-26' }));
  for (let at = 0; at < 2 * figureOf(referee, 'counters-each'); at++) {
    referee.queue(placeCounter({ side: must(battle.order[at % 2], 'side'), number: at + 2 }));
  }
});

function touches({ battle, ground }: Field, unit: Unit, marker: Marker): boolean {
  return unit.where === 'table' && ground.isNearPoint(battle, marker, [unit], unit.name);
}

const claim = task<{ counter: string; side: SideId | null; by?: UnitId }>(
  'claim-counter',
  (referee, { counter, side, by }) => {
    const { battle } = referee;
    const { side: _, ...marker } = must(
      battle.markers.find(({ id }) => id === counter),
      'counter',
    );
    // Dangerous terrain on the way may have killed whoever reached it.
    if (by !== undefined && !touches(referee, unitOf(battle, by), marker)) return;
    referee.announce({ type: 'marker-set', marker: side === null ? marker : { ...marker, side } });
    const who = side === null ? 'Nobody holds' : `${sideOf(battle, side).name} claimed`;
    referee.announce({ type: 'remarked', text: `${who} ${marker.name}`, rule: 'SF-27' });
  },
);

function countersHeld({ battle }: Field): number[] {
  return battle.sides.map(({ id }) => battle.markers.filter(({ side }) => side === id).length);
}

/** Ruling: where fewer were placed than it takes to win, it takes all of them. */
function countersNeeded(field: Field): number {
  return Math.min(figureOf(field, 'counters-to-win'), field.battle.markers.length || Infinity);
}

const supplies: Rule = {
  id: 'SF-27',
  name: 'Supply counters',
  procedures: [claim],
  // Ruling: any move counts once the battle has begun, unless the unit is falling back.
  moved(field, unit) {
    const { battle } = field;
    if (battle.table.real || battle.turn === 0 || unit.fallingBack) return undefined;
    if (!isScoring(field, unit)) return undefined;
    return battle.markers
      .filter((marker) => marker.side !== unit.side && touches(field, unit, marker))
      .map(({ id }) => claim({ counter: id, side: unit.side, by: unit.id }));
  },
  facts: ({ battle }) =>
    battle.markers.flatMap((marker) =>
      [...battle.sides, undefined].map((side) => ({
        id: `${marker.id}:${side?.id ?? 'nobody'}`,
        group: marker.name,
        label: side?.name ?? 'Nobody',
        side: side?.id,
        current: marker.side === side?.id,
        begin: () => claim({ counter: marker.id, side: side?.id ?? null }),
      })),
    ),
  bulletins: (field) =>
    countersHeld(field).map((held, side) => ({
      text: `${sideOf(field.battle, side).name} holds ${held} of the ${countersNeeded(field)} counters needed`,
      rule: 'SF-27',
      side,
    })),
  decides(field) {
    const needed = countersNeeded(field);
    const held = countersHeld(field);
    const winner = held.findIndex((count) => count >= needed);
    return winner < 0
      ? undefined
      : { winner, because: `by holding ${held[winner]} supply counters`, rule: 'SF-27' };
  },
};

function goals(field: Field, side: SideId): Goal[] {
  const units = unitsOf(field.battle, side).flatMap((unit) =>
    isScoring(field, unit) ? unit.id : [],
  );
  const wanted = field.battle.markers.filter((marker) => marker.side !== side);
  return [
    ...wanted.map(
      ({ x, y, radius }): Goal => ({ to: 'hold', at: { x, y }, within: radius, units }),
    ),
    { to: 'destroy' },
  ];
}

export const collectSupplies = mission({
  id: 'collect-supplies',
  name: 'Collect Supplies',
  rule: 'SF-25',
  text(the) {
    const [needed, placed] = [the('counters-to-win'), 1 + 2 * the('counters-each')];
    const share = needed < placed ? `${needed} of the ${placed}` : `all ${placed}`;
    return `Claim a counter by ending a move touching it. The first to hold ${share} at once wins.`;
  },
  table: 'short edges',
  terrain: 'heavy',
  figures: {
    'counters-each': figure('Collect Supplies: counters that each player places', 'SF-26', 4, 1, 8),
    'counters-apart': figure('Collect Supplies: inches between counters', 'SF-26', 12, 2, 24),
    'counters-to-win': figure('Collect Supplies: counters to win', 'SF-27', 6, 1, 17),
  },
  setUp: [takeZones(), placeCounters(), deployArmies(), seizeTheInitiative()],
  procedures: [placeCounters, placeCounter],
  rules: [supplies, lastStanding()],
  goals,
  scoreName: 'Counters',
  score: countersHeld,
});
