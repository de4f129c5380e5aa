import { expect, test } from 'vitest';
import { SAMPLE_ARMIES } from '../../src/forces/samples/sample-armies.ts';
import { MAX_VARIANTS } from '../../src/server/routes/variants.ts';
import { clubOfFour, foundBattle } from '../support/battle-lobby.ts';
import { skyRiders } from '../support/battle-table.ts';

const FEN = {
  format: 'warclerk-variant',
  version: 1,
  of: 'strike-force',
  name: 'Fen rules',
  limits: { jetbikes: true },
};
const riders = { ...skyRiders, leader: { unit: 'outriders', group: 0 } };

const refusal = async (sent) => (await sent).body.error?.message;

const assassinate = (more) => ({
  mission: 'assassinate',
  checkLists: true,
  table: { coverage: 0 },
  sides: [{ list: riders, seats: [{ founder: true }] }, { seats: [{}] }],
  ...more,
});

test('a variant that is unsound is refused, by naming what is wrong', async () => {
  const { ann, bob } = await clubOfFour();
  await bob.post('/variants', FEN);
  const tried = (change) =>
    refusal(ann.send('POST', '/variants', { ...FEN, name: 'Mine', ...change }));
  expect(await tried({ name: 'FEN RULES' })).toMatch('already has a variant called');
  expect(await tried({ format: 'warclerk-list' })).toContain('must be "warclerk-variant"');
  expect(await tried({ version: 2 })).toContain('from a newer Warclerk');
  expect(await tried({ version: { toString: 1 } })).toContain('version: must be 1');
  expect(await tried({ of: 'chess' })).toMatch('no rule set called "chess"');
  expect(await tried({ limits: { dragons: true } })).toMatch('nothing called "dragons"');
  expect(await tried({ limits: { jetbikes: 1 } })).toMatch('must be yes or no');
  expect(await tried({ figures: { 'assassinate-turns': 31 } })).toMatch('from 0 to 30');
  for (let made = 0; made < MAX_VARIANTS; made++)
    await ann.post('/variants', { ...FEN, name: `Mine ${made}` });
  expect(await tried({})).toMatch(`You can keep ${MAX_VARIANTS} variants`);
});

test('CLUB-19: a battle keeps the variant that it was founded with, and its terrain follows it', async () => {
  const { ann } = await clubOfFour();
  const { id } = await ann.post('/variants', { ...FEN, figures: { 'heavy-terrain': 0 } });
  const [{ variant }] = await ann.get('/variants');
  const game = await foundBattle(ann, assassinate({ variant, table: {} }));
  await ann.put(`/variants/${id}`, { ...FEN, limits: {} });
  expect((await ann.get('/variants'))[0].variant.limits).toEqual({});
  const { view } = await ann.page(game);
  expect(view.variant).toEqual(variant);
  expect(view.table.terrain).toEqual([]);
  expect(view.checks[0].verdict.violations.map(({ rule }) => rule)).toEqual(['SF-4']);

  const setup = assassinate({ variant, mission: 'annihilation' });
  expect(await refusal(ann.send('POST', '/games', { ruleSet: 'battle', setup }))).toMatch(
    'is a variant of other rules',
  );
});

test('CLUB-18: a seat cannot be ready until an opponent has waived all that its list breaks', async () => {
  const { ann, bob, cy } = await clubOfFour();
  const game = await foundBattle(ann, assassinate());
  const { violations } = (await ann.page(game)).view.checks[0].verdict;
  expect(violations.map(({ rule }) => rule)).toEqual(['SF-4', 'SF-6']);
  const [dear, mounted] = violations.map(({ key }) => ({ type: 'waive', side: 0, key }));
  const mayBeReady = async () =>
    (await ann.page(game)).prompts.some(({ seats }) => seats.includes('p1'));
  const tried = (phone, action) =>
    refusal(phone.send('POST', `/games/${game}/commands`, { id: 'refused', action }));

  expect(await tried(ann, dear)).toMatch('for an opponent');
  expect(await tried(cy, dear)).toMatch('for an opponent');
  await bob.command(game, { type: 'sit-down', seat: 'p2' });
  await bob.command(game, dear);
  expect(await mayBeReady()).toBe(false);
  await bob.command(game, mounted);
  await ann.answer(game, 'ready', {});
  await bob.command(game, { ...mounted, type: 'withdraw-waiver' });
  expect((await ann.page(game)).view.ready).toEqual([]);
  expect(await mayBeReady()).toBe(false);
});

test('SF-1: every sample army is cut down to a legal force of 300 points', async () => {
  const { ann } = await clubOfFour();
  const game = await foundBattle(ann, assassinate({ pointsLimit: 300 }));
  for (const { id: army, lists } of SAMPLE_ARMIES) {
    await ann.command(game, { type: 'enter-list', seat: 'p1', sample: { army, points: 400 } });
    expect((await ann.page(game)).view.checks).toMatchObject([
      { list: lists[400].name, verdict: { violations: [], toConfirm: [] } },
    ]);
  }
});
