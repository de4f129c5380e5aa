import { expect, test } from 'vitest';
import { blowsOf, nerveTestsOf, padded } from '../../../test/support/brawl.ts';
import { drill, hero, rifle, said, squad, tank } from '../../../test/support/footwork.ts';
import { ann, annsBattle, bob, cy, olive } from '../../../test/support/lobby.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { carbine, enter, REAL } from '../../../test/support/strike-force.ts';
import { walker } from '../../forces/samples/recruits.ts';
import { momentOf } from './going-on.ts';
import { untoldMove } from './movement.ts';

const [BLUES, FOES] = [{ models: trooper() }, { models: squad(4, 'fearless') }];
const real = (red, more) => drill(red, { ...REAL, blue: { foes: FOES, blues: BLUES }, ...more });
const reds = { models: squad(4, 'fearless') };
const last = (game) => said(game).at(-1);

/** Enters something about a unit, with other units and its first model by name too. */
function say(game, type, name, { foe, host, ...rest } = {}, dice = {}) {
  const [unit, model] = [game.unit(name).id, game.models(name)[0]?.id];
  const others = { foe: foe && game.unit(foe).id, host: host && game.unit(host).id };
  return enter(game, { type, unit, model, ...others, ...rest }, dice);
}

test('CLUB-13: only those at a real table may enter things, from turn 1 to the end', () => {
  const lost = (game, person) => () => game.run(person, 'lost', { unit: 0 });
  expect(lost(annsBattle(), ann)).toThrow('for a real table only');
  const game = annsBattle({ table: { real: true } });
  expect(lost(game, cy)).toThrow('for the players to do');
  expect(lost(game, ann)).toThrow('must wait for the first turn');
  expect(lost(game, olive)).toThrow('must wait for the first turn');
  expect(lost(game.begin(), ann)).toThrow('Answer the question first');
  game.run(bob, 'concede', { seat: 'p2' });
  expect(lost(game, ann)).toThrow('The battle is over');
});

test.each([
  ['wounds', 'reds', { left: 2 }, 'has only 1 to begin with'],
  ['wounds', 'reds', { left: 1 }, 'entered already'],
  ['damage', 'reds', { damage: 'shaken' }, 'is not a vehicle'],
  ['falling-back', 'tank', { is: true }, 'Vehicles never fall back'],
  ['falling-back', 'reds', { is: false }, 'entered already'],
  ['gone-to-ground', 'reds', { is: false }, 'entered already'],
  ['gone-to-ground', 'tank', { is: true }, 'tank'],
  ['in-combat', 'reds', { foe: 'foes', is: false }, 'entered already'],
  ['bloodless', 'reds', {}, 'is not fighting now'],
  ['joined', 'chief', {}, 'entered already'],
  ['joined', 'chief', { host: 'tank' }, 'chief cannot join tank'],
  ['lost', 'dead', {}, 'dead has been destroyed'],
])('CLUB-13: "%s" of %s is refused with %o', (type, unit, more, words) => {
  const dead = { models: trooper(), destroyed: true };
  const game = real({ reds, dead, tank: { models: tank() }, chief: { models: hero() } });
  expect(() => say(game, type, unit, more)).toThrow(words);
});

test('CORE-53: a unit that is said to fall back leaves its combat, and gets up', () => {
  const down = { models: squad(2), marks: ['gone-to-ground'], foes: ['foes'] };
  const game = say(real({ down }), 'falling-back', 'down', { is: true });
  expect(game.unit('down')).toMatchObject({ fallingBack: true, foes: [], marks: [] });
  expect(last(say(game, 'falling-back', 'down', { is: false }))).toBe('down regrouped.');
});

test('CORE-23: a unit may be said to go to ground, and to get up', () => {
  const game = say(real({ down: { models: squad(2) } }), 'gone-to-ground', 'down', { is: true });
  expect(game.marks('down')).toEqual(['gone-to-ground']);
  expect(last(say(game, 'gone-to-ground', 'down', { is: false }))).toBe('down got up.');
  expect(game.marks('down')).toEqual([]);
});

test('CORE-40: units may be said to be in combat, and out of it', () => {
  const game = say(real({ reds }), 'in-combat', 'reds', { foe: 'foes', is: true });
  expect(last(game)).toBe('reds made contact with foes.');
  expect(() => say(game, 'bloodless', 'reds')).toThrow('is not fighting now');
  say(game, 'in-combat', 'reds', { foe: 'foes', is: false });
  expect([last(game), game.unit('foes').foes]).toEqual(['reds is out of combat with foes.', []]);
});

