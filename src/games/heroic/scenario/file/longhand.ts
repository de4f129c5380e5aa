import { closest } from 'fastest-levenshtein';
import { z } from 'zod';
import { KINDS, type KindId } from '../../../../battle/terrain/kinds.ts';
import { pieceSchema, pointSchema } from '../../../../battle/terrain/piece.ts';
import { abilitySchema, profileSchema, weaponSchema } from '../../../../forces/army-list.ts';
import {
  asList,
  expandAbility,
  expandProfile,
  expandWeapon,
  isFields,
} from '../../../../forces/import/longhand.ts';
import { letters } from '../../../../forces/profiles/words.ts';
import { faultIn, inPlainWords } from '../../../../kernel/issues.ts';
import { Refusal } from '../../../../kernel/refusal.ts';
import type { Path } from '../faults.ts';
import { lay } from '../lay.ts';
import { bandSchema, castSchema } from '../scenario.ts';
import { idFor } from '../troupe.ts';

// Follows the schema down a hand-written file, spelling out what is short and tidying what is loose.

type Fields = Record<string, unknown>;

export class Mistake extends Error {
  readonly path: Path;

  constructor(path: Path, message: string) {
    super(message);
    this.path = path;
  }
}

const span = z.number().min(0.1).max(240);
const KIND_IDS = Object.keys(KINDS) as [KindId, ...KindId[]];
const kindSchema = z.object({ kind: z.enum(KIND_IDS) });
const plotSchema = z.object({
  at: pointSchema,
  size: z.tuple([span, span]),
  turn: z.number().min(-360).max(360).optional(),
});
const loosePiece = pieceSchema.extend({ ...kindSchema.shape, ...plotSchema.shape });

const ITEMS = new Map<unknown, (written: unknown) => unknown>([
  [profileSchema, expandProfile],
  [weaponSchema, expandWeapon],
  [abilitySchema, expandAbility],
]);

function spelling(words: readonly unknown[], typed: unknown): unknown {
  const isMeant = (word: unknown): boolean => letters(String(word)) === letters(String(typed));
  return (typeof typed === 'string' && words.find(isMeant)) || typed;
}

function parsed<T>(schema: z.ZodType<T>, written: unknown, path: Path): T {
  const result = schema.safeParse(written, { error: inPlainWords });
  if (result.success) return result.data;
  const fault = faultIn(result.error);
  throw new Mistake([...path, ...fault.path], fault.message);
}

/** The schema would drop a key that it does not know, and a mistyped one must not vanish unseen. */
function fieldsOf({ shape }: z.ZodObject, written: Fields, path: Path): Fields {
  const known = Object.keys(shape);
  const fields: Fields = {};
  for (const [typed, value] of Object.entries(written)) {
    const key = known.find((each) => each === spelling(known, typed));
    const place = [...path, typed.slice(0, 60)];
    if (!key) throw new Mistake(place, `unknown key. Did you mean "${closest(typed, known)}"?`);
    if (key in fields) throw new Mistake(place, 'is given a second time');
    if (value !== null && value !== undefined)
      fields[key] = spelt(shape[key], value, [...path, key]);
  }
  return fields;
}

/** A `kind` supplies what the piece does not say, and a plot its outline. */
function pieceOf(written: Fields, path: Path): Fields {
  const fields = fieldsOf(loosePiece, written, path);
  const id = `t${Number(path.at(-1)) + 1}`;
  const isPlotted = Object.keys(plotSchema.shape).some((key) => key in fields);
  if (!isPlotted && !('kind' in fields)) return { id, ...fields };
  if (isPlotted && fields.outline)
    throw new Mistake([...path, 'outline'], 'cannot go with "at", "size" or "turn"');
  const { kind } = parsed(kindSchema, fields, path);
  const usual = fields.outline ? KINDS[kind] : lay(kind, parsed(plotSchema, fields, path));
  return { id, ...usual, ...fields };
}

function objectOf(schema: z.ZodObject, written: unknown, path: Path): unknown {
  if (Array.isArray(written) && 'x' in schema.shape) {
    const keys = Object.keys(schema.shape);
    if (written.length > keys.length) throw new Mistake(path, `must be [${keys.join(', ')}]`);
    return Object.fromEntries(written.map((figure, at) => [keys[at], numberOf(figure)]));
  }
  if (!isFields(written)) return written;
  if (schema === pieceSchema) return pieceOf(written, path);
  const fields = fieldsOf(schema, written, path);
  if (schema === castSchema) return { count: 1, ...fields };
  if (schema === bandSchema) return { id: idFor(String(fields.name), new Set()), ...fields };
  return fields;
}

/** The form of a task or an effect that its first key chooses. */
function formOf(schema: z.ZodDiscriminatedUnion, written: unknown): unknown {
  const { discriminator } = schema.def;
  const chosen = Object.entries(isFields(written) ? written : {}).find(
    ([key]) => letters(key) === discriminator,
  );
  return schema.options.find((form) => {
    const { value } = (form as z.ZodObject).shape[discriminator];
    return spelling([value], chosen?.[1]) === value;
  });
}

/** `12"`, `75%` and `25mm` are numbers too. */
function numberOf(written: unknown): unknown {
  const figure = /^([+-]?\d{1,6}(?:\.\d+)?) ?(?:["″”%°+]|in|mm)?$/.exec(String(written))?.[1];
  return typeof written === 'string' && figure ? Number(figure) : written;
}

function expanded(schema: unknown, written: unknown, path: Path): unknown {
  try {
    return ITEMS.get(schema)?.(written) ?? written;
  } catch (error) {
    throw error instanceof Refusal ? new Mistake(path, error.message) : error;
  }
}

function spelt(schema: unknown, short: unknown, path: Path): unknown {
  const written = expanded(schema, short, path);
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault)
    return spelt(schema.unwrap(), written, path);
  if (schema instanceof z.ZodObject) return objectOf(schema, written, path);
  if (schema instanceof z.ZodDiscriminatedUnion)
    return spelt(formOf(schema, written), written, path);
  if (schema instanceof z.ZodArray) {
    const items = ITEMS.has(schema.element) ? asList(written) : written;
    if (!Array.isArray(items)) return items;
    return items.map((item, at) => spelt(schema.element, item, [...path, at]));
  }
  if (schema instanceof z.ZodEnum) return spelling(schema.options, written);
  if (schema instanceof z.ZodLiteral) return spelling([schema.value], written);
  if (schema instanceof z.ZodNumber) return numberOf(written);
  if (schema instanceof z.ZodString && typeof written === 'number') return String(written);
  if (schema instanceof z.ZodBoolean && /^(yes|no)$/i.test(String(written)))
    return /^y/i.test(String(written));
  return written;
}

/** Throws a `Mistake`. */
export function readLonghand<T>(schema: z.ZodType<T>, written: unknown): T {
  return parsed(schema, spelt(schema, written, []), []);
}
