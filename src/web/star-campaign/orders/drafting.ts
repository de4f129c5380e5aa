import type { Order } from '../../../games/star-campaign/orders/order.ts';

/** What an order uses up, so that a new one for the same army or ship takes the old one's place. */
function claimOf(order: Order): string | undefined {
  switch (order.type) {
    case 'move':
    case 'land':
    case 'board':
    case 'board-hulk':
    case 'raze':
    case 'rejoin':
      return `move ${order.army}`;
    case 'travel':
    case 'wormhole':
      return `sail ${order.ship}`;
    case 'scout':
      return `scout ${order.unit}`;
    case 'muster':
      return `list ${order.army}`;
    case 'name-hq':
      return 'hq';
    case 'draw':
    case 'store':
    case 'switch-off':
      return `${order.type} ${order.location}`;
    default:
      return undefined;
  }
}

/** The draft without whatever `order` would replace. */
export function makingRoom(orders: readonly Order[], order: Order): Order[] {
  const claim = claimOf(order);
  const leaving = order.type === 'split' ? order.units : [];
  return orders
    .filter((other) => !claim || claimOf(other) !== claim)
    .map((other) =>
      other.type === 'muster' && leaving.length > 0
        ? { ...other, units: other.units.filter(({ id }) => !leaving.includes(id)) }
        : other,
    );
}

/** The draft without an order. An army that is no longer split off takes its own orders with it. */
export function striking(orders: readonly Order[], order: Order): Order[] {
  const unborn = order.type === 'split' ? order.army : undefined;
  return orders.filter((other) => other !== order && !('army' in other && other.army === unborn));
}
