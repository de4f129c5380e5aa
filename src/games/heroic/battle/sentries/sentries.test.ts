import { describe, expect, test } from 'vitest';
import { playSeries } from '../../../../../test/support/bot-games.ts';
import { band, figures, RADIUS, RIFLE, Story, sentry } from '../../../../../test/support/heroic.ts';
import { skirmish, trooper } from '../../../../../test/support/skirmish.ts';
import { bulletins } from '../../../../../test/support/strike-force.ts';
import { factsOf } from '../../../../battle/companion/commands.ts';
import { TOLERANCE } from '../../../../battle/geometry/point.ts';
import { contains } from '../../../../battle/geometry/polygon.ts';
import { REGISTRY } from '../../../battle.ts';
import { fieldOfView } from './field-of-view.ts';
import { sentriesFor } from './sentries.ts';
import { alarmTurn, arcsOf } from './watch.ts';

const camp = band('camp', [44, 4], figures(2, { weapons: [RIFLE] }));
/** The guard looks to the right from (20, 20), and sees 6". */
const night = (at, { raider = figures(), guards = [], guard = figures(), ...rest } = {}) =>
  new Story({
    red: [band('scout', at, raider)],
    blue: [sentry('guard', [20, 20], 0, guard), ...guards, camp],
    ...rest,
  });

const SEEN = { 'sentry roll-off': [4], 'infiltrator roll-off': [3] };
const QUICKER = { 'sentry roll-off': [3], 'infiltrator roll-off': [4] };
/** The infiltrator's blow tells, and the sentry's, struck at the same time, misses. */
const KILL = { hit: [4, 3], wound: [4], save: [3], consolidate: [1] };
const EDGE = 20 + 2 * RADIUS + 6;
const wall = (x, height, going) => ({
  id: 'wall',
  name: 'Wall',
  look: 'block',
  outline: [
    { x, y: 10 },
    { x: x + 1, y: 10 },
    { x: x + 1, y: 30 },
    { x, y: 30 },
  ],
  height,
  going,
});

describe('wandering', () => {
  test.each([
    ['HERO-2', 1, 'p2'],
    ['HERO-2', 3, 'p2'],
    ['HERO-4', 6, 'p1'],
  ])('HERO-1, %s: on a %i, %s moves it up to a d6, and faces it any way', (rule, face, seat) => {
    const story = night([4, 44]).endTurn({ sentry: [face], 'sentry distance': [4] });
    expect([story.prompt.seats, story.battle.choice.rule]).toEqual([[seat], rule]);
    const to = (y) => ({ poses: [{ model: story.model('guard').id, x: 20, y, facing: 200 }] });
    expect(() => story.answer(to(15.9))).toThrow(/too far/);
    story.answer(to(16));
    expect(story.model('guard')).toMatchObject({ x: 20, y: 16, facing: 200 });
  });

  test('HERO-2: it may turn on the spot', () => {
    const story = night([4, 44]).endTurn({ sentry: [2], 'sentry distance': [1] });
    story.answer({ to: { x: 20, y: 20 }, facing: 270 });
    expect(story.model('guard')).toMatchObject({ x: 20, y: 20, facing: 270 });
  });

  test('HERO-1: each sentry rolls for itself', () => {
    const story = night([4, 44], { guards: [sentry('other', [30, 5], 0)] });
    story.endTurn({ sentry: [3, 6], 'sentry distance': [1, 2] });
    expect([story.prompt.seats, story.usual().prompt.seats]).toEqual([['p2'], ['p1']]);
  });

  test.each([
    [4, 2, [], 20],
    [5, 3, [5], 15],
  ])('HERO-3: on a %i, with %i on the scatter die, it goes by the arrow', (face, die, far, y) => {
    const dice = { sentry: [face], scatter: [die], direction: [270], 'sentry distance': far };
    expect(night([4, 44]).endTurn(dice).model('guard')).toMatchObject({ x: 20, y, facing: 270 });
  });

  test.each([
    ['impassable terrain', { terrain: [wall(23, 'solid', 'impassable')] }, 20, 23 - RADIUS],
    ['another model', { guards: [band('cook', [24, 20])] }, 20, 24 - 2 * RADIUS],
    ['the table edge', {}, 45, 48 - RADIUS],
  ])('HERO-3: it stops at %s', (_, { guards = [], ...rest }, from, x) => {
    const blue = [sentry('guard', [from, 20], 90), ...guards];
    const story = new Story({ red: [band('scout', [4, 44])], blue, ...rest });
    story.endTurn({ sentry: [4], scatter: [6], direction: [360], 'sentry distance': [6] });
    expect(story.model('guard')).toMatchObject({ x: expect.closeTo(x, 0.5), y: 20, facing: 0 });
  });
});

