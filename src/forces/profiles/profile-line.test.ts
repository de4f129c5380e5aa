import { expect, test } from 'vitest';
import { profileLine, readProfileLine } from './profile-line.ts';

test.each([
  ['4 4 4 4(5) 1 4 1 8 2+ (5+ Invulnerable)', 'WS4 BS4 S4 T4(5) W1 I4 A1 Ld8 Sv2+/5++'],
  ['4 4 4 4/5 1 4 1(2) 8 3+ 4++', 'WS4 BS4 S4 T4(5) W1 I4 A1 Ld8 Sv3+/4++'],
  ['T4 Sv3+ Inv 4+', 'T4 Sv3+/4++'],
  ['4 4 6(10) 12 12 10 4 2', 'WS4 BS4 S6 I4 A2 AV12/12/10'],
  ['BS 3 F 12 S 11 R 10', 'BS3 AV12/11/10'],
  ['3 11 10 9', 'BS3 AV11/10/9'],
  ['10 10 10 3', 'BS3 AV10/10/10'],
])('"%s" is read as %s', (typed, meant) => {
  const { profile, unread } = readProfileLine(typed);

  expect([profileLine(profile), unread]).toEqual([meant, []]);
});
