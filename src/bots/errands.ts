import { sampleArmy } from '../forces/samples/sample-force.ts';
import { type League, teamOf } from '../games/kill-team/league/league.ts';
import { weekNow } from '../games/kill-team/league/schedule.ts';
import { sizeOf } from '../games/map-campaign/battle-size.ts';
import type { Campaign } from '../games/map-campaign/campaign.ts';
import type { Campaign as StarCampaign } from '../games/star-campaign/campaign.ts';
import type { Action } from '../kernel/dispatch.ts';
import { listsOf } from '../season/lists.ts';
import { opponentsOf, pendingBattles, type Seat } from '../season/season.ts';
import { sampleList } from './samples.ts';
import { ARMY_BOOKS } from './star-campaign/recruiting.ts';

/** What a bot does in a season without being asked, going by what everyone knows. Doing it ends it. */
export interface Errand {
  id: string;
  action(): Action;
}

export type Errands<State> = (state: State, seat: Seat) => Errand[];

function enterSample(
  { id, colour }: Seat,
  points: number,
  lists?: string,
  battle?: string,
): Errand {
  return {
    id: `list:${battle ?? 'usual'}`,
    action: () => {
      const list = sampleList(sampleArmy(colour), points, lists);
      return { type: 'enter-list', seat: id, battle, list };
    },
  };
}

/** It agrees to any size, and brings a sample army cut to it. A leaver's list serves where it is of the size. */
export const campaignerErrands: Errands<Campaign> = (campaign, seat) => {
  const { settings, lists } = campaign;
  const usesLists = settings.lists !== 'none';
  if (usesLists && !seat.list) return [enterSample(seat, settings.minPoints)];
  return pendingBattles(campaign)
    .filter(({ sides, status }) => status === 'unfought' && sides.includes(seat.id))
    .flatMap((battle): Errand[] => {
      const [points] = opponentsOf(battle, seat.id).map((rival) => battle.proposals[rival]);
      if (points && points !== battle.proposals[seat.id]) {
        const agreement = { type: 'propose-size', seat: seat.id, battle: battle.id, points };
        return [{ id: `size:${battle.id}`, action: () => agreement }];
      }
      const size = sizeOf(settings, battle);
      const brought = lists[listsOf(campaign, battle)[seat.id] ?? '']?.list;
      const isReady = !usesLists || brought?.pointsLimit === size;
      return isReady ? [] : [enterSample(seat, size, undefined, battle.id)];
    });
};

/** It takes a race that has a sample army. */
export const admiralErrands: Errands<StarCampaign> = ({ races, settings }, { id, colour }) => {
  const playable = Object.keys(ARMY_BOOKS).filter((race) =>
    settings.races.some((known) => known.id === race),
  );
  const race = playable[colour % playable.length];
  if (id in races || !race) return [];
  return [{ id: 'race', action: () => ({ type: 'choose-race', seat: id, race }) }];
};

/** It brings a sample team, and comes every week. */
export const leagueErrands: Errands<League> = (league, seat) => {
  if (!seat.list) return [enterSample(seat, league.settings.points, 'kill-team')];
  if (teamOf(league, seat.id).hereFor === weekNow(league)) return [];
  return [{ id: 'check-in', action: () => ({ type: 'check-in', seat: seat.id, here: true }) }];
};
