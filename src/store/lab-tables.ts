import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

export async function createLabTables({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('lab_runs')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('member', 'text', (column) =>
      column.notNull().references('members.id').onDelete('cascade'),
    )
    .addColumn('format', 'integer', required)
    .addColumn('title', 'text', required)
    .addColumn('about', 'text', required)
    .addColumn('status', 'text', required)
    .addColumn('games', 'integer', required)
    .addColumn('played', 'integer', required)
    .addColumn('mishaps', 'integer', required)
    .addColumn('started_at', 'bigint', required)
    .addColumn('study', 'text', required)
    .addColumn('plan', 'text', required)
    .addColumn('findings', 'text', required)
    .execute();
  await schema.createIndex('lab_runs_by_member').on('lab_runs').column('member').execute();
  await schema.createIndex('lab_runs_by_status').on('lab_runs').column('status').execute();
  await schema
    .createTable('lab_batches')
    .addColumn('run', 'text', (column) =>
      column.notNull().references('lab_runs.id').onDelete('cascade'),
    )
    .addColumn('batch', 'integer', required)
    .addPrimaryKeyConstraint('lab_batches_key', ['run', 'batch'])
    .execute();
}
