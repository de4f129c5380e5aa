import { expect, test } from 'vitest';
import { BLANKS, clerk, realSetup, TablePhone } from '../../../test/support/real-table.ts';
import { curbsOn } from './curbs.ts';
import { momentOf } from './going-on.ts';
import { untoldMove } from './movement.ts';
import { pagesOf, settled, withNews } from './notebook.ts';
import { latestOf, storyOf } from './story.ts';
import { isCountEnough, passing, tryOut } from './trial.ts';

const profile = { ws: 4, bs: 3, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 7, save: 5 };
const rifle = { name: 'Rifle', kind: 'rapid-fire', shots: 1, range: 24, strength: 4 };

function squad(name, weapon = rifle) {
  const models = [{ name: 'Trooper', count: 4, type: 'infantry', profile, weapons: [weapon] }];
  return { name, units: [{ id: 'squad', name, slot: 'Troops', points: 80, models, rules: [] }] };
}

const [RED, BLUE] = [0, 1];
const listed = (weapon) => new TablePhone(realSetup([squad('Reds', weapon), squad('Blues')]));
const unlisted = () => new TablePhone(realSetup()).playTo(RED, 'movement');
const kill = (phone, unit) =>
  phone.enter({ type: 'wounds', unit, model: phone.battle.units[unit].models[0].id, left: 0 });

/** Red has declared a shot, and said the range. What is left to say is the cover. */
function aiming(range, weapon) {
  const phone = listed(weapon).playTo(RED, 'shooting');
  phone.answer({ do: 'shoot', unit: RED, target: BLUE });
  phone.answer(phone.option(range));
  return phone;
}

test.each([
  ['Within 12"', 8],
  ['12" to 24"', 4],
])('CLUB-13, CORE-27: told that the range is %s, it asks for %i dice to hit', (range, count) => {
  const phone = aiming(range);
  const { wanted } = tryOut(phone.attempt(phone.answering(phone.option('None'))));
  expect(wanted).toMatchObject({ purpose: 'hit', count, roll: { needed: 4 } });
});

test('CLUB-14, CORE-22: an attack takes real dice a handful at a time, and saves on the cover that was told', () => {
  const phone = aiming('12" to 24"');
  const action = phone.answering(phone.option('4+'));
  const next = (dice) => tryOut(phone.attempt(action, dice)).wanted;
  const hit = passing(next({}), 3);
  expect(next({ hit })).toMatchObject({ purpose: 'wound', count: 3, roll: { needed: 4 } });
  const wound = [4, 3, 6];
  expect(next({ hit, wound })).toMatchObject({ purpose: 'save', count: 2, roll: { needed: 4 } });

  expect(() => phone.enter(action, { hit, wound })).toThrow('A d6 is needed for "save"');
  expect(() => phone.enter(action, { hit, wound, save: [4, 3, 1] })).toThrow('Too many dice');
  phone.enter(action, { hit, wound, save: [4, 3] });

  expect(phone.battle.units[BLUE].models).toHaveLength(3);
  const { lines } = storyOf(phone.battle, phone.book.notes).at(-1);
  // A count of passes is never shown as if its faces had been rolled.
  expect(lines.flatMap(({ dice }) => (dice ? [dice] : []))).toEqual([[], wound, [4, 3]]);
});

test.each([
  [[], true],
  [['gets-hot'], false],
])('CORE-36: with the traits %j, a count of hits is enough: %s', (traits, enough) => {
  const phone = aiming('12" to 24"', { ...rifle, traits });
  const attempt = phone.attempt(phone.answering(phone.option('None')));
  expect(isCountEnough(attempt, tryOut(attempt).wanted)).toBe(enough);
});

