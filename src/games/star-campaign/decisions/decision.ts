import type { SeatId } from '../../../kernel/audience.ts';
import type { RuleId } from '../../../kernel/refusal.ts';
import type { CampaignPlay } from '../events.ts';

export interface Alternative {
  id: string;
  label: string;
}

/** What a decision's prompt offers: one of some alternatives, or any amount up to `most`. */
export interface DecisionOptions {
  topic: 'defence' | 'bombardment' | 'hunt' | 'retreat' | 'veterans' | 'hoard' | 'bearer';
  text: string;
  rule: RuleId;
  /** The first is the default. */
  alternatives?: Alternative[];
  /** The default is none. */
  most?: number;
}

/** A secret choice that comes up in mid-turn. Whatever is still open at clean-up takes its default. */
export interface Decision extends DecisionOptions {
  /** Unique among its player's decisions of one turn. */
  id: string;
  seat: SeatId;
  title: string;
  battle?: string;
  /** It may be taken now, but nobody is chased for it. */
  optional?: boolean;
  take(play: CampaignPlay, answer: string): void;
}
