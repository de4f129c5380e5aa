import { Kysely, PostgresDialect, type PostgresPoolClient, sql } from 'kysely';
import pg from 'pg';
import { Refusal, refuse } from '../kernel/refusal.ts';
import { migrate, type Safeguard } from './migrations.ts';
import { Outage } from './outage.ts';
import type { Store } from './peers.ts';
import { PostgresPeers } from './postgres-peers.ts';
import type { Database, Tables } from './schema.ts';
import { bindable } from './values.ts';

const SETTINGS = {
  fallback_application_name: 'warclerk',
  options: [
    // Whatever the database's own default, a commit is on its disk before it is acknowledged.
    '-c synchronous_commit=on',
    // Or a machine that vanished would keep its locks for two hours.
    '-c tcp_keepalives_idle=15 -c tcp_keepalives_interval=5 -c tcp_keepalives_count=3',
  ].join(' '),
  connectionTimeoutMillis: 5000,
  // A database that has vanished from the network refuses nothing. It only fails to answer.
  query_timeout: 30_000,
  keepAlive: true,
} satisfies pg.ClientConfig;

const DISK_FULL = '53100';

/** Lost connections, a standby that cannot write, no resources, a shutdown, and failed input or output. */
const UNAVAILABLE = /^(08|25006|53|57|58)/;

function asOutage(error: unknown): Outage | undefined {
  if (!(error instanceof pg.DatabaseError)) return new Outage('no-database', error);
  if (error.code === DISK_FULL) return new Outage('disk-full', error);
  return UNAVAILABLE.test(error.code ?? '') ? new Outage('no-database', error) : undefined;
}

function adapt(client: pg.PoolClient, peers: PostgresPeers): PostgresPoolClient {
  let outage: Outage | undefined;
  const query = async (text: string, values: unknown[]): Promise<unknown> => {
    // Or the rollback that follows would hide the cause.
    if (outage) throw outage;
    try {
      return await client.query(text, values.map(bindable));
    } catch (error) {
      outage = asOutage(error);
      if (outage?.code === 'no-database') peers.doubt();
      throw outage ?? error;
    }
  };
  return { query, release: () => client.release(outage) } as PostgresPoolClient;
}

function connect(connectionString: string): Store {
  const types = new pg.TypeOverrides();
  // Times and counts, which are all far below 2 ** 53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({ ...SETTINGS, connectionString, types });
  // A lost connection also fails the query that is using it, or is replaced if none is.
  pool.on('error', () => {}).on('connect', (client) => client.on('error', () => {}));
  const peers = new PostgresPeers({ ...SETTINGS, connectionString });
  const dialect = new PostgresDialect({
    pool: {
      connect: () =>
        pool.connect().then(
          (client) => adapt(client, peers),
          (error) => Promise.reject(new Outage('no-database', error)),
        ),
      end: () => peers.close().then(() => pool.end()),
    },
  });
  return { db: new Kysely<Tables>({ dialect }), peers };
}

/** SQL_ASCII keeps whatever bytes it is given. Any other would refuse some people's names. */
async function requireUnicode(db: Database): Promise<void> {
  const { rows } = await sql<{ server_encoding: string }>`show server_encoding`.execute(db);
  const encoding = rows[0]?.server_encoding;
  if (encoding !== 'UTF8' && encoding !== 'SQL_ASCII')
    throw new Error(`its encoding is ${encoding}, and must be UTF8`);
}

/** `prepare` is its first use, whose failure is blamed on the address. */
export async function reachPostgres(
  url: string,
  prepare: (store: Store) => Promise<unknown>,
): Promise<Store> {
  // The address holds a password, so no message repeats it.
  if (!/^postgres(ql)?:\/\//.test(url))
    refuse('bad-database', 'DATABASE_URL must look like postgresql://user:password@host/database.');
  const store = connect(url);
  try {
    await requireUnicode(store.db);
    await prepare(store);
    return store;
  } catch (error) {
    await store.db.destroy();
    if (error instanceof Refusal) throw error;
    const { message, code } = (error instanceof Outage ? error.cause : error) as pg.DatabaseError;
    return refuse('bad-database', `Cannot use the database in DATABASE_URL: ${message || code}`);
  }
}

export function openPostgres(url: string, safeguard?: Safeguard): Promise<Store> {
  return reachPostgres(url, ({ db, peers }) =>
    peers.inTurn('migrations', () => migrate(db, safeguard)),
  );
}
