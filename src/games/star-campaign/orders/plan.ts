import { type Reason, Refusal } from '../../../kernel/refusal.ts';
import type { Atlas } from '../campaign.ts';
import type { Dossier } from '../dossier.ts';
import { type Account, accountOf } from './account.ts';
import { depositFaults } from './deposits.ts';
import { type Desk, openDesk } from './desk.ts';
import { hqCandidates, muster, nameHq, rejoin, scout, split } from './forces.ts';
import { limitFaults } from './limits.ts';
import { listFaults } from './list-checks.ts';
import { board, land, move } from './movement.ts';
import type { Order, OrderOf } from './order.ts';
import { boardHulk, enterWormhole, travel } from './ships.ts';
import { build, buyBombardment, draw, message, raze, store, switchOff } from './works.ts';

/** Each either refuses its order and changes nothing, or carries it out on the desk. */
type Clerks = { [Type in Order['type']]?: (desk: Desk, order: OrderOf<Type>) => void };

/** Orders are taken stage by stage, and within a stage as they were written. */
const STAGES: Clerks[] = [
  { rejoin },
  { split },
  { muster },
  { 'name-hq': nameHq },
  { scout },
  { move, land, board, travel, wormhole: enterWormhole, 'board-hulk': boardHulk, raze },
  { build, 'switch-off': switchOff, 'buy-bombardment': buyBombardment, draw, store, message },
];

export interface Plan {
  desk: Desk;
  account: Account;
  /** Orders that cannot be carried out, and were left out. */
  refused: Map<Order, Reason>;
  /** What is wrong with the rest, taken together. */
  faults: Reason[];
}

/** STAR-12. Ruling: a player who names no primary HQ has their first. */
function nameHqByDefault(desk: Desk): void {
  const [first] = desk.realm.primaryHq ? [] : hqCandidates(desk);
  if (first) nameHq(desk, { type: 'name-hq', unit: first.id });
}

/** What a player's orders would do, as far as that player can tell. */
export function planOf(atlas: Atlas, dossier: Dossier, orders: readonly Order[]): Plan {
  const desk = openDesk(atlas, dossier);
  const refused = new Map<Order, Reason>();
  for (const clerks of STAGES) {
    for (const order of orders) {
      try {
        (clerks[order.type] as ((desk: Desk, order: Order) => void) | undefined)?.(desk, order);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refused.set(order, error.reason);
      }
    }
    if (clerks['name-hq']) nameHqByDefault(desk);
  }
  const account = accountOf(desk);
  return {
    desk,
    account,
    refused,
    faults: [...listFaults(desk), ...limitFaults(desk, account), ...depositFaults(desk)],
  };
}

export function firstFault({ refused, faults }: Plan): Reason | undefined {
  return [...refused.values(), ...faults][0];
}

const SPENDING: readonly Order['type'][] = ['build', 'buy-bombardment', 'store'];

export function isSpending({ type }: Order): boolean {
  return SPENDING.includes(type);
}

/** Why an order cannot be added to a draft: it is illegal, undoes another, or spends what is not there. */
export function whyNotAdd(
  atlas: Atlas,
  dossier: Dossier,
  orders: readonly Order[],
  order: Order,
): Reason | undefined {
  const [before, after] = [
    planOf(atlas, dossier, orders),
    planOf(atlas, dossier, [...orders, order]),
  ];
  const undone = [...after.refused].find(([other]) => !before.refused.has(other));
  const tooDear = isSpending(order)
    ? after.faults.find(({ code }) => code === 'overspent' || code === 'deposit-too-large')
    : undefined;
  return after.refused.get(order) ?? undone?.[1] ?? tooDear;
}
