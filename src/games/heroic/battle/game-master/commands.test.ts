import { expect, test } from 'vitest';
import { band, figures, RIFLE, Story, sentry } from '../../../../../test/support/heroic.ts';
import { playChaos } from '../../../../../test/support/heroic-chaos.ts';
import { bulletins } from '../../../../../test/support/strike-force.ts';
import { distance } from '../../../../battle/geometry/point.ts';
import { rectangle } from '../../../../battle/geometry/polygon.ts';
import { papersOf } from '../papers.ts';
import { isSentry } from '../sentries/watch.ts';
import { HEROIC_SQUAD } from '../squads.ts';

const table = () =>
  new Story({
    red: [band('squad', [20, 40], figures(2))],
    blue: [sentry('guard', [20, 20], 90), band('mob', [40, 4])],
  });
const kitOf = (story, name) => story.battle.kits[story.model(name).kit];
const SEEN = { 'sentry roll-off': [6], 'infiltrator roll-off': [1] };

test.each([
  [{ needed: 5 }, [5], 'success'],
  [{ needed: 5 }, [4], 'failure'],
  [{ dice: 2, needed: 7, under: true }, [3, 4], 'success'],
  [{ dice: 2, needed: 7, under: true }, [4, 4], 'failure'],
])(
  'HERO-13: the game master sets %o, the player rolls %o, and the outcome is applied',
  (roll, feat, result) => {
    const story = table().as('p1', {
      type: 'attempt-feat',
      seat: 'p1',
      unit: 0,
      text: 'Swing on the rope',
    });
    expect(() =>
      story.as('p1', { type: 'answer', prompt: 'feat:1:feat-set', answer: roll }),
    ).toThrow(/another player/);
    story.answer(roll, {}, 'feat-set').answer({}, { feat }, 'feat-roll');
    expect(story.lines.at(-2)).toMatch(result);
    expect(story.lines.at(-1)).toMatch(result);
    const amendments = [{ do: 'place', unit: 0, at: { x: 5, y: 5 } }];
    story.answer({ text: 'Over they go.', amendments }, {}, 'feat-outcome');
    expect(story.received('p2').view.papers.narration.content.text).toBe('Over they go.');
    expect(story.model('squad').y).toBeLessThan(7);
    expect(story.match.openPrompts().map(({ kind }) => kind)).toEqual(['phase']);
  },
);

