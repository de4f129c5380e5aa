import { z } from 'zod';
import type { SeatId } from '../../../kernel/audience.ts';
import { some } from '../../../kernel/cases/case-file.ts';
import { accept } from '../../../kernel/input.ts';
import { name, seatNamed } from '../../../season/cases/names.ts';
import { verdictOn } from '../orders/list-checks.ts';
import type { Order } from '../orders/order.ts';
import { planOf } from '../orders/plan.ts';
import type { Realm } from '../realm.ts';
import type { CampaignView } from '../view.ts';
import {
  armyId,
  armyWith,
  idOf,
  locationId,
  named,
  packetFor,
  planetId,
  shipId,
  unitId,
} from './names.ts';
import { interpret, type Phrasebook } from './phrases.ts';
import { quickList, unitsIn } from './quick-list.ts';

/** Each is a sentence, or a sentence with more after its colon. */
export const writtenOrders = some(
  z.union([z.string(), z.record(z.string(), z.unknown())]),
).transform((orders) =>
  orders.flatMap((order): [string, unknown][] =>
    typeof order === 'string' ? [[order, undefined]] : Object.entries(order),
  ),
);

export type WrittenOrders = z.infer<typeof writtenOrders>;

const newArmy = z.strictObject({
  name,
  size: z.number(),
  from: name.optional(),
  units: some(name).default([]),
});

function phrasebook(view: CampaignView, realm: Realm, more: unknown): Phrasebook<Order> {
  const army = (words: string): string => armyId(realm, words);
  const ship = (words: string): string => shipId(words || undefined);
  const place = (words: string): string => locationId(view, words);
  const split = (source: { from?: string; ship?: string }): Order => {
    const { from, units, ...details } = accept(newArmy, more);
    return {
      ...{ type: 'split', army: idOf(details.name), from: from && army(from) },
      ...{ ...details, ...source, units: units.map((unit) => unitId(realm, unit)) },
    };
  };
  return [
    [/^(?:(.+) )?moves? to (.+)$/, (who, to) => ({ type: 'move', army: army(who), to: place(to) })],
    [/^(?:(.+) )?lands? at (.+)$/, (who, to) => ({ type: 'land', army: army(who), to: place(to) })],
    [
      /^(?:(.+) )?planetstrikes? (.+)$/,
      (who, to) => ({ type: 'land', army: army(who), to: place(to), planetstrike: true }),
    ],
    [/^(?:(.+) )?boards? the hulk$/, (who) => ({ type: 'board-hulk', army: army(who) })],
    [/^(?:(.+) )?boards? (.+)$/, (who, to) => ({ type: 'board', army: army(who), ship: ship(to) })],
    [
      /^(?:(.+) )?travels? to (.+)$/,
      (who, to) => ({ type: 'travel', ship: ship(who), to: planetId(view, to) }),
    ],
    [
      /^(?:(.+) )?enters? (?:the wormhole|wormhole (\d+))$/,
      (who, number) => ({ type: 'wormhole', ship: ship(who), wormhole: Number(number || 1) - 1 }),
    ],
    [/^(?:(.+) )?razes?$/, (who) => ({ type: 'raze', army: army(who) })],
    [
      /^(.+) scouts? (.+)$/,
      (unit, to) => ({
        type: 'scout',
        army: armyWith(realm, unit),
        unit: unitId(realm, unit),
        to: place(to),
      }),
    ],
    [
      /^(.+) rejoins?(?: (.+))?$/,
      (who, into) => ({ type: 'rejoin', army: army(who), into: army(into) }),
    ],
    [/^(?:(.+) )?leaves? a garrison$/, (who) => split({ from: army(who) })],
    [/^(?:(.+) )?raises? an army$/, (who) => split({ ship: ship(who) })],
    [
      /^(?:(.+) )?fields?$/,
      (who) => ({
        type: 'muster',
        army: army(who),
        units: unitsIn(accept(quickList, more)),
        answers: {},
      }),
    ],
    [/^name (.+) as primary HQ$/, (unit) => ({ type: 'name-hq', unit: unitId(realm, unit) })],
    [
      /^build (?:an? )?(.+) at (.+)$/,
      (kind, at) => ({
        type: 'build',
        location: place(at),
        facility: named(view.settings.facilities, 'facility', kind).id,
      }),
    ],
    [/^switch off the laser at (.+)$/, (at) => ({ type: 'switch-off', location: place(at) })],
    [/^buy a bombardment$/, () => ({ type: 'buy-bombardment' })],
    [
      /^(draw|store) (\d+) at (.+)$/,
      (type, amount, at) => ({
        type: type === 'draw' ? 'draw' : 'store',
        location: place(at),
        amount: Number(amount),
      }),
    ],
    [
      /^tell (.+)$/,
      (to) => ({ type: 'message', to: seatNamed(view, to), text: accept(name, more) }),
    ],
  ];
}

export function readOrders(view: CampaignView, seat: SeatId, written: WrittenOrders): Order[] {
  const { realm } = packetFor(view, seat);
  return written.map(([sentence, more]) => interpret(phrasebook(view, realm, more), sentence));
}

/** STAR-11: the orders, with the player's word that the models in each list show their wargear. */
export function vouchedFor(view: CampaignView, seat: SeatId, orders: Order[]): Order[] {
  const { desk } = planOf(view, packetFor(view, seat), orders);
  return orders.map((order) => {
    const army = order.type === 'muster' && desk.realm.armies[order.army];
    if (!army) return order;
    const asked = verdictOn(desk, army).toConfirm.filter(({ key }) =>
      key.includes(':wargear-shown:'),
    );
    return { ...order, answers: Object.fromEntries(asked.map(({ key }) => [key, true])) };
  });
}
