import { signUp } from '../../src/bots/kill-team-league/simulation.ts';
import { invite, signInOwner } from './api.ts';
import { openClub } from './club.ts';
import { USUAL } from './league.ts';

export async function foundLeague(organiser) {
  const setup = { title: 'Sundays', zone: 'UTC', settings: USUAL };
  return (await organiser.post('/games', { ruleSet: 'kill-team-league', setup })).id;
}

/** A league on a real server, in its first round: those named on their phones, and `onPaper` after them. */
export async function leagueUnderWay(names, { onPaper = [], ...options } = {}) {
  const club = await openClub(options);
  const olive = await signInOwner(club);
  const game = await foundLeague(olive);
  const players = await invite(olive, game, names);
  const paired = [{ type: 'check-in-everyone' }, { type: 'pair', round: 1 }];
  for (const action of [...signUp([...names, ...onPaper]), ...paired]) {
    await olive.command(game, action);
  }
  return { club, olive, game, players };
}
