import fc from 'fast-check';
import { pino } from 'pino';
import { expect } from 'vitest';
import { junk, spoil } from './junk.ts';
import { openSavedClub, rewritten, savedBytes } from './saved-club.ts';

const plans = fc.record({
  file: fc.noBias(fc.nat()),
  row: fc.noBias(fc.nat()),
  part: fc.constantFrom('bytes', 'header', 'row', 'frames', 'entries', 'entries', 'entries'),
  steps: fc.array(fc.noBias(fc.nat()), { minLength: 1, maxLength: 7 }),
  replacement: junk,
});

function spoiled(bytes, { row, part, steps, replacement }) {
  if (part === 'bytes') return spoil(bytes, steps, replacement);
  return rewritten(bytes, (file) => {
    const journal = file.rows.filter(([table]) => table === 'journal');
    const [at, [, command]] = [row % file.rows.length, journal[row % journal.length]];
    if (part === 'header') file.header = spoil(file.header, steps, replacement);
    else if (part === 'row') file.rows[at] = spoil(file.rows[at], steps, replacement);
    else command[part] = JSON.stringify(spoil(JSON.parse(command[part]), steps, replacement));
  });
}

/** Imports events and restores backups, each with one part spoiled. Returns how many were refused. */
export async function fuzzFiles(seed, count) {
  const { olive, greg, games } = await openSavedClub({ log: pino({ enabled: false }) });
  const events = [games.map, games.star, games.league, games.heroic];
  const files = [['/restore', savedBytes()]];
  for (const game of events)
    files.push(['/imports', (await greg.send('GET', `/games/${game}/export`)).bytes]);

  let refused = 0;
  for (const plan of fc.sample(plans, { seed, numRuns: count })) {
    const [route, sound] = files[plan.file % files.length];
    const about = `seed ${seed}, ${route}, ${JSON.stringify(plan)}`;
    const { status, body } = await olive.send('POST', route, spoiled(sound, plan));
    expect(status, about).toBeLessThan(500);
    if (status >= 400) refused++;
    // What an import lets in can be shown. A restore keeps even a broken game, but not the owner out.
    const paths = body.id ? ['', '/log', '/export'].map((end) => `/games/${body.id}${end}`) : [];
    for (const path of ['/games', '/backups', ...paths])
      expect((await olive.send('GET', path)).status, `${about}, ${path}`).toBe(200);
  }
  return refused;
}
