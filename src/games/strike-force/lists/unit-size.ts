import type { ModelGroup, Unit } from '../../../forces/army-list.ts';
import { askOnce, hasRule } from '../../../forces/checks/evidence.ts';
import type { ListRule, Objection } from '../../../forces/checks/verdict.ts';
import { counted, subject } from '../../../forces/checks/wording.ts';
import {
  chartSlot,
  isFielded,
  isTransport,
  isVehicle,
  modelCount,
  unitTitle,
  usualBase,
} from '../../../forces/units.ts';
import { withWarlockAsHq } from './eldar.ts';

const LARGE_BASE = 40;

export const smallestUnit: ListRule = {
  id: 'SF-3',
  unit(unit): Objection[] {
    const models = modelCount(unit);
    // Ruling: a retinue counts the character whom it escorts.
    const escorted = unit.partOf?.as === 'retinue' ? 1 : 0;
    if (models === 0 || models + escorted >= 3 || isExempt(unit)) return [];
    const objection = {
      topic: 'too-small',
      units: [unit],
      message: `${subject(unit, 'has', 'have')} ${counted(models, 'model')}. A unit needs 3 on 25 mm bases or 2 on 40 mm bases, so add more.`,
    };
    const asking = (question: string): Objection[] => [
      { ...objection, ask: { question, legalIf: true } },
    ];
    if (models === 1) return asking(`Does the army book sell ${unitTitle(unit)} as one model?`);
    if (unit.models.some(({ base }) => base !== undefined && base < LARGE_BASE)) return [objection];
    if (unit.models.every(hasLargeBase)) return [];
    return asking(`Are both models of ${unitTitle(unit)} on bases of 40 mm or more?`);
  },
  list: (list) =>
    askOnce(list.units.filter(isUncounted), {
      topic: 'uncounted',
      question: (units) =>
        `Is ${units} a squad of fewer than 3 models (fewer than 2 on 40 mm bases)?`,
      message: (units) => `There are too few models in ${units}. Add more.`,
    }),
};

export function largestUnit(most: number): ListRule {
  return {
    id: 'SF-5',
    unit(unit) {
      const models = modelCount(unit);
      if (models <= most) return [];
      const message = `${subject(unit, 'has', 'have')} ${models} models, and the limit is ${most}. Drop ${models - most}.`;
      return [{ topic: 'too-large', units: [unit], message }];
    },
    list: (list) =>
      askOnce(list.units.filter(isUncounted), {
        topic: 'uncounted',
        question: (units) => `Are there more than ${most} models in ${units}?`,
        message: (units) => `There are more than ${most} models in ${units}. Drop some.`,
      }),
  };
}

function isUncounted(unit: Unit): boolean {
  return unit.models.length === 0 && isFielded(unit) && !isTransport(unit);
}

function isExempt(unit: Unit): boolean {
  if (isTransport(unit)) return true;
  if (modelCount(unit) === 1 && chartSlot(withWarlockAsHq(unit).slot) === 'HQ') return true;
  return unit.models.some(
    (group) =>
      isVehicle(group) ||
      group.type === 'monstrous-creature' ||
      group.type === 'building' ||
      hasRule(unit, group, 'independent-character'),
  );
}

/** Infantry come on either size, so a usual base of 25 mm is never enough to refuse them. */
function hasLargeBase(group: ModelGroup): boolean {
  return (group.base ?? usualBase(group) ?? 0) >= LARGE_BASE;
}
