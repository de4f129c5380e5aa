import { locationsOn } from '../../../games/star-campaign/map/chart.ts';
import type { PlanetId } from '../../../games/star-campaign/map/star-map.ts';
import type { Marks } from '../board/marks.ts';
import { armiesUnmoved, destinations, waysTo } from '../orders/choices.ts';
import type { Draft } from '../orders/draft.tsx';

/** Adds a draft's orders to the map, and where else its ships, and the armies at an opened planet, could go. */
export function withDraft(marks: Marks, draft: Draft, opened?: PlanetId): Marks {
  const { atlas, before } = draft.plan.desk;
  const { planets, locations, passages } = structuredClone(marks);
  for (const planet of destinations(draft)) planets[planet] = { ...planets[planet], legal: true };
  const armies = opened ? armiesUnmoved(draft) : [];
  for (const location of opened ? locationsOn(atlas, opened) : []) {
    const legal = waysTo(draft, location, armies).some(({ orders }) => !draft.whyNot(...orders));
    locations[location.id] = { ...locations[location.id], legal };
  }
  for (const order of draft.orders) {
    const from = order.type === 'travel' && before.ships[order.ship]?.planet;
    if (from && order.to in atlas.planets)
      passages.push({ from, to: order.to, kind: 'order', seat: before.seat });
    const place = placeOf(draft, order);
    if (place) locations[place] = { ...locations[place], ordered: true };
  }
  return { planets, locations, passages };
}

/** The location that an order is about, if it is about one. */
export function placeOf({ packet }: Draft, order: Draft['orders'][number]): string | undefined {
  if ('location' in order) return order.location;
  if (order.type === 'move' || order.type === 'land' || order.type === 'scout') return order.to;
  const army =
    order.type === 'split'
      ? order.from
      : 'army' in order && order.type !== 'muster'
        ? order.army
        : undefined;
  return packet.realm.armies[army ?? '']?.at.location;
}
