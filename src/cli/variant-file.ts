import { z } from 'zod';
import { requireSound } from '../battle/lobby/variants.ts';
import { type Variant, variantSchema } from '../battle/state/variant.ts';
import { REGISTRY } from '../games/battle.ts';
import { refuse } from '../kernel/refusal.ts';
import { readInput } from './input.ts';

export async function readVariant(file: string): Promise<Variant> {
  const text = new TextDecoder().decode(await readInput(file));
  let variant: Variant;
  try {
    variant = variantSchema.parse(JSON.parse(text));
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : 'It is not JSON.';
    return refuse('bad-input', `${file} is not a variant. ${cause}`);
  }
  requireSound(REGISTRY, variant);
  return variant;
}
