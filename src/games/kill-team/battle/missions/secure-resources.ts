import type { Field, Rule } from '../../../../battle/field.ts';
import { along, distance, heading, type Point } from '../../../../battle/geometry/point.ts';
import { wipingOut } from '../../../../battle/missions/ending.ts';
import { task } from '../../../../battle/procedure.ts';
import type { Battle, Outcome, Side } from '../../../../battle/state/battle.ts';
import { EDGES } from '../../../../battle/state/places.ts';
import type { SideId, Unit } from '../../../../battle/state/unit.ts';
import { centreOf, onEdge, wholeTable } from '../../../../battle/table/edges.ts';
import type { Bulletin, Goal } from '../../../../battle/terms.ts';
import { isVehicle, unitsOf } from '../../../../battle/units.ts';
import { must } from '../../../../kernel/refusal.ts';
import { bearerOf, porters, weighedDown } from '../burdens.ts';
import { carryingCounters, countersOf, EXIT_WIDTH, securedBy } from '../counters.ts';
import { mission } from '../mission.ts';
import { cornerOf, deployAndStart, instruction, takeQuarters } from '../set-up.ts';
import { modelOf } from '../singles.ts';

const APART = 12;
const TO_WIN = 2;

/** KT-22. Ruling: one that would lie in impassable terrain lies as near as it can. */
const placeCounters = task('place-resources', (referee) => {
  const { battle, ground } = referee;
  const { table } = battle;
  const centre = centreOf(table);
  const held = cornerOf(battle, 0);
  const diagonal = heading(centre, { x: table.width - held.x, y: held.y });
  for (const [at, inches] of [APART, 0, -APART].entries()) {
    const wanted = along(centre, diagonal, inches);
    const place = ground.spot(battle, wholeTable(table), wanted) ?? wanted;
    const counter = { id: `counter-${at + 1}`, name: `Counter ${at + 1}`, radius: 0.5 };
    referee.announce({ type: 'marker-set', marker: { ...counter, look: 'counter', ...place } });
  }
  for (const { id: side, name } of battle.sides) {
    const exit = { id: `exit-${side}`, name: `Way out for ${name}`, radius: EXIT_WIDTH, side };
    const marker = { ...exit, look: 'exit', ...cornerOf(battle, side) } as const;
    referee.announce({ type: 'marker-set', marker });
  }
  const title = `Put Counter 2 at the centre, and Counters 1 and 3 each ${APART}" from it toward an empty corner`;
  referee.queue(instruction({ title, rule: 'KT-22' }));
});

/** Each model carries off one counter at most, and one that has left cannot be slain. */
function canStillWin(battle: Battle, side: SideId): boolean {
  const team = unitsOf(battle, side).filter(({ where }) => where !== 'away');
  const hands = team.filter((unit) => !isVehicle(battle, unit)).length;
  const atBest = securedBy(battle, side) + Math.min(hands, countersOf(battle).length);
  return atBest >= TO_WIN || (team.length > 0 && securedBy(battle, 1 - side) === 0);
}

function outcomeOf(field: Field): Outcome | undefined {
  const { battle } = field;
  if (battle.turn === 0) return undefined;
  const winner = battle.sides.find(({ id }) => securedBy(battle, id) >= TO_WIN);
  if (winner) return { winner: winner.id, because: 'by securing two counters', rule: 'KT-27' };
  const wipedOut = wipingOut.decides?.(field);
  if (wipedOut) return { ...wipedOut, rule: 'KT-27' };
  if (battle.sides.some(({ id }) => canStillWin(battle, id))) return undefined;
  return { winner: null, because: 'with neither team able to win', rule: 'KT-27' };
}

function progress(battle: Battle, { id: side, name }: Side): Bulletin[] {
  const carried = countersOf(battle)
    .filter((counter) => counter.side === side)
    .map((counter) => `${bearerOf(battle, counter)?.name} has ${counter.name} to carry off`);
  const secured = `${name} has secured ${securedBy(battle, side)} of the ${TO_WIN} needed`;
  return [secured, ...carried].map((text, at) => ({
    text,
    rule: at > 0 ? 'KT-26' : 'KT-27',
    side,
  }));
}

const securing: Rule = {
  id: 'KT-27',
  name: 'Securing counters',
  decides: outcomeOf,
  bulletins: ({ battle }) =>
    battle.turn > 0 ? battle.sides.flatMap((side) => progress(battle, side)) : undefined,
};

/** The nearest place where it can stand at the edge, a little inside the limit. */
function wayOut({ battle, ground }: Field, carrier: Unit): Goal {
  const { table } = battle;
  const [model, corner] = [modelOf(carrier), cornerOf(battle, must(carrier.side, 'side'))];
  const isOpen = (at: Point): boolean =>
    distance(ground.spot(battle, wholeTable(table), at) ?? corner, at) < 0.1;
  const ways = EDGES.filter((by) => distance(onEdge(table, by, corner), corner) === 0)
    .flatMap((by) =>
      [8, 6, 4, 2].map((inches) => {
        const inward = along(corner, heading(corner, onEdge(table, by, centreOf(table))), inches);
        return { by, at: onEdge(table, by, inward, model.radius) };
      }),
    )
    .sort((one, other) => distance(model, one.at) - distance(model, other.at));
  const way = ways.find(({ by, at }) => isOpen(onEdge(table, by, at, 1))) ?? must(ways[0], 'way');
  return { to: 'leave', units: [carrier.id], ...way };
}

function goals(field: Field, side: SideId): Goal[] {
  const { battle } = field;
  const units = porters(battle, side).map(({ id }) => id);
  const ofCounters = countersOf(battle).map((counter): Goal => {
    const bearer = bearerOf(battle, counter);
    if (!bearer) return { to: 'hold', at: { x: counter.x, y: counter.y }, within: 0.5, units };
    return bearer.side === side ? wayOut(field, bearer) : { to: 'destroy', targets: [bearer.id] };
  });
  return [...ofCounters, { to: 'destroy' }];
}

export const secureResources = mission({
  id: 'secure-resources',
  name: 'Secure Resources',
  rule: 'KT-22',
  text: 'Pick up two of the three counters and carry them off by your own corner, or wipe out the enemy.',
  setUp: [takeQuarters(), placeCounters(), deployAndStart()],
  procedures: [placeCounters],
  rules: [carryingCounters, weighedDown('KT-24', 'Carrying a counter'), securing],
  goals,
  scoreName: 'Counters secured',
  score: ({ battle }) => battle.sides.map(({ id }) => securedBy(battle, id)),
});
