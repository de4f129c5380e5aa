import { expect, test } from 'vitest';
import {
  extra,
  feature,
  said,
  takeDefaults,
  zonesChosen,
} from '../../../test/support/briefings.ts';
import {
  away,
  fire,
  firingRange,
  gun,
  gunner,
  hull,
  rollsOf,
  woundsOf,
} from '../../../test/support/firing-range.ts';
import { drill, rifle } from '../../../test/support/footwork.ts';
import { skirmish, trooper } from '../../../test/support/skirmish.ts';
import { bulletins, facts, offer, order, REAL, tell } from '../../../test/support/strike-force.ts';
import { times } from '../../forces/samples/recruits.ts';
import { factsOf } from '../companion/commands.ts';

const DUCKED = { id: 'gone-to-ground', until: 'next-turn-end', value: 1 };
const spare = (at) => ({ models: trooper(), at });

test.each([
  [22.5, 2],
  [25, 3],
])('CORE-118: gone to ground behind a defence line at y = %d, a unit saves on %i+', (y, needed) => {
  const target = { models: trooper({ save: undefined }), marks: [DUCKED] };
  const game = firingRange(gunner(gun()), target, { terrain: [feature('defence-line', [20, y])] });
  fire(game, { hit: [4], wound: [4], save: [2] });
  expect(rollsOf(game, 'CORE-20')[0].needed).toBe(needed);
});

test.each([
  ['shielded-pad', { save: [4] }, [1]],
  ['unfurled-pad', {}, []],
])('CORE-118: on a %s, a shot that ignores armour and cover meets %j', (state, save, left) => {
  const terrain = [feature('landing-pad', [20, 20], 6, { feature: state })];
  const game = firingRange(gunner(gun({ ap: 1 })), trooper(), { terrain });
  expect(woundsOf(fire(game, { hit: [4], wound: [4], ...save }))).toEqual(left);
});

test('CORE-118: a unit on a pad unfurls it, and a deep strike onto it then does not scatter', () => {
  const game = skirmish({
    turn: 5,
    terrain: [feature('landing-pad', [30, 20], 10)],
    red: {
      crew: spare([27, 17]),
      first: { models: trooper({}, 'deep-strike'), reserve: 'deep-strike' },
      second: { models: trooper({}, 'deep-strike'), reserve: 'deep-strike' },
    },
    blue: { blues: spare([70, 2]) },
  });
  game.move('first', [33, 23], { scatter: [1] });
  game.act({ do: 'special', unit: 'crew', id: 'switch-pad' }).move('second', [30, 20]);
  expect(game.models('second')[0]).toMatchObject({ x: 30, y: 20 });
});

test('CORE-119: within 2" of an ammunition dump 1s to hit are re-rolled, and no other misses', () => {
  const [x, y] = away(10);
  const by = (inches) =>
    firingRange(gunner(gun({ shots: 2 })), trooper(), {
      terrain: [feature('ammunition-dump', [x + 1.5 + inches, y])],
    });
  const near = fire(by(1.9), { hit: [1, 2], 'hit again': [4], wound: [1] });
  expect(rollsOf(near, 'CORE-18')[0]).toMatchObject({
    result: '1 hit',
    why: [{ rule: 'CORE-119' }],
  });
  expect(rollsOf(fire(by(2.1), { hit: [1, 2] }), 'CORE-18')[0].result).toBe('0 hits');
});

test.each([
  [32, { 'reserves again': [4] }, true],
  [34, {}, false],
])(
  'CORE-119: with a unit at x = %i and a comms relay at 30, a failed reserve roll has %j',
  (x, again, arrives) => {
    const game = skirmish({
      turn: 2,
      terrain: [feature('comms-relay', [30, 40])],
      red: { crew: spare([x, 40]), late: { models: trooper(), reserve: 'edge' } },
      blue: { blues: spare([70, 2]) },
      dice: { reserves: [3], ...again },
    });
    expect(game.marks('late').includes('arriving')).toBe(arrives);
  },
);

test.each([
  ['Imperial Guard', {}, false],
  ['Orks', { leadership: [6, 6] }, true],
])('CORE-119: by a statue, whether %s can be pinned', (army, nerve, pinned) => {
  const game = firingRange(gunner(gun({ ap: 1 }, 'pinning')), trooper({ w: 2 }), {
    armies: { blue: army },
    terrain: [feature('statue', [20, 17])],
  });
  fire(game, { hit: [4], wound: [4], ...nerve });
  expect(game.marks('target').includes('gone-to-ground')).toBe(pinned);
});

test('CORE-119: at a real table the players say who is by a dump, and are reminded to', () => {
  const game = firingRange(gunner(gun()), trooper(), {
    phase: 'movement',
    table: { real: true },
    terrain: [feature('ammunition-dump', [5, 5])],
  });
  const { field } = game;
  expect(field.rules.on.bulletins.flatMap((rule) => rule.bulletins(field) ?? [])).toContainEqual(
    expect.objectContaining({ rule: 'CORE-119', reminder: true }),
  );
  const near = factsOf(field).find(({ unit, label }) => unit === 0 && label === 'Within 2"');
  game.command({ type: 'fact', id: near.id }, {}, 'p1');
  const clash = { unit: game.unit('firers'), model: game.models('firers')[0], melee: false };
  const dump = field.rules.on.attack.find(({ name }) => name === 'Ammunition dump');
  expect(dump.attack(game.field, clash)).toEqual({ edges: ['ones-again'] });
});

const landing = () =>
  skirmish({
    turn: 5,
    red: {
      drop: { models: trooper({ w: 2 }, 'deep-strike'), reserve: 'deep-strike' },
      old: spare([22, 30]),
    },
    blue: { flak: { models: gunner(gun({}, 'interceptor')), at: [20, 20] } },
  })
    .move('drop', [20, 30], { scatter: [1] })
    .done();
