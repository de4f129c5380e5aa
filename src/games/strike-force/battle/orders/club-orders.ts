import { mark } from '../../../../battle/marks.ts';
import type { Variant } from '../../../../battle/state/variant.ts';
import type { SpecialOrder } from './order.ts';

/** Each is tried like any other, and then shown until the unit's next turn for the players to judge. */
export function clubOrders({ orders }: Variant): SpecialOrder[] {
  return orders.map(({ name, text }, at) => {
    const id = `club-order:${at + 1}`;
    return {
      id,
      name,
      rule: 'SF-18',
      use: 'judge',
      before: 'shooting',
      about: () => text,
      reminder: () => `is under ${name}: ${text}`,
      obey: (referee, unit) => mark(referee, unit, id, 'own-turn'),
    };
  });
}
