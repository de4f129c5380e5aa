import { expect, test } from 'vitest';
import { drill, squad, tank } from '../../test/support/footwork.ts';
import { narrate } from './narrate.ts';

const { battle: fight } = drill({
  reds: { models: squad(2), at: [10, 10] },
  tank: { models: tank(), at: [30, 30] },
});
const proposed = (change) => ({
  type: 'proposed',
  proposal: { side: 0, change: { unit: 0, ...change }, why: 'luck', awaiting: [] },
});

test.each([
  [{ type: 'rolled', side: 0, dice: [], what: 'to hit', result: '2 hits' }, 'red, to hit: 2 hits.'],
  [{ type: 'rolled', unit: 0, dice: [4], what: 'to run', result: '4"' }, 'reds rolled to run: 4".'],
  [
    {
      type: 'rolled',
      unit: 0,
      dice: [],
      inches: 0,
      what: 'to deep strike',
      result: 'a direct hit',
    },
    'reds rolled to deep strike: a direct hit.',
  ],
  [{ type: 'order-set', order: [1, 0] }, 'blue is to go first.'],
  [{ type: 'order-set', order: [1, 0, 1] }, 'blue is to go first, then red, then blue.'],
  [{ type: 'turn-began', turn: 2, side: 0, shared: true }, 'Turn 2.'],
  [{ type: 'sent', unit: 0, host: 1 }, 'reds boarded tank.'],
  [{ type: 'sent', unit: 0, arrival: 'outflank' }, 'reds went into reserve, to outflank.'],
  [{ type: 'wounded', unit: 0, model: 0, wounds: 0 }, 'reds lost a model: Trooper.'],
  [{ type: 'undone', plays: 1 }, 'The players undid an entry.'],
  [{ type: 'undone', plays: 2 }, 'The players undid 2 entries.'],
  [{ type: 'remarked', text: 'It is dark.' }, 'It is dark.'],
  [proposed({ what: 'move' }), 'The players agreed to move reds (luck).'],
  [
    proposed({ what: 'modify', roll: 'hit', by: 1 }),
    'The players agreed to give reds +1 to hit rolls this turn (luck).',
  ],
  [
    proposed({ what: 'modify', roll: 'save', by: -1 }),
    'The players agreed to give reds -1 to save rolls this turn (luck).',
  ],
])('the log tells of %o', (event, text) => {
  expect(narrate(fight, event).text).toBe(text);
});
