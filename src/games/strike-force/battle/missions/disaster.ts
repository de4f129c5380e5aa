import type { Rule } from '../../../../battle/field.ts';
import { isWithin } from '../../../../battle/geometry/point.ts';
import { toPolygon } from '../../../../battle/geometry/polygon.ts';
import { task } from '../../../../battle/procedure.ts';
import { show, sum } from '../../../../battle/rolls.ts';
import { figureOf } from '../../../../battle/rulebook.ts';
import { deployArmies, seizeTheInitiative } from '../../../../battle/set-up/armies.ts';
import type { Goal } from '../../../../battle/terms.ts';
import { unitsOf } from '../../../../battle/units.ts';
import { asD3, d6 } from '../../../../kernel/dice.ts';
import { lastStanding } from '../changes.ts';
import { figure } from '../figures.ts';
import { mission } from '../mission.ts';
import { takeZones } from '../set-up.ts';
import { deadlyAreas } from './disaster-deaths.ts';
import { placeToken, placeTokens } from './disaster-tokens.ts';

const GROWTH = 'disaster-growth';
const MOST_GROWTH = 3;

/** SF-45. Ruling: what is impassable stays so. */
const imperilTerrain = task('imperil-terrain', (referee) => {
  const { table, markers } = referee.battle;
  for (const piece of table.terrain) {
    if (piece.going === 'dangerous' || piece.going === 'impassable') continue;
    if (!markers.some((area) => isWithin(toPolygon(area, piece.outline), area.radius))) continue;
    referee.announce({
      type: 'terrain-changed',
      id: piece.id,
      piece: { ...piece, going: 'dangerous' },
    });
    referee.announce({
      type: 'remarked',
      text: `${piece.name} became dangerous terrain`,
      rule: 'SF-45',
    });
  }
});

const grow = task('grow-disasters', (referee) => {
  const face = d6(referee.dice, 'growth');
  const inches = asD3(face);
  show(referee, [face], {
    what: 'D3 for the disaster areas',
    result: `they grow ${inches}"`,
    rule: 'SF-44',
  });
  referee.announce({ type: 'tallied', name: GROWTH, count: inches });
  for (const marker of referee.battle.markers) {
    referee.announce({ type: 'marker-set', marker: { ...marker, radius: marker.radius + inches } });
  }
});

const growth: Rule = {
  id: 'SF-44',
  name: 'The areas grow',
  procedures: [grow],
  gameTurnStarts: (field) =>
    field.battle.turn >= figureOf(field, 'growth-from') ? [grow(), imperilTerrain()] : undefined,
  bulletins({ battle }) {
    const [area, inches] = [battle.markers[0], battle.tallies[GROWTH]];
    if (!area) return undefined;
    if (!inches) return [{ text: `The disaster areas have radius ${area.radius}"`, rule: 'SF-43' }];
    return [
      { text: `The areas grow ${inches}": radius ${area.radius}"`, rule: 'SF-44', reminder: true },
      { text: 'Terrain that an area touches is dangerous', rule: 'SF-45' },
    ];
  },
};

export const disaster = mission({
  id: 'disaster',
  name: 'Disaster',
  rule: 'SF-41',
  text: 'Deadly areas spread from the table edges, further every turn. The last side with a model left wins.',
  table: '4x4',
  terrain: 'medium',
  mostSides: 4,
  figures: {
    'tokens-from-edge': figure('Disaster: most inches from a token to an edge', 'SF-42', 12, 1, 12),
    'tokens-from-zones': figure('Disaster: inches between a token and a zone', 'SF-42', 3, 0, 5),
    'tokens-apart': figure('Disaster: inches between tokens', 'SF-42', 12, 1, 24),
    'disaster-radius': figure('Disaster: first radius, in inches', 'SF-43', 3, 1, 6),
    'growth-from': figure('Disaster: turn in which the areas begin to grow', 'SF-44', 2, 2, 10),
  },
  setUp: [placeTokens(), imperilTerrain(), takeZones(), deployArmies(), seizeTheInitiative()],
  procedures: [placeTokens, placeToken, imperilTerrain],
  rules: [deadlyAreas, growth, lastStanding('SF-46')],
  outOfTime: () => ({ winner: null, because: 'with more than one side alive', rule: 'SF-46' }),
  goals: ({ battle }) => [
    ...battle.markers.map(
      ({ x, y, radius }): Goal => ({ to: 'avoid', at: { x, y }, within: radius + MOST_GROWTH }),
    ),
    { to: 'destroy' },
  ],
  scoreName: 'Models left',
  score: ({ battle }) =>
    battle.sides.map(({ id }) => sum(unitsOf(battle, id).map(({ models }) => models.length))),
});
