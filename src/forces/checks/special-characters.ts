import type { RuleId } from '../../kernel/refusal.ts';
import type { Unit } from '../army-list.ts';
import { chartSlot, isFielded, isTransport, isVehicle, modelCount, unitTitle } from '../units.ts';
import { askOnce, lacksProfile } from './evidence.ts';
import type { ListRule, Objection } from './verdict.ts';

/** A leader called by rank alone is nobody in particular: "Scout Sergeant", but "Sergeant Vane". */
const RANK =
  /\b(sergeant|sgt|corporal|leader|chief|boss|champion|exarch|warlock|nob|mek|runtherd|superior|justicar|sybarite|alpha|prime|shas.?(ui|vre))\b\.?\s*($|[,(]|w\/|with\b)/i;

export function noSpecialCharacters(id: RuleId): ListRule {
  return {
    id,
    unit(unit): Objection[] {
      const title = unitTitle(unit);
      const is = modelCount(unit) === 1 || !isFielded(unit) ? 'is' : 'includes';
      const objection = {
        topic: 'special-character',
        units: [unit],
        message: `${title} ${is} a special character, and none is allowed. Take an unnamed model instead.`,
      };
      if (unit.specialCharacter) return [objection];
      if (unit.specialCharacter === false || !standsOut(unit)) return [];
      const who = is === 'is' ? title : `any model in ${title}`;
      const question = `Is ${who} a special (named or unique) character?`;
      return [{ ...objection, ask: { question, legalIf: false } }];
    },
    list: (list) =>
      askOnce(list.units.filter(mayHideOne), {
        topic: 'special-character-in-squad',
        question: (units) => `Is there a special (named or unique) character in ${units}?`,
        message: (units) =>
          `There is a special character in ${units}, and none is allowed. Take an unnamed model instead.`,
      }),
  };
}

/** Nearly every special character is an HQ or fights alone. */
function standsOut(unit: Unit): boolean {
  if (isTransport(unit)) return false;
  const isMachine = unit.models.some((group) => isVehicle(group) || group.type === 'building');
  return chartSlot(unit.slot) === 'HQ' || (modelCount(unit) === 1 && !isMachine);
}

/** The rest are bought in place of a squad's leader. */
function mayHideOne(unit: Unit): boolean {
  if (unit.specialCharacter !== undefined || standsOut(unit)) return false;
  if (isTransport(unit)) return false;
  return lacksProfile(unit) || unit.models.some((group) => group.leader && !RANK.test(group.name));
}
