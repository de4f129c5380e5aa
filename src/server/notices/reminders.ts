import { ORGANISER } from '../../kernel/audience.ts';
import { HOUR } from '../../season/calendar.ts';
import { sayDate } from '../../season/dates.ts';
import { andList } from '../../season/words.ts';
import type { Bookmark } from '../../store/notices.ts';
import type { OpenGame } from '../open-game.ts';
import { type Due, whatIsDue } from './due.ts';

/** A deadline is told when it is set or moved, and again as it comes near. */
const WARNINGS = [
  { before: Infinity, words: 'due' },
  { before: 24 * HOUR, words: 'due within a day,' },
  { before: 2 * HOUR, words: 'last call, due' },
];

export interface Reminder {
  heading: string;
  lines: string[];
  deadline: number;
}

function sayAwaited({ ruleSet, match }: OpenGame, { prompts }: Due): string[] {
  const names = new Map(ruleSet.seats(match.state).map(({ id, name }) => [id, name]));
  names.set(ORGANISER, 'the organiser');
  return [...new Set(prompts.map(({ title }) => title))].map((title) => {
    const seats = prompts.flatMap((prompt) => (prompt.title === title ? prompt.seats : []));
    const awaited = [...new Set(seats)].flatMap((seat) => names.get(seat) ?? []);
    return awaited.length > 0 ? `${title}. Waiting for ${andList(awaited)}.` : `${title}.`;
  });
}

/** Those that have fallen due. One that was slept through gives way to the next. */
export function remindersOf(
  game: OpenGame,
  given: readonly string[],
  now: number,
): { reminders: Reminder[] } & Pick<Bookmark, 'reminded' | 'remindAt'> {
  const zone = game.ruleSet.zone?.(game.match.state) ?? 'UTC';
  const reminders: Reminder[] = [];
  const reminded: string[] = [];
  const coming: number[] = [];
  for (const due of whatIsDue(game.match, () => true)) {
    const { id, at } = due;
    if (at <= now) continue;
    const reached = WARNINGS.filter(({ before }) => at - before <= now);
    const key = `${id} ${at} ${reached.length}`;
    coming.push(...WARNINGS.slice(reached.length).map(({ before }) => at - before));
    const prompts = due.prompts.filter(({ answered }) => !answered);
    // The organiser's own chores are no business of the whole club's.
    const needsPlayers = prompts.some(({ seats }) => !seats.includes(ORGANISER));
    if (needsPlayers || given.includes(key)) reminded.push(key);
    if (!needsPlayers || given.includes(key)) continue;
    const heading = `${reached.at(-1)?.words} ${sayDate(at, zone)}`;
    reminders.push({ heading, lines: sayAwaited(game, { ...due, prompts }), deadline: at });
  }
  return { reminders, reminded, remindAt: coming.length > 0 ? Math.min(...coming) : null };
}
