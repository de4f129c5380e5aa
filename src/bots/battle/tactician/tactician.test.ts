import { describe, expect, test } from 'vitest';
import { fromTheStart } from '../../../../test/support/kill-team-game.ts';
import { skirmish, trooper } from '../../../../test/support/skirmish.ts';
import { led, strike } from '../../../../test/support/strike-force.ts';
import { contains, rectangle } from '../../../battle/geometry/polygon.ts';
import { annihilation } from '../../../battle/missions/annihilation.ts';
import { KINDS } from '../../../battle/terrain/kinds.ts';
import { assault, heavy, melee, rapidFire } from '../../../forces/samples/armoury.ts';
import { times, vehicle } from '../../../forces/samples/recruits.ts';
import { seededDice } from '../../../kernel/dice.ts';
import { tactician } from './tactician.ts';

const rifle = rapidFire('Rifle', [24, 3]);
const rifleman = trooper({ save: undefined }, rifle);
const gunner = trooper({}, heavy(1)('Cannon', [48, 9, 2]));
const brute = trooper({ ws: 6, s: 6, t: 6, w: 3, i: 6, a: 4 }, melee('Axe', 'power-weapon'));
const weakling = trooper({ ws: 1, s: 1, t: 2, i: 1, save: undefined });

function piece(kind, ...box) {
  const { form: _, ...rest } = KINDS[kind];
  return { ...rest, id: `${kind}-${box.join('-')}`, outline: rectangle(...box) };
}

const answerTo = (game) => tactician.answer(game.field, game.prompt, seededDice(1));

/** Red's `squad` stands at (30, 30). Blue's units are numbered from 1. */
function orderFor(models, blue, { goals = [{ to: 'destroy' }], ...position } = {}) {
  const mission = { ...annihilation, goals: (_, side) => (side === 0 ? goals : []) };
  const game = skirmish({ mission, red: { squad: { models, at: [30, 30] } }, blue, ...position });
  expect(game.battle.phase).toBe(position.phase ?? 'movement');
  return answerTo(game);
}

const foe = (at, models = rifleman, points = 100) => ({ models, at, points });

describe('moving', () => {
  const facing = { near: foe([30, 10]) };

  test('it steps into cover that is near, and stays there', () => {
    const crater = piece('crater', 32, 28, 38, 34);
    const gunline = { guns: foe([26, 4], times(5, trooper({}, heavy(2)('Gun', [36, 4])))) };
    const { aim } = orderFor(rifleman, gunline, { terrain: [crater] });
    expect(contains(crater.outline, aim.to)).toBe(true);
    const around = [piece('crater', 27, 29, 33, 33)];
    expect(orderFor(rifleman, facing, { terrain: around })).toEqual({ do: 'done' });
  });

  test('CORE-15: a squad of jet packs does not land a flank in a crater', () => {
    const jets = times(5, { ...trooper({}, assault(1)('Carbine', [12, 4])), type: 'jet-pack' });
    const far = { far: foe([33, 2]) };
    const { to } = orderFor(jets, far).aim;
    const flank = [to.x + 2, to.y - 3, to.x + 9, to.y + 3];
    const wary = orderFor(jets, far, { terrain: [piece('crater', ...flank)] }).aim.to;
    expect(wary.x + 3.5).toBeLessThan(flank[0]);
  });

  test('it stands to fire a heavy weapon', () => {
    expect(orderFor(gunner, facing)).toEqual({ do: 'done' });
  });

  test('it backs out of reach of an assault, and keeps its own gun in range', () => {
    const carbineer = trooper({}, assault(2)('Carbine', [18, 4]));
    const { aim } = orderFor(carbineer, { near: foe([30, 21], brute) });
    const gap = Math.hypot(aim.to.x - 30, aim.to.y - 21) - 1;
    expect(gap).toBeGreaterThan(12);
    expect(gap).toBeLessThan(18);
  });
});

