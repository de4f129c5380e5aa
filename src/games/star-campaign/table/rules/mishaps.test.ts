import { expect, test } from 'vitest';
import { said } from '../../../../../test/support/briefings.ts';
import { trooper } from '../../../../../test/support/skirmish.ts';
import { starSkirmish } from '../../../../../test/support/star-table.ts';
import { offer, order } from '../../../../../test/support/strike-force.ts';
import { asKnownTo } from '../../../../battle/state/papers.ts';
import { assault } from '../../../../forces/samples/armoury.ts';
import { times, vehicle } from '../../../../forces/samples/recruits.ts';

const gun = assault(1)('Gun', [48, 3]);
const blue = { foe: { models: trooper({}, gun), at: [30, 10] } };

/** Red's cart, whose army has met with that event. */
function afflicted(effect, { cart, faces, text, ...rest } = {}) {
  const models = vehicle('Cart', 30, [3, 10, 10, 10], gun, assault(1)('Cannon', [48, 6]), 'fast');
  return starSkirmish({
    war: {
      faces,
      settings: { events: [{ id: 'woe', roll: 2, name: 'Woe', effect, text }] },
      before: (war) => war.run({ type: 'choose-event', seat: 'p1', event: 'woe' }),
    },
    red: { cart: { models, at: [30, 40], ...cart }, escort: { models: trooper(), at: [10, 40] } },
    blue,
    ...rest,
  });
}

function bulletins(game, seat) {
  const field = game.fieldOf(asKnownTo(game.battle, [seat]));
  return field.rules.on.bulletins.flatMap((rule) => rule.bulletins(field) ?? []);
}

test('STAR-66: a cursed vehicle does not fire the weapon that it has lost', () => {
  const game = afflicted('machine-curse', { faces: { curse: 2 }, phase: 'shooting' });
  game.shoot('cart', 'foe', { hit: [4], wound: [3] });
  expect(game.models('foe')).toHaveLength(1);
});

test('STAR-66: a vehicle that has lost Fast goes no further than any other', () => {
  const game = afflicted('machine-curse', { faces: { curse: 3 } }).move('cart', [48, 40]);
  expect(game.models('cart')[0].x).toBeCloseTo(42);
});

test('STAR-68: a vehicle that is out of fuel starts immobilised, and moves once it is repaired', () => {
  const game = afflicted('out-of-fuel');
  expect(game.whyNot('cart', 'move').message).toMatch(/immobilised/);
  game.act({ do: 'special', unit: 'cart', id: 'refuel' }).move('cart', [36, 40]).done();
  expect(game.marks('cart')).not.toContain('immobilised');
});

test('STAR-68: one that comes from reserve stops where it arrives', () => {
  const game = afflicted('out-of-fuel', { cart: { reserve: 'first-turn' } });
  game.move('cart', [30, 44]).done();
  expect(game.marks('cart')).toContain('immobilised');
});

test("STAR-64: a club's own event is put to the players, and stays in view", () => {
  const game = afflicted('briefing', { text: 'Nobody may run.' }).pick('We will apply');
  expect(bulletins(game, 'p2')).toMatchObject([{ text: 'Woe: Nobody may run.' }]);
});

test('STAR-15: a fixed unit starts with its old wounds, so one more fells it', () => {
  const game = starSkirmish({
    phase: 'shooting',
    prepare: (war) =>
      war.run({ type: 'amend-unit', seat: 'p2', army: 'primary', unit: 'lord', wounds: 2 }),
    red: { raider: { models: trooper({}, gun), at: [30, 30] } },
    blue: { ...blue, lord: { models: trooper({ w: 3 }), at: [40, 10] } },
  });
  game.shoot('raider', 'lord', { hit: [4], wound: [4], save: [3] });
  expect(game.unit('lord').where).toBe('destroyed');
});

test('STAR-14, CORE-115: a veteran ability takes effect', () => {
  const honours = ['Feel No Pain'];
  const game = starSkirmish({
    phase: 'shooting',
    prepare: (war) =>
      war.run({ type: 'amend-unit', seat: 'p2', army: 'primary', unit: 'foe', honours }),
    red: { raider: { models: trooper({}, gun), at: [30, 30] } },
    blue,
  });
  game.shoot('raider', 'foe', { hit: [4], wound: [4], save: [3], 'feel no pain': [4] });
  expect(game.models('foe')).toHaveLength(1);
});

test("STAR-6: a race's secret ability gives its rule to the whole army, and keeps its name and words", () => {
  const ability = {
    name: 'Hides',
    text: 'Bred in vats.',
    holder: { race: 'orks' },
    grants: 'feel-no-pain',
  };
  const game = starSkirmish({
    phase: 'shooting',
    war: {
      races: ['tau', 'orks'],
      before: (war) => war.run({ type: 'set-ability', name: 'Hides', ability }),
    },
    red: { raider: { models: times(2, trooper({}, gun)), at: [30, 30] } },
    blue,
  });
  game.shoot('raider', 'foe', { hit: [4, 1], wound: [4], save: [3], 'feel no pain': [4] });
  expect(game.models('foe')).toHaveLength(1);
  expect(JSON.stringify(game.events)).not.toMatch(/Hides|vats/);
});

test("STAR-6, STAR-39: the table shows a secret, and the location's own rule, to their owner alone", () => {
  const ability = { name: 'Moles', text: 'They tunnel.', holder: { seat: 'p2' } };
  const game = starSkirmish({
    war: {
      port: { rule: 'The air is poison.' },
      before: (war) => war.run({ type: 'set-ability', name: 'Moles', ability }),
    },
    prepare: (war) => Object.assign(war.campaign.seats.p2, { person: 'bob' }),
    red: { raider: { models: trooper(), at: [30, 30] } },
    blue,
  });
  game.battle.papers = game.war.setUp().papers;
  expect(bulletins(game, 'p1')).toEqual([]);
  expect(bulletins(game, 'p2').map(({ rule }) => rule)).toEqual(['STAR-39', 'STAR-6']);
});

test('STAR-66: the log says what a cursed vehicle is without', () => {
  expect(said(afflicted('machine-curse', { faces: { curse: 2 } }))).toMatch(
    'cart is without its Cannon.',
  );
});

test('STAR-68: a vehicle that is out of fuel is repaired once, and stays so', () => {
  const game = afflicted('out-of-fuel');
  expect(offer(game, 'escort', 'refuel')).toBeUndefined();
  order(game, 'cart', 'refuel', {}).done();
  expect(said(game)).toMatch(/cart is out of fuel.*cart was repaired/s);
  expect([offer(game, 'cart', 'refuel'), game.marks('cart').includes('immobilised')]).toEqual([
    undefined,
    false,
  ]);
});

test('STAR-15: old wounds go on the toughest models first, and kill nobody', () => {
  const models = [trooper({ w: 2 }), { ...trooper({ w: 4 }), name: 'Ogre' }, trooper()];
  const game = starSkirmish({
    red: { band: { models, at: [30, 40] } },
    blue,
    prepare: (war) =>
      war.run({ type: 'amend-unit', seat: 'p1', army: 'primary', unit: 'band', wounds: 3 }),
  });
  expect(game.models('band').map(({ wounds }) => wounds)).toEqual([2, 1, 1]);
});
