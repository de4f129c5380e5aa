import { type Reason, reason } from '../../kernel/refusal.ts';
import { SIZE_NAMES, type Sizes } from '../../season/sizes/sizes.ts';
import { andList } from '../../season/words.ts';
import type { Battle } from './campaign.ts';
import type { Settings } from './settings.ts';

/** MAP-16, MAP-25 and CLUB-29. */
export function sizeOf(settings: Settings, battle: Battle): number {
  if (battle.sizing) return battle.sizing.points;
  return battle.against === 'guard' ? settings.guardPoints : (battle.size ?? settings.minPoints);
}

export function largestSize({ sizes, maxPoints }: Settings): number {
  return sizes?.large.points ?? maxPoints;
}

/** CLUB-29. */
function whyNotOfThree(sizes: Sizes, battle: Battle, points: number): Reason | undefined {
  const three = SIZE_NAMES.map((name) => sizes[name].points);
  if (battle.against === 'guard' || battle.table)
    return reason('size-fixed', 'The size of this battle is settled.', 'CLUB-29');
  if (three.includes(points)) return undefined;
  return reason(
    'size-out-of-range',
    `The sizes are ${andList(three.map(String))} points.`,
    'CLUB-29',
  );
}

export function whyNotSize(settings: Settings, battle: Battle, points: number): Reason | undefined {
  const { minPoints, maxPoints, guardPoints, sizes } = settings;
  if (sizes) return whyNotOfThree(sizes, battle, points);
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
