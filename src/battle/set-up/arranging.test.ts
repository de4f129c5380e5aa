import { expect, test } from 'vitest';
import { squad } from '../../../test/support/footwork.ts';
import { deploying } from '../../../test/support/pitched.ts';
import { gapBetween } from '../geometry/footprint.ts';

/** The least gap between seven big squads, whose seat presses Done with none of them deployed. */
function leastGap(holder) {
  const squads = [1, 2, 3, 4, 5, 6, 7].map((at) => [`squad-${at}`, { models: squad(15) }]);
  const game = deploying({ red: Object.fromEntries(squads), deployment: 'spearhead' });
  Object.assign(game.battle.seats[0], holder);
  const own = game.done().battle.units.filter(({ side }) => side === 0);
  expect(own.map(({ where }) => where)).toEqual(Array(7).fill('table'));
  return Math.min(
    ...own.flatMap((unit, at) =>
      own.slice(0, at).map((other) => gapBetween(unit.models, other.models)),
    ),
  );
}

test('TABLE-17: what a person leaves undeployed is set down with over an inch between units', () => {
  expect(leastGap({ person: 'ann' })).toBeGreaterThan(1);
});

test("TABLE-17: a bot's units keep no such gap, even in a person's seat", () => {
  expect(leastGap({ person: 'ann', bot: 'rush' })).toBeLessThan(1);
});
