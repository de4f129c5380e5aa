import { ironVigil } from '../../src/forces/samples/iron-vigil.ts';
import { rustborn } from '../../src/forces/samples/rustborn.ts';
import { Phone, signInOwner } from './api.ts';
import { openClub } from './club.ts';

/** The founder against whoever has the second seat: nobody, unless it says. */
export const duel = (rival = {}, more = {}) => ({
  mission: 'annihilation',
  deployment: 'pitched-battle',
  table: { width: 48, depth: 48, coverage: 0 },
  sides: [
    { list: ironVigil.lists[200], seats: [{ founder: true }] },
    { list: rustborn.lists[200], seats: [rival] },
  ],
  ...more,
});

export const foundBattle = async (phone, setup) =>
  (await phone.post('/games', { ruleSet: 'battle', setup })).id;

/** A club with its owner, Olive, and three plain members. */
export async function clubOfFour(options) {
  const club = await openClub(options);
  const olive = await signInOwner(club);
  await olive.put('/club', { name: 'Fen Gamers', zone: 'UTC', reach: 'computer' });
  const invitation = await olive.post('/club/invitations');
  const join = (name) => new Phone(club).use(invitation, name);
  return { club, olive, ann: await join('Ann'), bob: await join('Bob'), cy: await join('Cy') };
}
