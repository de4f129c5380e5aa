import { closest, distance } from 'fastest-levenshtein';
import { z } from 'zod';

type Issue = z.core.$ZodIssue;

const KINDS: Record<string, string> = {
  string: 'text',
  number: 'a number',
  int: 'a whole number',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list',
  object: 'a set of keys and values',
  record: 'a set of keys and values',
};

const COUNTED: Record<string, string> = { string: 'character', array: 'item' };
const LONGEST_KEY_QUOTED = 60;
const MOST_SLIPS = 3;

const alternatives = new Intl.ListFormat('en-GB', { type: 'disjunction' });

function oneOf(values: readonly unknown[]): string {
  return `must be ${alternatives.format(values.map((value) => JSON.stringify(value) ?? 'left out'))}`;
}

function bounded(origin: string, bound: string, size: number | bigint): string {
  const unit = COUNTED[origin];
  return unit
    ? `must have ${bound} ${size} ${unit}${size === 1 ? '' : 's'}`
    : `must be ${bound} ${size}`;
}

function unknownKey(typed: string, schema: unknown): string {
  const known = schema instanceof z.ZodObject ? Object.keys(schema.shape) : [];
  const meant = closest(typed, known);
  return meant && distance(typed, meant) <= MOST_SLIPS
    ? `unknown key. Did you mean "${meant}"?`
    : 'unknown key';
}

/** For issues that a schema has not worded itself. */
export const inPlainWords: z.core.$ZodErrorMap = (issue) => {
  if (issue.input === undefined) return 'is missing';
  switch (issue.code) {
    case 'invalid_type':
      return `must be ${KINDS[issue.expected] ?? issue.expected}`;
    case 'invalid_value':
      return oneOf(issue.values);
    case 'invalid_union':
      return Array.isArray(issue.options)
        ? oneOf(issue.options)
        : 'is not in a form that is allowed';
    case 'too_big':
      return bounded(issue.origin, issue.inclusive ? 'at most' : 'less than', issue.maximum);
    case 'too_small':
      return bounded(issue.origin, issue.inclusive ? 'at least' : 'more than', issue.minimum);
    case 'invalid_key':
      return issue.issues[0]?.message;
    case 'unrecognized_keys':
      return unknownKey(issue.keys[0]?.slice(0, LONGEST_KEY_QUOTED) ?? '', issue.inst);
    default:
      return undefined;
  }
};

/** A mistyped key comes first, since it also leaves the key that was meant missing. */
function likeliestCause(issues: Issue[]): Issue | undefined {
  const issue = issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0];
  if (issue?.code !== 'invalid_union') return issue;
  // A form that failed only on the inside is the one that was meant.
  const meant = issue.errors.filter((form) => form.every(({ path }) => path.length > 0));
  const inner = meant.length === 1 && likeliestCause(meant.flat());
  return inner ? { ...inner, path: [...issue.path, ...inner.path] } : issue;
}

/** The likeliest thing wrong, and the way to it. */
export function faultIn(error: z.ZodError): { path: (string | number)[]; message: string } {
  const issue = likeliestCause(error.issues);
  if (!issue) return { path: [], message: error.message };
  const stray = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
  const path = [...issue.path, ...stray].map((step) =>
    typeof step === 'number' ? step : String(step).slice(0, LONGEST_KEY_QUOTED),
  );
  return { path, message: issue.message };
}

export function describeIssue(error: z.ZodError): string {
  const { path, message } = faultIn(error);
  return path.length > 0 ? `${z.core.toDotPath(path)}: ${message}` : message;
}
