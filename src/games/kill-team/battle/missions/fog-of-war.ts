import { askWhich } from '../../../../battle/asking.ts';
import type { Field, Rule } from '../../../../battle/field.ts';
import { mark } from '../../../../battle/marks.ts';
import { reserves } from '../../../../battle/movement/reserves.ts';
import { reach, task } from '../../../../battle/procedure.ts';
import { rollDice, show } from '../../../../battle/rolls.ts';
import { figureOf } from '../../../../battle/rulebook.ts';
import { type Battle, unitOf } from '../../../../battle/state/battle.ts';
import type { Roll } from '../../../../battle/state/events.ts';
import { EDGES, type Edge } from '../../../../battle/state/places.ts';
import { isMarked, markOf, type Unit, type UnitId } from '../../../../battle/state/unit.ts';
import { centreOf, edgeAfter, onEdge, strip } from '../../../../battle/table/edges.ts';
import type { Bulletin } from '../../../../battle/terms.ts';
import { firstKit, isBlank, unitsOf } from '../../../../battle/units.ts';
import { series } from '../../../../forces/checks/wording.ts';
import { must } from '../../../../kernel/refusal.ts';
import { breakTests } from '../break-test.ts';
import { mission, modelsSlain } from '../mission.ts';
import { instruction, rollForFirst } from '../set-up.ts';
import { modelOf } from '../singles.ts';

const NUMBERS = [2, 3, 4, 5];

/** They go clockwise. */
function edgeNumbered(field: Field, number: number): Edge {
  return edgeAfter('top', (number - figureOf(field, 'top-edge') + EDGES.length) % EDGES.length);
}

const numberEdges = task('number-edges', (referee) => {
  const { table } = referee.battle;
  for (const number of NUMBERS) {
    const place = onEdge(table, edgeNumbered(referee, number), centreOf(table));
    referee.announce({
      type: 'marker-set',
      marker: { id: `edge-${number}`, name: `Edge ${number}`, look: 'label', radius: 0, ...place },
    });
  }
  const title = 'Number the table edges 2, 3, 4 and 5, clockwise. Nobody deploys';
  referee.queue(instruction({ title, rule: 'KT-19' }));
});

/** Ruling: each comes by an edge and on foot, even one that could infiltrate, deep strike or ride. */
const holdBack = task('hold-everyone-back', (referee) => {
  reach(referee, 'beforeDeployment');
  for (const { id, side } of referee.battle.units) {
    if (side !== null)
      referee.announce({ type: 'sent', unit: id, where: 'reserve', arrival: 'edge' });
  }
  reach(referee, 'afterDeployment');
});

/** Models that are alike roll as one handful. Only the players know how a blank one is armed. */
function handfuls(battle: Battle, units: Unit[]): UnitId[][] {
  const alike = (one: Unit, other: Unit): boolean =>
    one === other || (!isBlank(battle, one) && modelOf(one).kit === modelOf(other).kit);
  return units.flatMap((unit) => {
    const group = units.filter((other) => alike(unit, other));
    return group[0] === unit ? [group.map(({ id }) => id)] : [];
  });
}

/** Whose roll it is, as the log says it. */
function rolledBy(
  battle: Battle,
  ids: UnitId[],
  what: string,
): Pick<Roll, 'unit' | 'side' | 'what'> {
  const first = unitOf(battle, must(ids[0], 'model'));
  if (ids.length === 1) return { unit: first.id, what };
  return { side: battle.active, what: `${what} (${ids.length} × ${firstKit(battle, first).name})` };
}

/** KT-18. */
const rollToArrive = task<UnitId[]>('roll-to-arrive', (referee, ids) => {
  const { battle } = referee;
  const needed = 5 - battle.turn;
  let arrivals = ids;
  if (needed > 1) {
    const faces = rollDice(referee.dice, 'reserves', ids.length);
    arrivals = ids.filter((_, at) => must(faces[at], 'die') >= needed);
    const result = arrivals.length > 0 ? `${arrivals.length} arriving` : 'not yet';
    show(referee, faces, { ...rolledBy(battle, ids, 'to arrive'), needed, result, rule: 'KT-18' });
  }
  for (const id of arrivals) mark(referee, unitOf(battle, id), 'arriving', 'phase-end');
});

