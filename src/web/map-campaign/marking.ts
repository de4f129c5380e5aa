import { guardOf, holdingOf } from '../../games/map-campaign/campaign.ts';
import type { LegalOrders } from '../../games/map-campaign/legality.ts';
import type { CampaignView } from '../../games/map-campaign/view.ts';
import type { SeatId } from '../../kernel/audience.ts';
import type { Mark, Marks } from './board/marks.ts';

/** The map as it stands, with a player's own order and the places open to them. */
export function marksNow(view: CampaignView, player?: SeatId, legal?: LegalOrders): Marks {
  const marks: Marks = {};
  const mark = (sector: string, more: Mark): void => {
    marks[sector] = { ...marks[sector], ...more };
  };
  for (const sector of Object.values(view.sectors)) {
    const { controller, fortification, battle: pending } = holdingOf(view, sector.id);
    const battle = view.battles[pending ?? ''];
    const sides = battle ? [...battle.sides, ...battle.waiting] : [];
    mark(sector.id, {
      controller: controller ?? undefined,
      fortification,
      guarded: guardOf(view, sector) !== undefined,
      battle: battle !== undefined,
      pins: sides.filter((side) => side in view.seats && side !== controller),
    });
  }
  for (const [seat, order] of Object.entries(view.orders)) {
    if (order.type === 'pass') continue;
    if (seat === player) mark(order.sector, { order: order.type });
    else mark(order.sector, { pins: [...(marks[order.sector]?.pins ?? []), seat] });
  }
  for (const sector of legal?.pin ?? []) mark(sector, { legal: 'pin' });
  for (const sector of legal?.fortify ?? []) mark(sector, { legal: 'fortify' });
  return marks;
}

/** Who held what as a turn ended. */
export function marksAfter({ conquests }: CampaignView, turn: number): Marks {
  return Object.fromEntries(
    conquests
      .filter((conquest) => conquest.turn <= turn)
      .map(({ sector, seat }) => [sector, { controller: seat ?? undefined }]),
  );
}
