import { expect, test } from 'vitest';
import { band, figures, RIFLE, Story } from '../../../../test/support/heroic.ts';

function duel(effect, { secret = true, real = false, count = 0 } = {}) {
  const hero = figures(1, {
    weapons: [RIFLE],
    gifts: [{ name: 'Knack', secret, effects: [effect] }],
  });
  const rest = count > 0 ? [figures(count, { weapons: [RIFLE] })] : [];
  return new Story({
    real,
    red: [band('hero', [20, 24], [hero, ...rest]), band('friend', [4, 44])],
    blue: [band('foe', [20, 20], figures(1, { weapons: [RIFLE] })), band('other', [44, 4])],
  });
}

const isKnown = (story) => JSON.stringify(story.received('p2')).includes('Knack');
const shoots = (story, dice) => story.done().shoot('hero', 'foe', dice);
const fights = (story, dice) => story.done().done().assault('hero', 'foe').done(dice);
const isShot = (story, dice) =>
  story
    .endTurn()
    .done()
    .shoot('foe', 'hero', { hit: [4], wound: [4], ...dice });
const modifier = (roll) => ({ effect: 'modifier', roll, by: 1 });
const again = (roll) => ({ effect: 're-roll', roll });
const bonus = (to) => ({ effect: 'bonus', to, by: 1 });

// A die that is missing or left over fails the test, so each script holds only if the ability tells.
test.each([
  [modifier('shoot'), shoots, { hit: [3], wound: [3] }],
  [bonus('bs'), shoots, { hit: [3], wound: [3] }],
  [again('shoot'), shoots, { hit: [3], 'hit again': [3] }],
  [modifier('wound'), shoots, { hit: [4], wound: [3], save: [4] }],
  [again('wound'), shoots, { hit: [4], wound: [3], 'wound again': [3] }],
  [modifier('strike'), fights, { hit: [3, 2, 3], wound: [3] }],
  [again('strike'), fights, { hit: [3, 3, 3], 'hit again': [3, 3] }],
  [bonus('attacks'), fights, { hit: [1, 1, 1, 1] }],
  [bonus('strength'), fights, { hit: [4, 1, 1], wound: [3], save: [4] }],
  [bonus('initiative'), fights, { hit: [4, 1], wound: [4], save: [1], consolidate: [1] }],
  [modifier('save'), isShot, { save: [3] }],
  [again('save'), isShot, { save: [3], 'save again': [4] }],
  [{ effect: 'special-rule', rule: 'feel-no-pain' }, isShot, { save: [3], 'feel no pain': [4] }],
])('HERO-14: only its player knows of %o, until it takes effect', (effect, play, dice) => {
  const story = duel(effect);
  expect([JSON.stringify(story.received('p1')).includes('Knack'), isKnown(story)]).toEqual([
    true,
    false,
  ]);
  expect(isKnown(play(story, dice))).toBe(true);
  expect(story.unit('hero').where).toBe('table');
});

test.each([
  [modifier('leadership'), { leadership: [4, 4] }],
  [again('leadership'), { leadership: [4, 4], 'leadership again': [3, 4] }],
])('HERO-14: %o helps its unit', (effect, dice) => {
  const story = isShot(duel(effect, { count: 2 }), { save: [1] });
  expect(isKnown(story)).toBe(false);
  expect(story.done(dice).unit('hero').fallingBack).toBe(false);
});

test("HERO-14: it is one model's, and stays secret through what it has no part in", () => {
  expect(isKnown(shoots(duel(bonus('attacks')), { hit: [3] }))).toBe(false);
  const story = shoots(duel(modifier('shoot'), { count: 2, secret: false }), {
    hit: [3, 3, 3],
    wound: [1],
  });
  expect(story.lines.filter((line) => line.includes('1 hit'))).toHaveLength(1);
});

test('HERO-14: at a real table it stays on its own phone until its player shows it', () => {
  const story = duel(bonus('attacks'), { real: true });
  const show = (who) => story.as(who, { type: 'reveal-ability', seat: 'p1', id: 'gift:0:Knack' });
  expect(() => show('p2')).toThrow('You have no such secret.');
  expect(isKnown(story)).toBe(false);
  expect(isKnown(show('p1'))).toBe(true);
});
