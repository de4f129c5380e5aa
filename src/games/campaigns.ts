import { withSizes } from '../season/sizes/with-sizes.ts';
import { BATTLE_GAMES } from './battle-games.ts';
import { mapCampaign } from './map-campaign/game.ts';
import { sizer as mapSizer } from './map-campaign/sizer.ts';
import { sizer as starSizer } from './star-campaign/battles/sizer.ts';
import { starCampaign } from './star-campaign/game.ts';

/** The campaigns, with the games that their battles can be fought as. */
export const sizedMapCampaign = withSizes(mapCampaign, mapSizer, BATTLE_GAMES);
export const sizedStarCampaign = withSizes(starCampaign, starSizer, BATTLE_GAMES);
