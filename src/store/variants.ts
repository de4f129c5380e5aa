import { type Variant, variantSchema } from '../battle/state/variant.ts';
import type { Database } from './schema.ts';

export interface StoredVariant {
  id: string;
  /** Who made it. */
  member: string;
  by: string;
  variant: Variant;
}

export async function loadVariants(db: Database): Promise<StoredVariant[]> {
  const rows = await db
    .selectFrom('variants')
    .innerJoin('members', 'members.id', 'variants.member')
    .select(['variants.id', 'member', 'name as by', 'document'])
    .execute();
  return rows
    .map(({ document, ...row }) => ({ ...row, variant: variantSchema.parse(JSON.parse(document)) }))
    .sort((one, other) => one.variant.name.localeCompare(other.variant.name));
}

/** One that is there already keeps its maker. */
export async function saveVariant(
  db: Database,
  id: string,
  member: string,
  variant: Variant,
): Promise<void> {
  const document = JSON.stringify(variant);
  await db
    .insertInto('variants')
    .values({ id, member, document })
    .onConflict((conflict) => conflict.column('id').doUpdateSet({ document }))
    .execute();
}

export async function deleteVariant(db: Database, id: string): Promise<void> {
  await db.deleteFrom('variants').where('id', '=', id).execute();
}
