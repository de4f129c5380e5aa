import { z } from 'zod';
import { describeIssue, inPlainWords } from './issues.ts';
import { refuse } from './refusal.ts';

/** One line of a user's text: a name or a title. */
export function line(max: number): z.ZodString {
  return z
    .string()
    .trim()
    .min(1, 'cannot be empty')
    .max(max, `can be at most ${max} characters`)
    .regex(/^[^\p{Cc}]*$/u, 'must be one line of text');
}

export function paragraph(max: number): z.ZodString {
  return z.string().trim().max(max, `can be at most ${max} characters`);
}

/** An id that is safe as an object's key and in an address. */
export const key = z
  .string()
  .regex(/^[A-Za-z0-9][\w:-]{0,63}$/, 'must be letters, digits and dashes')
  .refine((id) => !(id in Object.prototype), 'is a reserved word');

/** Parses what a user sent, or refuses it by naming the likeliest thing wrong. */
export function accept<T>(schema: z.ZodType<T>, input: unknown): T {
  // Parsing with our own wording is much slower, so it is kept for what is wrong.
  const quick = schema.safeParse(input);
  const result = quick.success ? quick : schema.safeParse(input, { error: inPlainWords });
  return result.success ? result.data : refuse('bad-input', describeIssue(result.error));
}
