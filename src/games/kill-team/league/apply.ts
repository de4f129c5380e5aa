import type { SeatId } from '../../../kernel/audience.ts';
import { must } from '../../../kernel/refusal.ts';
import { applySeason, beginSeason, newFixture } from '../../../season/apply.ts';
import { battleOf } from '../../../season/season.ts';
import type { LeagueEvent } from './events.ts';
import { gamesOf, type League, type Team, teamOf } from './league.ts';

export const MINUTE = 60_000;

export function beginLeague(first: LeagueEvent): League {
  if (first.type !== 'league-founded') throw new Error('A league begins with its founding');
  const { settings } = first;
  return {
    ...beginSeason(first),
    league: true,
    settings,
    rounds: [],
    teams: {},
    judges: {},
    awards: null,
  };
}

function note(league: League, seat: SeatId, facts: Team): void {
  league.teams[seat] = { ...teamOf(league, seat), ...facts };
}

function draw(league: League, event: Extract<LeagueEvent, { type: 'games-drawn' }>): void {
  const round = must(league.rounds.at(-1), 'round');
  for (const id of event.struck) battleOf(league, id).status = 'called-off';
  for (const { id, sides, table } of event.games) {
    const title = `round ${round.number}, table ${table}`;
    const facts = { id, title, sides: [...sides], turn: round.number };
    league.battles[id] = { ...newFixture(facts), tableNumber: table };
    round.games.push(id);
  }
  round.games = gamesOf(league, round)
    .filter(({ status }) => status !== 'called-off')
    .sort((one, other) => one.tableNumber - other.tableNumber)
    .map(({ id }) => id);
  round.bye = event.bye;
}

export function applyLeague(league: League, event: LeagueEvent): void {
  switch (event.type) {
    case 'league-founded':
      break;
    case 'settings-changed':
      league.settings = event.settings;
      league.clock.zone = event.zone;
      break;
    case 'list-submitted':
    case 'list-unlocked':
      note(league, event.seat, { submitted: event.type === 'list-submitted' });
      break;
    case 'checked-in':
      for (const seat of event.seats) note(league, seat, { hereFor: event.here ? event.week : 0 });
      break;
    case 'team-inspected':
      note(league, event.seat, { inspected: event.passed });
      break;
    case 'photo-set':
      note(league, event.seat, { photo: event.photo ?? undefined });
      break;
    case 'excused':
      for (const seat of event.seats) note(league, seat, { excused: true });
      break;
    case 'round-began': {
      const { number, week, mission, minutes } = event;
      const clock = { is: 'waiting', left: minutes * MINUTE } as const;
      league.rounds.push({ number, week, mission, games: [], bye: null, clock });
      league.status = 'running';
      league.turn = number;
      break;
    }
    case 'games-drawn':
      draw(league, event);
      break;
    case 'clock-set':
      must(league.rounds[event.round - 1], 'round').clock = event.clock;
      break;
    case 'judge-added':
      league.judges[event.judge] = { name: event.name, marks: {} };
      break;
    case 'team-marked': {
      const { marks } = must(league.judges[event.judge], 'judge');
      if (event.marks) marks[event.seat] = event.marks;
      else delete marks[event.seat];
      break;
    }
    case 'awards-given':
      league.awards = event.awards;
      league.status = 'finished';
      break;
    default:
      applySeason(league, event);
  }
}
