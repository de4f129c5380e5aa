import type { Campaign } from './campaign.ts';

const PHASES = { orders: 'orders', review: 'under review', battles: 'battles' };

/** Where the campaign has got to, in a few words. */
export function stageOf({
  phase,
  turn,
  settings,
}: Pick<Campaign, 'phase' | 'turn' | 'settings'>): string {
  if (phase === 'sign-up') return 'Signing up';
  return phase === 'over' ? 'Finished' : `Turn ${turn} of ${settings.turns}: ${PHASES[phase]}`;
}
