import type { ColumnDefinitionBuilder, SchemaModule } from 'kysely';

type Column = (column: ColumnDefinitionBuilder) => ColumnDefinitionBuilder;

const required: Column = (column) => column.notNull();
const primary: Column = (column) => column.primaryKey();
const belongsTo =
  (owner: string): Column =>
  (column) =>
    column.notNull().references(owner).onDelete('cascade');

/** Part of the first migration. */
export async function createListTables(schema: SchemaModule): Promise<void> {
  await schema
    .createTable('lists')
    .addColumn('id', 'text', primary)
    .addColumn('member', 'text', belongsTo('members.id'))
    .addColumn('revision', 'text', required)
    .addColumn('share', 'text', (column) => column.unique())
    .addColumn('saved_at', 'bigint', required)
    .addColumn('summary', 'text', required)
    .addColumn('document', 'text', required)
    .execute();
  await schema.createIndex('lists_by_member').on('lists').column('member').execute();
  await schema
    .createTable('list_waivers')
    .addColumn('list', 'text', belongsTo('lists.id'))
    .addColumn('finding', 'text', required)
    .addColumn('member', 'text', belongsTo('members.id'))
    .addColumn('note', 'text')
    .addPrimaryKeyConstraint('list_waivers_key', ['list', 'finding'])
    .execute();
  await schema
    .createTable('shelf')
    .addColumn('id', 'text', primary)
    .addColumn('member', 'text', belongsTo('members.id'))
    .addColumn('search', 'text', required)
    .addColumn('model', 'text', required)
    .addUniqueConstraint('shelf_name', ['member', 'search'])
    .execute();
  await schema
    .createTable('data_files')
    .addColumn('id', 'text', primary)
    .addColumn('upload', 'text', (column) => column.notNull().unique())
    .addColumn('head', 'text', required)
    .addColumn('content', 'text', required)
    .execute();
}
