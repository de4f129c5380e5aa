import { z } from 'zod';
import type { Game } from '../../kernel/game.ts';
import { accept } from '../../kernel/input.ts';
import { dateQuestion } from '../../season/arrangements.ts';
import { experienceCommands } from '../../season/experience/commands.ts';
import { honourQuestion } from '../../season/experience/honours.ts';
import { seasonCommands, seasonParts, seasonSetup } from '../../season/game-parts.ts';
import { paperwork } from '../../season/results.ts';
import { tablework } from '../../season/tables.ts';
import { applyCampaign, beginCampaign } from './apply.ts';
import type { Campaign } from './campaign.ts';
import type { CampaignEvent } from './events.ts';
import { landingQuestion, landings, start } from './landing.ts';
import { campaignMapSchema } from './map/campaign-map.ts';
import { checkMap } from './map/check-map.ts';
import { narrate } from './narrate.ts';
import { openOrders, orderQuestion, sealedOrders, withdrawOrder } from './orders.ts';
import { organisingCommands } from './organising.ts';
import { preparationCommands } from './preparations.ts';
import { referee } from './referee.ts';
import { leadersOf } from './score.ts';
import { settingsSchema } from './settings.ts';
import { stageOf } from './stage.ts';
import { tabletop } from './table/tabletop.ts';
import { campaignSequence, turnSequence } from './turns.ts';
import { type CampaignView, viewOf } from './view.ts';

const setupSchema = z.object({
  ...seasonSetup,
  settings: settingsSchema.prefault({}),
  map: campaignMapSchema,
});

export type CampaignSetup = z.input<typeof setupSchema>;

const results = paperwork(referee);
const tables = tablework(referee, tabletop);

export const mapCampaign: Game<Campaign, CampaignEvent, CampaignView> = {
  id: 'map-campaign',
  name: 'Map campaign',
  version: 1,

  found(input, { id, name }, demo) {
    const setup = accept(setupSchema, input);
    checkMap(setup.map, setup.settings);
    return { type: 'campaign-founded', ...setup, demo, founder: { id, name } };
  },
  begin: beginCampaign,
  apply: applyCampaign,

  firstFrame: { procedure: 'campaign', step: 'sign-up' },
  procedures: {
    campaign: campaignSequence,
    landings,
    turn: turnSequence,
    'sealed-orders': sealedOrders,
    'open-orders': openOrders,
  },
  questions: {
    landing: landingQuestion,
    order: orderQuestion,
    ...results.questions,
    ...tables.questions,
    date: dateQuestion,
    honour: honourQuestion,
  },
  commands: {
    ...seasonCommands,
    ...results.commands,
    ...tables.commands,
    ...experienceCommands,
    ...preparationCommands,
    ...organisingCommands,
    start,
    'withdraw-order': withdrawOrder,
  },

  ...seasonParts<Campaign>(stageOf, leadersOf),
  view: viewOf,
  narrate,
};
