import { must } from '../kernel/refusal.ts';
import type { Schedule } from './calendar.ts';
import type { SeasonEvent } from './events.ts';
import { applyExperience } from './experience/apply.ts';
import { battleOf, type Fixture, type Season, seatOf } from './season.ts';

export interface Founding {
  title: string;
  demo: boolean;
  zone: string;
  schedule: Schedule | null;
  founder: { id: string; name: string };
}

export function beginSeason<Battle extends Fixture>(founding: Founding): Season<Battle> {
  const { title, demo, zone, schedule, founder } = founding;
  return {
    title,
    demo,
    status: 'signing-up',
    turn: 0,
    seats: {},
    seatsMade: 0,
    neutrals: {},
    organisers: { [founder.id]: { name: founder.name, blind: false } },
    clock: { zone, schedule, pausedAt: null, step: null, turn: null },
    battles: {},
    lists: {},
    veterans: {},
    honourChoices: [],
    honourChoicesOpened: {},
  };
}

export function newFixture<Claim>(
  facts: Pick<Fixture, 'id' | 'title' | 'sides' | 'turn'>,
): Fixture<Claim> {
  const { id, title, sides, turn } = facts;
  return {
    id,
    title,
    sides,
    turn,
    dueTurn: turn,
    status: 'unfought',
    offers: [],
    lists: {},
    reports: 0,
  };
}

function forBots(season: Season, event: { battle: string }): NonNullable<Fixture['forBots']> {
  const battle = battleOf(season, event.battle);
  battle.forBots ??= { agreed: [], refusals: 0 };
  return battle.forBots;
}

export function applySeason(season: Season, event: SeasonEvent): void {
  switch (event.type) {
    case 'retitled':
      season.title = event.title;
      break;
    case 'seat-added': {
      const { seat: id, name, colour, person, bot } = event;
      season.seats[id] = { id, name, colour, person, away: false, ...(bot && { bot }) };
      season.seatsMade++;
      break;
    }
    case 'seat-removed':
      delete season.seats[event.seat];
      break;
    case 'seat-renamed':
      seatOf(season, event.seat).name = event.name;
      break;
    case 'seat-handed-over':
      Object.assign(seatOf(season, event.seat), {
        name: event.name,
        person: event.person,
        away: false,
      });
      delete seatOf(season, event.seat).bot;
      break;
    case 'bot-seated':
      Object.assign(seatOf(season, event.seat), {
        name: event.name,
        person: null,
        bot: true,
        away: false,
      });
      break;
    case 'seat-link-made':
    case 'organiser-link-made':
      break;
    case 'away-set':
      seatOf(season, event.seat).away = event.away;
      break;
    case 'organiser-set':
      season.organisers[event.person] = { name: event.name, blind: event.blind };
      break;
    case 'organiser-dismissed':
      delete season.organisers[event.person];
      break;
    case 'moved-in':
      season.organisers = { [event.person]: { name: event.name, blind: false } };
      for (const seat of Object.values(season.seats)) seat.person = null;
      for (const neutral of Object.values(season.neutrals)) delete neutral.commander;
      break;
    case 'schedule-set':
      Object.assign(season.clock, { zone: event.zone, schedule: event.schedule });
      break;
    case 'deadlines-set':
    case 'deadline-moved':
      Object.assign(season.clock, { step: event.step, turn: event.turn });
      delete season.clock.putBack;
      break;
    case 'deadline-put-back':
      Object.assign(season.clock, { step: event.step, turn: event.turn, putBack: event.putBack });
      break;
    case 'paused':
      season.clock.pausedAt = event.at;
      delete season.clock.putBack;
      break;
    case 'resumed':
      Object.assign(season.clock, { step: event.step, turn: event.turn, pausedAt: null });
      break;
    case 'commander-set':
      must(season.neutrals[event.seat], 'neutral army').commander = event.commander;
      break;
    case 'date-offered':
      battleOf(season, event.battle).offers.push({
        by: event.seat,
        date: event.date,
        offeredAt: event.at,
      });
      break;
    case 'date-answered':
      must(battleOf(season, event.battle).offers[event.offer], 'offer').answer = event.accepted
        ? 'accepted'
        : 'declined';
      break;
    case 'battle-postponed':
      battleOf(season, event.battle).dueTurn = event.dueTurn;
      break;
    case 'result-reported': {
      const battle = battleOf(season, event.battle);
      battle.status = 'reported';
      battle.reports++;
      const { seat: by, judgement, fromTable } = event;
      battle.reported = { by, judgement, ...(fromTable && { fromTable }) };
      if (fromTable) must(battle.table, 'table').told = judgement;
      break;
    }
    case 'table-opened': {
      const { game, real, byBots, borrowers = [] } = event;
      battleOf(season, event.battle).table = {
        game,
        real,
        ...(byBots && { byBots }),
        ...(borrowers.length > 0 && { borrowers }),
      };
      break;
    }
    case 'bots-agreed':
      forBots(season, event).agreed.push(event.seat);
      break;
    case 'bots-refused':
      forBots(season, event).agreed = [];
      forBots(season, event).refusals++;
      break;
    case 'bots-ordered':
      forBots(season, event).ordered = true;
      break;
    case 'stray-reported': {
      const battle = battleOf(season, event.battle);
      battle.reports++;
      battle.stray = event.judgement;
      if (battle.table) battle.table.told = event.judgement;
      break;
    }
    case 'stray-decided':
      battleOf(season, event.battle).stray = undefined;
      break;
    case 'report-withdrawn':
      Object.assign(battleOf(season, event.battle), { status: 'unfought', reported: undefined });
      break;
    case 'result-disputed': {
      const battle = battleOf(season, event.battle);
      battle.status = 'disputed';
      must(battle.reported, 'report').objection = event.objection;
      break;
    }
    case 'battle-settled':
      Object.assign(battleOf(season, event.battle), {
        status: 'settled',
        reported: undefined,
        result: event.result,
        lists: { ...event.lists },
      });
      break;
    case 'result-corrected':
      battleOf(season, event.battle).result = event.result;
      break;
    case 'battle-called-off':
      Object.assign(battleOf(season, event.battle), { status: 'called-off', reported: undefined });
      break;
    case 'list-entered':
      season.lists[event.id] = { seat: event.seat, list: event.list, waivers: [] };
      if (event.battle) battleOf(season, event.battle).lists[event.seat] = event.id;
      else seatOf(season, event.seat).list = event.id;
      break;
    case 'violation-waived':
      must(season.lists[event.list], 'list').waivers.push(event.waiver);
      break;
    default:
      applyExperience(season, event);
  }
}
