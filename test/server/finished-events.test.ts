import { expect, test } from 'vitest';
import { foundCampaign, invite, Phone, secretOf, signInOwner } from '../support/api.ts';
import { openClub } from '../support/club.ts';
import { leagueUnderWay } from '../support/league-club.ts';
import { foundStarCampaign } from '../support/star-evening.ts';

const look = (club, link) => new Phone(club).post('/links/look', { secret: secretOf(link) });
const stageOnHome = async (phone) => (await phone.get('/games'))[0].stage;

test('CLUB-1, KT-8: a league invites players until it ends, and Home then names its winner', async () => {
  const { club, olive, game, players } = await leagueUnderWay(['Ada', 'Ben']);
  const link = await olive.link(game, 'invitation');
  expect((await look(club, link)).closed).toBeUndefined();

  const ruling = { how: 'forfeit', against: 'p1' };
  await olive.command(game, { type: 'decide', battle: 'r1-1', ruling });
  await olive.command(game, { type: 'give-awards' });

  expect((await look(club, link)).closed).toBe('This has finished.');
  expect((await look(club, await olive.link(game, 'seat', 'p1'))).closed).toBeUndefined();
  expect(await stageOnHome(players[0])).toBe('Won by Ben');
});

test('MAP-23: Home names who has won a campaign, and follows a later ruling', async () => {
  const olive = await signInOwner(await openClub());
  const game = await foundCampaign(olive);
  const [ada] = await invite(olive, game, ['Ada', 'Ben']);
  await olive.command(game, { type: 'start' });
  for (const _ of ['Ada', 'Ben']) {
    const [{ deadline }] = (await olive.page(game)).prompts;
    await olive.command(game, { type: 'close', deadline: deadline.id });
  }
  await olive.command(game, { type: 'end-campaign' });
  expect(await stageOnHome(ada)).toBe('Won by Ada and Ben');

  await olive.command(game, { type: 'adjust-score', seat: 'p2', by: 1 });
  expect(await stageOnHome(ada)).toBe('Won by Ben');
});

test('STAR-7: Home names who has won a star campaign', async () => {
  const olive = await signInOwner(await openClub());
  const game = await foundStarCampaign(olive);
  const [ada] = await invite(olive, game, ['Ada', 'Ben']);
  await olive.command(game, { type: 'start' });
  await olive.command(game, { type: 'end-campaign' });
  for (let { deadline } = await olive.page(game); deadline; { deadline } = await olive.page(game))
    await olive.command(game, { type: 'close', deadline: deadline.id });
  expect(await stageOnHome(ada)).toBe('Won by Ada and Ben');
});
