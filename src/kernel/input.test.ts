import { expect, test } from 'vitest';
import { z } from 'zod';
import { accept, key, line } from './input.ts';

const squad = z.strictObject({
  name: line(10),
  models: z.int().min(1).max(20),
  slot: z.enum(['HQ', 'Troops', 'Elites']).optional(),
  weapons: z.array(z.string()).max(1).optional(),
  scores: z.record(key, z.number().positive()).optional(),
  leader: z.union([z.string(), z.object({ wounds: z.int() })]).optional(),
  order: z
    .discriminatedUnion('type', [
      z.object({ type: z.literal('pin') }),
      z.object({ type: z.literal('pass') }),
    ])
    .optional(),
});

test.each([
  [{ models: undefined, modles: 5 }, 'modles: unknown key. Did you mean "models"?'],
  [{ allegiance: 'none' }, 'allegiance: unknown key'],
  [{ models: undefined }, 'models: is missing'],
  [{ models: 'five' }, 'models: must be a number'],
  [{ models: 2.5 }, 'models: must be a whole number'],
  [{ models: 0 }, 'models: must be at least 1'],
  [{ models: 21 }, 'models: must be at most 20'],
  [{ name: ' ' }, 'name: cannot be empty'],
  [{ slot: 'Troop' }, 'slot: must be "HQ", "Troops" or "Elites"'],
  [{ weapons: 'knife' }, 'weapons: must be a list'],
  [{ weapons: [1] }, 'weapons[0]: must be text'],
  [{ weapons: ['a', 'b'] }, 'weapons: must have at most 1 item'],
  [{ scores: { ann: 0 } }, 'scores.ann: must be more than 0'],
  [{ scores: { constructor: 1 } }, 'scores.constructor: is a reserved word'],
  [{ leader: { wounds: 'two' } }, 'leader.wounds: must be a number'],
  [{ leader: 7 }, 'leader: is not in a form that is allowed'],
  [{ order: { type: 'pen' } }, 'order.type: must be "pin" or "pass"'],
])('%j is refused with: %s', (changes, message) => {
  expect(() => accept(squad, { name: 'Rangers', models: 5, ...changes })).toThrow(
    expect.objectContaining({ reason: { code: 'bad-input', message } }),
  );
});
