import { createContext, use } from 'react';
import type { Unit } from '../../forces/army-list.ts';
import { checkList, type Finding, type Verdict } from '../../forces/checks/verdict.ts';
import { CHART_SLOTS, type ChartSlot } from '../../forces/units.ts';
import { limitOf, type SavedList, verdictOf } from '../../games/saved-list.ts';
import { starCampaignLists } from '../../games/star-campaign/lists/star-campaign-lists.ts';

const NONE: readonly ChartSlot[] = [];

/** STAR-14: the slots that fixed units fill, in the army whose player was sent here to build the rest. */
export const FixedSlots = createContext(NONE);

export function fixedSlotsIn(wish: URLSearchParams): ChartSlot[] {
  return wish.getAll('fixed').flatMap((named) => CHART_SLOTS.filter((slot) => slot === named));
}

export function useFixedSlots({ rules }: SavedList): readonly ChartSlot[] {
  const slots = use(FixedSlots);
  return rules === 'star-campaign' ? slots : NONE;
}

/** Only their slots are known, so only the force chart counts the fixed units. */
export function verdictBeside(slots: readonly ChartSlot[], saved: SavedList): Verdict {
  const alone = verdictOf(saved);
  if (slots.length === 0) return alone;
  const fixed = slots.map(
    (slot, at): Unit => ({
      id: `fixed-${at}`,
      name: `your fixed ${slot}`,
      slot,
      points: 0,
      models: [],
      rules: [],
    }),
  );
  const army = { ...saved.list, units: [...fixed, ...saved.list.units] };
  const together = checkList(army, starCampaignLists({ role: 'secondary' }), {
    points: limitOf(saved),
  });
  const merged = <Kind extends Finding>(chart: Kind[], others: Kind[]): Kind[] => [
    ...chart.filter(({ rule }) => rule === 'STAR-10'),
    ...others.filter(({ rule }) => rule !== 'STAR-10'),
  ];
  const violations = merged(together.violations, alone.violations);
  return {
    legal: violations.length === 0,
    violations,
    toConfirm: merged(together.toConfirm, alone.toConfirm),
    answered: merged(together.answered, alone.answered),
  };
}
