import { z } from 'zod';

/** For a schema that every command meets. A page may not generate code, so there it is left as it is. */
export function compiled<Schema extends z.ZodType>(schema: Schema): Schema {
  return z.config().jitless ? schema : z.compile(schema);
}
