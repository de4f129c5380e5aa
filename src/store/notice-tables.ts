import type { Kysely } from 'kysely';

export interface NoticeTables {
  /** One row at most. */
  webhook: {
    url: string;
    service: string;
    quiet_until: number;
    retry_at: number | null;
    failures: number;
    failure: string | null;
    failed_at: number | null;
    posted_at: number | null;
  };
  bookmarks: { game: string; commits: number; remind_at: number | null; reminded: string };
  notices: { game: string; part: number; body: string; expires_at: number };
}

export async function createNoticeTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('webhook')
    .addColumn('url', 'text', (column) => column.primaryKey())
    .addColumn('service', 'text', (column) => column.notNull())
    .addColumn('quiet_until', 'bigint', (column) => column.notNull())
    .addColumn('retry_at', 'bigint')
    .addColumn('failures', 'integer', (column) => column.notNull())
    .addColumn('failure', 'text')
    .addColumn('failed_at', 'bigint')
    .addColumn('posted_at', 'bigint')
    .execute();
  await schema
    .createTable('bookmarks')
    .addColumn('game', 'text', (column) =>
      column.primaryKey().references('games.id').onDelete('cascade'),
    )
    .addColumn('commits', 'integer', (column) => column.notNull())
    .addColumn('remind_at', 'bigint')
    .addColumn('reminded', 'text', (column) => column.notNull())
    .execute();
  await schema
    .createTable('notices')
    .addColumn('game', 'text', (column) =>
      column.notNull().references('games.id').onDelete('cascade'),
    )
    .addColumn('part', 'integer', (column) => column.notNull())
    .addColumn('body', 'text', (column) => column.notNull())
    .addColumn('expires_at', 'bigint', (column) => column.notNull())
    .addPrimaryKeyConstraint('notices_key', ['game', 'part'])
    .execute();
}
