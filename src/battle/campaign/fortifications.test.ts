import { expect, test } from 'vitest';
import { extra, said, takeDefaults, zonesChosen } from '../../../test/support/briefings.ts';
import { realSetup, TablePhone } from '../../../test/support/real-table.ts';
import { trooper } from '../../../test/support/skirmish.ts';
import { times } from '../../forces/samples/recruits.ts';
import { muster } from '../lobby/muster.ts';
import { whyNoTarget } from '../shooting/targets.ts';
import { firstKit } from '../units.ts';

const given = (parameters, rest) =>
  zonesChosen({ extraRules: [extra('CORE-118', 'p1', parameters)], ...rest });

test('CORE-118: a bastion is an armour 14 building for 20 models, placed in its zone before deployment', () => {
  const red = { twenty: { models: times(20, trooper()) }, more: { models: times(21, trooper()) } };
  const game = given({ kind: 'bastion', count: 1 }, { red });
  expect(game.battle.choice).toMatchObject({ title: 'Place Bastion', side: 0 });
  game.answer({ to: { x: 20, y: 10 } });
  // It goes no further than its zone's edge.
  expect(game.models('Bastion')[0].y).toBeGreaterThanOrEqual(38.49);
  expect(firstKit(game.battle, game.unit('Bastion')).profile.armour.front).toBe(14);
  expect(() => game.act({ do: 'attach', unit: 'more', host: 'Bastion' })).toThrow(
    'holds 20 models',
  );
  expect(() => game.act({ do: 'withdraw', unit: 'Bastion' })).toThrow('it has been built there');
  game.act({ do: 'attach', unit: 'twenty', host: 'Bastion' });
  expect(game.unit('twenty').where).toBe('aboard');
});

test('CORE-118: a defence line is four sections of 4+ cover, and its gun stands beside it', () => {
  const game = given({ kind: 'defence-line', count: 1, upgrade: 'quad-gun' });
  expect(() => game.pick('Straight').answer({ x: 20, y: 10 })).toThrow('shaded area');
  game.answer({ x: 3, y: 38 }).answer({ to: { x: 60, y: 44 } });
  const { terrain } = game.battle.table;
  expect(terrain.map(({ cover }) => cover)).toEqual([4, 4, 4, 4]);
  const xs = terrain.flatMap(({ outline }) => outline.map(({ x }) => x));
  expect([Math.min(...xs), Math.max(...xs)]).toEqual([0, 22]);
  expect(game.models('Quad-gun')[0].x).toBeLessThan(11);
  // Its crew makes it a target, where an empty building is none.
  expect(whyNoTarget(game.field, game.unit('blues'), game.unit('Quad-gun'))).toBeUndefined();
});

test('CORE-118: with no kind given, the owner picks each one', () => {
  const game = given({ count: 2 }).pick('Bastion').usual();
  takeDefaults(game.pick('Landing pad'));
  expect(said(game)).toMatch(/red built Bastion[\s\S]*red built Landing pad/);
});

test('CORE-118: a fortification in a list needs no profile, and is built with its upgrade', () => {
  const unit = (name, more) => ({
    id: name.replaceAll(' ', '-'),
    name,
    points: 50,
    models: [],
    rules: [],
    ...more,
  });
  const squad = unit('Bastion Guard', { models: [trooper()] });
  const line = unit('Aegis Defence Line', {
    rules: [{ name: 'Gun emplacement with Icarus lascannon' }],
  });
  const list = { name: 'Red', units: [line, squad], specialists: [], answers: {} };
  expect(muster([{ side: 0, list }]).units.map(({ name }) => name)).toEqual(['Bastion Guard']);

  const phone = new TablePhone(realSetup([list, { ...list, units: [squad] }])).playTo(
    0,
    'movement',
  );
  expect(
    phone.battle.table.terrain.filter(({ feature }) => feature === 'defence-line'),
  ).toHaveLength(4);
  expect(phone.battle.units.at(-1)).toMatchObject({
    name: 'Icarus lascannon',
    side: 0,
    where: 'table',
  });
});
