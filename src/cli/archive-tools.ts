import type { Person } from '../kernel/audience.ts';
import { refuse } from '../kernel/refusal.ts';
import { listMembers, personOf } from '../store/members.ts';
import type { Database } from '../store/schema.ts';

export { exportEvent } from '../server/archives/exporting.ts';
export { deliver, importAsOwner } from '../server/archives/letterbox.ts';
export { restoreClub } from '../server/archives/restoring.ts';
export { Trials } from '../server/archives/trials.ts';
export { writeBackup } from '../store/archive/backup.ts';
export { DatedBackups, dateForName } from '../store/archive/dated.ts';
export { ENDING, saveAs } from '../store/archive/format.ts';
export { withReader } from '../store/reader.ts';
export { openStore } from '../store/store.ts';

interface Named {
  id: string;
  name: string;
}

const MOST_SUGGESTED = 20;

function isCalled(wanted: string, { id, name }: Named): boolean {
  return id === wanted || name.localeCompare(wanted.trim(), 'en', { sensitivity: 'accent' }) === 0;
}

/** The only one that is `found`, or else a refusal that says what to choose from. */
function theOne<Item extends Named>(what: string, found: Item[], usual: Item[]): Item {
  if (found[0] && found.length === 1) return found[0];
  const choice = (found.length > 0 ? found : usual).slice(0, MOST_SUGGESTED);
  const names = choice.map(({ id, name }) => `${JSON.stringify(name)} (${id})`).join(', ');
  const cause = found.length > 0 ? `There is more than one ${what}` : `There is no ${what}`;
  return refuse('not-found', names ? `${cause}. Choose from ${names}.` : `${cause}.`);
}

export async function gameCalled(db: Database, wanted: string | undefined): Promise<string> {
  const games = await db
    .selectFrom('games')
    .select(['id', 'title as name', 'billing', 'demo'])
    .orderBy('founded_at', 'desc')
    .execute();
  // Only a battle is billed as one side against another.
  const events = games.filter(({ billing, demo }) => billing === null && !demo);
  if (wanted === undefined) return theOne('event', events, games).id;
  const found = games.filter((game) => isCalled(wanted, game));
  return theOne(`event called "${wanted}"`, found, events).id;
}

export async function personCalled(db: Database, wanted: string): Promise<Person> {
  const members = await listMembers(db);
  const found = members.filter((member) => isCalled(wanted, member));
  return personOf(theOne(`member called "${wanted}"`, found, members));
}
