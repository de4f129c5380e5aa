import { expect, test } from 'vitest';
import {
  away,
  fire,
  firingRange,
  gun,
  gunner,
  misses,
  piece,
  rollsOf,
  woundsOf,
} from '../../../test/support/firing-range.ts';
import { hero, mounted, playTo, rifle, said, squad } from '../../../test/support/footwork.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { heavy, pistol } from '../../forces/samples/armoury.ts';
import { times } from '../../forces/samples/recruits.ts';

const why = (game, target = 'target') => game.whyNot('firers', 'shoot', target)?.message;
const cannon = heavy(3)('Cannon', [36, 3]);
const sidearm = pistol('Pistol', [12, 3]);

test('CORE-17: it hits, wounds, saves and removes, in that order, and fires once', () => {
  const game = firingRange(gunner(gun()), squad(2), {
    red: { more: { models: gunner(gun()), at: [30, 30] } },
  });
  fire(game, { hit: [4], wound: [4], save: [3] });
  const steps = game.events.filter(({ type }) => type === 'rolled' || type === 'wounded');
  expect(steps.map(({ rule, type }) => rule ?? type)).toEqual([
    'CORE-18',
    'CORE-19',
    'CORE-20',
    'wounded',
  ]);
  expect(why(game)).toMatch('already shot');
});

test('CORE-17: it cannot fire at a friend, a locked unit or one that it cannot see', () => {
  const game = firingRange(
    gunner(gun()),
    { models: trooper(), foes: ['brawler'] },
    {
      red: { brawler: { models: trooper(), at: [20.984, 20] } },
      blue: { hidden: { models: trooper(), at: [5, 31] } },
      terrain: [piece('building', 10, 25, 12, 36)],
    },
  );
  expect(why(game, 'brawler')).toMatch('no enemy');
  expect(why(game)).toMatch('locked');
  expect(why(game, 'hidden')).toMatch('cannot see');
});

test('CORE-17: each firer needs its own range and sight, and its own unit never blocks it', () => {
  const at = [away(22), away(24), [20, 46.1], [30, 20]];
  const game = firingRange({ models: squad(4, gun()), at }, trooper(), {
    terrain: [piece('building', 25, 15, 27, 25)],
  });
  expect(rollsOf(fire(game, misses(2)), 'CORE-18')).toMatchObject([{ dice: [1, 1] }]);
});

test('CORE-17: a model fires one weapon, its best unless the player names another', () => {
  const position = () => firingRange(gunner(sidearm, cannon));
  expect(rollsOf(fire(position(), misses(3)), 'CORE-18')[0].what).toMatch('Cannon');
  const named = fire(position(), misses(1), { weapons: ['Pistol'] });
  expect(rollsOf(named, 'CORE-18')[0].what).toMatch('Pistol');
  expect(() => fire(position(), {}, { weapons: ['Spoon'] })).toThrow('none of those weapons');
});

test('CORE-17: a model whose template would touch a friend fires its pistol', () => {
  const game = firingRange(
    { models: gunner(gun({ s: 5 }, 'template'), sidearm), at: away(5) },
    trooper(),
    {
      red: {
        friends: {
          models: squad(3),
          at: [
            [19, 23],
            [20, 23],
            [21, 23],
          ],
        },
      },
    },
  );
  expect(rollsOf(fire(game, misses(1)), 'CORE-18')[0].what).toMatch('Pistol');
});

test('CORE-17: out of range is refused if players may measure, and is otherwise a miss', () => {
  const position = (measuring) =>
    firingRange({ models: gunner(rifle), at: away(24.1) }, trooper(), { settings: { measuring } });
  expect(why(position(true))).toMatch('out of range');
  const game = fire(position(false), {});
  expect(said(game).join()).toMatch('nothing in range');
  expect(game.events).toContainEqual(
    expect.objectContaining({ mark: expect.objectContaining({ id: 'fired-heavy' }) }),
  );
});

test.each([
  ['rapid fire', 12, false, 2, rifle],
  ['rapid fire', 12.1, false, 1, rifle],
  ['rapid fire', 24, false, 1, rifle],
  ['rapid fire', 12, true, 2, rifle],
  ['rapid fire', 12.1, true, 0, rifle],
  ['assault 3', 24, true, 3, gun({ shots: 3 })],
  ['heavy 3', 36, false, 3, cannon],
  ['heavy 3', 10, true, 0, cannon],
  ['a pistol', 12, true, 1, sidearm],
  ['a pistol', 12, false, 1, sidearm],
  ['a pistol', 12.1, false, 0, sidearm],
])('CORE-27: %s at %d", having moved (%s), has %i shots', (_, inches, moved, shots, weapon) => {
  const firers = {
    models: gunner(weapon),
    at: [20.984 + inches, 20],
    marks: moved ? ['moved'] : [],
  };
  const game = firingRange(firers);
  if (shots === 0) expect(why(game)).toMatch(/out of range|no weapon/);
  else expect(rollsOf(fire(game, misses(shots)), 'CORE-18')[0].dice).toHaveLength(shots);
});

test.each([
  ['rapid fire', false, rifle, 2],
  ['heavy', false, cannon, 3],
  ['assault', true, gun(), 1],
  ['pistol', true, sidearm, 1],
])('CORE-27: whether it may assault after %s shots is %s', (_, may, weapon, shots) => {
  const game = firingRange({ models: gunner(weapon), at: away(3) }, trooper(), {
    red: { others: { models: trooper(), at: [17, 20] } },
  });
  playTo(fire(game, misses(shots)), 'assault:1:0');
  expect(game.whyNot('firers', 'assault', 'target')?.rule).toBe(may ? undefined : 'CORE-27');
});

test('CORE-16: a monstrous creature fires two of its three weapons', () => {
  const arms = ['Left', 'Right', 'Tail'].map((name) => ({ ...gun(), name }));
  const game = fire(firingRange(mounted('monstrous-creature', ...arms)), misses(2));
  expect(rollsOf(game, 'CORE-18')).toHaveLength(2);
});

test('CORE-57: a joined character cannot be picked out, unless it is a monstrous creature', () => {
  const position = (type) =>
    firingRange(gunner(gun()), squad(2), {
      blue: { hero: { models: { ...hero(), type }, at: [18, 20], joins: 'target' } },
    });
  expect(why(position('infantry'), 'hero')).toMatch('cannot be picked out');
  const game = position('monstrous-creature').shoot('firers', 'hero', {
    hit: [4],
    wound: [4],
    save: [3],
  });
  expect([woundsOf(game, 'hero'), woundsOf(game)]).toEqual([[1], [1, 1]]);
});

test('CORE-17: at a real table, the range and the cover are asked for', () => {
  const game = firingRange(squad(2, rifle), times(5, trooper({ save: 6 })), {
    table: { real: true },
  });
  fire(game).pick('12" to 24"');
  game.pick('5+', { hit: [4, 4], wound: [4, 4], save: [4, 5] });
  expect(woundsOf(game)).toHaveLength(4);
});
