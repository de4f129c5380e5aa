import type { SeatId } from '../../../kernel/audience.ts';
import { abilitiesFor, type Campaign, realmOf, siteOf } from '../campaign.ts';
import { type CampaignPlay, tell } from '../events.ts';
import { locationOf } from '../map/chart.ts';
import { type AccountLine, total } from '../realm.ts';
import { supplyLines, territoryLines } from '../supply.ts';

/** What each player's ship, locations and planets are worth, which is on the map for all to add up. */
export function territories(campaign: Campaign): Record<SeatId, number> {
  return Object.fromEntries(
    Object.values(campaign.realms).map(({ seat, held }) => [
      seat,
      total(
        territoryLines(
          campaign,
          held.map((id) => locationOf(campaign, id)),
        ),
      ),
    ]),
  );
}

/** Ruling: catching up goes by territory, so that it tells nothing of anybody's facilities. */
function catchUpLines({ settings }: Campaign, gap: number): AccountLine[] {
  const amount = Math.floor((gap * settings.catchUp) / 100);
  return amount > 0 ? [{ label: 'Catching up', amount, rule: 'STAR-40' }] : [];
}

/** A budget's lines that came once, from an event or an organiser, and cannot be worked out again. */
const ONE_OFFS: readonly string[] = ['STAR-64', 'CLUB-9'];

/** STAR-40: fixed `afresh` at clean-up, and put right if an organiser changes things before it is spent. */
export function fixSupply(play: CampaignPlay, afresh: boolean): void {
  const { state } = play;
  const worth = territories(state);
  const lead = Math.max(...Object.values(worth));
  for (const [seat, own] of Object.entries(worth)) {
    const realm = realmOf(state, seat);
    const estates = realm.held.map((id) => ({
      location: locationOf(state, id),
      facilities: siteOf(state, id).facilities,
    }));
    const supply = [
      ...supplyLines(state, seat, estates, abilitiesFor(state, seat)),
      ...catchUpLines(state, lead - own),
      ...(afresh ? realm.windfalls : realm.supply.filter(({ rule }) => ONE_OFFS.includes(rule))),
    ];
    if (afresh || JSON.stringify(supply) !== JSON.stringify(realm.supply))
      tell(play, seat, { type: 'supply-fixed', supply, afresh });
  }
}

/** Once orders have been carried out, the turn's budget is spent, and a change waits for the next. */
export function reviseSupply(play: CampaignPlay): void {
  if (play.state.phase !== 'battles') fixSupply(play, false);
}