/** KT-19. */
const takeEdge = task<{ unit: UnitId; face: number }>(
  'take-edge',
  (referee, { unit: id, face }) => {
    const { battle } = referee;
    const unit = unitOf(battle, id);
    const title = `By which edge does ${face === 1 ? "the enemy's " : ''}${unit.name} arrive?`;
    const side = face === 1 ? 1 - battle.active : battle.active;
    const numbers = NUMBERS.includes(face) ? [face] : NUMBERS;
    const number = askWhich(battle, { side, unit: id, title, rule: 'KT-19' }, numbers, (each) => ({
      label: `Edge ${each}`,
      area: strip(battle.table, edgeNumbered(referee, each), 6),
    }));
    const value = EDGES.indexOf(edgeNumbered(referee, must(number, 'edge')));
    mark(referee, unit, 'arriving', 'phase-end', { value });
  },
);

function sayEdge(face: number): string {
  return face === 1 ? "the enemy's choice" : face === 6 ? 'own choice' : `edge ${face}`;
}

/** KT-19. */
const rollForEdges = task<UnitId[]>('roll-for-edges', (referee, alike) => {
  const { battle } = referee;
  const ids = alike.filter((id) => isMarked(unitOf(battle, id), 'arriving'));
  if (ids.length === 0) return;
  const faces = rollDice(referee.dice, 'edge', ids.length);
  const what = ids.length > 1 ? 'for edges' : 'for its edge';
  const result = faces.map(sayEdge).join(', ');
  show(referee, faces, { ...rolledBy(battle, ids, what), result, rule: 'KT-19' });
  referee.queue(...ids.map((unit, at) => takeEdge({ unit, face: must(faces[at], 'die') })));
});

function inReserve({ battle }: Field): Unit[] {
  return unitsOf(battle, battle.active).filter(({ where }) => where === 'reserve');
}

function arrivalsBy(field: Field, number: number): Bulletin[] {
  const edge = EDGES.indexOf(edgeNumbered(field, number));
  const names = inReserve(field).flatMap((unit) =>
    markOf(unit, 'arriving')?.value === edge ? unit.name : [],
  );
  const text = `Arriving by edge ${number}: ${series(names)}`;
  return names.length > 0
    ? [{ text, rule: 'KT-20', side: field.battle.active, reminder: true }]
    : [];
}

/** It takes the place of the base game's rule for reserves, and moves them on as that does. */
const outOfTheFog: Rule = {
  ...reserves,
  id: 'KT-18',
  name: 'Out of the fog',
  procedures: [...(reserves.procedures ?? []), rollToArrive, rollForEdges, takeEdge],
  phaseStarts(field) {
    if (field.battle.phase !== 'movement') return undefined;
    const groups = handfuls(field.battle, inReserve(field));
    return [rollToArrive, rollForEdges].flatMap((roll) => groups.map((ids) => roll(ids)));
  },
  bulletins: (field) =>
    field.battle.table.real ? NUMBERS.flatMap((number) => arrivalsBy(field, number)) : undefined,
};

export const fogOfWar = mission({
  id: 'fog-of-war',
  name: 'Fog of War',
  rule: 'KT-18',
  text: 'Nobody deploys. Each model rolls to arrive, and rolls again for its edge. Drive the enemy off.',
  figures: {
    'top-edge': { label: "The top edge's number", rule: 'KT-19', usual: 2, least: 2, most: 5 },
  },
  setUp: [numberEdges(), rollForFirst({ what: 'for the first turn', rule: 'KT-18' }), holdBack()],
  procedures: [numberEdges, holdBack],
  without: [reserves.name],
  rules: [outOfTheFog, breakTests],
  goals: () => [{ to: 'destroy' }],
  scoreName: 'Models slain',
  score: modelsSlain,
});
