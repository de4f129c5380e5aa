import type { SeatId } from '../../kernel/audience.ts';
import { refuse } from '../../kernel/refusal.ts';
import { viewerOf } from '../../season/seats.ts';
import type { CampaignPlay } from './events.ts';

/** Whether something is refused can tell a secret, so a blind organiser may not try it for another. */
export function requireSight({ state, person }: CampaignPlay, seat?: SeatId): void {
  if (!person) return;
  const { seats, seesSecrets } = viewerOf(state, person);
  if (seesSecrets || (seat && seats.includes(seat))) return;
  refuse(
    'blind',
    'That needs secrets that you are blind to. Lift your blindfold, or ask another organiser.',
    'CLUB-2',
  );
}
