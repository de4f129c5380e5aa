import type { Packet } from '../../games/star-campaign/packet.ts';
import type { CampaignView } from '../../games/star-campaign/view.ts';
import type { SeatId } from '../../kernel/audience.ts';
import { type OpenSeason, useSeason } from '../season/use-season.ts';

export interface OpenCampaign extends OpenSeason<CampaignView> {
  /** Of the player that this page plays as. A blind organiser who acts for somebody has none. */
  packet: Packet | undefined;
}

export function useCampaign(): OpenCampaign {
  const season = useSeason<CampaignView>();
  return { ...season, packet: season.view.packets[season.player?.id ?? ''] };
}

export function supplies({ standings }: CampaignView): Record<SeatId, number> {
  return Object.fromEntries(standings.map(({ seat, supply }) => [seat, supply]));
}
