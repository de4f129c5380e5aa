import { expect, test } from 'vitest';
import { stageOf } from './stage.ts';

test.each([
  ['sign-up', 0, 'Signing up'],
  ['orders', 1, 'Turn 1 of 8: orders'],
  ['review', 2, 'Turn 2 of 8: under review'],
  ['battles', 8, 'Turn 8 of 8: battles'],
  ['over', 8, 'Finished'],
])('STAR-1, STAR-7: the phase %s of turn %i is called "%s"', (phase, turn, words) => {
  expect(stageOf({ phase, turn, settings: { turns: 8 } })).toBe(words);
});