test('CLUB-13, CORE-27: a move is asked about only until it has been told, and then limits the shot', () => {
  const phone = listed().playTo(RED, 'shooting');
  const untold = () => untoldMove(phone.field, 'shoot', ...phone.battle.units);
  expect(untold()).toMatchObject({ unit: { id: RED }, inches: [6] });
  phone.enter({ type: 'moved', unit: RED, inches: 6 });
  expect(untold()).toBeUndefined();
  phone.answer({ do: 'shoot', unit: RED, target: BLUE });
  phone.answer(phone.option('12" to 24"'));
  expect(storyOf(phone.battle, phone.book.notes).at(-1).gist).toBe('Reds had nothing in range.');
});

test('CLUB-13, CORE-52: casualties that are entered without their dice still call for a Morale check', () => {
  const phone = listed().playTo(RED, 'shooting');
  kill(phone, BLUE);
  const onward = phone.attempt({ type: 'go-on', from: momentOf(phone.battle) });
  expect(tryOut(onward).wanted).toMatchObject({
    purpose: 'leadership',
    count: 2,
    roll: { unit: BLUE },
  });
});

test('CLUB-13, CORE-47: a combat that the players rolled is not fought again, but is judged', () => {
  const phone = listed().playTo(RED, 'assault');
  phone.enter({ type: 'in-combat', unit: RED, foe: BLUE, is: true });
  kill(phone, BLUE);
  kill(phone, BLUE);
  kill(phone, RED);
  phone.goOn(false, { leadership: [3, 3] });
  const said = storyOf(phone.battle, phone.book.notes)
    .at(-1)
    .lines.map(({ text }) => text);
  expect(said.join(' ')).toContain('6 against Ld 6, passed');
  expect(phone.battle.units.map(({ models }) => models.length)).toEqual([3, 2]);
});

test('CORE-23: what a pinned unit may not do is listed, and what it never could is not', () => {
  const phone = unlisted();
  const curbs = () => curbsOn(phone.field, phone.battle.units[0]).map(({ deed }) => deed);
  expect(curbs()).toEqual([]);
  phone.enter({ type: 'gone-to-ground', unit: 0, is: true });
  expect(curbs()).toEqual(['move', 'run', 'shoot', 'assault']);
});

test('CLUB-13, CORE-102: with no lists, kill points are counted from the units that were entered as lost', () => {
  const phone = new TablePhone(realSetup(undefined, { settings: { turns: 1 } })).playTo(
    RED,
    'movement',
  );
  phone.enter({ type: 'lost', unit: 3 });
  while (!phone.battle.result) phone.goOn(true);
  expect(phone.battle.result).toMatchObject({ winner: RED, score: [1, 0] });
});

test('CLUB-14: an undo goes back through a result and a question, and can be played on from', () => {
  const phone = new TablePhone(realSetup());
  phone.goOn();
  const asked = structuredClone(phone.battle);
  const before = phone.book.notes.length;
  phone.playTo(RED, 'movement');
  for (const unit of [2, 3]) phone.enter({ type: 'lost', unit });
  expect(phone.battle.result.winner).toBe(RED);

  phone.enter({ type: 'undo', plays: phone.book.notes.length - before });

  expect(phone.battle).toEqual(asked);
  expect(() => phone.enter({ type: 'undo', plays: 2 })).toThrow('not that much to undo');
  expect(phone.playTo(BLUE, 'assault').battle.result).toBeNull();
});

test('CLUB-13: what makes no sense is refused, and leaves no note', () => {
  const phone = unlisted();
  const { book } = phone;
  const refused = (action) => expect(() => phone.enter(action));
  refused({ type: 'wounds', unit: 0, model: 0, left: 0 }).toThrow('no Wounds to count');
  refused({ type: 'lost', unit: 9 }).toThrow('no such unit');
  refused({ type: 'in-combat', unit: 0, foe: 1, is: true }).toThrow('no enemy');
  refused({ type: 'go-on', from: 'playing:1:0:assault' }).toThrow('moved on');
  refused({ type: 'fact', id: 'anything' }).toThrow('cannot happen');
  refused({ type: 'move-marker', id: 'none', to: { x: 1, y: 1 } }).toThrow('no such marker');
  expect(phone.book).toBe(book);
  expect(() => new TablePhone(realSetup([BLANKS, BLANKS], { table: {} }))).toThrow('real table');
});

