import { Refusal } from '../../kernel/refusal.ts';

/** What the work gives, or why it was refused, for a page that shows either as it is typed. */
export function attempt<Value>(work: () => Value): { value?: Value; refusal?: Refusal } {
  try {
    return { value: work() };
  } catch (error) {
    if (error instanceof Refusal) return { refusal: error };
    throw error;
  }
}