describe('spotting', () => {
  test('HERO-5: the range is twice its Initiative, between bases, and the move stops there', () => {
    expect(night([32, 20]).move('scout', [EDGE + 0.03, 20]).alarm).toBeUndefined();
    expect(night([32, 20]).move('scout', [EDGE, 20], SEEN).alarm).toBeDefined();
    expect(night([31, 20]).move('scout', [25, 20], SEEN).model('scout').x).toBeCloseTo(EDGE, 1);
    const keen = night([32, 20], { guard: figures(1, { profile: { i: 4 } }) });
    expect(keen.move('scout', [26, 20], SEEN).model('scout').x).toBeCloseTo(EDGE + 2, 1);
    expect(arcsOf(night([40, 40]).battle)).toMatchObject([
      { range: 6, arc: { x: 20, y: 20, facing: 0, spread: 90 } },
    ]);
  });

  test.each([1, -1])('HERO-5: any part of a base counts at the edge of the arc (%i)', (side) => {
    // Level with (23, 23), a base touches the edge at 45° from its radius times the root of 2.
    const touching = 23 - RADIUS * Math.SQRT2;
    const y = 20 + 3 * side;
    expect(night([19, y]).move('scout', [touching - 0.04, y]).alarm).toBeUndefined();
    expect(night([19, y]).move('scout', [touching, y], SEEN).alarm).toBeDefined();
  });

  test('HERO-5: a path that crosses the arc is spotted, though it would end outside', () => {
    const story = night([22, 23]).move('scout', [22, 17], SEEN);
    expect(story.model('scout').y).toBeCloseTo(22 + RADIUS * Math.SQRT2, 1);
    expect(night([18, 23]).move('scout', [18, 17]).alarm).toBeUndefined();
  });

  test('HERO-5: it needs line of sight', () => {
    const story = night([30, 20], { terrain: [wall(22, 'solid', 'impassable')] });
    expect(story.move('scout', [24.5, 20]).alarm).toBeUndefined();
  });

  test("HERO-5: it is checked along the sentry's own move, and as it turns", () => {
    const walks = { sentry: [4], scatter: [3], direction: [360], 'sentry distance': [6], ...SEEN };
    expect(
      night([EDGE + 2, 20])
        .endTurn(walks)
        .model('guard').x,
    ).toBeCloseTo(22, 1);
    const turns = { sentry: [4], scatter: [1], direction: [180], ...SEEN };
    expect(night([16, 20]).endTurn(turns).alarm).toBeDefined();
  });

  test('HERO-5: an assault through the arc is spotted on the way', () => {
    const story = night([23.5, 24.5]).done().done();
    story.amend(
      { do: 'figure', name: 'arc', value: 60 },
      { do: 'place', unit: 0, at: { x: 24, y: 23.2 } },
    );
    story.assault('scout', 'guard', SEEN);
    expect([story.alarm, story.unit('scout').foes]).toEqual([expect.any(String), []]);
  });

  const gift = (effect, by, secret = false) => ({
    gifts: [{ name: 'Knack', secret, effects: [{ effect, by }] }],
  });

  test.each([
    ['the whole table', { visibility: -2 }, -2],
    ['one sentry', { guard: figures(1, gift('spots', 3)) }, 3],
    ['one infiltrator', { raider: figures(1, gift('is-spotted', -1)) }, -1],
    ['one sentry, in secret', { guard: figures(1, gift('spots', 3, true)) }, 3],
    ['one infiltrator, in secret', { raider: figures(1, gift('is-spotted', -1, true)) }, -1],
  ])('HERO-6: the distance may be changed for %s', (what, change, by) => {
    const story = night([30.5, 20], change).move('scout', [24.5, 20], SEEN);
    expect(story.model('scout').x).toBeCloseTo(EDGE + by, 1);
    for (const seat of ['p1', 'p2'])
      expect(JSON.stringify(story.received(seat).view).includes('Knack')).toBe(
        what.includes('one'),
      );
  });

  test('HERO-14: a secret that keeps an infiltrator unseen is told once it has made the difference', () => {
    const isToldAfter = (x) => {
      const raider = figures(1, gift('is-spotted', -1, true));
      const story = night([30, 20], { raider }).move('scout', [x, 20]);
      expect([story.model('scout').x, story.alarm]).toEqual([expect.closeTo(x, 1), undefined]);
      return JSON.stringify(story.received('p2').view).includes('Knack');
    };
    expect([EDGE + 0.1, EDGE - 0.1, EDGE - 0.9].map(isToldAfter)).toEqual([false, true, true]);
  });

  test('HERO-14: it is told even if the infiltrator only brushes the known range in passing', () => {
    const isToldPassing = (x) => {
      const raider = figures(1, gift('is-spotted', -1, true));
      const story = night([x, 17], { raider, visibility: -5 }).move('scout', [x, 23]);
      return JSON.stringify(story.received('p2').view).includes('Knack');
    };
    const limit = EDGE - 5 + TOLERANCE;
    expect([limit + 0.001, limit - 0.001, limit - 0.5].map(isToldPassing)).toEqual([
      false,
      true,
      true,
    ]);
  });
});

