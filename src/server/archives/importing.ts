import { createHash } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import type { Person } from '../../kernel/audience.ts';
import { must, refuse } from '../../kernel/refusal.ts';
import { type Archive, fromNewerWarclerk, readArchive } from '../../store/archive/format.ts';
import { damaged, MB, parseWithin } from '../../store/archive/lines.ts';
import { instant } from '../../store/archive/unpacking.ts';
import { type Commit, insertGame, loadGame } from '../../store/journal.ts';
import { skipOldNews } from '../../store/notices.ts';
import type { Store } from '../../store/peers.ts';
import { addPicture } from '../../store/pictures.ts';
import type { Database } from '../../store/schema.ts';
import { limitJson, tooLarge } from '../body.ts';
import { typeOfPicture } from '../pictures.ts';
import type { RuleSet } from '../rule-set.ts';
import { RULE_SETS } from '../rule-sets.ts';
import { type Arrival, moveIn } from './arrival.ts';

export interface Imported {
  id: string;
  /** This very file was imported before, and nothing has changed. */
  already: boolean;
}

export const MAX_EVENT = 1000 * MB;
export const MAX_JOURNAL = 64 * MB;
const MAX_JOURNAL_VALUES = 2_000_000;
const MAX_GAMES = 2000;
const MAX_IDS = 10_000;

const id = z.string().regex(/^[0-9a-f]{16}$/);
const partSchema = z.object({
  id,
  ruleSet: z.string(),
  version: z.int(),
  length: z.int().min(1).max(1_000_000),
  pictures: z.array(id).max(1000),
});
const header = z.object({ exportedAt: instant, games: z.array(partSchema).min(1).max(MAX_GAMES) });
const commitRow = z.object({ at: instant, entries: z.string(), frames: z.string() });
const pictureRow = z.object({ id, bytes: z.instanceof(Uint8Array) });
const entrySchema = z.looseObject({
  event: z.looseObject({ type: z.string() }),
  audience: z.union([z.literal('everyone'), z.array(z.string())]),
  turn: z.int(),
  organiser: z.string().optional(),
});
const commitSchema = z.object({
  entries: z.array(entrySchema),
  frames: z.array(z.looseObject({ procedure: z.string(), step: z.string() })),
});

type Part = z.infer<typeof partSchema>;
type NextRow = <Row>(table: string, schema: z.ZodType<Row>) => Promise<Row>;

const ANY_ID = /(?<=")[0-9a-f]{16}(?=")/g;

/** Rules look things up by the names in events, and these would find what every object shares. */
const RESERVED = new RegExp(
  `(?<="(?:${Object.getOwnPropertyNames(Object.prototype).join('|')}))"`,
  'g',
);

/** Its rule set, if this Warclerk can play that version of it. */
export function requirePlayable({ ruleSet, version }: Pick<Part, 'ruleSet' | 'version'>): RuleSet {
  const found = RULE_SETS.find(({ game }) => game.id === ruleSet && version <= game.version);
  return found ?? fromNewerWarclerk();
}

/** Each commit as plain JSON of our own writing, in which no id can hide behind an escape. */
async function journalOf({ length }: Part, next: NextRow): Promise<string[]> {
  const journal: string[] = [];
  for (let size = 0; journal.length < length; ) {
    const { at, entries, frames } = await next('journal', commitRow);
    size += entries.length + frames.length;
    if (size > MAX_JOURNAL)
      refuse('too-large', `A game in that file is past the limit of ${MAX_JOURNAL / MB} MB.`);
    limitJson(`[${entries},${frames}]`, MAX_JOURNAL_VALUES);
    const commit = {
      entries: parseWithin(entries, MAX_JOURNAL_VALUES),
      frames: parseWithin(frames, MAX_JOURNAL_VALUES),
    };
    if (!commitSchema.safeParse(commit).success) damaged('one of its commands cannot be read');
    journal.push(JSON.stringify({ command: `import:${journal.length}`, at, ...commit }));
  }
  return journal;
}

/** The club's own games and members that a journal names. */
async function namedHere(db: Database, journal: string[]): Promise<Set<string>> {
  const ids = [...new Set(journal.flatMap((commit) => commit.match(ANY_ID) ?? []))];
  if (ids.length > MAX_IDS) damaged('it names far more people and games than any event has');
  if (ids.length === 0) return new Set();
  const among = (table: 'games' | 'members'): Promise<{ id: string }[]> =>
    db.selectFrom(table).select('id').where('id', 'in', ids).execute();
  return new Set([...(await among('games')), ...(await among('members'))].map((row) => row.id));
}

interface Shipment extends Omit<Arrival, 'exportedAt' | 'copy'> {
  /** What an id in the file becomes here. */
  renamed(id: string): string;
}

async function unload(
  db: Database,
  { header: { games, exportedAt }, rows }: Archive<z.infer<typeof header>>,
  { renamed, ...shipment }: Shipment,
): Promise<void> {
  const reading = rows[Symbol.asyncIterator]();
  const next: NextRow = async (table, schema) => {
    const [found, row] = (await reading.next()).value ?? [];
    return (
      (found === table && schema.safeParse(row).data) || damaged(`a row of ${table} is missing`)
    );
  };
  const listed = games.flatMap((part) => [part.id, ...part.pictures]);
  const own = new Set(listed);
  if (own.size < listed.length) damaged('it has something twice');

  for (const part of games) {
    const ruleSet = requirePlayable(part);
    if (part !== games[0] && !ruleSet.casual) damaged('it has more than one event');
    const journal = await journalOf(part, next);
    // So that nothing in the file can write to a game of this club's, or speak for a member.
    const here = await namedHere(db, journal);
    const rename = (old: string): string => (own.has(old) || here.has(old) ? renamed(old) : old);
    const commits = journal.map(
      (text): Commit => JSON.parse(text.replaceAll(ANY_ID, rename).replaceAll(RESERVED, ' "')),
    );
    const copy = (await loadGame(db, part.id)) !== undefined;
    const index = moveIn(ruleSet, commits, { ...shipment, exportedAt, copy });
    await insertGame(db, renamed(part.id), part.ruleSet, commits, index);
    if (!ruleSet.casual) await skipOldNews(db, renamed(part.id), commits.length);
    for (const picture of part.pictures) {
      const { id, bytes } = await next('pictures', pictureRow);
      if (id !== picture) damaged('its pictures are not those that it lists');
      const type = await typeOfPicture(bytes).catch(() => damaged('a picture cannot be read'));
      await addPicture(db, renamed(part.id), { type, bytes }, renamed(id));
    }
  }
  if (!(await reading.next()).done) damaged('it has rows that belong to none of its games');
}

/** CLUB-35. All or nothing. The new ids are made from the file's bytes, so a second import finds the first. */
export async function importEvent(
  { db, peers }: Store,
  file: string,
  importer: Person,
  now: number,
): Promise<Imported> {
  if ((await stat(file)).size > MAX_EVENT) tooLarge(MAX_EVENT / MB);
  const digest = createHash('sha256');
  await pipeline(createReadStream(file), async (chunks: AsyncIterable<Buffer>) => {
    for await (const chunk of chunks) digest.update(chunk);
  });
  const renamed = (old: string): string => digest.copy().update(old).digest('hex').slice(0, 16);

  return peers.inTurn('import', () =>
    readArchive(file, { kind: 'event', header }, async (archive) => {
      const event = renamed(must(archive.header.games[0], 'game').id);
      if (await loadGame(db, event)) return { id: event, already: true };
      await db.transaction().execute((all) => unload(all, archive, { importer, now, renamed }));
      return { id: event, already: false };
    }),
  );
}