test('CLUB-13: a combat in which nobody was hurt is a tie, and is not rolled again', () => {
  const locked = { ...reds, foes: ['foes'] };
  const game = real({ locked, spare: BLUES }, { phase: 'assault' });
  expect(() => say(game, 'bloodless', 'spare')).toThrow('is not fighting now');
  expect(last(say(game, 'bloodless', 'locked'))).toMatch('had its combat rolled by the players');
  game.done();
  expect([game.battle.active, game.unit('locked').foes.length]).toEqual([1, 1]);
});

test.each([
  [0, 'reds did not move.', false],
  [1, 'reds moved up to 1".', true],
])('CORE-8: a move of %i" is told once', (inches, line, moved) => {
  const game = say(real({ reds }), 'moved', 'reds', { inches });
  expect([last(game), game.marks('reds').includes('moved')]).toEqual([line, moved]);
  expect(() => say(game, 'moved', 'reds', { inches })).toThrow('entered already');
});

test('CORE-56: a character may be said to join a squad, and to leave it', () => {
  const game = say(real({ reds, chief: { models: hero() } }), 'joined', 'chief', { host: 'reds' });
  expect(game.unit('chief').where).toBe('joined');
  expect(say(game, 'joined', 'chief').unit('chief').where).toBe('table');
});

test.each([
  ['reds', 'reds'],
  ['foes', 'foes'],
  ['Spare', 'Spare (2)'],
])('CLUB-13: a unit that is renamed %s is %s, unlike any of its side', (name, becomes) => {
  const game = say(real({ reds, spare: BLUES }), 'rename-unit', 'reds', { name });
  expect(game.battle.units[0].name).toBe(becomes);
});

test('CORE-64: damage that is entered takes effect', () => {
  const game = real({ tank: { models: tank() }, other: { models: tank() }, reds });
  say(game, 'damage', 'tank', { damage: 'stunned' });
  expect([game.marks('tank'), said(game)]).toEqual([
    expect.arrayContaining(['stunned']),
    expect.arrayContaining(['tank was stunned.']),
  ]);
  say(say(game, 'damage', 'tank', { damage: 'wrecked' }), 'lost', 'other');
  expect(said(game)).not.toContain('tank was wrecked.');
  expect([game.unit('tank').where, game.unit('other').where]).toEqual(['destroyed', 'destroyed']);
});

test('CLUB-13: a unit is gone once its last Wound is entered, or it is said to have fled', () => {
  const game = say(real({ reds, chief: { models: hero() }, spare: BLUES }), 'wounds', 'chief', {
    left: 1,
  });
  expect(last(game)).toBe('Trooper of chief has 1 Wound left.');
  expect(say(game, 'wounds', 'chief', { left: 0 }).unit('chief').where).toBe('destroyed');
  expect(say(game, 'lost', 'reds', { fled: true }).unit('reds').fled).toBeTruthy();
});

test('CLUB-13: a marker on the diagram may be moved anywhere on the table', () => {
  const markers = [{ id: 'hill', name: 'The hill', x: 5, y: 5, radius: 1 }];
  const game = real({ reds }, { markers });
  const moveTo = (x, y, id = 'hill') => enter(game, { type: 'move-marker', id, to: { x, y } });
  for (const [x, y] of [
    [-0.5, 5],
    [72.5, 5],
    [5, -0.5],
    [5, 48.5],
  ])
    expect(() => moveTo(x, y)).toThrow('The hill must be on the table');
  expect(() => moveTo(1, 1, 'dale')).toThrow('no such marker');
  expect(moveTo(0, 0).battle.markers).toMatchObject([{ x: 0, y: 0 }]);
  expect(moveTo(72, 48).battle.markers).toMatchObject([{ x: 72, y: 48 }]);
  expect(last(game)).toBe('The hill was moved on the diagram.');
});

test('CLUB-13: ending the turn passes the phases that are left of it', () => {
  const game = real({ reds: { models: squad(2, rifle) } });
  enter(game, { type: 'go-on', from: momentOf(game.battle), endTurn: true });
  expect(game.battle).toMatchObject({ active: 1, phase: 'movement' });
});

