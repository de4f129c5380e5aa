import type { SeatId } from '../../../kernel/audience.ts';
import { type Campaign, holderOf, realmOf, siteOf } from '../campaign.ts';
import { planetsInSight } from '../dossier.ts';
import { type CampaignEvent, type CampaignPlay, tell } from '../events.ts';
import { locationOf, planetOf } from '../map/chart.ts';
import type { LocationId, PlanetId } from '../map/star-map.ts';

function remember(play: CampaignPlay, seat: SeatId, planets: readonly PlanetId[]): void {
  const { state } = play;
  const { seen } = realmOf(state, seat);
  const news = [...new Set(planets)]
    .flatMap((planet) => planetOf(state, planet).locations)
    .map((id) => [id, holderOf(siteOf(state, id))] as const)
    .filter(([id, holder]) => seen[id] !== holder);
  if (news.length > 0) tell(play, seat, { type: 'control-seen', seen: Object.fromEntries(news) });
}

/**
 * STAR-3: under full fog, players remember who held what at the planets in their sight.
 * Opened before things change and closed after, so that they also see how they lost a planet.
 */
export function survey(play: CampaignPlay): { close(): void } {
  const { state } = play;
  const seats = state.settings.fog === 'full' ? Object.keys(state.realms) : [];
  const before = new Map(seats.map((seat) => [seat, planetsInSight(state, seat)]));
  return {
    close() {
      for (const [seat, planets] of before)
        remember(play, seat, [...planets, ...planetsInSight(state, seat)]);
    },
  };
}

function witnessesOf(campaign: Campaign, location: LocationId): SeatId[] {
  const { planet } = locationOf(campaign, location);
  return Object.keys(campaign.realms).filter((seat) =>
    planetsInSight(campaign, seat).includes(planet),
  );
}

/** STAR-3: everyone learns who holds a location or, under full fog, only those at its planet. */
export function proclaim(play: CampaignPlay, location: LocationId, event: CampaignEvent): void {
  if (play.state.settings.fog === 'full') play.confide(witnessesOf(play.state, location), event);
  else play.announce(event);
}
