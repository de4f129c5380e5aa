import { test } from 'vitest';
import { expectOddsToMatchRolls } from '../test/support/sampled-odds.ts';

test('the exact odds agree with 100,000 rolls of each of 60 weapons', () =>
  expectOddsToMatchRolls({ weapons: 60, rolls: 100_000 }));