test.each([
  ['shoot', { models: tank(rifle) }, BLUES, ['ours', [6, 12]]],
  ['shoot', { models: tank(rifle), marks: ['immobilised'] }, BLUES, undefined],
  ['shoot', { models: trooper({}, rifle) }, BLUES, ['ours', [6]]],
  ['shoot', { models: trooper({}, rifle), marks: ['moved'] }, BLUES, undefined],
  ['shoot', { models: trooper({}, rifle, 'relentless') }, { models: tank() }, undefined],
  [
    'shoot',
    { models: trooper({}, carbine) },
    { models: tank('skimmer', 'fast') },
    ['theirs', [6, 12, 24]],
  ],
  ['assault', { models: trooper({}, rifle) }, BLUES, undefined],
  ['assault', BLUES, { models: tank() }, ['theirs', [6, 12]]],
])(
  'CORE-60, CORE-65: a move is asked about only if it would change the attack (%#)',
  (deed, ours, theirs, asked) => {
    const game = real({ ours }, { blue: { theirs } });
    const untold = untoldMove(game.field, deed, game.unit('ours'), game.unit('theirs'));
    expect(untold && [untold.unit.name, untold.inches]).toEqual(asked);
  },
);

test('CLUB-14: a model that is brought back is logged, and takes back its Wound from the combat’s result', () => {
  const game = real({ locked: { ...reds, foes: ['foes'] }, spare: BLUES }, { phase: 'assault' });
  const [{ id: model }] = game.models('locked');
  say(say(game, 'wounds', 'locked', { left: 0 }), 'restored', 'locked', { model });
  expect(said(game).at(-1)).toMatch(/^locked .*back/);
  // A tie, so that nobody takes wounds for No Retreat.
  expect(game.done().models('locked')).toHaveLength(4);
});

test('CORE-47: losses in one combat do not count in the next', () => {
  const game = real({ locked: { ...reds, foes: ['foes'] }, spare: BLUES }, { phase: 'assault' });
  say(game, 'wounds', 'locked', { left: 0 });
  say(game, 'wounds', 'foes', { left: 0 }).done();
  expect([game.battle.active, game.unit('locked').losses]).toEqual([1, { melee: 0, other: 0 }]);
});

test('CORE-67: each damage result that is entered for a walker counts as a wound in its combat', () => {
  const strider = walker('Strider', 90, [3, 3, 4, 12, 12, 10, 4, 1]);
  const fought = (...results) => {
    const red = { strider: { models: strider, foes: ['foes'] }, spare: BLUES };
    const game = real(red, { phase: 'assault' });
    say(game, 'wounds', 'foes', { left: 0 });
    for (const damage of results) say(game, 'damage', 'strider', { damage });
    return nerveTestsOf(game.done(padded({}, 6)), 'foes');
  };
  expect(fought()).toEqual(['passed automatically']);
  expect(fought('shaken')).toEqual([]);
});

test('CLUB-13: a combat that the players rolled is not rolled again when the one unit hurt is wiped out', () => {
  const red = { doomed: { ...BLUES, foes: ['foes'] }, locked: { ...reds, foes: ['foes'] } };
  const game = real({ ...red, spare: BLUES }, { phase: 'assault' });
  say(game, 'lost', 'doomed').done(padded({}, 6));
  expect([game.battle.active, blowsOf(game, 'locked')]).toEqual([1, []]);
});

test('CLUB-13, CORE-47: the Wounds of a unit that is entered as wiped out count in its own combat', () => {
  const red = {
    doomed: { models: squad(3), foes: ['foes'] },
    locked: { ...reds, foes: ['foes'] },
    apart: { ...reds, foes: ['blues'] },
    spare: BLUES,
  };
  const game = real(red, { phase: 'assault' });
  say(say(game, 'wounds', 'foes', { left: 0 }), 'lost', 'doomed');
  say(game, 'bloodless', 'apart').done(padded({}, 6));
  expect(said(game).filter((line) => /combat (was|by)/.test(line))).toEqual([
    'blue won the combat by 2.',
    'The combat was a tie.',
  ]);
  expect(nerveTestsOf(game, 'locked')).toEqual(['passed automatically']);
});

test('CLUB-13, CORE-47: a character who outlives a squad loses the combat by its Wounds', () => {
  const red = {
    doomed: { models: squad(3), foes: ['foes'] },
    chief: { models: hero('fearless'), joins: 'doomed' },
    spare: BLUES,
  };
  const game = real(red, { phase: 'assault' });
  say(say(game, 'wounds', 'chief', { left: 1 }), 'lost', 'doomed').done(padded({}, 6));
  expect(said(game)).toContain('blue won the combat by 4.');
});

test('CLUB-13, CORE-47: units wiped out on both sides all count for those who fight on', () => {
  const red = {
    doomed: { models: squad(3), foes: ['blues'] },
    locked: { ...reds, foes: ['foes', 'blues'] },
    spare: BLUES,
  };
  const game = real(red, { phase: 'assault' });
  say(say(game, 'lost', 'doomed'), 'lost', 'blues').done(padded({}, 6));
  expect(said(game)).toContain('blue won the combat by 2.');
});
