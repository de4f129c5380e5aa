import { expect, test } from 'vitest';
import { band, figures, RIFLE, Story } from '../../../../test/support/heroic.ts';
import { annihilation } from '../../../battle/missions/annihilation.ts';
import { isDisbanded } from '../../../battle/state/unit.ts';

const armed = (count, more) => figures(count, { weapons: [RIFLE], ...more });
const skirmish = (marines = armed(3), heroic = true, rest = {}) =>
  new Story({
    red: [band('squad', [20, 30], marines, { heroic })],
    blue: [band('left', [14, 24], armed(1)), band('right', [30, 16], armed(4))],
    ...rest,
  });
const split = (story) => story.act({ do: 'special', unit: 'squad', id: 'act-alone' });
const trooper = (number) => `Trooper ${number} of squad`;

function spread(story, gap) {
  const poses = story.unit('squad').models.map(({ id, radius }, at) => ({
    model: id,
    x: 20 + (at - 0.5) * (gap + 2 * radius),
    y: 30,
    facing: 0,
  }));
  return story.act({ do: 'move', unit: 'squad', aim: { poses } });
}

test.each([
  ['a squad that the game master makes heroic', armed(2), true, 6],
  [
    'a Space Marine squad',
    armed(2, { rules: [{ name: 'No fear', rule: 'know-no-fear' }] }),
    false,
    6,
  ],
  ['any other', armed(2), false, 2],
])('HERO-11: the coherency of %s', (_, models, heroic, inches) => {
  expect(() => spread(skirmish(models, heroic), inches + 0.1)).toThrow(/coherency/);
  expect(() => spread(skirmish(models, heroic), inches)).not.toThrow();
});

test('HERO-12: only a heroic squad acts model by model', () => {
  expect(() => split(skirmish(armed(3), false))).toThrow(/cannot do that/);
});

test('HERO-12: each model moves, shoots at its own target and runs by itself', () => {
  const story = split(skirmish()).move(trooper(1), [18, 28]);
  expect([story.whyNot(trooper(1), 'move'), story.whyNot(trooper(2), 'move')]).toEqual([
    expect.stringMatching(/already moved/),
    undefined,
  ]);
  story
    .done()
    .shoot(trooper(1), 'left', { hit: [1] })
    .shoot(trooper(2), 'right', { hit: [1] });
  story.act({ do: 'run', unit: trooper(3), aim: { to: { x: 21, y: 31 } } }, { run: [1] });
  expect(story.endTurn().unit('squad').models).toHaveLength(3);
});

test('HERO-12: one may assault alone, and the rest stay free and can be shot at', () => {
  const story = split(skirmish()).move(trooper(1), [17, 27]).done().done();
  story.assault(trooper(1), 'left').done({ hit: [1, 1, 1] });
  expect([story.unit(trooper(1)).foes.length, story.unit('squad').foes]).toEqual([1, []]);
  expect(story.done().whyNot('right', 'shoot', 'squad')).toBeUndefined();
});

test('HERO-12: enemies shoot at the squad, which tests morale as one', () => {
  const story = split(skirmish()).endTurn().done();
  expect(story.whyNot('right', 'shoot', trooper(1))).toBeDefined();
  story.shoot('right', 'squad', { hit: [4, 1, 1, 1], wound: [4], save: [1] });
  story.done({ leadership: [3, 4] });
  expect(story.lines).toContainEqual(expect.stringMatching(/^squad rolled Morale/));
});

test('HERO-12: a squad that loses its coherency acts as one unit until it has it again', () => {
  const story = split(skirmish(armed(2)))
    .move(trooper(1), [14, 30])
    .move(trooper(2), [26, 30])
    .done();
  expect(story.unit('squad').models).toHaveLength(2);
  expect(() => split(story)).toThrow(/not in its 6" coherency/);
});

test("HERO-12: one that falls alone is its squad's loss, and the last of them is the end of it", () => {
  const story = split(skirmish(armed(2)));
  const slay = (number) =>
    story.amend({ do: 'change', change: { what: 'remove', unit: story.unit(trooper(number)).id } });
  expect(slay(1).unit('squad').fallen).toHaveLength(1);
  expect(slay(2).battle.result).toMatchObject({
    winner: 1,
    report: { units: { p1: [{ name: 'squad', fate: 'destroyed' }] } },
  });
});

test('HERO-12, HERO-17: in a shared turn the squad has one go, and is whole when the enemy has theirs', () => {
  const story = skirmish(armed(2), true, { sequence: 'semi-simultaneous' });
  const advance = (...units) => ({ orders: units.map((unit) => ({ unit, order: 'advance' })) });
  story.answer(advance(0)).answer(advance(1, 2), { 'roll-off': [6, 1] });
  split(story).move(trooper(1), [19, 31]);
  expect(story.battle.active).toBe(0);
  story.move(trooper(2), [22, 31]);
  expect([story.battle.active, story.unit('squad').models.length]).toEqual([1, 2]);
});

test("HERO-12: one that fights alone tests on its squad's Leadership", () => {
  const story = split(
    skirmish([armed(1, { profile: { w: 2 } }), armed(1, { profile: { ld: 9 } })]),
  );
  story.move(trooper(1), [17, 27]).done().done().assault(trooper(1), 'left');
  story.done({ hit: [1, 1, 4], wound: [4], save: [1], leadership: [4, 4] });
  expect(story.lines).toContainEqual(expect.stringMatching(/8 against Ld 8, passed/));
});

test('HERO-12: one that has gone back to its squad is no kill for the enemy', () => {
  const { field } = split(skirmish()).endTurn();
  expect(annihilation.score(field)).toEqual([0, 0]);
});

test('HERO-12: a model does not embark alone, though its squad may', () => {
  const story = skirmish();
  expect(story.whyNot('squad', 'embark')).toBeUndefined();
  expect(split(story).whyNot(trooper(1), 'embark')).toMatch('it is alone');
});

test('HERO-12: a model that acts alone is a unit until it goes back to its squad', () => {
  const story = split(skirmish(armed(2)));
  const disbanded = () => story.battle.units.filter(isDisbanded).map(({ name }) => name);
  expect(disbanded()).toEqual([]);
  story.endTurn();
  expect(disbanded()).toEqual([trooper(1), trooper(2)]);
});
