import type { Person, Viewer } from '../../kernel/audience.ts';
import { logOf, type Moment } from '../../kernel/history.ts';
import { Match } from '../../kernel/match.ts';
import { refuse } from '../../kernel/refusal.ts';
import { ENDING, type Page, packed } from '../../store/archive/format.ts';
import { PAGE } from '../../store/archive/tables.ts';
import { loadGame, loadMoments } from '../../store/journal.ts';
import { findPicture, picturesOf } from '../../store/pictures.ts';
import type { Database } from '../../store/schema.ts';
import type { RuleSet } from '../rule-set.ts';
import { ruleSetNamed } from '../rule-sets.ts';

export interface Export {
  /** An `event` can be imported. A `record` has only what the asker may know. */
  kind: 'event' | 'record';
  title: string;
  fileName: string;
  bytes: AsyncIterable<Uint8Array>;
}

/** A copy of a game that no command will change, however slowly it is downloaded. */
interface Copy {
  id: string;
  ruleSet: RuleSet;
  match: Match;
  moments: Moment[];
}

async function copyOf(db: Database, id: string): Promise<Copy | undefined> {
  const stored = await loadGame(db, id);
  if (!stored) return undefined;
  const ruleSet = ruleSetNamed(stored.ruleSet);
  if (stored.version > ruleSet.game.version)
    refuse('newer-data', 'This game was played on a newer Warclerk. Update Warclerk to export it.');
  const moments = await loadMoments(db, id, 0, stored.length);
  const events = moments.flatMap(({ entries }) => entries.map(({ event }) => event));
  return { id, ruleSet, moments, match: Match.reopen(ruleSet.game, events, stored.frames) };
}

/** The games in which an event's battles are played. */
function tablesOf({ ruleSet, match }: Copy): string[] {
  const battles = Object.values(ruleSet.tables?.season(match.state).battles ?? {});
  return battles.flatMap(({ table }) => table?.game ?? []);
}

async function* picturePages(db: Database, game: string, ids: string[]): AsyncGenerator<Page> {
  for (const id of ids) yield ['pictures', [{ id, game, ...(await findPicture(db, game, id)) }]];
}

async function* journalPages(db: Database, game: string, length: number): AsyncGenerator<Page> {
  for (let from = 0; from < length; from += PAGE) {
    const to = Math.min(from + PAGE, length);
    const rows = await db
      .selectFrom('journal')
      .select(['game', 'at', 'entries', 'frames'])
      .where('game', '=', game)
      .where((where) => where.between('sequence', from, to - 1))
      .orderBy('sequence')
      .execute();
    if (rows.length < to - from) refuse('stale', 'The game was deleted or restored meanwhile.');
    yield ['journal', rows];
  }
}

/**
 * Journals only grow, so their lengths fix what is exported. A battle's is read after its event's, and
 * a result that the event has yet to hear of is delivered after the import.
 */
async function wholeEvent(db: Database, event: Copy, exportedAt: number): Promise<Export['bytes']> {
  const parts: {
    id: string;
    ruleSet: string;
    version: number;
    length: number;
    pictures: string[];
  }[] = [];
  for (const id of [event.id, ...tablesOf(event)]) {
    const stored = await loadGame(db, id);
    if (!stored) continue;
    const { ruleSet, version } = stored;
    const length = id === event.id ? event.moments.length : stored.length;
    parts.push({ id, ruleSet, version, length, pictures: await picturesOf(db, id) });
  }
  async function* pages(): AsyncGenerator<Page> {
    for (const { id, length, pictures } of parts) {
      yield* journalPages(db, id, length);
      yield* picturePages(db, id, pictures);
    }
  }
  return packed('event', { exportedAt, games: parts }, pages());
}

function viewerIfAdmitted({ ruleSet, match }: Copy, person: Person): Viewer | undefined {
  if (ruleSet.admits?.(match.state, person) === false) return undefined;
  return match.game.viewerOf(match.state, person);
}

/** Made of what the pages are given. A picture or a battle is in it only if the view names it. */
async function* recordPages(db: Database, copy: Copy, person: Person): AsyncGenerator<Page> {
  const { id: game, ruleSet, match, moments } = copy;
  const viewer = viewerIfAdmitted(copy, person);
  if (!viewer) return;
  const view = match.game.view(match.state, viewer) as { lists?: object };
  const shown = JSON.stringify(view);
  const isShown = (id: string): boolean => shown.includes(JSON.stringify(id));

  yield ['games', [{ id: game, ruleSet: match.game.id, seats: viewer.seats, view }]];
  yield ['log', logOf(match, moments, viewer).map((line) => ({ game, ...line }))];
  for (const id of Object.keys(view.lists ?? {})) {
    const entered = ruleSet.openList?.(match.state, id);
    if (entered) yield ['lists', [{ id, game, ...entered }]];
  }
  yield* picturePages(db, game, (await picturesOf(db, game)).filter(isShown));
  for (const id of tablesOf(copy).filter(isShown)) {
    const table = await copyOf(db, id);
    if (table) yield* recordPages(db, table, person);
  }
}

function nameFor(title: string, kind: Export['kind']): string {
  const words = title
    .normalize('NFKD')
    .replaceAll(/\p{M}/gu, '')
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return [...(words ?? []), kind].join('-') + ENDING;
}

/** A battle that never had a secret is its players' to take away. */
function mayHaveAll({ ruleSet, match, moments }: Copy, viewer: Viewer): boolean {
  if (viewer.seesSecrets) return true;
  const isPublic = ({ entries }: Moment): boolean =>
    entries.every(({ audience }) => audience === 'everyone');
  const isOpen = ruleSet.isOpenBook?.(match.state) === true && moments.every(isPublic);
  return isOpen && viewer.seats.length > 0;
}

/** CLUB-35. With no `asker`, it is for whoever keeps the database, who can read all of it anyway. */
export async function exportEvent(
  db: Database,
  id: string,
  asker: Person | undefined,
  now: number,
): Promise<Export> {
  const event = (await copyOf(db, id)) ?? refuse('not-found', 'There is no such game.');
  const { title } = event.match.game.summary(event.match.state);
  const viewer =
    asker &&
    (viewerIfAdmitted(event, asker) ?? refuse('forbidden', 'Only its players may see it.'));
  const record =
    asker &&
    viewer &&
    !mayHaveAll(event, viewer) &&
    packed('record', {}, recordPages(db, event, asker));
  const kind = record ? 'record' : 'event';
  const bytes = record || (await wholeEvent(db, event, now));
  return { kind, title, fileName: nameFor(title, kind), bytes };
}