describe('goals', () => {
  const far = { far: foe([70, 2]) };
  const post = { to: 'hold', at: { x: 25, y: 30 }, within: 1 };

  test.each([
    ['a place to hold', post, [25, 30]],
    ['the edge to leave by', { to: 'leave', by: 'left' }, [24, 30]],
  ])('it makes for %s', (_, goal, [x, y]) => {
    const { to } = orderFor(rifleman, far, { goals: [goal] }).aim;
    expect(to).toEqual({ x: expect.closeTo(x), y: expect.closeTo(y) });
  });

  test('the cheaper of two units is left on an objective, though the other is nearer', () => {
    const goals = [{ to: 'hold', at: { x: 30, y: 40 }, within: 1, by: 1, objective: true }];
    const mission = { ...annihilation, goals: (_, side) => (side === 0 ? goals : []) };
    const red = { best: foe([28, 36], rifleman, 200), least: foe([34, 36], rifleman, 50) };
    const answer = answerTo(skirmish({ mission, red, blue: far }));
    const holders = (answer.acts ?? [answer]).filter(
      ({ aim }) => Math.hypot(aim.to.x - 30, aim.to.y - 40) < 2,
    );
    expect(holders.map(({ unit }) => unit)).toEqual([1]);
  });

  test('CORE-102: it risks being assaulted for the enemy’s own objective, and for no other', () => {
    const carbineer = trooper({}, assault(2)('Carbine', [18, 4]));
    const gapLeft = (homeOf) => {
      const goals = [{ ...post, at: { x: 30, y: 2 }, by: 1, objective: true, homeOf }];
      const { aim } = orderFor(carbineer, { near: foe([30, 14], brute) }, { goals });
      return Math.hypot(aim.to.x - 30, aim.to.y - 14) - 1;
    };
    expect(gapLeft(1)).toBeLessThan(12);
    expect(gapLeft(0)).toBeGreaterThan(12);
    expect(gapLeft(undefined)).toBeGreaterThan(12);
  });

  test('it leaves a danger', () => {
    const goals = [{ to: 'avoid', at: { x: 33, y: 28 }, within: 6 }];
    const { to } = orderFor(rifleman, far, { goals }).aim;
    expect(Math.hypot(to.x - 33, to.y - 28)).toBeGreaterThan(8);
  });

  test('it fights on until an objective is about to count', () => {
    const goals = [{ ...post, by: 5 }];
    expect(orderFor(gunner, far, { goals, turn: 1 }).aim?.to.x ?? 30).toBeGreaterThanOrEqual(30);
    expect(orderFor(gunner, far, { goals, turn: 5 }).aim.to.x).toBeCloseTo(25);
  });

  test('in a race it runs instead of shooting', () => {
    const near = { near: foe([30, 10], trooper()) };
    const goals = [{ to: 'leave', by: 'left' }];
    expect(orderFor(rifleman, near, { goals, phase: 'shooting' }).do).toBe('run');
    expect(orderFor(rifleman, near, { phase: 'shooting' }).do).toBe('shoot');
  });
});

describe('targets', () => {
  const targetOf = (models, blue, position) =>
    orderFor(models, blue, { phase: 'shooting', ...position }).target;

  test('it shoots the enemy in the open, and not the nearer one in cover', () => {
    const blue = { near: foe([30, 16]), far: foe([46, 20]) };
    expect(targetOf(rifleman, blue)).toBe(1);
    expect(targetOf(rifleman, blue, { terrain: [piece('crater', 27, 13, 33, 19)] })).toBe(2);
  });

  test('rifles go for light troops, and a cannon for the tank', () => {
    const blue = {
      tank: foe([30, 14], vehicle('Tank', 100, [3, 11, 11, 10])),
      armoured: foe([18, 20], times(5, trooper({ save: 2 }))),
      light: foe([44, 20], times(5, rifleman)),
    };
    expect([targetOf(rifleman, blue), targetOf(gunner, blue)]).toEqual([3, 1]);
  });

  test('it shoots the enemy that the mission names', () => {
    const blue = { near: foe([30, 16]), far: foe([46, 20], trooper({ save: 3 })) };
    expect(targetOf(rifleman, blue, { goals: [{ to: 'destroy', targets: [2] }] })).toBe(2);
  });
});

