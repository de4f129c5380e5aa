/**
 * A value as both databases take it. PostgreSQL has no NUL in text, and libsql aborts the whole process
 * when given a boolean, and takes bytes only as a Buffer. JSON spells NUL out, and so keeps it.
 */
export function bindable(value: unknown): unknown {
  if (typeof value === 'string') return value.replaceAll('\0', '\uFFFD');
  if (typeof value === 'boolean') return Number(value);
  if (value instanceof ArrayBuffer) return Buffer.from(value);
  return value instanceof Uint8Array ? Buffer.from(value) : (value ?? null);
}