const toBluesShooting = (game) => {
  while (game.battle.active === 0 || game.battle.phase === 'movement') game.done();
  return game;
};

test('CORE-119: an interceptor fires at a unit that has just arrived, and gives up its next shot', () => {
  const game = landing();
  expect(game.battle.choice.options.map(({ label }) => label)).toEqual(['drop', 'Hold fire']);
  expect(woundsOf(game.pick('drop', { hit: [4], wound: [4], save: [3] }), 'drop')).toEqual([1]);
  expect(toBluesShooting(game).whyNot('flak', 'shoot', 'old').message).toMatch(
    /no weapon that can fire/,
  );
  expect(
    toBluesShooting(landing().pick('Hold fire')).whyNot('flak', 'shoot', 'old'),
  ).toBeUndefined();
});

test.each([
  [6, {}, 0],
  [5, { hit: [1] }, 1],
])('CORE-119: a %i to Deny the Witch, against a shooting power', (deny, shots, volleys) => {
  const psyker = trooper({}, gun({}, 'psychic'), 'psyker');
  const game = firingRange(psyker, trooper(), { extraRules: [extra('CORE-119')] });
  fire(game, { psychic: [3, 3], deny: [deny], ...shots });
  expect(rollsOf(game, 'CORE-18')).toHaveLength(volleys);
});

test('CORE-119: the caster of any other power says whom it targets, and that unit may deny it', () => {
  const game = firingRange(trooper({}, 'psyker'), trooper(), { extraRules: [extra('CORE-119')] });
  game.act({ do: 'special', unit: 'firers', id: 'psychic-test' }, { psychic: [3, 3] });
  expect(said(game.pick('target', { deny: [6] }))).toMatch(/to deny the witch: it is cancelled/);
});

test.each([
  [
    [
      [20, 20],
      [20, 17.5],
    ],
    2,
  ],
  [
    [
      [20, 20],
      [20, 17.5],
      [20, 15],
    ],
    3,
  ],
])(
  'TABLE-23: a defence line’s +2 is for a unit with at least half its models by it: %j',
  (at, needed) => {
    const target = { models: times(at.length, trooper({ save: undefined })), at, marks: [DUCKED] };
    const terrain = [feature('defence-line', [20, 22.5])];
    const game = fire(firingRange(gunner(gun()), target, { terrain }), {
      hit: [4],
      wound: [4],
      save: [6],
    });
    expect(rollsOf(game, 'CORE-20')[0].needed).toBe(needed);
  },
);

const PAD = [feature('landing-pad', [20, 20], 10)];
const padOffer = (game, name) => offer(game, name, 'switch-pad')?.label;

test('TABLE-23: a pad is switched in the Movement phase, by a free unit on it that is no vehicle', () => {
  const red = {
    crew: spare([17, 17]),
    tank: { models: hull(), at: [22, 22] },
    locked: { ...spare([17, 23]), foes: ['foe'] },
    away: spare([40, 40]),
  };
  const on = (phase) => drill(red, { phase, terrain: PAD, blue: { foe: spare([16, 23]) } });
  expect(Object.keys(red).map((name) => padOffer(on('movement'), name))).toEqual([
    'Unfurl the pad',
    undefined,
    undefined,
    undefined,
  ]);
  expect(padOffer(on('assault'), 'crew')).toBeUndefined();
  expect(said(order(on('movement'), 'crew', 'switch-pad', {}))).toMatch(
    'Landing pad is now unfurled.',
  );
});

test('TABLE-23: a pad’s owner says how it starts', () => {
  const game = takeDefaults(
    zonesChosen({ extraRules: [extra('CORE-118', 'p1', { kind: 'landing-pad' })] }),
  );
  game.done().done().pick('Yes');
  expect(game.battle.table.terrain).toMatchObject([{ feature: 'unfurled-pad' }]);
});

test('TABLE-23: a vehicle on a shielded pad takes its 4+ as cover', () => {
  const shot = (terrain, more) =>
    fire(firingRange(gunner(gun({ s: 10 })), hull(), { terrain }), {
      hit: [4],
      penetration: [6],
      ...more,
    });
  expect(shot(PAD, { save: [4] }).marks('target')).toEqual([]);
  expect(shot(PAD, { save: [3], damage: [1] }).marks('target')).toContain('shaken');
});

test('TABLE-23: an army that the matrix does not know is Fearless by a statue if it says that it is Imperial', () => {
  const isSteady = (answer) => {
    const game = zonesChosen({ terrain: [feature('statue', [5, 24])] })
      .done()
      .done()
      .pick(answer);
    return '_imperial:0' in game.battle.tallies;
  };
  expect([isSteady('Yes'), isSteady('No')]).toEqual([true, false]);
});

test('TABLE-23: at a real table the players are reminded in the Movement phase to mark who is by a work', () => {
  const terrain = [feature('statue', [5, 5]), ...PAD];
  const at = (phase, table = REAL) =>
    drill({ reds: { models: trooper({}, rifle), at: [9, 40] } }, { phase, terrain, ...table });
  expect(
    [at('movement'), at('shooting'), at('movement', {})].map((game) =>
      bulletins(game).includes('Mark below'),
    ),
  ).toEqual([true, false, false]);
  const game = tell(at('movement'), 'Statue: Within 2"');
  expect(facts(game)).toContain('Landing pad: On it');
  expect(game.marks('reds')).toHaveLength(1);
  expect(tell(game, 'Statue: Away').marks('reds')).toEqual([]);
});
