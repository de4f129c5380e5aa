import { z } from 'zod';
import type { SeatId } from '../../../kernel/audience.ts';
import type { Command } from '../../../kernel/game.ts';
import { paragraph } from '../../../kernel/input.ts';
import { refuse } from '../../../kernel/refusal.ts';
import type { Campaign } from '../campaign.ts';
import { type CampaignEvent, type CampaignPlay, campaignCommand } from '../events.ts';
import { requireSight } from '../sight.ts';
import { survey } from '../turn/fog.ts';
import { reviseSupply } from '../turn/new-supply.ts';

/** What was changed, in words, and the players who are told. */
export interface Amendment {
  what: string;
  told: (SeatId | null | undefined)[];
}

export const reason = paragraph(500).default('');

/** Logs why something was changed, where the change has a line of its own. */
export function explain(play: CampaignPlay, what: string, why: string, told: SeatId[] = []): void {
  if (why) play.confide(told, { type: 'organiser-amended', what, reason: why, told });
}

/** CLUB-9: an organiser's change to something secret. It is logged with its reason, and supply follows it. */
export function amending<Shape extends z.ZodRawShape>(
  shape: Shape,
  change: (play: CampaignPlay, args: z.infer<z.ZodObject<Shape>>) => Amendment,
): Command<Campaign, CampaignEvent> {
  return campaignCommand({
    by: 'organiser',
    args: z.object(shape).and(z.object({ reason })),
    run(play, args) {
      requireSight(play);
      if (play.state.status === 'signing-up')
        refuse('not-started', 'Start the campaign first. Until then, edit its map.');
      const sight = survey(play);
      const { what, ...amendment } = change(play, args);
      const told = [...new Set(amendment.told)].filter((seat) => typeof seat === 'string');
      play.confide(told, { type: 'organiser-amended', what, reason: args.reason, told });
      reviseSupply(play);
      sight.close();
    },
  });
}
