import type { Dialect } from '../../../kernel/cases/dialect.ts';
import { seatNamed } from '../../../season/cases/names.ts';
import { instantIn } from '../../../season/cases/position.ts';
import { mapCampaign } from '../game.ts';
import type { CampaignView } from '../view.ts';
import { campaignFacts } from './facts.ts';
import { openPosition } from './position.ts';
import { campaignVerbs } from './verbs.ts';

export const mapCampaignDialect: Dialect<CampaignView> = {
  game: mapCampaign,
  open: openPosition,
  verbs: campaignVerbs,
  seatNamed,
  instant: instantIn,
  facts: campaignFacts,
};
