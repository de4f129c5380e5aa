import { expect, test } from 'vitest';
import { frontSetup } from '../../../test/support/star-front.ts';
import { linesOf, War } from '../../../test/support/star-table.ts';
import { PRIMARY_SHIP } from './realm.ts';

test('STAR-8, STAR-38: a ship that is destroyed takes its own finds with it, and the primary ship is never lost', () => {
  const war = new War(frontSetup(), ['red', 'blue']).run({ type: 'start' });
  war.run({ type: 'place-ship', seat: 'p1', planet: 'aster' });
  const ships = () => Object.keys(war.campaign.realms.p1.ships);
  const second = ships().find((id) => id !== PRIMARY_SHIP);
  war.give('p1', 'time-shifter', PRIMARY_SHIP).give('p1', 'time-shifter', second);
  const destroy = (ship) => war.run({ type: 'destroy-ship', seat: 'p1', ship });

  expect(() => destroy(PRIMARY_SHIP)).toThrow('can never be lost');
  destroy(second);

  expect(ships()).toEqual([PRIMARY_SHIP]);
  expect(war.campaign.realms.p1.items.map(({ holder }) => holder)).toEqual([PRIMARY_SHIP]);
  expect(linesOf(war, 'p1').filter(({ rule }) => rule === 'STAR-38')).toHaveLength(1);
});