describe('assaults', () => {
  test.each([
    ['assault', 'a weakling', weakling],
    ['done', 'a brute', brute],
  ])('its answer is %s with %s in reach', (act, _, models) => {
    expect(orderFor(rifleman, { near: foe([30, 26], models) }, { phase: 'assault' }).do).toBe(act);
  });

  test('it holds fire that would stop an assault which is worth more', () => {
    const armed = { ...brute, weapons: [...brute.weapons, ...rifleman.weapons] };
    const near = { near: foe([30, 26], trooper()) };
    expect(orderFor(armed, near, { phase: 'shooting' })).toEqual({ do: 'done' });
  });
});

describe('special orders', () => {
  const orderTo = (models, blues, position) =>
    answerTo(strike({ red: { reds: { models, at: [30, 30] } }, blue: { blues }, ...position })).id;

  test('SF-19: Charge, at an enemy that a run would bring within reach', () => {
    const swords = led(3, melee('Sword', 'power-weapon'));
    expect(orderTo(swords, foe([30, 15], times(3, weakling)))).toBe('charge');
  });

  test('SF-20: Suppression Fire, when its shots would do little else', () => {
    const blues = foe([30, 10], times(5, trooper({ save: 3 })));
    expect(orderTo(led(3, rifle), blues, { phase: 'shooting' })).toBe('suppression-fire');
  });

  test('SF-22: Overwatch, from cover with nothing yet in range', () => {
    const position = { phase: 'shooting', terrain: [piece('crater', 28, 29, 35, 32)] };
    expect(orderTo(led(3, rifle), foe([30, 3], times(3, rifleman)), position)).toBe('overwatch');
  });

  test('SF-24: Silent Strike, to cross open ground to its prey', () => {
    const stranglers = led(3, melee('Wire', 'power-weapon'), 'infiltrate');
    const red = { reds: { models: stranglers, at: [30, 30] }, rest: foe([2, 46]) };
    expect(orderTo(stranglers, foe([30, 9], times(3, weakling)), { red })).toBe('silent-strike');
  });
});

test('it takes over in the middle of a phase, and moves those that its player had not', () => {
  const red = { first: foe([20, 40], brute), second: foe([40, 40], brute) };
  const game = skirmish({ red, blue: { far: foe([30, 4], weakling) } });
  game.move('second', [40, 35]);
  Object.assign(game.battle.seats[0], { person: 'ann', bot: 'tactician' });
  expect(answerTo(game)).toMatchObject({ do: 'move', unit: 0 });
});

test.each([
  ['its own run ends its Shooting phase', [], 'done'],
  ["a run on an officer's order does not", [{ id: '_ordered', until: 'phase-end' }], 'shoot'],
])('%s', (_, marks, act) => {
  const red = { runner: foe([10, 40]), rifle: foe([30, 30]) };
  const game = skirmish({ red, blue: { near: foe([30, 20]) }, phase: 'shooting' });
  game
    .run('runner', [10, 38], { run: [3] })
    .unit('runner')
    .marks.push(...marks);
  Object.assign(game.battle.seats[0], { person: null, bot: 'tactician' });
  expect(answerTo(game).do).toBe(act);
});

test('KT-28: it does not try to steal the first turn, since the last grab wins the mutant', () => {
  const [red, blue] = [{ hunter: { models: trooper() } }, { guard: { models: trooper() } }];
  const game = fromTheStart('capture-the-mutant', { red, blue, dice: { 'roll-off': [3, 4] } });
  expect(answerTo(game.pick('The top left').done().done())).toBe('no');
});
