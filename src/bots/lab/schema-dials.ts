import { z } from 'zod';
import { must } from '../../kernel/refusal.ts';
import type { Dial, Dials, Setting } from './dials.ts';

/** `limitFacilities` is set as `limit-facilities`. */
function dialName(field: string): string {
  return field.replaceAll(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}

function dialOf(schema: z.ZodType, label: string): Dial {
  const { type, minimum, maximum, enum: options, default: given } = z.toJSONSchema(schema);
  const usual = given as Setting | undefined;
  if (type === 'boolean') return { kind: 'switch', label, usual };
  if (options) {
    const words = options.map((id) => [`${id}`.toLowerCase(), `${id}`]);
    return { kind: 'choice', label, usual, options: Object.fromEntries(words) };
  }
  return {
    kind: 'number',
    label,
    usual,
    least: must(minimum, 'least'),
    most: must(maximum, 'most'),
  };
}

/** Dials for some of a game's own settings, with the ranges and defaults that its schema has. */
export function dialsFor<Shape extends Record<string, z.ZodType>>(
  { shape }: { shape: Shape },
  labels: { [Field in keyof Shape]?: string },
): Dials {
  return Object.fromEntries(
    Object.entries(labels).map(([field, label]) => [
      dialName(field),
      dialOf(must(shape[field], field), must(label, 'label')),
    ]),
  );
}

/** Those of the settings that are the schema's, by its names for them. */
export function fieldsFor(
  { shape }: { shape: object },
  settings: Record<string, Setting>,
): Record<string, Setting> {
  return Object.fromEntries(
    Object.keys(shape).flatMap((field) => {
      const value = settings[dialName(field)];
      return value === undefined ? [] : [[field, value]];
    }),
  );
}
