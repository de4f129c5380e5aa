import { signUp } from '../../src/bots/kill-team-league/simulation.ts';
import { invite, signInOwner } from './api.ts';
import { openClub } from './club.ts';
import { USUAL } from './league.ts';

/** A league on a real server, in its first round: those named on their phones, and `onPaper` after them. */
export async function leagueUnderWay(names, { onPaper = [], ...options } = {}) {
  const club = await openClub(options);
  const olive = await signInOwner(club);
  const setup = { title: 'Sundays', zone: 'UTC', settings: USUAL };
  const { id: game } = await olive.post('/games', { ruleSet: 'kill-team-league', setup });
  const players = await invite(olive, game, names);
  const paired = [{ type: 'check-in-everyone' }, { type: 'pair', round: 1 }];
  for (const action of [...signUp([...names, ...onPaper]), ...paired]) {
    await olive.command(game, action);
  }
  return { club, olive, game, players };
}
