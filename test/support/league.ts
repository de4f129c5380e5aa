import { signUp } from '../../src/bots/kill-team-league/simulation.ts';
import { killTeamLeague } from '../../src/games/kill-team/league/game.ts';
import { gamesOf } from '../../src/games/kill-team/league/league.ts';
import { usualSettings } from '../../src/games/kill-team/league/settings.ts';
import { SPECTATOR } from '../../src/kernel/audience.ts';
import { seededDice } from '../../src/kernel/dice.ts';
import { logOf } from '../../src/kernel/history.ts';
import { Rehearsal } from '../../src/kernel/rehearsal.ts';

export const OLIVE = { id: 'olive', name: 'Olive' };
/** Its first meeting is on Sunday 3 January. */
export const USUAL = usualSettings('2027-01-01');

export const namesOf = (count) => Array.from({ length: count }, (_, at) => `Player ${at + 1}`);

/** A league in memory. Its players are p1, p2 and so on, with their teams passed unless `ready` is false. */
export function league(players, { settings = {}, seed = 1, ready = true } = {}) {
  const setup = { title: 'Sundays', zone: 'UTC', settings: { ...USUAL, ...settings } };
  const rehearsal = new Rehearsal(killTeamLeague, setup, OLIVE, Date.parse('2027-01-03T11:00Z'));
  const dice = seededDice(seed);
  const self = {
    rehearsal,
    get state() {
      return rehearsal.match.state;
    },
    get round() {
      return self.state.rounds.at(-1);
    },
    get games() {
      return gamesOf(self.state, self.round);
    },
    run: (type, args, more) => rehearsal.run({ type, ...args }, { person: OLIVE, dice, ...more }),
    as: (seat, type, args) =>
      self.run(type, { seat, ...args }, { person: null, viewer: { ...SPECTATOR, seats: [seat] } }),
    answer(seat, kind, answer) {
      const prompts = rehearsal.match.openPrompts();
      const { id } = prompts.find((open) => open.kind === kind && open.seats.includes(seat));
      self.as(seat, 'answer', { prompt: id, answer });
    },
    view: (viewer = SPECTATOR) => rehearsal.view(viewer),
    log: (viewer = SPECTATOR) =>
      logOf(rehearsal.match, rehearsal.moments, viewer).map(({ text }) => text),
    gameOf: (seat) => self.games.find(({ sides }) => sides.includes(seat)),

    /** Pairs the next round among these players, or everyone. */
    pair(here = Object.keys(self.state.seats)) {
      for (const seat of Object.keys(self.state.seats)) {
        self.run('check-in', { seat, here: here.includes(seat) });
      }
      self.run('pair', { round: self.state.turn + 1 });
    },
    decide: ({ id }, winner, destroyed) =>
      self.run('decide', { battle: id, ruling: { how: 'fought', claim: { winner, destroyed } } }),

    /** A round of one game. */
    duel(one, other, winner, destroyed) {
      self.pair([one, other]);
      self.decide(self.games[0], winner, destroyed);
    },
  };
  const opening = signUp(Array.isArray(players) ? players : namesOf(players));
  for (const { type, ...args } of ready ? opening : opening.slice(0, 1)) self.run(type, args);
  return self;
}
