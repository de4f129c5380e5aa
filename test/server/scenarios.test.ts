import { expect, test } from 'vitest';
import { SHIPPED_SCENARIOS } from '../../src/games/heroic/scenario/shipped/shipped.ts';
import { blankScenario } from '../../src/games/heroic/scenario/troupe.ts';
import { MAX_SCENARIOS } from '../../src/server/routes/scenarios.ts';
import { clubOfFour } from '../support/battle-lobby.ts';

const raid = SHIPPED_SCENARIOS['night-raid'];

test("a scenario is its author's alone, and a stale device cannot save over it", async () => {
  const { olive, ann } = await clubOfFour();
  const path = `/scenarios/${(await ann.post('/scenarios', raid)).id}`;
  expect(await olive.get('/scenarios')).toEqual([]);
  expect((await olive.send('GET', path)).status).toBe(404);

  const replaces = [(await ann.get(path)).revision];
  await ann.put(path, { revision: 'phone', replaces, saved: { ...raid, turns: 3 } });
  const late = await ann.send('PUT', path, { revision: 'laptop', replaces, saved: raid });
  expect(late.status).toBe(409);
  expect((await ann.get(path)).saved).toEqual({ ...raid, turns: 3 });
});

test('a full library says so', async () => {
  const { ann } = await clubOfFour();
  for (let made = 0; made < MAX_SCENARIOS; made++) await ann.post('/scenarios', blankScenario());
  const { body } = await ann.send('POST', '/scenarios', blankScenario());
  expect(body.error.message).toMatch(`${MAX_SCENARIOS} scenarios at most`);
});
