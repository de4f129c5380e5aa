import { expect, test } from 'vitest';
import { openMarkedClub, sweepPages } from '../test/support/markup.ts';

test.each([
  ['a player', 'ann', ['csv', 'html', 'yaml']],
  ['an organiser', 'greg', ['csv', 'yaml']],
])('markup stays text on every page that %s can reach', async (_, name, files) => {
  const { visited, showing, typed, exports } = await sweepPages((await openMarkedClub())[name], [
    '/',
  ]);

  console.log(
    `${visited.length} pages, ${showing.length} showing markup, ${typed} fields typed in`,
  );
  expect(showing.length).toBeGreaterThan(40);
  expect(typed).toBeGreaterThan(5);
  expect([...exports]).toEqual(expect.arrayContaining(files));
});
