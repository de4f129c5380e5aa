import { expect, test } from 'vitest';
import {
  fire,
  firingRange,
  gun,
  hull,
  misses,
  piece,
  rollsOf,
  woundsOf,
} from '../../../test/support/firing-range.ts';
import { hero, playTo } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { heavy } from '../../forces/samples/armoury.ts';

const bolt = gun({}, 'psychic');
const psyker = (profile, ...kit) => trooper({ w: 2, ...profile }, bolt, 'psyker', ...kit);
const shotsOf = (game) => rollsOf(game, 'CORE-18').length;
const usePower = (game, psychic) =>
  game.act({ do: 'special', unit: 'firers', id: 'psychic-test' }, { psychic });

test("CORE-58: the test is on the psyker's own Leadership, not its unit's", () => {
  const position = () =>
    firingRange(psyker(), trooper(), {
      red: { hero: { models: hero(), at: [22, 31], joins: 'firers' } },
    });
  expect(shotsOf(fire(position(), { psychic: [3, 4], ...misses(1) }))).toBe(1);
  expect(shotsOf(fire(position(), { psychic: [4, 4] }))).toBe(0);
});

test('CORE-58: a double 1 casts and a double 6 fails, and no armour or cover stops their wound', () => {
  const position = () =>
    firingRange(psyker({ save: 2 }), trooper(), { terrain: [piece('wood', 18, 29, 22, 33)] });
  const games = [
    fire(position(), { psychic: [1, 1], ...misses(1) }),
    fire(position(), { psychic: [6, 6] }),
  ];
  expect(games.map((game) => [shotsOf(game), ...woundsOf(game, 'firers')])).toEqual([
    [1, 1],
    [0, 1],
  ]);
});

test.each([
  [{ save: [3] }, 1],
  [{ save: [4], 'save again': [3] }, 1],
  [{ save: [4], 'save again': [4] }, 2],
])('CORE-58: an invulnerable save must pass twice: %j leaves %i Wounds', (dice, left) => {
  const game = fire(firingRange(psyker({ invulnerable: 4 })), { psychic: [6, 6], ...dice });
  expect(woundsOf(game, 'firers')).toEqual([left]);
});

test('CORE-58: a psyker uses one power in a player turn, of whatever kind', () => {
  const game = usePower(firingRange(psyker()), [3, 3]);
  expect(game.whyNot('firers', 'shoot', 'target').message).toMatch('no weapon');
  expect(() => usePower(game, [3, 3])).toThrow('cannot do that now');
  expect(playTo(game, 'shooting:2:0').whyNot('firers', 'shoot', 'target')).toBeUndefined();

  const twoPowers = { ...psyker({}, { ...bolt, name: 'Storm' }), type: 'monstrous-creature' };
  const fired = fire(firingRange(twoPowers), { psychic: [3, 3], ...misses(1) });
  expect(() => usePower(fired, [3, 3])).toThrow('cannot do that now');
});

test('CORE-58: a shooting power is an assault weapon, whatever its line says', () => {
  const models = trooper({}, heavy(1)('Bolt', [24, 3], 'psychic'), 'psyker');
  const game = fire(firingRange({ models, marks: ['moved'] }), { psychic: [3, 3], ...misses(1) });
  expect(game.marks('firers')).toEqual(['moved', 'shot', 'cast']);
});

test('CORE-58: a vehicle tests on 10, and its Perils are a glancing hit', () => {
  const position = () => firingRange(hull(bolt, 'psyker'));
  expect(shotsOf(fire(position(), { psychic: [5, 5], ...misses(1) }))).toBe(1);
  expect(fire(position(), { psychic: [6, 6], damage: [4] }).marks('firers')).toContain('stunned');
});

test.each([
  [[1, 1], 1],
  [[1, 2], 0],
])('CORE-58: at Leadership 1 only a double 1 casts: %j fires %i', (psychic, shots) => {
  const game = fire(firingRange(psyker({ ld: 1 })), { psychic, ...(shots && misses(shots)) });
  expect(shotsOf(game)).toBe(shots);
});
