import { type Kysely, type Migration, Migrator, sql } from 'kysely';
import { refuse } from '../kernel/refusal.ts';
import { createLabTables } from './lab-tables.ts';
import { createListTables } from './list-tables.ts';
import { createNoticeTables } from './notice-tables.ts';
import type { Database } from './schema.ts';

/** The database's version is the last of these that it has had. A released one is never edited. */
const MIGRATIONS: Record<string, Migration> = {
  '001-club-and-journal': {
    async up({ schema }: Kysely<unknown>): Promise<void> {
      await schema
        .createTable('club')
        .addColumn('name', 'text', (column) => column.primaryKey())
        .addColumn('value', 'text', (column) => column.notNull())
        .execute();
      await schema
        .createTable('members')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('name', 'text', (column) => column.notNull())
        .addColumn('role', 'text', (column) => column.notNull())
        .addColumn('joined_at', 'bigint', (column) => column.notNull())
        .execute();
      await schema
        .createTable('games')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('rule_set', 'text', (column) => column.notNull())
        .addColumn('version', 'integer', (column) => column.notNull())
        .addColumn('title', 'text', (column) => column.notNull())
        .addColumn('stage', 'text', (column) => column.notNull())
        .addColumn('finished', 'integer', (column) => column.notNull())
        .addColumn('demo', 'integer', (column) => column.notNull())
        .addColumn('due_at', 'bigint')
        .addColumn('founded_at', 'bigint', (column) => column.notNull())
        .execute();
      await schema.createIndex('games_by_due').on('games').column('due_at').execute();
      await schema
        .createIndex('games_by_age')
        .on('games')
        .columns(['finished', 'founded_at'])
        .execute();
      await schema
        .createTable('journal')
        .addColumn('game', 'text', (column) =>
          column.notNull().references('games.id').onDelete('cascade'),
        )
        .addColumn('sequence', 'integer', (column) => column.notNull())
        .addColumn('command', 'text', (column) => column.notNull())
        .addColumn('at', 'bigint', (column) => column.notNull())
        .addColumn('entries', 'text', (column) => column.notNull())
        .addColumn('frames', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('journal_key', ['game', 'sequence'])
        .addUniqueConstraint('journal_command', ['game', 'command'])
        .execute();
      await schema
        .createTable('places')
        .addColumn('game', 'text', (column) =>
          column.notNull().references('games.id').onDelete('cascade'),
        )
        .addColumn('member', 'text', (column) => column.notNull())
        .addPrimaryKeyConstraint('places_key', ['game', 'member'])
        .execute();
      await schema.createIndex('places_by_member').on('places').column('member').execute();
      await schema
        .createTable('tokens')
        .addColumn('hash', 'text', (column) => column.primaryKey())
        .addColumn('kind', 'text', (column) => column.notNull())
        .addColumn('member', 'text', (column) =>
          column.references('members.id').onDelete('cascade'),
        )
        .addColumn('game', 'text', (column) => column.references('games.id').onDelete('cascade'))
        .addColumn('seat', 'text')
        .addColumn('made_at', 'bigint', (column) => column.notNull())
        .addColumn('expires_at', 'bigint')
        .execute();
      await schema
        .createTable('pictures')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('game', 'text', (column) =>
          column.notNull().references('games.id').onDelete('cascade'),
        )
        .addColumn('type', 'text', (column) => column.notNull())
        // SQLite takes any name for a type, and PostgreSQL has only this one for bytes.
        .addColumn('bytes', 'bytea', (column) => column.notNull())
        .execute();
      await createListTables(schema);
    },
  },
  '002-battles': {
    async up({ schema }: Kysely<unknown>): Promise<void> {
      await schema.alterTable('games').addColumn('billing', 'text').execute();
      for (const flag of ['solo', 'bots_due']) {
        await schema
          .alterTable('games')
          .addColumn(flag, 'integer', (column) => column.notNull().defaultTo(0))
          .execute();
      }
      await schema.createIndex('games_by_bots').on('games').column('bots_due').execute();
      await schema
        .createTable('snapshots')
        .addColumn('game', 'text', (column) =>
          column.primaryKey().references('games.id').onDelete('cascade'),
        )
        .addColumn('version', 'integer', (column) => column.notNull())
        .addColumn('commits', 'integer', (column) => column.notNull())
        .addColumn('state', 'text', (column) => column.notNull())
        .execute();
    },
  },
  '003-variants': {
    async up({ schema }: Kysely<unknown>): Promise<void> {
      await schema
        .createTable('variants')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('member', 'text', (column) =>
          column.notNull().references('members.id').onDelete('cascade'),
        )
        .addColumn('document', 'text', (column) => column.notNull())
        .execute();
    },
  },
  '003-letters': {
    async up({ schema }: Kysely<unknown>): Promise<void> {
      await schema
        .alterTable('games')
        .addColumn('letters_due', 'integer', (column) => column.notNull().defaultTo(0))
        .execute();
      await schema.createIndex('games_by_letters').on('games').column('letters_due').execute();
    },
  },
  '005-scenarios': {
    async up({ schema }: Kysely<unknown>): Promise<void> {
      await schema
        .createTable('scenarios')
        .addColumn('id', 'text', (column) => column.primaryKey())
        .addColumn('member', 'text', (column) =>
          column.notNull().references('members.id').onDelete('cascade'),
        )
        .addColumn('revision', 'text', (column) => column.notNull())
        .addColumn('summary', 'text', (column) => column.notNull())
        .addColumn('document', 'text', (column) => column.notNull())
        .addColumn('saved_at', 'bigint', (column) => column.notNull())
        .execute();
      await schema.createIndex('scenarios_by_member').on('scenarios').column('member').execute();
    },
  },
  '006-lab': { up: createLabTables },
  '007-notices': { up: createNoticeTables },
  '009-checksums': {
    async up({ schema }: Kysely<unknown>): Promise<void> {
      await schema.alterTable('snapshots').addColumn('checksum', 'text').execute();
      await schema.dropIndex('games_by_age').execute();
      await schema
        .createIndex('games_by_kind')
        .on('games')
        .columns(['finished', 'rule_set', 'founded_at'])
        .execute();
    },
  },
};

export function isKnownMigration(name: string): boolean {
  return Object.hasOwn(MIGRATIONS, name);
}

/** None, for an empty database. One that has had a later version's is refused. */
export async function migrationsHad(db: Database): Promise<string[]> {
  const tables = await db.introspection.getTables({ withInternalKyselyTables: true });
  if (!tables.some(({ name }) => name === 'kysely_migration')) return [];
  const { rows } = await sql<{ name: string }>`select name from kysely_migration`.execute(db);
  const had = rows.map(({ name }) => name).sort();
  if (had.every(isKnownMigration)) return had;
  return refuse(
    'newer-data',
    'This data was written by a newer Warclerk. Update Warclerk to open it.',
  );
}

export async function migrateAsFarAs(db: Database, names: readonly string[]): Promise<void> {
  const wanted = Object.entries(MIGRATIONS).filter(([name]) => names.includes(name));
  const provider = {
    getMigrations: async (): Promise<typeof MIGRATIONS> => Object.fromEntries(wanted),
  };
  const migrator = new Migrator({ db, provider, allowUnorderedMigrations: true });
  const { error } = await migrator.migrateToLatest();
  if (error) throw error;
}

/** It is called first, if there is a club in the database and it is about to be changed. */
export type Safeguard = (db: Database) => Promise<unknown>;

export async function migrate(db: Database, safeguard?: Safeguard): Promise<void> {
  const [had, all] = [await migrationsHad(db), Object.keys(MIGRATIONS)];
  if (had.length > 0 && had.length < all.length) await safeguard?.(db);
  await migrateAsFarAs(db, all);
}
