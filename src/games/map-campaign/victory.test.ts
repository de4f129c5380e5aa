import { expect, test } from 'vitest';
import { judgeVictory } from './victory.ts';

const side = { objective: 'strong', points: 300 };

test.each([{ p1: side }, { p2: side }, { p1: side, p3: side }, {}])(
  'MAP-17: a report that leaves out a side is refused (%#)',
  (sides) => {
    expect(() => judgeVictory(['p1', 'p2'], { sides }, 200)).toThrow('needs both sides');
  },
);
