import { expect, test } from 'vitest';
import { drill, squad } from '../../test/support/footwork.ts';
import { tableReportOf } from './table-report.ts';

const origin = { seats: { p1: 'ada', p2: 'ben' } };

test('CLUB-20: a battle is reported only once it has ended, and only if it belongs to a season', () => {
  const game = drill({ reds: { models: squad(2), at: [10, 30] } }, { tracked: true });
  expect(tableReportOf({ ...game.battle, origin })).toBeUndefined();

  game.command({ type: 'concede', seat: 'p1' });
  expect(tableReportOf(game.battle)).toBeUndefined();
  expect(tableReportOf({ ...game.battle, origin })).toMatchObject({
    winner: 'ben',
    remnants: { ada: [{ unit: 'reds', left: 2 }], ben: [{ unit: 'blues', left: 1 }] },
  });
});
