import { ICalAlarmType, ICalCalendar, type ICalEventData } from 'ical-generator';
import { holdsAny } from '../../kernel/audience.ts';
import { HOUR } from '../../season/calendar.ts';
import type { Occasion } from '../../season/diary.ts';
import { readClub } from '../../store/club.ts';
import { gamesOfMember } from '../../store/listings.ts';
import type { Member } from '../../store/members.ts';
import { viewerOf } from '../access.ts';
import type { OpenGame } from '../open-game.ts';
import type { Services } from '../services.ts';
import { whatIsDue } from './due.ts';

const ALARM_SECONDS = 2 * 3600;

interface Entry extends Occasion {
  /** Nothing is wanted of them, so nothing should ring. */
  quiet?: boolean;
}

function entriesOf(game: OpenGame, member: Member): Entry[] {
  const { ruleSet, match } = game;
  const viewer = viewerOf(game, member);
  const dues = whatIsDue(match, ({ seats }) => holdsAny(viewer, seats)).map(
    ({ id, at, prompts }) => {
      const open = prompts.filter(({ answered }) => !answered);
      const titles =
        open.length > 0 ? open.map(({ title }) => title) : [`${prompts[0]?.title} (done)`];
      return { id, at, title: `Due: ${titles.join('; ')}`, quiet: open.length === 0 };
    },
  );
  const others = (ruleSet.diary?.(match.state, viewer) ?? [])
    .filter(({ id }) => !dues.some((due) => due.id === id))
    .map((occasion) => ({ ...occasion, quiet: !occasion.hours }));
  return [...dues, ...others];
}

/** A member's deadlines and games, in iCalendar. Its links lead to `origin`, and sign nobody in. */
export async function calendarOf(
  { db, host, log, now }: Services,
  member: Member,
  origin: string,
): Promise<string> {
  const calendar = new ICalCalendar({
    name: (await readClub(db)).name,
    prodId: { company: 'Warclerk', product: 'Warclerk', language: 'EN' },
    ttl: 3600,
  });
  for (const { id: game, title: event, demo, finished, solo } of await gamesOfMember(
    db,
    member.id,
  )) {
    if (demo || finished || solo) continue;
    const entries = await host
      .visit(game, (open) => entriesOf(open, member))
      .catch((err) => log.error({ game, err }, 'A game could not be opened'));
    calendar.events(
      (entries ?? []).map(
        ({ id, title, at, hours, quiet }): ICalEventData => ({
          id: `${game}-${id}@warclerk`,
          stamp: new Date(now()),
          start: new Date(at),
          end: hours ? new Date(at + hours * HOUR) : null,
          summary: `${title} (${event})`,
          url: `${origin}/games/${game}`,
          alarms: quiet ? [] : [{ type: ICalAlarmType.display, trigger: ALARM_SECONDS }],
        }),
      ),
    );
  }
  return `${calendar.toString()}\r\n`;
}
