import { askWhich } from '../../../../battle/asking.ts';
import type { Field } from '../../../../battle/field.ts';
import { middle } from '../../../../battle/geometry/point.ts';
import { rectangle } from '../../../../battle/geometry/polygon.ts';
import { task } from '../../../../battle/procedure.ts';
import { rollOff, show } from '../../../../battle/rolls.ts';
import { figureOf } from '../../../../battle/rulebook.ts';
import type { Zone } from '../../../../battle/set-up/zones.ts';
import { EDGES, type Edge } from '../../../../battle/state/places.ts';
import type { SideId } from '../../../../battle/state/unit.ts';
import { asD3, d6 } from '../../../../kernel/dice.ts';
import { must } from '../../../../kernel/refusal.ts';
import { putMarker, roomFor, zoneDepth, zonesOf } from '../set-up.ts';

/** SF-42: along each edge that is not all zone, the stretch that is clear of the zones at its ends. */
function stretches(field: Field): Zone[] {
  const { table, sides } = field.battle;
  const { width, depth } = table;
  const taken: Edge[] = sides.length > 2 ? [] : zonesOf(field).map(({ edge }) => edge);
  const clear = zoneDepth(field) + figureOf(field, 'tokens-from-zones') + 0.02;
  const inward = figureOf(field, 'tokens-from-edge');
  const outlines = {
    top: [clear, 0, width - clear, inward],
    right: [width - inward, clear, width, depth - clear],
    bottom: [clear, depth - inward, width - clear, depth],
    left: [0, clear, inward, depth - clear],
  } as const;
  return EDGES.flatMap((edge) => {
    const [left, top, right, bottom] = outlines[edge];
    if (taken.includes(edge) || left >= right || top >= bottom) return [];
    return {
      name: `By the ${edge} edge`,
      edge,
      area: { inside: rectangle(left, top, right, bottom) },
    };
  });
}

export const placeToken = task<{ side: SideId; number: number }>(
  'place-token',
  (referee, { side, number }) => {
    const { battle } = referee;
    const apart = figureOf(referee, 'tokens-apart');
    const name = `Disaster ${number}`;
    const all = stretches(referee);
    // Left to themselves, the tokens go round the table.
    const turn = (number - 1) % all.length;
    const open = [...all.slice(turn), ...all.slice(0, turn)].filter(({ area }) =>
      roomFor(battle, area, apart, middle(area.inside)),
    );
    const question = { side, title: `Which edge does ${name} go near?`, rule: 'SF-42' } as const;
    const stretch = battle.table.real
      ? open[0]
      : askWhich(battle, question, open, ({ name, area }) => ({ label: name, area }));
    if (!stretch) {
      referee.announce({
        type: 'remarked',
        text: `There was nowhere to put ${name}`,
        rule: 'SF-16',
      });
      return;
    }
    const { area } = stretch;
    const radius = figureOf(referee, 'disaster-radius');
    const marker = { id: `disaster-${number}`, name, radius, look: 'hazard' } as const;
    const near = middle([
      middle(area.inside),
      must(area.inside[number % 2 === 0 ? 0 : 2], 'corner'),
    ]);
    const words = `within ${figureOf(referee, 'tokens-from-edge')}" of a table edge, over ${figureOf(referee, 'tokens-from-zones')}" from any zone and over ${apart}" from any other`;
    putMarker(referee, { side, marker, area, apart, near, rule: 'SF-42' }, words);
  },
);

export const placeTokens = task('place-tokens', (referee) => {
  const sides = referee.battle.order;
  const face = d6(referee.dice, 'tokens');
  const tokens = asD3(face) + sides.length - 1;
  show(referee, [face], {
    what: `D3+${sides.length - 1} for the disaster tokens`,
    result: `${tokens}`,
    rule: 'SF-42',
  });
  const order = rollOff(referee, sides, 'to place the first token', 'SF-42');
  for (let at = 0; at < tokens; at++) {
    referee.queue(placeToken({ side: must(order[at % order.length], 'side'), number: at + 1 }));
  }
});
