import type { Ability, ModelGroup, Unit } from '../../../forces/army-list.ts';
import { askOnce, leavesOut } from '../../../forces/checks/evidence.ts';
import type { ListRule, Objection } from '../../../forces/checks/verdict.ts';
import { has, series } from '../../../forces/checks/wording.ts';
import { isTransport, isVehicle, unitTitle } from '../../../forces/units.ts';

/** A profile often ignores wargear, and a list often gives only the wargear's name. */
const HEAVY_ARMOUR =
  /\b(artificer|terminator|mega|runic|iridium|cataphractii|tartaros) ?armou?r|sempiternal|shadow ?field|armou?red shell/i;
const GIVES_TWO_UP =
  /\b2\+\+|\b2\+ (armou?r|inv\w*\.?|save)|\b(armou?r|invulnerable) save (of|to|is|becomes) 2\+/i;
const IMPROVES_SAVE = /\+1 (to )?(\w+ )?armou?r save|armou?r save (\w+ ){0,3}by \+?(1|one)\b/i;

export const noTwoUpSaves: ListRule = {
  id: 'SF-8',
  unit: objections,
  list: (list) =>
    askOnce(list.units.filter(hasUnknownSaves), {
      topic: 'unknown',
      question: (units) => `Does any model in ${units} have a 2+ save, armour or invulnerable?`,
      message: (units) => `A model in ${units} has a 2+ save. Change its wargear, or drop it.`,
    }),
};

function objections(unit: Unit): Objection[] {
  const title = unitTitle(unit);
  const objection = { topic: 'save', units: [unit] };
  const wayOut = 'a 2+ save, which is not allowed. Change its wargear, or drop it.';
  const proven = unit.models.find(
    ({ profile }) => profile?.save === 2 || profile?.invulnerable === 2,
  );
  if (proven) {
    return [{ ...objection, message: `${has(unit, proven)} ${wayOut}` }];
  }
  const suspects = unit.models.flatMap((group) =>
    [...unit.rules, ...group.wargear, ...group.rules].filter((item) => mayGiveTwoUp(item, group)),
  );
  if (suspects.length === 0) return [];
  const wargear = series(
    suspects.map(({ name }) => name),
    'or',
  );
  const question = `Does ${wargear} give any model in ${title} a 2+ save?`;
  return [
    {
      ...objection,
      ask: { question, legalIf: false },
      message: `A model in ${title} has ${wayOut}`,
    },
  ];
}

function mayGiveTwoUp({ name, text = '' }: Ability, group: ModelGroup): boolean {
  if (isVehicle(group)) return false;
  if (HEAVY_ARMOUR.test(name) || GIVES_TWO_UP.test(`${name} ${text}`)) return true;
  return group.profile?.save === 3 && IMPROVES_SAVE.test(text);
}

function hasUnknownSaves(unit: Unit): boolean {
  if (isTransport(unit) || objections(unit).length > 0) return false;
  return leavesOut(unit, (group) => !isVehicle(group) && !tellsSave(group));
}

/** A whole stat line without a save means that there is none. A part of one may just leave it out. */
function tellsSave({ profile = {} }: ModelGroup): boolean {
  const { save, ws, t, w, ld } = profile;
  return save !== undefined || [ws, t, w, ld].every((value) => value !== undefined);
}
