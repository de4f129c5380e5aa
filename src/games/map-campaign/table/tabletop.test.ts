import { expect, test } from 'vitest';
import { playSoundly } from '../../../../test/support/bot-games.ts';
import { sectorBattle } from '../../../../test/support/sector-battle.ts';
import { trooper } from '../../../../test/support/skirmish.ts';
import { termsOf } from '../../../battle/lobby/founding.ts';
import { tableReportOf } from '../../../battle/table-report.ts';
import { Bout } from '../../../bots/battle/bout.ts';
import { times } from '../../../forces/samples/recruits.ts';
import { REGISTRY } from '../../battle.ts';

const unit = (id, profile, count = 5) => {
  const { cost: _, ...models } = times(count, trooper(profile));
  return { id, name: 'Squad', slot: 'Troops', points: 100, models: [models] };
};
const GIANTS = {
  name: 'Giants',
  units: ['a', 'b'].map((id) => unit(id, { ws: 10, s: 10, t: 10, i: 10, a: 5, ld: 10 })),
};
const GNATS = { name: 'Gnats', units: [unit('a', { s: 1, save: undefined }, 2)] };

test('MAP-20: a battle fought on the table goes back with its units under their own names, and earns experience', () => {
  const { setup, run, campaign, battle } = sectorBattle({
    lists: [GIANTS, GNATS],
    sectors: { B2: { special: 'firebase', terrain: 'barren' } },
  });
  const founding = termsOf(REGISTRY, setup(), { id: 'olive', name: 'Olive' }, false);
  const seats = founding.seats.map((seat) => ({ ...seat, person: seat.id, bot: 'rush' }));
  const origin = {
    game: 'campaign',
    title: 'Campaign',
    battle: battle().id,
    seats: { p1: 'p1', p2: 'p2' },
  };
  const bout = new Bout({ ...founding, seats, origin }, '1');
  playSoundly(bout, 'B2');
  run({ type: 'open-table', battle: battle().id, game: 'table', real: false });
  run({
    type: 'table-report',
    battle: battle().id,
    from: 'table',
    report: tableReportOf(bout.match.state),
  });

  expect(battle().result).toMatchObject({ winner: 'p1', score: { p1: 100, p2: 0 } });
  // The bunkers have no record, and the table's "Squad 3" is Blue's only Squad.
  expect(battle().result.units.p2).toMatchObject([{ name: 'Squad', fate: 'destroyed' }]);
  const { p1: giants } = campaign().veterans;
  expect(giants.map(({ name }) => name)).toEqual(['Squad', 'Squad 2']);
  // CORE-112: 100 each for taking part, for winning and for an assault, and 50 for being commended.
  expect(Math.max(...giants.map(({ points }) => points))).toBe(350);
});

test('CORE-115: a veteran brings its abilities to the next table, by its name in the list', () => {
  const before = ({ campaign }) => {
    const honours = [{ name: 'Fleet' }];
    campaign().veterans.p1 = [
      { name: 'Squad 2', points: 1000, honours, lostHonours: [], battles: [] },
    ];
  };
  const setup = sectorBattle({ lists: [GIANTS, GNATS], before }).setup();
  const sides = setup.sides.map((side) => ({ ...side, seats: [{ bot: 'rush' }] }));
  const bout = new Bout({ ...setup, sides }, '1');
  while (bout.match.state.stage === 'mustering') bout.step();
  const { units, kits } = bout.match.state;
  expect(units.map(({ models }) => kits[models[0].kit].rules)).toEqual([[], ['fleet'], []]);
});