describe('the roll-off and the reaction', () => {
  const caught = (dice, options) => night([30, 20], options).move('scout', [25, 20], dice);

  test('HERO-7: each adds its Initiative, the higher sentry sounds the alarm, and ties are rolled again', () => {
    const raider = figures(1, { profile: { i: 5 } });
    const lost = caught({ 'sentry roll-off': [4, 5], 'infiltrator roll-off': [2, 2] }, { raider });
    expect(lost.alarm).toMatch(/guard was the quicker/);
    const won = caught({ 'sentry roll-off': [3], 'infiltrator roll-off': [2] }, { raider });
    expect([won.alarm, won.battle.choice.rule, won.prompt.seats]).toEqual([
      undefined,
      'HERO-8',
      ['p1'],
    ]);
  });

  test('HERO-8: a kill goes unnoticed, and nobody finds the body', () => {
    const story = caught(QUICKER).answer('yes', KILL).usual();
    expect([story.unit('guard').where, story.alarm]).toEqual(['destroyed', undefined]);
    expect(story.endTurn().battle).toMatchObject({ turn: 2, active: 0 });
  });

  test('HERO-8: there is no surprise in that round, and a survivor sounds the alarm', () => {
    expect(caught(QUICKER).answer('yes', { hit: [3, 3] }).alarm).toMatch(/guard survived/);
  });

  test('HERO-8: declining sounds the alarm', () => {
    expect(caught(QUICKER).answer('no').alarm).toMatch(/held back/);
  });

  test.each([
    [5.9, undefined],
    [6.1, expect.stringMatching(/could not reach/)],
  ])('HERO-8: it reacts up to 12" (spotted %d" further off)', (visibility, alarm) => {
    expect(night([35, 20], { visibility }).move('scout', [30, 20], QUICKER).alarm).toEqual(alarm);
  });

  test('HERO-7, HERO-8: each sentry rolls separately, and an infiltrator reacts once a turn', () => {
    const blue = [sentry('guard', [20, 18], 0), sentry('other', [20, 22], 0)];
    const story = new Story({ red: [band('scout', [30, 20])], blue });
    story.move('scout', [25, 20], QUICKER).answer('yes', { ...KILL, ...QUICKER });
    expect(story.alarm).toMatch(/reacted once already/);
  });

  test('HERO-8: one model of a squad reacts alone, and then goes back to it', () => {
    const story = night([31, 20], { raider: figures(3) }).move('scout', [25, 20], QUICKER);
    story.answer('yes', KILL).usual();
    expect([story.alarm, story.unit('scout').models.length]).toEqual([undefined, 3]);
  });
});

describe('surprise', () => {
  const pounce = (dice, raider) =>
    night([17, 20], { raider, guard: figures(1, { profile: { i: 6 } }) })
      .done()
      .done()
      .assault('scout', 'guard')
      .done(dice);

  test('HERO-9: it strikes first, at +1 to hit and to wound, and the save is at -1', () => {
    const story = pounce({ hit: [3, 2], wound: [3], save: [4], consolidate: [1] });
    expect([story.unit('guard').where, story.alarm]).toEqual(['destroyed', undefined]);
  });

  test.each([
    [{ hit: [2, 2, 3] }],
    [{ hit: [3, 2, 3], wound: [2] }],
    [{ hit: [3, 2, 3], wound: [3], save: [5] }],
  ])('HERO-9: no more than that, and a survivor sounds the alarm', (dice) => {
    expect(pounce(dice).alarm).toMatch(/guard survived/);
  });

  test('HERO-9: a natural 1 still fails', () => {
    const strong = figures(1, { profile: { s: 8 } });
    expect(pounce({ hit: [6, 1, 1], wound: [1] }, strong).unit('guard').where).toBe('table');
  });
});