/** Two phones that parted in turn 1, and the clash that this one finds. */
function clashOf(mine, theirs) {
  const [here, there] = [unlisted(), unlisted()];
  const journal = [...here.book.journal, ...here.book.notes];
  for (const phone of [here, there]) phone.book = { journal, notes: [] };
  here.enter(mine);
  there.enter(theirs);
  const book = withNews(clerk, here.book, there.book.notes, 'Another phone made an entry first.');
  return (how) => {
    here.book = settled(clerk, book, how);
    return (
      here.book &&
      here.battle.units.filter(({ where }) => where === 'destroyed').map(({ id }) => id)
    );
  };
}

test("CLUB-14: a clash is settled by keeping either phone's entries, or both", () => {
  const lostAfter = clashOf({ type: 'lost', unit: 1 }, { type: 'lost', unit: 3 });
  expect(['mine', 'theirs', 'both'].map(lostAfter)).toEqual([[1], [3], [1, 3]]);
});

test('CLUB-14: the same thing entered on both phones cannot be kept twice', () => {
  const endTurn = { type: 'go-on', from: 'playing:1:0:movement', endTurn: true };
  expect(clashOf(endTurn, endTurn)('both')).toBeUndefined();
});

test('CLUB-14: an attack on each phone can both be kept, each with its own answers', () => {
  const pair = {
    name: 'Reds',
    units: [...squad('Reds').units, { ...squad('Others').units[0], id: 'others' }],
  };
  const [here, there] = [0, 1].map(() =>
    new TablePhone(realSetup([pair, squad('Blues')])).playTo(RED, 'shooting'),
  );
  const journal = [...here.book.journal, ...here.book.notes];
  for (const [unit, phone] of [here, there].entries()) {
    phone.book = { journal, notes: [] };
    phone.answer({ do: 'shoot', unit, target: 2 });
    phone.answer(phone.option('12" to 24"'));
    phone.answer(phone.option('None'), { hit: [6, 1, 1, 1], wound: [6], save: [1] });
  }
  here.book = settled(clerk, withNews(clerk, here.book, there.book.notes, 'A clash.'), 'both');
  expect(here.battle.units[2].models).toHaveLength(2);
});

test('CLUB-14: a model slain by a slip comes back, later entries stand, and no morale check is due', () => {
  const phone = listed().playTo(RED, 'shooting');
  kill(phone, BLUE);
  kill(phone, RED);
  const back = { type: 'restored', unit: BLUE, model: phone.battle.units[BLUE].fallen[0].id };
  phone.enter(back);
  expect(phone.battle.units.map(({ models }) => models.length)).toEqual([3, 4]);
  expect(phone.battle.units[BLUE].losses).toEqual({ melee: 0, other: 0 });
  expect(() => phone.enter(back)).toThrow('no such model to bring back');
});

const playOf = (...events) => ({ entries: events.map((event) => ({ event, turn: 1 })) });

test.each([
  [{ type: 'phase-began', phase: 'shooting' }, 'On to the shooting phase.'],
  [{ type: 'set-up-began' }, 'Set-up began.'],
  [{ type: 'ready', seat: 'p2' }, 'Blue was ready.'],
  [{ type: 'refitted', unit: RED }, 'Reds changed weapons.'],
  [{ type: 'renamed', unit: RED, name: 'Lads' }, 'A unit was named Lads.'],
  [{ type: 'asked', choice: { title: 'Who?' } }, 'Asked: Who?'],
  [{ type: 'sent', unit: RED }, 'Reds was picked up.'],
  [{ type: 'unready' }, 'An entry was made.'],
  [{ type: 'answered', answer: 1 }, 'A question was answered.'],
])('CLUB-14: an entry with no line in the log can still be told apart: %o', (event, gist) => {
  expect(storyOf(listed().battle, [playOf(event)])).toMatchObject([{ gist, isDeployment: false }]);
});

