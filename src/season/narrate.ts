import { counted, possessive } from '../forces/checks/wording.ts';
import { totalPoints } from '../forces/units.ts';
import type { Line } from '../kernel/game.ts';
import { must, type RuleId } from '../kernel/refusal.ts';
import { sayDate, sayPutBack } from './dates.ts';
import type { SeasonEvent } from './events.ts';
import { narrateExperience } from './experience/narrate.ts';
import { sayResult } from './outcome.ts';
import { battleOf, nameOf, type Result, type Season } from './season.ts';
import { andList, because, capitalised } from './words.ts';

/** The rule set's own rules for what the season does on its behalf. */
export interface Citations {
  unfought: RuleId;
  neutral: RuleId;
}

export function narrateSeason(
  season: Season,
  event: SeasonEvent,
  cite: Citations,
): Line | undefined {
  const name = (seat: string): string => nameOf(season, seat);
  const date = (instant: number): string => sayDate(instant, season.clock.zone);
  const title = (battle: string): string => battleOf(season, battle).title;
  const outcome = (battle: string, result: Result): string =>
    sayResult(season, battleOf(season, battle), result);
  const leaves = season.league ? 'drops out' : 'is away, and will pass';
  switch (event.type) {
    case 'retitled':
      return { rule: 'CLUB-9', text: `This is now called ${event.title}.` };
    case 'seat-added':
      return { rule: 'CLUB-1', text: `${event.name} joins.`, news: true };
    case 'seat-removed':
      return { rule: 'CLUB-1', text: `${event.name} leaves.` };
    case 'seat-renamed':
      return { rule: 'CLUB-1', text: `${event.from} is now called ${event.name}.` };
    case 'seat-handed-over':
      return event.from === event.name
        ? { rule: 'CLUB-1', text: `${event.name} takes up their seat on a new device.` }
        : { rule: 'CLUB-1', text: `${event.name} takes over from ${event.from}.`, news: true };
    case 'bot-seated':
      return { rule: 'CLUB-24', text: `A bot takes over from ${event.from}.`, news: true };
    case 'seat-link-made':
      return { rule: 'CLUB-1', text: `A link to ${possessive(name(event.seat))} seat is made.` };
    case 'away-set':
      return {
        rule: 'CLUB-1',
        text: `${name(event.seat)} ${event.away ? leaves : 'is back'}.`,
      };
    case 'organiser-set': {
      const sight = event.blind ? 'blind to secrets' : 'able to see all secrets';
      return {
        rule: 'CLUB-2',
        text: `${event.name} is now ${event.appointed ? 'an organiser, ' : ''}${sight}.`,
      };
    }
    case 'organiser-dismissed':
      return { rule: 'CLUB-2', text: `${event.name} is no longer an organiser.` };
    case 'organiser-link-made':
      return {
        rule: 'CLUB-2',
        text: `A link that signs in as ${event.name}, an organiser, is made.`,
      };
    case 'moved-in':
      return {
        rule: 'CLUB-35',
        text: `${event.name} imports this as its organiser, able to see all secrets. Every seat is to be handed out again.`,
      };
    case 'schedule-set':
      return {
        rule: 'CLUB-4',
        text: event.schedule ? 'The schedule is changed.' : 'There are no more set deadlines.',
      };
    case 'deadlines-set':
      return undefined;
    case 'deadline-moved':
      return { rule: 'CLUB-4', text: `The deadline is moved to ${date(event.to)}.` };
    case 'deadline-put-back':
      return { rule: 'CLUB-33', text: sayPutBack(event.putBack, season.clock.zone), news: true };
    case 'paused':
      return { rule: 'CLUB-4', text: 'Play is paused.' };
    case 'resumed':
      return { rule: 'CLUB-4', text: 'Play resumes.' };
    case 'commander-set':
      return {
        rule: cite.neutral,
        text: `${event.commander?.name ?? 'Nobody'} commands ${name(event.seat)} in ${title(event.battle)}.`,
      };
    case 'date-offered':
      return {
        rule: 'CLUB-5',
        text: `${name(event.seat)} offers ${date(event.date)} for ${title(event.battle)}.`,
      };
    case 'date-answered': {
      const offer = must(battleOf(season, event.battle).offers[event.offer], 'offer');
      const answer = event.accepted ? 'accepts' : 'declines';
      return {
        rule: 'CLUB-5',
        text: `${name(event.seat)} ${answer} ${date(offer.date)} for ${title(event.battle)}.`,
      };
    }
    case 'battle-postponed': {
      const by = event.seat ? ` by ${name(event.seat)}` : '';
      return {
        rule: cite.unfought,
        text: `${capitalised(title(event.battle))} is postponed${by} to turn ${event.dueTurn}.`,
        news: true,
      };
    }
    case 'result-reported': {
      const result = outcome(event.battle, { how: 'fought', ...event.judgement });
      const reporter = event.fromTable ? 'The table' : name(event.seat);
      return { rule: 'CLUB-6', text: `${reporter} reports ${title(event.battle)}: ${result}.` };
    }
    case 'table-opened': {
      const { battle, real, byBots, borrowers = [] } = event;
      const place = real ? 'in the companion' : 'on the virtual table';
      const opened = `${capitalised(title(battle))} is ${byBots ? 'fought by bots' : `opened ${place}`}.`;
      const loan = ` A sample force is lent to ${andList(borrowers.map(name))}.`;
      return {
        rule: byBots ? 'CLUB-27' : 'CLUB-20',
        text: borrowers.length > 0 ? opened + loan : opened,
      };
    }
    case 'bots-agreed':
    case 'bots-refused': {
      const wish = event.type === 'bots-agreed' ? 'agrees to' : 'will not';
      return {
        rule: 'CLUB-27',
        text: `${name(event.seat)} ${wish} let bots fight ${title(event.battle)}.`,
      };
    }
    case 'bots-ordered':
      return {
        rule: 'CLUB-27',
        text: `An organiser decides that bots fight ${title(event.battle)}.`,
      };
    case 'stray-reported': {
      const result = outcome(event.battle, { how: 'fought', ...event.judgement });
      return {
        rule: 'CLUB-21',
        text: `The table has another result for ${title(event.battle)}: ${result}. An organiser will rule.`,
      };
    }
    case 'stray-decided':
      return {
        rule: 'CLUB-21',
        text: `The table's result for ${title(event.battle)} is ${event.accepted ? 'taken' : 'set aside'}.`,
      };
    case 'report-withdrawn':
      return {
        rule: 'CLUB-6',
        text: `${name(event.seat)} takes back the report of ${title(event.battle)}.`,
      };
    case 'result-disputed':
      return {
        rule: 'CLUB-6',
        text: `The result of ${title(event.battle)} is disputed${because(event.objection)}`,
      };
    case 'battle-settled': {
      const rule = event.result.how === 'fought' ? event.result.rule : cite.unfought;
      return {
        rule,
        text: `${capitalised(title(event.battle))}: ${outcome(event.battle, event.result)}.`,
        news: true,
      };
    }
    case 'result-corrected': {
      const reason = event.reason ? ` The reason${because(event.reason)}` : '';
      return {
        rule: 'CLUB-7',
        text: `${capitalised(title(event.battle))} is corrected: ${outcome(event.battle, event.result)}.${reason}`,
        news: true,
      };
    }
    case 'battle-called-off':
      return {
        rule: 'CLUB-7',
        text: `${capitalised(title(event.battle))} is called off, since what led to it was corrected.`,
        news: true,
      };
    case 'list-entered': {
      const purpose = event.battle ? ` for ${title(event.battle)}` : '';
      return {
        rule: 'CLUB-8',
        text: `${name(event.seat)} enters ${event.list.name} (${counted(totalPoints(event.list), 'point')})${purpose}.`,
      };
    }
    case 'violation-waived': {
      const { seat } = must(season.lists[event.list], 'list');
      return { rule: 'CLUB-8', text: `Waived for ${name(seat)}${because(event.violation)}` };
    }
    default:
      return narrateExperience(season, event);
  }
}