test('HERO-13: a feat is for your own unit, one at a time, and may be disallowed', () => {
  const story = table();
  const attempt = (unit) => story.as('p1', { type: 'attempt-feat', seat: 'p1', unit, text: 'Fly' });
  expect(() => attempt(1)).toThrow(/another player's/);
  attempt(0);
  expect(() => attempt(0)).toThrow(/yet to be settled/);
  expect(story.answer(false, {}, 'feat-set').lines.at(-1)).toMatch('does not allow');
});

test('HERO-18: only the game master may', () => {
  for (const action of [
    { type: 'amend', amendments: [{ do: 'alarm' }] },
    { type: 'end-battle' },
    { type: 'tell-story', text: 'Hi' },
    { type: 'undo' },
  ])
    expect(() => table().as('p1', action)).toThrow(/organiser|only at a real table/);
});

test('HERO-18, HERO-19: they add, alter, remove and revive models and units', () => {
  const story = table().amend(
    { do: 'add-unit', seat: 'p1', band: band('ogre', [10, 40], figures(1, { profile: { t: 6 } })) },
    { do: 'add-models', unit: 0, models: figures(2) },
    { do: 'alter-model', model: 0, name: 'Hero', profile: { w: 3 }, weapons: [RIFLE] },
    { do: 'alter-unit', unit: 0, name: 'heroes', heroic: true },
    { do: 'change', change: { what: 'remove', unit: 0, model: 1 } },
  );
  expect(kitOf(story.move('ogre', [10, 36]), 'ogre').profile.t).toBe(6);
  expect(kitOf(story, 'heroes')).toMatchObject({
    name: 'Hero',
    profile: { w: 3, t: 3 },
    weapons: [{ name: 'Rifle' }],
  });
  expect([story.model('heroes').wounds, story.unit('heroes').models.length]).toEqual([3, 3]);
  expect(story.amend({ do: 'revive', unit: 0, model: 1 }).unit('heroes').models).toHaveLength(4);
  story.amend(
    { do: 'change', change: { what: 'remove', unit: 2 } },
    { do: 'revive', unit: 2, model: 3 },
  );
  expect(story.unit('mob').where).toBe('table');
});

test("HERO-18: they change a model's type, take its saves away, and give it rules of their own", () => {
  const alter = { do: 'alter-model', model: 0 };
  const unautomated = [{ name: 'Bellow', text: 'Heard for miles.' }];
  const story = table().amend(
    { ...alter, profile: { save: 3, invulnerable: 5 } },
    { ...alter, type: 'bike', leader: true, without: ['save'], unautomated },
  );
  const { profile, ...kit } = kitOf(story, 'squad');
  expect([profile.save, profile.invulnerable, profile.boostedT]).toEqual([undefined, 5, 4]);
  expect(kit).toMatchObject({ type: 'bike', leader: true, unautomated });
  expect(kit.rules).toEqual(['relentless', 'turbo-boosters']);
  expect(() => story.amend({ ...alter, type: 'walker' })).toThrow(/Add a unit instead/);
});

test('HERO-14: a leader whose unit bears her name is named once', () => {
  const story = table().amend(
    { do: 'alter-model', model: 0, name: 'squad' },
    { do: 'give-ability', models: [0], gift: { name: 'Keen', secret: false, effects: [] } },
  );
  expect(story.lines.at(-1)).toMatch(/^squad has an ability/);
});

test('HERO-18: they add and remove terrain and markers', () => {
  const outline = [
    { x: 1, y: 1 },
    { x: 4, y: 1 },
    { x: 4, y: 4 },
  ];
  const piece = { name: 'Rock', look: 'rock', outline, height: 'solid', going: 'impassable' };
  const story = table().amend(
    { do: 'terrain', id: 'a', piece },
    { do: 'marker', id: 'm', marker: { name: 'Well', x: 9, y: 9 } },
  );
  expect([story.battle.table.terrain, story.battle.markers]).toMatchObject([
    [{ name: 'Rock' }],
    [{ name: 'Well' }],
  ]);
  story.amend({ do: 'terrain', id: 'a', piece: null }, { do: 'marker', id: 'm', marker: null });
  expect([story.battle.table.terrain, story.battle.markers]).toEqual([[], []]);
});

test("HERO-6, HERO-18: they change a rule's numbers, which tells at once", () => {
  const fog = (value, dice) =>
    table().as(
      'gm',
      { type: 'amend', amendments: [{ do: 'figure', name: 'visibility', value }] },
      dice,
    );
  expect([fog(10).alarm, fog(15, SEEN).alarm]).toEqual([undefined, expect.any(String)]);
  expect(() => fog(99)).toThrow(/from -48 to 48/);
});

test('HERO-18: they may act while a question is open, which is asked afresh', () => {
  const story = table().endTurn({ sentry: [1], 'sentry distance': [3] });
  story.amend({ do: 'place', unit: 1, at: { x: 5, y: 5 } });
  expect(story.battle.choice.usual.poses).toMatchObject([{ x: 5, y: 5 }]);
});

test('HERO-18: they narrate to all and whisper to one, hand a side to a bot, and end the game', () => {
  const story = table()
    .as('gm', { type: 'tell-story', text: 'Rain falls.' })
    .as('gm', { type: 'whisper', to: 'p1', text: 'Duck.' });
  const last = (seat) => story.received(seat).log.at(-1).text;
  expect([last('p1'), last('p2')]).toEqual([expect.stringMatching('Duck'), 'Rain falls.']);
  expect(story.as('gm', { type: 'seat-bot', seat: 'p2', bot: 'rush' }).battle.seats[1].bot).toBe(
    'rush',
  );
  expect(story.as('gm', { type: 'end-battle', winner: 1 }).battle.result.winner).toBe(1);
});

test('HERO-18: they rewind to any earlier point, even from the end, and play goes on from there', () => {
  const story = table();
  const before = story.received('gm').view;
  story
    .move('squad', [20, 36])
    .endTurn({ sentry: [1], 'sentry distance': [3] })
    .as('gm', { type: 'end-battle' });
  const plays = story.journal.length - 5;
  expect(story.as('gm', { type: 'undo', plays }).received('gm').view).toEqual(before);
  expect(story.move('squad', [24, 40]).whyNot('squad', 'move')).toMatch('already moved');
});

test.each([0, 1, 4, 21])('HERO-18: game %i comes to a sound end, however they meddle', (seed) => {
  const { played, reopened } = playChaos(seed);
  expect(reopened).toEqual(played);
});

test('HERO-18: the log says whether they added, changed or removed a piece', () => {
  const outline = rectangle(1, 1, 4, 4);
  const piece = { name: 'Rock', look: 'rock', outline, height: 'solid', going: 'impassable' };
  const story = table().amend(
    ...[piece, piece, null].map((each) => ({ do: 'terrain', id: 'a', piece: each })),
  );
  expect(story.lines.slice(-3)).toEqual(
    ['added', 'changed', 'removed'].map((deed) => expect.stringContaining(`${deed} Rock`)),
  );
});

test('HERO-18: they may end the game while a question is open', () => {
  const story = table().endTurn({ sentry: [1], 'sentry distance': [3] });
  expect(story.prompt.kind).toBe('choice');
  expect(story.as('gm', { type: 'end-battle', winner: 0 }).battle.result.winner).toBe(0);
});

test('HERO-18, CLUB-11: ending the game turns down a proposed change, if there is one', () => {
  const turnsDown = (story) =>
    story.as('gm', { type: 'end-battle' }).lines.join().includes('change was not made');
  const change = { what: 'remove', unit: 0, model: 1 };
  const proposed = table().as('p1', { type: 'propose', seat: 'p1', change, why: 'He fell' });
  expect([turnsDown(proposed), turnsDown(table())]).toEqual([true, false]);
});

const TANK = {
  name: 'Tank',
  count: 1,
  type: 'vehicle',
  profile: { bs: 3, armour: { front: 11, side: 11, rear: 10 } },
};
const KNACK = { name: 'Knack', effects: [{ effect: 'special-rule', rule: 'fleet' }] };
const [SQUAD, GUARD, MOB] = [0, 1, 2];
const marksOf = (story, name) => story.unit(name).marks.map(({ id }) => id);
const unitFor = (seat, added) => ({
  do: 'add-unit',
  seat,
  band: { id: 'new', name: 'new', models: [figures()], ...added },
});
const WELL = { name: 'The well', x: 5, y: 5 };

test.each([
  [unitFor(undefined, {}), 'needs a place'],
  [unitFor(undefined, { at: { x: 5, y: 5 }, posts: [{ x: 9, y: 9 }] }), 'cannot stand sentry'],
  [unitFor('p1', { models: [TANK, figures()] }), 'mixes vehicles'],
  [unitFor('p1', { models: [{ name: 'Ghost', count: 1 }] }), 'has no profile'],
  [unitFor('p1', { models: [figures(60), figures(41)] }), 'more than the 100 models'],
  [{ do: 'add-models', unit: SQUAD, models: figures(99) }, 'A unit can have 100 models'],
  [{ do: 'add-models', unit: SQUAD, models: TANK }, 'all vehicles, or has none'],
  [{ do: 'alter-model', model: 0, profile: { w: 0 } }, 'needs a Wound'],
  [{ do: 'alter-model', model: 0, profile: TANK.profile }, 'only a vehicle has armour'],
  [{ do: 'alter-unit', unit: GUARD, sentry: true }, 'cannot stand sentry'],
  [{ do: 'marker', id: 'well', marker: { ...WELL, heldBy: 9 } }, 'no such unit'],
  [{ do: 'figure', name: 'surprise', value: 1.5 }, 'a whole number'],
  [{ do: 'give-ability', models: [0, 99], gift: KNACK }, 'No such model'],
  [{ do: 'give-ability', models: [0, 2], gift: KNACK }, "one player's models at a time"],
  [{ do: 'take-ability', id: 'gift:none' }, 'no such thing'],
])('HERO-18: even the game master may not %#: %o', (amendment, words) => {
  expect(() => table().amend(amendment)).toThrow(words);
});

test.each([
  [{ do: 'figure', name: 'arc', value: 360 }, "Degrees in a sentry's arc: now 360."],
  [
    { do: 'figure', name: 'sight', value: 0.5 },
    'Inches that a sentry sees for each point of Initiative: now 0.5.',
  ],
  [{ do: 'figure', name: 'surprise', value: 0 }, 'The modifier for surprise: now 0.'],
  [
    { do: 'settings', settings: { night: true } },
    'The game master changed the settings: it is night, and the game lasts until turn 8.',
  ],
  [
    { do: 'settings', settings: { turns: 3 } },
    'The game master changed the settings: it is day, and the game lasts until turn 3.',
  ],
  [{ do: 'marker', id: 'well', marker: WELL }, 'The game master added The well.'],
  [{ do: 'change', change: { what: 'remove', unit: MOB } }, 'The game master chose to remove mob.'],
  [{ do: 'alter-model', model: 0, name: 'Hero' }, 'squad has a model altered: Hero.'],
  [{ do: 'alter-unit', unit: SQUAD, fallingBack: true }, 'squad broke.'],
  [{ do: 'add-models', unit: SQUAD, models: figures(3) }, 'squad was joined by Trooper.'],
  [unitFor('p1', {}), 'new entered the story.'],
  [unitFor('p1', {}), 'new went into reserve.'],
])('HERO-18: the log tells of %#: %o', (amendment, line) => {
  expect(table().amend(amendment).lines).toContain(line);
});

test('HERO-18: night falls when the game master says, and the alarm sounds only once', () => {
  const story = table().amend({ do: 'settings', settings: { night: true } }, { do: 'alarm' });
  expect(story.battle.settings).toMatchObject({ night: true, turns: 8 });
  expect(marksOf(story, 'guard')).toEqual([]);
  expect(bulletins(story)).toContain('The alarm sounded in turn 1');
  expect(() => story.amend({ do: 'alarm' })).toThrow('Nobody is waiting for an alarm');
});

test('HERO-18: models that are added stand clear of each other, and bring their abilities', () => {
  const models = figures(3, { gifts: [KNACK] });
  const story = table().amend(
    { do: 'add-models', unit: SQUAD, models },
    unitFor('p1', { models: [{ ...models, gifts: [{ name: 'Luck' }] }] }),
  );
  const squad = story.unit('squad').models;
  expect(
    squad.flatMap((one, at) => squad.slice(0, at).filter((other) => distance(one, other) < 0.97)),
  ).toEqual([]);
  expect(papersOf(story.battle, 'gift').map(({ content }) => content.gift.name)).toEqual([
    'Knack',
    'Luck',
  ]);
  expect(() => story.amend({ do: 'add-models', unit: story.unit('new').id, models })).toThrow(
    'not standing on the table',
  );
});

test('HERO-18: a unit that is nobody’s stands where it is put, and a vehicle neither flees nor stands sentry', () => {
  const story = table().amend(
    unitFor(undefined, { at: { x: 5, y: 5 } }),
    unitFor('p2', { name: 'tank', models: [TANK], at: { x: 40, y: 30 } }),
  );
  expect(story.unit('new')).toMatchObject({ side: null, where: 'table' });
  const alter = (name, change) => () =>
    story.amend({ do: 'alter-unit', unit: story.unit(name).id, ...change });
  expect(alter('new', { sentry: true })).toThrow('cannot stand sentry');
  expect(alter('tank', { sentry: true })).toThrow('cannot stand sentry');
  expect(alter('tank', { fallingBack: true })).toThrow('does not fall back');
  expect(alter('tank', { name: 'Tin' })).not.toThrow();
});

test('HERO-11, HERO-1: a unit is made heroic or a sentry, and made ordinary again', () => {
  const story = table();
  const alter = (unit, change) => story.amend({ do: 'alter-unit', unit, ...change }).lines.at(-1);
  expect([alter(SQUAD, { heroic: true }), marksOf(story, 'squad')]).toEqual([
    'squad is now heroic.',
    [HEROIC_SQUAD],
  ]);
  expect([alter(SQUAD, { heroic: false }), marksOf(story, 'squad')]).toEqual([
    'squad is no longer heroic.',
    [],
  ]);
  expect([alter(MOB, { sentry: true }), isSentry(story.unit('mob'))]).toEqual([
    'mob now stands sentry.',
    true,
  ]);
  expect([alter(MOB, { sentry: false }), isSentry(story.unit('mob'))]).toEqual([
    'mob no longer stands sentry.',
    false,
  ]);
});

test('HERO-1: each model of a squad that stands sentry is a sentry of its own', () => {
  const story = table().amend(
    { do: 'add-models', unit: MOB, models: figures() },
    { do: 'alter-unit', unit: MOB, sentry: true },
  );
  expect(story.battle.units.filter(isSentry).map(({ models }) => models.length)).toEqual([1, 1, 1]);
});

test('HERO-18: a unit that is set down elsewhere leaves its combat', () => {
  const story = new Story({ red: [band('hero', [20, 24])], blue: [band('foe', [20, 20])] });
  story
    .done()
    .done()
    .assault('hero', 'foe')
    .amend({ do: 'place', unit: 0, at: { x: 5, y: 5 } });
  expect([story.unit('hero').foes, story.unit('foe').foes]).toEqual([[], []]);
  expect(story.lines).toContain('hero was moved by hand.');
});

test('HERO-14: an ability that is taken away stops working, and none is given twice', () => {
  const give = { do: 'give-ability', models: [0], gift: { ...KNACK, secret: false } };
  const story = table().amend(give);
  expect(story.unit('squad').marks).toMatchObject([{ grants: 'fleet' }]);
  expect(() => story.amend(give)).toThrow('called "Knack" already');
  story.amend({ do: 'take-ability', id: papersOf(story.battle, 'gift')[0].id });
  expect([marksOf(story, 'squad'), papersOf(story.battle, 'gift')]).toEqual([[], []]);
  expect(story.lines.at(-1)).toMatch('has lost an ability: Knack');
});

test.each([
  [false, [{ name: 'The well', x: 5, y: 6, radius: 3 }]],
  [true, []],
])(
  'HERO-16: an objective is given, judged and taken away, with a marker unless secret (%s)',
  (secret, markers) => {
    const objective = { name: 'The well', secret, task: { to: 'reach', at: { x: 5, y: 6 } } };
    const give = { do: 'give-objective', seat: 'p1', objective, units: [SQUAD] };
    const story = table().amend(give);
    const quests = () => papersOf(story.battle, 'objective');
    const [{ id, content }] = quests();
    expect([content.models, story.battle.markers]).toMatchObject([[0, 1], markers]);
    expect(() => story.amend(give)).toThrow('already');
    expect(story.amend({ do: 'judge', id, met: true }).lines.at(-1)).toMatch(
      'has met an objective',
    );
    story.amend({ do: 'take-objective', id });
    expect([quests(), story.battle.markers]).toEqual([[], []]);
  },
);

test('HERO-18: a change to the table ends a proposal, and a secret does not', () => {
  const change = { what: 'remove', unit: MOB };
  const story = table().as('p1', { type: 'propose', seat: 'p1', change, why: 'Luck' });
  expect(
    story.amend({ do: 'give-ability', models: [0], gift: KNACK }).battle.proposal,
  ).toBeTruthy();
  expect(story.amend({ do: 'marker', id: 'well', marker: WELL }).battle.proposal).toBeFalsy();
});

test('HERO-18, HERO-13: the game master ends the game for a side that is in it, and then all is over', () => {
  const story = table();
  expect(() => story.as('gm', { type: 'end-battle', winner: 2 })).toThrow('no such side');
  expect(story.as('gm', { type: 'end-battle', winner: 1 }).lines).toContain(
    'The game master ends the game.',
  );
  expect(() => story.amend({ do: 'alarm' })).toThrow('The game is over');
  expect(() =>
    story.as('p1', { type: 'attempt-feat', seat: 'p1', unit: SQUAD, text: 'Bow' }),
  ).toThrow('not being played');
});

test('HERO-13: a feat is for a living unit of one’s own, and one that is not allowed frees its player', () => {
  const story = table().amend(
    { do: 'change', change: { what: 'remove', unit: MOB } },
    unitFor(undefined, { at: { x: 5, y: 5 } }),
  );
  const attempt = (seat, unit) =>
    story.as(seat, { type: 'attempt-feat', seat, unit, text: 'Leap' });
  expect(() => attempt('p1', story.unit('new').id)).toThrow('is not yours');
  expect(() => attempt('p2', MOB)).toThrow('has been destroyed');
  attempt('p1', SQUAD).answer(false, {}, 'feat-set');
  attempt('p1', SQUAD).answer({ needed: 3 }, {}, 'feat-set');
  attempt('p2', GUARD).answer({ needed: 7, dice: 2, under: true }, {}, 'feat-set');
  expect(papersOf(story.battle, 'feat')).toHaveLength(2);
  expect(story.lines.filter((line) => line.startsWith('The feat needs'))).toEqual([
    'The feat needs 3 or more on a D6.',
    'The feat needs 7 or less on 2D6.',
  ]);
});

test('HERO-18: the last model of a unit is revived however far it is from there to open ground', () => {
  const story = table().amend({ do: 'change', change: { what: 'remove', unit: MOB } });
  const outline = rectangle(30, 0, 48, 14);
  const piece = { name: 'Rockfall', look: 'rock', height: 'solid', going: 'impassable', outline };
  story.amend({ do: 'terrain', id: 'rockfall', piece }, { do: 'revive', unit: MOB, model: 3 });
  const { x, y } = story.model('mob');
  expect([story.unit('mob').where, x < 30 || y > 14]).toEqual(['table', true]);
});

test.each([
  ['bike', 4],
  ['jetbike', 4],
  ['jump-infantry', undefined],
])(
  'HERO-18: a model of Toughness 3 that is made %s has a raised Toughness of %s',
  (type, raised) => {
    const story = table().amend({ do: 'alter-model', model: 0, type });
    expect(kitOf(story, 'squad').profile.boostedT).toBe(raised);
  },
);
