import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { gunzipSync, gzipSync } from 'node:zlib';
import { pino } from 'pino';
import { restoreClub } from '../../src/server/archives/restoring.ts';
import { openStore } from '../../src/store/store.ts';
import { Phone } from './api.ts';
import { openClub, scratchFolder } from './club.ts';

export const SAVED_CLUB = fileURLToPath(new URL('../saved-club/club.warclerk', import.meta.url));

/** A Monday. The campaigns' orders are due on Wednesday at 20:00. */
export const SAVED_AT = Date.parse('2027-01-04T12:00Z');

export const sessionOf = (name) => `saved-club-${name}`;

const TITLES = {
  map: 'Ash Wastes',
  star: 'Narrow Stars',
  league: 'Sundays',
  pairing: 'Round 1, table 1',
  overwatch: 'The watched road',
  companion: 'Kitchen table',
  heroic: 'The ledger',
};

export async function restoreSavedClub(place = { data: scratchFolder() }, file = SAVED_CLUB) {
  const store = await openStore(place);
  await restoreClub({ ...store, place, now: () => SAVED_AT }, file, true).finally(() =>
    store.db.destroy(),
  );
  return place;
}

/** Olive owns the club. Greg organises its events and sees their secrets. Ann and Bob play in them. */
export async function castOf(club) {
  const [olive, greg, ann, bob] = ['Olive', 'Greg', 'Ann', 'Bob'].map(
    (name) => new Phone(club, { warclerk: sessionOf(name) }),
  );
  const listed = await ann.get('/games');
  const idOf = (wanted) => listed.find(({ title }) => title === wanted)?.id;
  const games = Object.entries(TITLES).map(([name, title]) => [name, idOf(title)]);
  return { club, olive, greg, ann, bob, games: Object.fromEntries(games) };
}

export async function openSavedClub({ data = scratchFolder(), databaseUrl, ...options } = {}) {
  const place = await restoreSavedClub({ data, databaseUrl });
  const log = pino({ level: 'warn' });
  return castOf(await openClub({ ...place, log, now: () => SAVED_AT, ...options }));
}

export const savedBytes = () => readFileSync(SAVED_CLUB);

export function unpack(bytes) {
  const [header, ...rows] = `${gunzipSync(bytes)}`
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  return { header, rows: rows.slice(0, -1) };
}

/** The file once `change` has altered its `header` or its `rows`, with a true count at its end. */
export function rewritten(bytes, change) {
  const file = unpack(bytes);
  change(file);
  const lines = [file.header, ...file.rows, { rows: file.rows.length }];
  return gzipSync(lines.map((line) => `${JSON.stringify(line)}\n`).join(''));
}
