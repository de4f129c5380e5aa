import type { Rule } from '../field.ts';
import { isMoraleCheck } from '../morale/nerve.ts';
import type { NerveChange, NerveTest } from '../terms.ts';
import { anyHas, unitHas } from '../units.ts';

/** For whatever makes a unit Fearless. */
export function fearlessly(test: NerveTest): NerveChange | undefined {
  return isMoraleCheck(test) || test === 'pinning' ? { passes: true } : undefined;
}

export const fearless: Rule = {
  id: 'CORE-82',
  name: 'Fearless',
  needs: ['fearless'],
  nerve: ({ battle }, unit, test) =>
    unitHas(battle, unit, 'fearless') ? fearlessly(test) : undefined,
};

export const stubborn: Rule = {
  id: 'CORE-82',
  name: 'Stubborn',
  needs: ['stubborn'],
  nerve: ({ battle }, unit, test) =>
    isMoraleCheck(test) && anyHas(battle, unit, 'stubborn')
      ? { ignoresPenalties: true }
      : undefined,
};
