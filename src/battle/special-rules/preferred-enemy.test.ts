import { expect, test } from 'vitest';
import {
  belated,
  brawl,
  charged,
  dummy,
  firefight,
  padded,
  rollsOf,
  standOff,
} from '../../../test/support/brawl.ts';
import { rifle, tank } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { preferredEnemy } from './preferred-enemy.ts';

const hating = (foe) => trooper({}, { name: `Preferred Enemy (${foe})`, rule: 'preferred-enemy' });
const rerolled = (game) => rollsOf(game, /to hit/)[0].again !== undefined;

test.each([
  ['Orks', 'Codex: Orks (2008)', true],
  ['Orks', 'Eldar', false],
  ['Troopers', 'Eldar', true],
])(
  'CORE-80: Preferred Enemy (%s) re-rolls misses against troopers of %s: %s',
  (foe, blue, again) => {
    expect(rerolled(brawl(hating(foe), dummy(), { armies: { blue } }).done(padded()))).toBe(again);
  },
);

test('CORE-80: an army that goes by another name is asked whether it is the one meant', () => {
  const game = brawl(hating('Orks'), dummy(), {
    phase: 'movement',
    armies: { blue: 'Speed Freaks' },
    rules: [belated(preferredEnemy, 'beforeDeployment')],
  });
  expect(game.battle.choice.side).toBe(1);
  expect(rerolled(game.pick('Yes').done().done(padded()))).toBe(true);
});

test('CORE-80: Preferred Enemy with no name is against anyone, but not in shooting or on a hull', () => {
  const hater = trooper({}, 'preferred-enemy', rifle);
  const hull = {
    models: tank(),
    at: [20, 14],
    marks: [{ id: 'moved', until: 'own-turn', value: 3 }],
  };
  expect(rerolled(brawl(hater, dummy()).done(padded()))).toBe(true);
  expect(rerolled(charged(standOff(hater, hull)))).toBe(false);
  expect(rerolled(firefight(hater, dummy()).shoot('reds', 'blues', padded()))).toBe(false);
});