describe('the alarm', () => {
  const fire = (traits, dice, rest) =>
    night([8, 20], { raider: figures(1, { weapons: [{ ...RIFLE, traits }] }), ...rest })
      .done()
      .shoot('scout', 'guard', dice);
  const DEAD = { hit: [4], wound: [4], save: [3] };

  test('HERO-10: until then only sentries act, and afterwards they are ordinary models', () => {
    const story = night([4, 44]).endTurn({ sentry: [1], 'sentry distance': [1] });
    expect(story.whyNot('camp', 'move')).toMatch(/alarm has not sounded/);
    expect(story.usual().battle).toMatchObject({ turn: 2, active: 0 });
    story.amend({ do: 'alarm' }).endTurn();
    expect([story.whyNot('camp', 'move'), story.whyNot('guard', 'move')]).toEqual([
      undefined,
      undefined,
    ]);
    expect(arcsOf(story.battle)).toEqual([]);
  });

  test('HERO-10: shooting sounds it, even if it kills', () => {
    expect(fire([], DEAD).alarm).toMatch(/fired Rifle/);
  });

  test.each(['silent', 'sniper'])('HERO-10: a %s weapon does not, if it kills', (trait) => {
    expect(fire([trait], DEAD).alarm).toBeUndefined();
    expect(fire([trait], { hit: [3] }).alarm).toMatch(/survived a silent shot/);
  });

  test('HERO-10: a unit that cannot see its target in the dark has not fired', () => {
    expect(fire([], { night: [1, 1] }, { night: true }).alarm).toBeUndefined();
  });

  test('HERO-10: an assault on anybody but a sentry sounds it', () => {
    expect(night([44, 9]).done().done().assault('scout', 'camp').alarm).toMatch(
      /camp was assaulted/,
    );
  });
});

test('HERO-1, HERO-5, HERO-7: at a real table all are rolled at once, and the roll-off is run', () => {
  const story = night([4, 44], { real: true, guards: [sentry('other', [30, 5], 0)] });
  story.endTurn({ sentry: [6, 4], 'sentry distance': [2, 5], scatter: [4], direction: [90] });
  const bulletins = story.field.rules.on.bulletins.flatMap(
    (rule) => rule.bulletins(story.field) ?? [],
  );
  expect(bulletins.filter(({ reminder }) => reminder).map(({ text }) => text)).toEqual([
    'guard: Red may move it up to 2". It spots within 6"',
    'other: it walks 5" toward the bottom. It spots within 6"',
  ]);
  const { id } = factsOf(story.field).find(({ group }) => group === 'other');
  expect(story.as('p1', { type: 'fact', id }, SEEN).alarm).toMatch(/other was the quicker/);
});

test('HERO-5: at a real table, sentries that see alike are told of in one line', () => {
  const told = (profile) => {
    const guards = [sentry('other', [30, 5], 0, figures(1, { profile }))];
    const { field } = night([4, 44], { real: true, guards });
    const bulletins = field.rules.on.bulletins.flatMap((rule) => rule.bulletins(field) ?? []);
    return bulletins.filter(({ rule }) => rule === 'HERO-5').map(({ text }) => text);
  };
  expect(told({})).toEqual(['Each spots within 6"']);
  expect(told({ i: 4 })).toEqual(['guard spots within 6"', 'other spots within 8"']);
});

// The wall runs from 22" to 23" across. Each list is whether a point before, in and behind it is lit.
test.each([
  ['low', 'difficult', [true, true, true]],
  ['tall', 'difficult', [true, true, false]],
  ['solid', 'open', [true, true, false]],
  ['solid', 'impassable', [true, false, false]],
])('HERO-5, TABLE-3: the arc that is drawn, against a %s and %s wall', (height, going, lit) => {
  const { battle } = night([4, 44], { terrain: [wall(22, height, going)] });
  const [{ eye, arc }] = arcsOf(battle);
  const outline = fieldOfView(battle, eye, arc);
  const isLit = (x) => contains(outline, { x, y: 20.3 });
  expect([21.9, 22.8, 23.2].map(isLit)).toEqual(lit);
  expect([19.5, 26.6].map(isLit)).toEqual([false, false]);
});

