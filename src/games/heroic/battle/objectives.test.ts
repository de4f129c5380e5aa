import { expect, test } from 'vitest';
import { band, figures, RIFLE, Story } from '../../../../test/support/heroic.ts';

const quest = (task, rest = {}) =>
  new Story({
    red: [
      {
        units: [band('thief', [20, 42])],
        objectives: [{ name: 'The job', points: 2, secret: true, task }],
      },
      { units: [band('ally', [4, 44], figures(2))] },
    ],
    blue: [band('mob', [30, 20], figures(4)), band('boss', [40, 4])],
    ...rest,
  });
const end = (story) => story.as('gm', { type: 'end-battle' }).battle.result;
const remove = (story, name, count = 1) => {
  const { id: unit, models } = story.unit(name);
  return story.amend(
    ...models
      .slice(0, count)
      .map(({ id: model }) => ({ do: 'change', change: { what: 'remove', unit, model } })),
  );
};
const put = (story, name, x, y) =>
  story.amend({ do: 'place', unit: story.unit(name).id, at: { x, y } });
const at = { x: 20, y: 34 };
const phaseOver = (story) => story.done().done();

test('HERO-16: each player commands their own models', () => {
  expect(() => quest({ to: 'judged' }).move('ally', [4, 40])).toThrow(/another player's/);
});

test.each([
  [
    'destroy a share',
    { to: 'destroy', share: 60 },
    (story, enough) => remove(story, 'mob', enough ? 3 : 2),
  ],
  [
    'destroy a unit',
    { to: 'destroy', units: ['boss'] },
    (story, enough) => remove(story, enough ? 'boss' : 'mob'),
  ],
  [
    'survive',
    { to: 'survive', units: ['ally', 'mob'] },
    (story, enough) => remove(story, 'mob', enough ? 3 : 4),
  ],
  [
    'reach',
    { to: 'reach', at },
    (story, enough) =>
      put(phaseOver(story.move('thief', [20, enough ? 37.45 : 37.55])), 'thief', 20, 44),
  ],
  ['hold', { to: 'hold', at }, (story, enough) => put(story, 'thief', 20, enough ? 37.45 : 37.55)],
  [
    'hold alone',
    { to: 'hold', at },
    (story, enough) => put(put(story, 'thief', 20, 36), 'boss', 20, enough ? 31.9 : 32),
  ],
])('HERO-16: an objective to %s', (_, task, play) => {
  expect(end(play(quest(task), true))).toMatchObject({
    winner: 0,
    score: [2, 0],
    details: ['Raider 1 (P1): The job, met, for 2 points'],
  });
  expect(end(play(quest(task), false))).toMatchObject({
    winner: null,
    details: ['Raider 1 (P1): The job, not met'],
  });
});

test('HERO-16: a prize is picked up, which reveals it, and is carried to its edge or dropped', () => {
  const theft = () =>
    phaseOver(
      quest({ to: 'carry-off', prize: 'The bell', at: { x: 20, y: 38 }, edge: 'bottom' }).move(
        'thief',
        [20, 39.4],
      ),
    );
  expect(theft().received('p3').view.markers).toMatchObject([{ name: 'The bell', heldBy: 0 }]);
  expect(end(phaseOver(put(theft(), 'thief', 20, 46.4))).winner).toBe(null);
  expect(end(phaseOver(put(theft(), 'thief', 20, 46.6))).winner).toBe(0);
  expect(remove(theft(), 'thief').battle.markers).toEqual([
    expect.not.objectContaining({ heldBy: 0 }),
  ]);
});

test.each([true, false])(
  'HERO-16: after the last turn, the game master judges what is left to them (%s)',
  (met) => {
    const story = quest({ to: 'judged' }, { turns: 1 }).endTurn().endTurn();
    expect(story.prompt).toMatchObject({ kind: 'verdict', seats: ['organiser'] });
    expect(story.answer(met).battle.result.winner).toBe(met ? 0 : null);
  },
);

test('HERO-15: any forces may meet, and players pick their weapons from what is offered', () => {
  const axe = { name: 'Axe', kind: 'melee' };
  const story = new Story({
    begin: false,
    red: [band('few', [20, 40], figures(2, { choices: [RIFLE, axe] }))],
    blue: [band('horde', [20, 10], figures(80))],
  });
  const pick = (seat, model, weapon) =>
    story.as(seat, { type: 'pick-weapon', seat, model, weapon });
  expect(() => pick('p1', 1, 2)).toThrow(/not offered/);
  expect(() => pick('p2', 1, 1)).toThrow(/another player's/);
  const { kits } = pick('p1', 1, 1).begin().battle;
  expect(
    story.unit('few').models.map(({ kit }) => kits[kit].weapons.map(({ name }) => name)),
  ).toEqual([['Rifle'], ['Axe']]);
  expect(() => pick('p1', 0, 1)).toThrow(/has begun/);
});

test('HERO-16: what the scenario does not place, its player deploys in the zone', () => {
  const story = new Story({
    red: [band('set', [4, 4]), { ...band('free', [0, 0]), at: undefined }],
    blue: [band('foe', [40, 4])],
  });
  expect(() => story.act({ do: 'withdraw', unit: 'set' })).toThrow(/scenario says/);
  expect(story.done().model('free').y).toBeGreaterThan(36);
});

test('HERO-16: a prize is seen to be picked up, and is gone for good once it is carried off', () => {
  const story = quest({ to: 'carry-off', prize: 'The idol', at, edge: 'bottom' });
  phaseOver(put(story, 'thief', at.x, at.y + 1));
  expect(story.received('p3').log.map(({ text }) => text)).toEqual(
    expect.arrayContaining([
      expect.stringContaining('had a secret objective: The job'),
      'thief picked up The idol.',
    ]),
  );
  put(story, 'thief', 20, 47).endTurn().endTurn();
  expect([story.battle.markers, story.battle.tallies['_prize:The idol']]).toEqual([[], 1]);
});

test('HERO-16: an open objective is marked on the table from the start, and is met only once', () => {
  const task = { to: 'reach', at: { x: 20, y: 42 }, within: 2 };
  const red = [{ units: [band('thief', [20, 42])], objectives: [{ name: 'The gate', task }] }];
  const story = quest(task, { red });
  expect(story.battle.markers).toMatchObject([{ name: 'The gate', x: 20, y: 42, radius: 2 }]);
  expect(story.endTurn().lines.filter((line) => line.includes('has met'))).toHaveLength(1);
});

test('HERO-16: secret objectives are shown at the end, and the higher score is given first', () => {
  const story = quest({ to: 'survive' });
  expect(end(story).because).toBe('on objectives, 2 to 0');
  expect(
    story
      .received('p3')
      .log.map(({ text }) => text)
      .join(),
  ).toMatch('had a secret objective');
});
