import { requireSound } from '../battle/lobby/variants.ts';
import { type Variant, variantSchema } from '../battle/state/variant.ts';
import { REGISTRY } from '../games/battle.ts';
import { accept } from '../kernel/input.ts';
import { Refusal, refuse } from '../kernel/refusal.ts';
import { readInput } from './input.ts';

export async function readVariant(file: string): Promise<Variant> {
  const text = new TextDecoder().decode(await readInput(file));
  try {
    const variant = accept(variantSchema, JSON.parse(text));
    requireSound(REGISTRY, variant);
    return variant;
  } catch (error) {
    if (error instanceof SyntaxError)
      refuse('bad-file', `${file} is not a variant: it is not JSON.`);
    if (error instanceof Refusal) refuse('bad-file', `${file}: ${error.message}`);
    throw error;
  }
}
