import { z } from 'zod';
import { line } from '../input.ts';
import { type FileFormat, readYamlFile } from '../yaml.ts';

const fields = z.record(z.string(), z.unknown());
const text = z.union([z.string(), z.number()]).transform(String);

/** One value, or a list of them. */
export function some<T>(item: z.ZodType<T>): z.ZodType<T[]> {
  return z.preprocess((value) => (Array.isArray(value) ? value : [value]), z.array(item));
}

/** What may stand beside a step's sentence. */
const remarksSchema = z.object({
  /** The player for whom it is done. */
  for: text.optional(),
  dice: z.record(z.string(), some(z.int())).default({}),
  /** The rule that must refuse it, or some of the refusal's words. */
  refused: line(200).optional(),
  /** Words that it must add to the log. */
  logs: some(text).default([]),
  /** It is only tried on a copy, of which these facts must hold. */
  preview: fields.optional(),
});

const stepSchema = z
  .preprocess((step) => (typeof step === 'string' ? { [step]: null } : step), remarksSchema.loose())
  .transform((step, context) => {
    const [sentence, another] = Object.keys(step).filter(
      (key) => !Object.hasOwn(remarksSchema.shape, key),
    );
    if (!sentence) context.addIssue('needs something to do, such as "Red passes"');
    if (another) context.addIssue(`has both "${sentence}" and "${another}". Give each a dash.`);
    return { ...step, sentence: sentence ?? '', argument: step[sentence ?? ''] ?? undefined };
  });

const caseSchema = z.strictObject({
  name: line(300),
  position: fields.default({}),
  steps: z.array(stepSchema).min(1, 'cannot be empty').max(1000),
});

const caseFileSchema = z.strictObject({
  rules: line(40),
  position: fields.default({}),
  cases: z.array(caseSchema).min(1, 'cannot be empty').max(1000),
});

export type Step = z.infer<typeof stepSchema>;
export type Case = z.infer<typeof caseSchema>;

const CASE_FILE: FileFormat<z.infer<typeof caseFileSchema>> = {
  format: 'warclerk-case',
  version: 1,
  called: 'a case file',
  schema: caseFileSchema,
};

/** Each case starts from the file's position, but for the keys that it gives itself. */
export function readCaseFile(yaml: string): { rules: string; cases: Case[] } {
  const { rules, position, cases } = readYamlFile(CASE_FILE, yaml);
  return {
    rules,
    cases: cases.map((each) => ({ ...each, position: { ...position, ...each.position } })),
  };
}
