import { askWhich } from '../../../../battle/asking.ts';
import type { Field, Rule } from '../../../../battle/field.ts';
import { mark } from '../../../../battle/marks.ts';
import { procedure, reach, task } from '../../../../battle/procedure.ts';
import { show } from '../../../../battle/rolls.ts';
import { figureOf } from '../../../../battle/rulebook.ts';
import { unitOf } from '../../../../battle/state/battle.ts';
import { EDGES, type Edge } from '../../../../battle/state/places.ts';
import { isMarked, markOf, type Unit, type UnitId } from '../../../../battle/state/unit.ts';
import { centreOf, edgeAfter, onEdge, strip } from '../../../../battle/table/edges.ts';
import type { Bulletin } from '../../../../battle/terms.ts';
import { unitsOf } from '../../../../battle/units.ts';
import { series } from '../../../../forces/checks/wording.ts';
import { d6 } from '../../../../kernel/dice.ts';
import { must } from '../../../../kernel/refusal.ts';
import { breakTests } from '../break-test.ts';
import { mission, modelsSlain } from '../mission.ts';
import { instruction, rollForFirst } from '../set-up.ts';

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

/** KT-19. */
const findEdge = procedure<{ unit: UnitId; face?: number }>('find-edge', {
  roll(referee, locals) {
    if (!isMarked(unitOf(referee.battle, locals.unit), 'arriving')) return 'done';
    const face = d6(referee.dice, 'edge');
    const result =
      face === 1 ? 'the enemy chooses' : face === 6 ? 'its player chooses' : `edge ${face}`;
    show(referee, [face], { unit: locals.unit, what: 'for its edge', result, rule: 'KT-19' });
    return { go: 'take', locals: { ...locals, face } };
  },

  take(referee, { unit: id, face = 0 }) {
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
    return 'done';
  },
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

/** The base game's rule for reserves makes the rolls to arrive, just before these for the edges. */
const outOfTheFog: Rule = {
  id: 'KT-18',
  name: 'Out of the fog',
  procedures: [findEdge],
  arrives: ({ battle }) => Math.max(1, 5 - battle.turn),
  phaseStarts: (field) =>
    field.battle.phase === 'movement'
      ? inReserve(field).map(({ id }) => findEdge({ unit: id }))
      : undefined,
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
  rules: [outOfTheFog, breakTests],
  goals: () => [{ to: 'destroy' }],
  scoreName: 'Models slain',
  score: modelsSlain,
});
