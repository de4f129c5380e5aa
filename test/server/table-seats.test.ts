import { expect, test } from 'vitest';
import { invite, signInOwner } from '../support/api.ts';
import { openClub } from '../support/club.ts';
import { ARMIES, frontSetup, landing } from '../support/star-front.ts';

/** Ann attacks the Wreckers, and has taken the field. Bob has no battle. */
async function raid() {
  const club = await openClub();
  const olive = await signInOwner(club);
  const setup = frontSetup({ port: { neutral: { name: 'Wreckers', points: 300 } } });
  const { id: game } = await olive.post('/games', { ruleSet: 'star-campaign', setup });
  const [ann, bob] = await invite(olive, game, ['Ann', 'Bob']);
  await olive.command(game, { type: 'start' });
  await ann.answer(game, 'orders', landing(ARMIES[0]));
  await bob.answer(game, 'orders', landing(ARMIES[1], { to: 'heath' }));
  await ann.command(game, { type: 'take-the-field', seat: 'p1', battle: 'b1' });
  const open = async (real) => (await ann.post(`/games/${game}/battles/b1/table`, { real })).id;
  return { club, olive, ann, bob, game, open };
}

test('CLUB-25: whoever takes up a neutral army is let in to the companion that is open', async () => {
  const { club, bob, game, open } = await raid();
  const table = await open(true);
  await bob.command(game, { type: 'command-neutral', battle: 'b1' });
  await club.passDeadlines();
  expect((await bob.page(table)).viewer.seats).toContain('p2');
});

test('CLUB-25: when a commander stands down in mid-battle, a bot plays on', async () => {
  const { club, ann, bob, game, open } = await raid();
  await bob.command(game, { type: 'command-neutral', battle: 'b1' });
  await bob.command(game, { type: 'take-the-field', seat: 'n-b1', battle: 'b1' });
  const table = await open(false);
  for (const player of [ann, bob]) await player.answer(table, 'ready', {});
  await bob.command(game, { type: 'stand-down', seat: 'n-b1', battle: 'b1' });
  await club.passDeadlines();
  await club.botsDone();
  const { view, prompts } = await ann.page(table);
  expect(view.seats[1]).toMatchObject({ person: null, bot: 'tactician' });
  expect(prompts.flatMap(({ seats }) => seats)).toEqual(['p1']);
});

test('CLUB-24, CLUB-25: a seat that is handed to a bot goes with its place on the virtual table', async () => {
  const { club, olive, bob, game, open } = await raid();
  await bob.command(game, { type: 'command-neutral', battle: 'b1' });
  await bob.command(game, { type: 'take-the-field', seat: 'n-b1', battle: 'b1' });
  const table = await open(false);
  await olive.command(game, { type: 'hand-to-bot', seat: 'p1' });
  await club.passDeadlines();
  expect((await bob.page(table)).view.seats[0]).toMatchObject({ person: null, bot: 'tactician' });
});

test('STAR-36: a side of allies goes by both their names on the table', async () => {
  const olive = await signInOwner(await openClub());
  const setup = frontSetup({ port: { neutral: { name: 'Wreckers', points: 300 } } });
  const { id: game } = await olive.post('/games', { ruleSet: 'star-campaign', setup });
  const players = await invite(olive, game, ['Ann', 'Bob']);
  await olive.command(game, { type: 'choose-race', seat: 'p1', race: 'imperial-guard' });
  await olive.command(game, { type: 'choose-race', seat: 'p2', race: 'space-marines' });
  await olive.command(game, { type: 'start' });
  await olive.command(game, { type: 'ally', seat: 'p1', other: 'p2' });
  await olive.command(game, { type: 'ally', seat: 'p2', other: 'p1' });
  for (const player of players) await player.answer(game, 'orders', landing(ARMIES[0]));
  for (const seat of ['p1', 'p2'])
    await olive.command(game, { type: 'take-the-field', seat, battle: 'b1' });
  const { id } = await olive.post(`/games/${game}/battles/b1/table`, { real: false });
  expect((await olive.page(id)).view.sides.map(({ name }) => name)).toEqual([
    'Ann & Bob',
    'Wreckers',
  ]);
});
