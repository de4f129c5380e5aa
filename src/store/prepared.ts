import type { Compilable, CompiledQuery, QueryResult } from 'kysely';
import type { Database } from './schema.ts';

type Values = Record<string, string | number>;

/** No text that is stored holds one, so it marks where a value goes. */
const MARK = '\0';

/**
 * For a query that every command makes, which takes longer to build than to run. It is built once for
 * each database, with marks for its values, so its shape must not depend on them.
 */
export function prepared<Given extends Values, Row>(
  build: (db: Database, given: Given) => Compilable<Row>,
): (db: Database, given: Given) => Promise<QueryResult<Row>> {
  const built = new WeakMap<object, CompiledQuery<Row>>();
  return (db, given) => {
    const { adapter } = db.getExecutor();
    const marks = (): Given =>
      Object.fromEntries(Object.keys(given).map((name) => [name, MARK + name])) as Given;
    const query = built.get(adapter) ?? build(db, marks()).compile();
    built.set(adapter, query);
    const parameters = query.parameters.map((value) =>
      typeof value === 'string' && value.startsWith(MARK) ? given[value.slice(1)] : value,
    );
    return db.executeQuery({ ...query, parameters });
  };
}
