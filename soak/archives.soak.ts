import { expect, test } from 'vitest';
import { openSavedClub, rewritten } from '../test/support/saved-club.ts';
import { fuzzFiles } from '../test/support/spoiled-files.ts';

test.each([2, 3, 4, 5, 6, 7, 8, 9])('spoiled backups and exports (seed %i)', async (seed) => {
  expect(await fuzzFiles(seed, 250)).toBeGreaterThan(60);
});

test('a game that would use up the memory is refused, and the next import is taken', async () => {
  const { olive, greg, games } = await openSavedClub();
  const sound = (await greg.send('GET', `/games/${games.map}/export`)).bytes;
  const bloated = rewritten(sound, ({ rows }) => {
    for (const [, row] of rows.filter(([table]) => table === 'journal').slice(0, 4))
      row.frames = `[{"procedure":"","step":"","of":[${'{},'.repeat(1_900_000)}0]}]`;
  });

  const { body } = await olive.send('POST', '/imports', bloated);
  expect(body.error.message).toContain('256 MB of memory');
  expect((await olive.post('/imports', sound)).already).toBe(false);
});
