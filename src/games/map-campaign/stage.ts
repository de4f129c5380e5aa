import type { Campaign } from './campaign.ts';

/** Where the campaign has got to, in a few words. */
export function stageOf({
  phase,
  turn,
  settings,
}: Pick<Campaign, 'phase' | 'turn' | 'settings'>): string {
  if (phase === 'sign-up') return 'Signing up';
  if (phase === 'landing') return 'Landing';
  if (phase === 'over') return 'Finished';
  return turn > settings.turns ? 'The last battles' : `Turn ${turn} of ${settings.turns}: ${phase}`;
}
