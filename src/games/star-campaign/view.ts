import type { Briefing } from '../../battle/briefing.ts';
import { mayKnow, type SeatId, type Viewer } from '../../kernel/audience.ts';
import { type SeasonView, seasonView } from '../../season/view.ts';
import { type Battle, battlesOfTurn } from './battles/battle.ts';
import { briefingOf } from './battles/briefing.ts';
import { type Muster, musterOf } from './battles/taking-the-field.ts';
import { defendingLeader } from './battles/victory.ts';
import { type Atlas, type Campaign, holderOf, siteOf } from './campaign.ts';
import type { LocationId } from './map/star-map.ts';
import { forcesByPlanet, type Packet, packetOf } from './packet.ts';
import { type Standing, standingsOf } from './standings.ts';

/** For an organiser who is not blind. */
export type Secrets = Pick<
  Campaign,
  'sites' | 'starts' | 'wormholes' | 'hulks' | 'abilities' | 'omens' | 'initiative'
>;

export interface CampaignView
  extends SeasonView<Battle>,
    Atlas,
    Pick<Campaign, 'phase' | 'ending'> {
  /** Who holds each location that is held. Under full fog, only packets tell. */
  holders?: Record<LocationId, SeatId>;
  /** By whole supply if `exact`, and otherwise by territory. Under full fog there are none until the end. */
  standings: Standing[];
  exact: boolean;
  scores: { turn: number; scores: Record<SeatId, number> }[];
  /** Those that the viewer may read. */
  packets: Record<SeatId, Packet>;
  /** By battle, for a neutral army's commander. */
  briefings: Record<string, Briefing>;
  /** By battle, for its sides. */
  musters: Record<string, Muster>;
  /** The campaign with its fog lifted, once it has ended. */
  replay?: Pick<Campaign, 'chronicle' | 'conquests'>;
  secrets?: Secrets;
}

function holdersOf(campaign: Campaign): Record<LocationId, SeatId> {
  const holders: Record<LocationId, SeatId> = {};
  for (const id of Object.keys(campaign.sites)) {
    const holder = holderOf(siteOf(campaign, id));
    if (holder) holders[id] = holder;
  }
  return holders;
}

/** Built up field by field, so that a new one is secret until it is added here. */
export function viewOf(campaign: Campaign, viewer: Viewer): CampaignView {
  const { name, width, height, planets, locations, settings, races, phase, ending } = campaign;
  const { sites, starts, wormholes, hulks, abilities, omens, initiative, chronicle, conquests } =
    campaign;
  const exact = viewer.seesSecrets || campaign.status === 'finished';
  const clear = exact || settings.fog !== 'full';
  const known = Object.keys(campaign.realms).filter((seat) => mayKnow(viewer, [seat]));
  const forces = known.length > 0 ? forcesByPlanet(campaign) : undefined;
  const commanded = battlesOfTurn(campaign).filter(
    (battle) =>
      defendingLeader(battle) in campaign.neutrals && mayKnow(viewer, [defendingLeader(battle)]),
  );
  return {
    ...seasonView(campaign),
    veterans: {},
    ...{ name, width, height, planets, locations, settings, races, phase, ending, exact },
    ...(clear && { holders: holdersOf(campaign) }),
    standings: clear ? standingsOf(campaign, exact) : [],
    scores: clear
      ? chronicle.map(({ turn, supply, territory }) => ({
          turn,
          scores: exact ? supply : territory,
        }))
      : [],
    packets: Object.fromEntries(known.map((seat) => [seat, packetOf(campaign, seat, forces)])),
    briefings: Object.fromEntries(
      commanded.map((battle) => [battle.id, briefingOf(campaign, battle, defendingLeader(battle))]),
    ),
    musters: Object.fromEntries(
      Object.values(campaign.battles)
        .filter(({ turn, table }) => turn === campaign.turn || table)
        .filter(({ sides }) => mayKnow(viewer, sides))
        .map((battle) => [battle.id, musterOf(campaign, battle, viewer)]),
    ),
    ...(exact && { replay: { chronicle, conquests } }),
    ...(viewer.seesSecrets && {
      secrets: { sites, starts, wormholes, hulks, abilities, omens, initiative },
    }),
  };
}
