import { sql } from 'kysely';
import { ironVigil } from '../src/forces/samples/iron-vigil.ts';
import type { GamePage } from '../src/server/routes/games.ts';
import { newId } from '../src/store/ids.ts';
import { openSqlite } from '../src/store/sqlite.ts';
import { Browser, serve } from './club-process.ts';
import { type Bench, inScratch, medianTime } from './measure.ts';

const FEW = 10;
const MANY = 10_000;

/** A skirmish that is conceded at once, so that ten thousand of them fit on any disk. */
async function finishOne(owner: Browser): Promise<void> {
  const side = { list: ironVigil.lists[200], seats: [{ founder: true }] };
  const setup = { mission: 'annihilation', sides: [side, side] };
  const { id } = await owner.call<{ id: string }>('POST', '/games', { ruleSet: 'battle', setup });
  const path = `/games/${id}`;
  const send = (action: unknown): Promise<void> =>
    owner.call('POST', `${path}/commands`, { id: newId(), action });
  const { prompts, viewer } = await owner.call<GamePage>('GET', path);
  for (const prompt of prompts) await send({ type: 'answer', prompt: prompt.id, answer: {} });
  await send({ type: 'concede', seat: viewer.seats[0] });
}

/** Copies its one game until it has so many. */
async function multiply(data: string, games: number): Promise<void> {
  const db = await openSqlite(data);
  await sql`create temp table copies as
    with recursive counted(n) as (select 2 union all select n + 1 from counted where n < ${games})
    select n, lower(hex(randomblob(8))) as copy from counted`.execute(db);
  const { id, founded_at, ...row } = await db
    .selectFrom('games')
    .selectAll()
    .executeTakeFirstOrThrow();
  const columns = sql.join(Object.keys(row).map((name) => sql.ref(name)));
  await sql`insert into games (id, founded_at, ${columns})
    select copy, ${founded_at} - n, ${columns} from copies, games where id = ${id}`.execute(db);
  await sql`insert into places select copy, member from copies, places where game = ${id}`.execute(
    db,
  );
  await sql`insert into journal select copy, sequence, command, at, entries, frames
    from copies, journal where game = ${id}`.execute(db);
  await db.destroy();
}

/** The owner has played in every one of them. */
function clubWith(games: number): Promise<{ start: number; home: number }> {
  return inScratch(async (data) => {
    let club = await serve(data);
    const owner = await new Browser(club.url).signIn(club.ownerLink, 'Olive');
    await finishOne(owner);
    await club.stop();
    await multiply(data, games);

    const starts: number[] = [];
    for (let run = 0; run < 3; run++) {
      await club.stop();
      starts.push(
        await medianTime(async () => {
          club = await serve(data);
        }, 1),
      );
    }
    owner.url = club.url;
    const home = await medianTime(
      () => Promise.all([owner.call('GET', '/me'), owner.call('GET', '/games')]),
      501,
    );
    await club.stop();
    return { start: starts.sort((one, other) => one - other)[1] ?? Number.NaN, home };
  });
}

export const oldClub: Bench = async () => {
  const [few, many] = [await clubWith(FEW), await clubWith(MANY)];
  const name = `with ${FEW}`;
  return [
    {
      name: `Start with ${MANY} finished games`,
      value: many.start,
      unit: 'ms',
      target: { atMost: 2000 },
      baseline: { name, value: few.start },
    },
    {
      name: "The home page's requests",
      value: many.home,
      unit: 'ms',
      // Within what two runs of the same club differ by.
      target: { atMost: 1.25 * few.home },
      baseline: { name, value: few.home },
    },
  ];
};
