import type { Dialect } from '../../../kernel/cases/dialect.ts';
import { seatNamed } from '../../../season/cases/names.ts';
import { instantIn } from '../../../season/cases/position.ts';
import { starCampaign } from '../game.ts';
import type { CampaignView } from '../view.ts';
import { campaignFacts } from './facts.ts';
import { organiserVerbs } from './organiser-verbs.ts';
import { playerVerbs } from './player-verbs.ts';
import { openPosition } from './position.ts';

/** So that cases stay short: a turn is uneventful, and rolls that every battle makes show 1. */
function usualFace(purpose: string): number | undefined {
  if (purpose.startsWith('event for ')) return 3;
  return /^(initiative$|seed$|mission at |order of play in |honour for )/.test(purpose)
    ? 1
    : undefined;
}

export const starCampaignDialect: Dialect<CampaignView> = {
  game: starCampaign,
  open: openPosition,
  verbs: { ...playerVerbs, ...organiserVerbs },
  usualFace,
  seatNamed,
  instant: instantIn,
  facts: campaignFacts,
};
