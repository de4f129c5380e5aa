import { type Reason, reason } from '../../kernel/refusal.ts';
import type { Battle } from './campaign.ts';
import type { Settings } from './settings.ts';

/** MAP-16 and MAP-25. */
export function sizeOf(settings: Settings, battle: Battle): number {
  return battle.against === 'guard' ? settings.guardPoints : (battle.size ?? settings.minPoints);
}

export function whyNotSize(settings: Settings, battle: Battle, points: number): Reason | undefined {
  const { minPoints, maxPoints, guardPoints } = settings;
  if (battle.against === 'guard') {
    return points === guardPoints
      ? undefined
      : reason('size-fixed', `A guard is fought at ${guardPoints} points.`, 'MAP-25');
  }
  if (points >= minPoints && points <= maxPoints) return undefined;
  return reason(
    'size-out-of-range',
    `Agree a size from ${minPoints} to ${maxPoints} points.`,
    'MAP-16',
  );
}