test.each([[['picket']], [undefined]])('HERO-1: any battle may have sentries (%s)', (units) => {
  const models = (count) => ({ ...trooper(), count });
  const game = skirmish({
    registry: REGISTRY,
    fromStart: true,
    deployment: 'pitched-battle',
    extraRules: [sentriesFor('p2', units)],
    red: { raiders: { models: models(3) } },
    blue: { picket: { models: models(2) }, sleepers: { models: models(5) } },
    dice: { 'roll-off': [6, 1] },
  });
  const ones = { roll: () => 1 };
  while (game.battle.stage !== 'playing')
    game.prompt.kind === 'choice' ? game.usual(ones) : game.done(ones);
  expect(arcsOf(game.battle)).toHaveLength(2);
  while (game.prompt.kind === 'phase') game.done(ones);
  expect(game.battle.choice.rule).toBe('HERO-2');
  expect(game.whyNot('sleepers', 'move').rule).toBe('HERO-10');
});

test.each(['annihilation', 'kill-team', 'assassinate'])(
  'HERO-10: bots play %s with sentries, and the alarm',
  (mission) => {
    const series = { games: 1, bots: ['sneak', 'random'], extraRules: [sentriesFor('p2')] };
    expect(alarmTurn(playSeries(mission, series).played[0].battle)).toBeGreaterThan(1);
  },
);

test('HERO-7, HERO-8: the log tells of the sighting, both totals and the sentry’s end', () => {
  const story = night([30, 20]).move('scout', [25, 20], QUICKER).usual(KILL).usual();
  expect(story.lines).toEqual(
    expect.arrayContaining([
      'guard spotted scout.',
      'guard rolled to be the quicker, with Initiative 3: 6.',
      'scout rolled to be the quicker, with Initiative 3: 7.',
      'guard died without a sound.',
    ]),
  );
});

test.each([
  [[3, 20], 180, [RADIUS, 20]],
  [[45, 20], 360, [48 - RADIUS, 20]],
  [[20, 3], 270, [20, RADIUS]],
  [[20, 45], 90, [20, 48 - RADIUS]],
])(
  'HERO-3: a sentry at %j that walks 6" on heading %i stops at the edge',
  (post, direction, [x, y]) => {
    const story = new Story({
      red: [band('scout', [40, 40])],
      blue: [sentry('guard', post, 0), camp],
    });
    story.endTurn({ sentry: [4], scatter: [3], direction: [direction], 'sentry distance': [6] });
    expect(story.model('guard')).toMatchObject({
      x: expect.closeTo(x, 1),
      y: expect.closeTo(y, 1),
      facing: direction % 360,
    });
  },
);

test.each([
  [{ sentry: [1], 'sentry distance': [2] }, 'HERO-2', 'Blue may move it up to 2"'],
  [{ sentry: [6], 'sentry distance': [2] }, 'HERO-4', 'Red may move it up to 2"'],
  [{ sentry: [5], scatter: [2], direction: [90] }, 'HERO-3', 'it stays put, and turns to'],
  [
    { sentry: [5], scatter: [3], direction: [90], 'sentry distance': [1] },
    'HERO-3',
    'it walks 1" toward',
  ],
])('HERO-1: the round %j is logged under %s', (dice, rule, words) => {
  const { log } = night([4, 44]).endTurn(dice).received('gm');
  expect(log.find(({ text }) => text.includes('for its round'))).toMatchObject({
    rule,
    text: expect.stringContaining(words),
  });
});

test('HERO-5: at a real table, sentries that are alike are told of together, and only while it is quiet', () => {
  const story = night([4, 44], { real: true, guards: [sentry('other', [30, 5], 0)] });
  const groups = () => factsOf(story.field).map(({ group }) => group);
  expect(bulletins(story)).toContain('Each spots within 6"');
  expect(bulletins(night([4, 44], { real: true }))).toContain('guard spots within 6"');
  expect(groups()).toEqual(expect.arrayContaining(['guard', 'other', 'The alarm']));
  expect(groups()).not.toContain('camp');
  story.amend({ do: 'alarm' });
  expect(groups()).not.toContain('The alarm');
});

test('HERO-1: a squad at its posts is numbered', () => {
  const watch = {
    id: 'watch',
    name: 'Watch',
    models: [figures(2)],
    posts: [
      { x: 5, y: 5 },
      { x: 9, y: 5 },
    ],
  };
  const { battle } = night([4, 44], { guards: [watch] });
  expect(
    battle.units.filter(({ name }) => /\d$/.test(name)).map(({ name }) => name.at(-1)),
  ).toEqual(['1', '2']);
});
