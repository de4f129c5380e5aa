import { expect, test } from 'vitest';
import { band, figures, RIFLE, Story } from '../../../../../test/support/heroic.ts';
import { bulletins } from '../../../../../test/support/strike-force.ts';
import { chaptersOf } from '../../../../battle/write-up/chapters.ts';
import { papersOf } from '../papers.ts';
import { usualOrders } from './sealing.ts';

const armed = figures(1, { weapons: [RIFLE] });
const ORDER = { c: 'charge', a: 'advance', h: 'hold-and-fire' };
const line = (side, y) =>
  ['c', 'a', 'h'].map((order, at) => band(side + order, [10 + 10 * at, y], armed));

/** Each side has a unit for each order: `rc` is red's that charges. */
function sealed(initiative) {
  const story = new Story({
    sequence: 'semi-simultaneous',
    red: line('r', 30),
    blue: line('b', 20),
  });
  const orders = (side) => ({
    orders: Object.entries(ORDER).map(([letter, order]) => ({
      unit: story.unit(side + letter).id,
      order,
    })),
  });
  story.answer(orders('r'));
  expect(JSON.stringify(story.received('p2'))).not.toMatch('hold-and-fire');
  return story.answer(orders('b'), { 'roll-off': initiative });
}

const able = (story) => {
  const [{ options }] = story.received(story.prompt.seats[0]).prompts;
  return options.units.map((id) => story.battle.units[id].name).join();
};

test('HERO-17: orders are revealed together, and the sides roll for initiative', () => {
  const story = sealed([3, 4]);
  expect(story.received('p2').log.map(({ text }) => text)).toContain(
    'rh has the order Hold and Fire.',
  );
  expect([able(story), able(sealed([4, 3]))]).toEqual(['bc', 'rc']);
});

test("HERO-21: the turn's orders are not among a report's key moments", () => {
  const story = sealed([3, 4]).amend({ do: 'change', change: { what: 'remove', unit: 0 } });
  const [first] = chaptersOf(story.received('p2').events.flat());
  expect(first.moments).toEqual(['The game master chose to remove rc.', 'rc was destroyed.']);
});

test('HERO-17: they alternate moving, Charge first; then shooting, Hold and Fire first; then fight', () => {
  const story = sealed([4, 3]);
  const turns = [];
  const go = (act) => {
    turns.push(`${story.battle.phase} ${able(story)}`);
    act(able(story));
  };
  const step = (unit) =>
    story.move(unit, [story.model(unit).x, story.model(unit).y + (unit[0] === 'r' ? -1 : 1)]);
  const fire = (unit) => story.shoot(unit, unit[0] === 'r' ? 'ba' : 'ra', { hit: [1] });
  const run = (unit) => story.act({ do: 'run', unit, aim: { to: { x: 10, y: 25 } } }, { run: [1] });
  for (const act of [step, step, step, step, fire, fire, fire, fire, run, run]) go(act);
  go((unit) => story.assault(unit, 'bc', { hit: [1, 1, 1] }));
  expect(turns).toEqual([
    ...['rc', 'bc', 'ra', 'ba'].map((unit) => `movement ${unit}`),
    ...['rh', 'bh', 'ra', 'ba', 'rc', 'bc'].map((unit) => `shooting ${unit}`),
    'assault rc',
  ]);
  // That combat is fought once in the turn, and again in the next.
  expect([story.battle.turn, story.prompt.kind]).toEqual([2, 'sealed-orders']);
});

test('HERO-17: Hold and Fire does not move, Charge does not shoot, and Advance does not run', () => {
  const story = sealed([4, 3]);
  expect(story.whyNot('rh', 'move')).toMatch('its order is Hold and Fire');
  story.done().done().done().done();
  expect(story.whyNot('rc', 'shoot')).toMatch('its order is Charge');
  expect(story.whyNot('ra', 'run')).toMatch('its order is Advance');
});

test('HERO-17: a side moves one unit at a time, and goes on alone once the other has passed', () => {
  const story = new Story({
    sequence: 'semi-simultaneous',
    red: line('r', 44),
    blue: line('b', 4),
  });
  story.answer({ orders: [] }).answer({ orders: [] }, { 'roll-off': [4, 3] });
  const acts = [0, 1].map((unit) => ({
    do: 'move',
    unit,
    aim: { to: { x: 10 + 10 * unit, y: 40 } },
  }));
  expect(able(story.answer({ do: 'together', acts }))).toBe('bc,ba,bh');
  expect(able(story.done())).toBe('ra,rh');
  expect(able(story.move('ra', [20, 40]))).toBe('rh');
});

test('HERO-17: orders are for your own units, one each', () => {
  const story = new Story({
    sequence: 'semi-simultaneous',
    red: line('r', 44),
    blue: line('b', 4),
  });
  const give = (...units) =>
    story.answer({ orders: units.map((unit) => ({ unit, order: 'charge' })) });
  expect(() => give(3)).toThrow(/your own units/);
  expect(() => give(0, 0)).toThrow(/one order/);
});

test.each([
  [armed, 32.9, false, 'charge'],
  [armed, 33.1, false, 'advance'],
  [figures(), 40, false, 'charge'],
  [armed, 25, true, 'advance'],
])(
  'HERO-17: a unit that is left out charges if it has no gun, or is known to be within 12" (%#)',
  (models, y, real, order) => {
    const story = new Story({
      sequence: 'semi-simultaneous',
      real,
      red: [band('red', [20, y], models)],
      blue: [band('blue', [20, 20])],
    });
    expect(usualOrders(story.battle, 'p1')).toEqual([{ unit: 0, order }]);
  },
);

test('HERO-17: opened orders are secret no longer, and the table says whose go it is', () => {
  const story = sealed([4, 3]);
  expect(papersOf(story.battle, 'orders')).toEqual([]);
  expect(bulletins(story)).toContain('One unit at a time: those with the order Charge');
  expect(story.whyNot('ra', 'move')).toMatch('units with the order Charge are acting now');
});

test('HERO-17: a shared turn tests Morale once for heavy losses, and then orders are sealed again', () => {
  const story = new Story({
    sequence: 'semi-simultaneous',
    red: [band('red', [20, 34], armed)],
    blue: [band('blue', [20, 20], figures(2))],
  });
  for (const unit of [0, 1])
    story.answer(
      { orders: [{ unit, order: 'hold-and-fire' }] },
      unit ? { 'roll-off': [4, 3] } : {},
    );
  story.shoot('red', 'blue', { hit: [4], wound: [4], save: [3], leadership: [3, 4] });
  expect([story.battle.turn, story.prompt.title]).toEqual([2, 'Seal your orders for turn 2']);
});

test('HERO-17, CORE-56: in a shared turn, the second side’s characters join their units too', () => {
  const chief = figures(1, {
    rules: [{ name: 'Independent Character', rule: 'independent-character' }],
  });
  const blue = [band('mob', [20, 20], figures(2)), band('chief', [40, 4], chief)];
  const story = new Story({
    sequence: 'semi-simultaneous',
    red: [band('red', [20, 40], armed)],
    blue,
  });
  story.answer({ orders: [] }).answer({ orders: [] }, { 'roll-off': [4, 3] });
  story.amend({ do: 'place', unit: story.unit('chief').id, at: { x: 20, y: 22 } });
  while (story.battle.phase === 'movement') story.done();
  expect([story.battle.phase, story.unit('chief').where]).toEqual(['shooting', 'joined']);
});
