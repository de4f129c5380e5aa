import type { SeatId } from '../../kernel/audience.ts';
import { drawLots } from '../../kernel/dice.ts';
import { must } from '../../kernel/refusal.ts';
import { holdingOf, sectorOf } from './campaign.ts';
import { pressOn } from './contest.ts';
import type { CampaignEvent, CampaignPlay } from './events.ts';
import { umpireOf } from './legality.ts';
import type { SectorId } from './map/campaign-map.ts';
import { UNKNOWN_SPECIAL } from './map/sectors.ts';

/** MAP-26. A campaign that has none of those terrains leaves the sector as it is. */
function overgrow(play: CampaignPlay, sector: SectorId, habitats: string[]): void {
  if (habitats.includes(sectorOf(play.state, sector).terrain)) return;
  const terrain = play.state.settings.terrains.find(({ id }) => habitats.includes(id));
  if (terrain)
    play.announce({ type: 'sector-overgrown', sector, terrain: terrain.id, name: terrain.name });
}

/** MAP-24. */
function revealSpecial(play: CampaignPlay, sector: SectorId): void {
  if (sectorOf(play.state, sector).special !== UNKNOWN_SPECIAL) return;
  const { specials } = play.state.settings;
  const die = play.dice.roll('special', specials.length);
  const { id, name, habitats = [] } = must(specials[die - 1], 'special');
  play.announce({ type: 'special-revealed', sector, special: id, name, die });
  overgrow(play, sector, habitats);
}

/** MAP-5: every order is judged against the map as it stands before any of them takes effect. */
export function revealOrders(play: CampaignPlay): void {
  const { state } = play;
  const umpire = umpireOf(state);
  const verdicts = state.order.map((seat): CampaignEvent => {
    const order = state.orders[seat] ?? { type: 'pass' };
    const reason = umpire.whyNot(seat, order);
    if (reason) return { type: 'passed', seat, voided: { order, reason } };
    if (order.type === 'pass') return { type: 'passed', seat };
    const { sector } = order;
    if (order.type === 'pin')
      return { type: 'pinned', seat, sector, rule: umpire.reach(seat, sector) };
    return { type: 'fortified', seat, sector, level: holdingOf(state, sector).fortification + 1 };
  });

  play.announce({ type: 'orders-revealed' });
  const newcomers = new Map<SectorId, SeatId[]>();
  for (const verdict of verdicts) {
    play.announce(verdict);
    if (verdict.type !== 'pinned') continue;
    newcomers.set(verdict.sector, [...(newcomers.get(verdict.sector) ?? []), verdict.seat]);
  }
  for (const [sector, seats] of newcomers) {
    revealSpecial(play, sector);
    // MAP-13. Two newcomers need no order, since they can only fight each other.
    pressOn(play, sector, seats.length > 2 ? drawLots(play.dice, 'fighting order', seats) : seats);
  }
}
