import { z } from 'zod';
import type { Game } from '../../kernel/game.ts';
import { accept } from '../../kernel/input.ts';
import { must } from '../../kernel/refusal.ts';
import { dateQuestion } from '../../season/arrangements.ts';
import { honourQuestion } from '../../season/experience/honours.ts';
import { seasonCommands, seasonParts, seasonSetup } from '../../season/game-parts.ts';
import { paperwork } from '../../season/results.ts';
import { tablework } from '../../season/tables.ts';
import { applyCampaign, beginCampaign } from './apply.ts';
import { casualtiesQuestion } from './battles/casualties.ts';
import { commandQuestion } from './battles/neutral-command.ts';
import { referee } from './battles/referee.ts';
import { fieldCommands, fieldQuestion } from './battles/taking-the-field.ts';
import type { Campaign } from './campaign.ts';
import { decisionQuestion } from './decisions/question.ts';
import { diplomacyCommands } from './diplomacy.ts';
import { enlistingCommands } from './enlisting.ts';
import { type CampaignEvent, type CampaignQuestion, privately } from './events.ts';
import { checkMap } from './map/check-map.ts';
import { starMapSchema } from './map/star-map.ts';
import { narrate } from './narrate.ts';
import { ordersQuestion } from './orders/question.ts';
import { mapCommands } from './organising/map-commands.ts';
import { realmCommands } from './organising/realm-commands.ts';
import { storyCommands } from './organising/story-commands.ts';
import { settingsSchema } from './settings.ts';
import { stageOf } from './stage.ts';
import { leadersOf } from './standings.ts';
import { tabletop } from './table/tabletop.ts';
import {
  campaignSequence,
  readyQuestion,
  releaseCommand,
  reviewQuestion,
  turnSequence,
} from './turn/sequence.ts';
import { type CampaignView, viewOf } from './view.ts';

const setupSchema = z.object({
  ...seasonSetup,
  settings: settingsSchema.prefault({}),
  map: starMapSchema,
});

export type CampaignSetup = z.input<typeof setupSchema>;

const results = paperwork(referee);
const tables = tablework(referee, tabletop);

/** STAR-3: an army's abilities are secret. */
const secretHonours: CampaignQuestion<string[]> = {
  ...honourQuestion,
  public: false,
  open: (campaign, frame) =>
    campaign.status === 'running' ? honourQuestion.open(campaign, frame) : [],
  resolve: (play, ask, names, seat) =>
    honourQuestion.resolve(privately(play, seat), ask, names, seat),
  byDefault: (play, ask) =>
    honourQuestion.byDefault(privately(play, must(ask.seats[0], 'seat')), ask),
};

export const starCampaign: Game<Campaign, CampaignEvent, CampaignView> = {
  id: 'star-campaign',
  name: 'Star campaign',
  version: 1,

  found(input, { id, name }, demo) {
    const setup = accept(setupSchema, input);
    checkMap(setup.map, setup.settings);
    return { type: 'campaign-founded', ...setup, demo, founder: { id, name } };
  },
  secretSetup: true,
  begin: beginCampaign,
  apply: applyCampaign,

  firstFrame: { procedure: 'campaign', step: 'sign-up' },
  procedures: { campaign: campaignSequence, turn: turnSequence },
  // At a deadline, defaults are applied in this order.
  questions: {
    orders: ordersQuestion,
    review: reviewQuestion,
    decision: decisionQuestion,
    field: fieldQuestion,
    ...results.questions,
    ...tables.questions,
    casualties: casualtiesQuestion,
    honour: secretHonours,
    ready: readyQuestion,
    date: dateQuestion,
    command: commandQuestion,
  },
  commands: {
    ...seasonCommands,
    ...enlistingCommands,
    ...results.commands,
    ...tables.commands,
    ...fieldCommands,
    ...diplomacyCommands,
    ...storyCommands,
    ...mapCommands,
    ...realmCommands,
    'release-turn': releaseCommand,
  },

  ...seasonParts<Campaign>(stageOf, leadersOf),
  view: viewOf,
  narrate,
};