test('CLUB-14: an answer is told with its question, and goes on from the entry that raised it', () => {
  const cover = { type: 'pick', title: 'Cover?', options: [{ value: 4, label: 'Ruins' }] };
  const asked = (choice) => ({ type: 'asked', choice });
  const answered = (answer) => ({ type: 'answered', answer });
  const story = storyOf(listed().battle, [
    playOf({ type: 'set-up-began' }),
    playOf(asked(cover)),
    playOf(answered(4), asked({ type: 'number', title: 'Models hit' })),
    playOf(answered(3), asked({ type: 'point', title: 'Place it' })),
    playOf(answered({ x: 1, y: 1 })),
  ]);
  const gists = ['Asked: Cover?', 'Cover? Ruins.', 'Models hit: 3.', 'Place it: Done.'];
  expect(latestOf(story).map(({ gist }) => gist)).toEqual(gists);
  expect(latestOf(story.slice(2))).toHaveLength(3);
});

test('CORE-3: a scatter is told with its heading and distance, and where it left a marker', () => {
  const { battle } = listed();
  const roll = { type: 'rolled', dice: [3], what: 'scatter', result: '3"', heading: 90, inches: 3 };
  const marker = { id: 'm', x: 4, y: 5 };
  const scatterOf = (...events) => storyOf(battle, [playOf(...events)])[0].scatter;
  const plain = { ...roll, heading: undefined };
  expect(scatterOf(roll, { type: 'marker-set', marker }, plain)).toEqual({
    heading: 90,
    inches: 3,
    to: marker,
  });
  expect(scatterOf(roll, plain)).toEqual({ heading: 90, inches: 3 });
  expect([scatterOf(plain), scatterOf({ ...roll, inches: 0 })]).toEqual([undefined, undefined]);
});

test.each([
  [8, 4, 'hit'],
  [6, 1, 'hit'],
  [6, 7, 'hit'],
  [6, 4, 'hit again'],
])(
  'CLUB-14: a count of passes will not do for a d%i that needs %i to %s',
  (sides, needed, purpose) => {
    expect(isCountEnough(null, { purpose, sides, count: 2, roll: { needed } })).toBe(false);
  },
);

test('CLUB-14: news that holds no play is taken in under the notes, and any other waits for the club’s answer', () => {
  const phone = unlisted();
  const journal = pagesOf(phone.book);
  phone.book = { journal, notes: [] };
  phone.goOn();
  const [note] = phone.book.notes;
  expect(withNews(clerk, { journal, notes: [] }, [note])).toEqual({
    journal: [...journal, note],
    notes: [],
  });
  expect(withNews(clerk, phone.book, [])).toEqual(phone.book);
  expect(withNews(clerk, phone.book, [note])).toBe(phone.book);
  expect(settled(clerk, withNews(clerk, phone.book, [], 'refused'), 'mine')).toBeUndefined();
});

test('CLUB-13: a side needs units to begin, and only one of them commands it', () => {
  expect(() => new TablePhone(realSetup([[BLANKS[0], BLANKS[0]], BLANKS]))).toThrow(
    'only one commander',
  );
  const sides = [
    { blanks: BLANKS, seats: [{ founder: true }] },
    { name: 'Blue', seats: [{}] },
  ];
  expect(() => new TablePhone(realSetup([], { sides })).goOn()).toThrow('Blue has no units');
});

test('CORE-103: a unit with no list is one model that costs nothing, in the slot that was told', () => {
  const [chief, troops] = unlisted().battle.units;
  expect(chief).toMatchObject({ slot: 'HQ', points: 0, models: [{ wounds: 1 }] });
  expect(troops.slot).toBe('Troops');
});
