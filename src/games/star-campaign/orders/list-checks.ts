import type { Unit } from '../../../forces/army-list.ts';
import { checkList, type Finding, type Verdict } from '../../../forces/checks/verdict.ts';
import { unitTitle } from '../../../forces/units.ts';
import { type Reason, reason } from '../../../kernel/refusal.ts';
import { raceOf } from '../campaign.ts';
import { isHeavy } from '../lists/heavy-units.ts';
import { starCampaignLists } from '../lists/star-campaign-lists.ts';
import { type Army, total } from '../realm.ts';
import { commandersOf, unitsOf, unitsOnList } from '../troops.ts';
import { paidArmies } from './account.ts';
import type { Desk } from './desk.ts';
import { hasManufactorum, heavyPoints } from './limits.ts';

/** Gifts take no slot, and a promoted character takes one only to lead (STAR-67, STAR-70). */
export function unitsOnChart({ realm }: Desk, army: Army): Unit[] {
  const commanders = commandersOf(army);
  const leader =
    commanders.find(({ id }) => id === realm.primaryHq) ??
    commanders.find(({ id }) => !realm.fixed[id]?.promoted) ??
    commanders[0];
  return unitsOnList(realm, army).filter((unit) => {
    const record = realm.fixed[unit.id];
    return !record?.gift && (!record?.promoted || unit === leader);
  });
}

/** An army's list against STAR-9 to STAR-12. What it costs is the account's business. */
export function verdictOn(desk: Desk, army: Army): Verdict {
  const { realm, atlas, race } = desk;
  // Naming an HQ fixes it and its transport, which must not excuse them from STAR-9.
  const { fixed } = desk.before;
  const units = unitsOnChart(desk, army);
  const rules = starCampaignLists({
    budget: total(realm.supply) + total(desk.draws),
    heavyElsewhere: heavyPoints(unitsOf(realm)) - heavyPoints(units),
    manufactorum: hasManufactorum(desk),
    tyranids: race.devours === true,
    fixedUnits: Object.keys(fixed),
    role: army.role === 'primary' ? 'primary' : 'secondary',
    primaryHq: realm.primaryHq ?? undefined,
    allies: realm.allies.map((ally) => raceOf(atlas, ally).name),
  });
  const list = { name: army.name, army: race.name, units, specialists: [], answers: army.answers };
  const depth = atlas.settings.lists === 'full' ? 'full' : 'points';
  const verdict = checkList(list, rules, { points: Number.MAX_SAFE_INTEGER, depth });

  const canCutHeavy = units.some((unit) => isHeavy(unit) && !(unit.id in fixed));
  const counts = ({ rule, key }: Finding): boolean =>
    !realm.waived.includes(rule) && (canCutHeavy || !key.startsWith('STAR-9:budget'));
  const violations = verdict.violations.filter(counts);
  return {
    ...verdict,
    violations,
    legal: violations.length === 0,
    toConfirm: verdict.toConfirm.filter(counts),
  };
}

function twins(units: readonly Unit[]): Reason[] {
  const seen = new Set<string>();
  const twin = units.find((unit) => {
    const marks = [`id ${unit.id}`, `name ${unitTitle(unit).toLowerCase()}`];
    const known = marks.some((mark) => seen.has(mark));
    for (const mark of marks) seen.add(mark);
    return known;
  });
  return twin
    ? [
        reason(
          'twins',
          `You have ${unitTitle(twin)} twice. Each unit needs a name of its own.`,
          'STAR-14',
        ),
      ]
    : [];
}

/** Ruling: a list is checked when it changes, so casualties never stop a player's orders. */
export function listFaults(desk: Desk): Reason[] {
  const changed = paidArmies(desk).filter(
    ({ id }) => desk.mustered.has(id) || desk.reshuffled.has(id),
  );
  const faults = changed.flatMap((army) => {
    if (army.units.length === 0) return reason('no-units', `${army.name} needs a list.`, 'STAR-13');
    const { violations, toConfirm } = verdictOn(desk, army);
    const questions = desk.mustered.has(army.id) ? toConfirm : [];
    return [
      ...violations.map(({ message, rule }) =>
        reason('illegal-list', `${army.name}: ${message}`, rule),
      ),
      ...questions.map(({ message, rule }) =>
        reason('open-question', `${army.name}: ${message}`, rule),
      ),
    ];
  });
  return changed.length > 0 ? [...twins(unitsOf(desk.realm)), ...faults] : [];
}
