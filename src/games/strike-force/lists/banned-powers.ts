import type { ArmyList, Unit } from '../../../forces/army-list.ts';
import { type Army, recogniseArmy } from '../../../forces/checks/armies.ts';
import { abilitiesOf, askOnce, lacksProfile } from '../../../forces/checks/evidence.ts';
import type { ListRule, Objection } from '../../../forces/checks/verdict.ts';
import { subject } from '../../../forces/checks/wording.ts';
import { chartSlot } from '../../../forces/units.ts';
import type { RuleId } from '../../../kernel/refusal.ts';

interface Ban {
  power: string;
  armies: readonly Army[];
  /** The names of the army's psykers, for lists that leave their powers out. */
  psykers: RegExp;
}

function banPower(id: RuleId, ban: Ban): ListRule {
  return { id, list: (list) => breachesOfBan(list, ban) };
}

export function breachesOfBan(list: ArmyList, ban: Ban): Objection[] {
  const { power } = ban;
  const users = list.units.filter((unit) => knows(unit, power));
  const unknown = list.units.filter((unit) => !users.includes(unit) && mayKnow(unit, list, ban));
  return [
    ...users.map((unit) => ({
      topic: 'power',
      units: [unit],
      message: `${subject(unit, 'has', 'have')} ${power}, which is banned. Choose another power.`,
    })),
    ...askOnce(unknown, {
      topic: 'unknown-power',
      question: (units) => `Does any model in ${units} have the power ${power}?`,
      message: (units) =>
        `A model in ${units} has ${power}, which is banned. Choose another power.`,
    }),
  ];
}

function mayKnow(unit: Unit, list: ArmyList, { armies, psykers }: Ban): boolean {
  const army = recogniseArmy(unit.alliedFrom ?? list.army);
  if (army && !armies.includes(army)) return false;
  if (army && lacksProfile(unit) && chartSlot(unit.slot) === 'HQ') return true;
  // No power is a rule of the base game, so a psyker with only those has left its powers out.
  const listsPowers = !lacksProfile(unit) && abilitiesOf(unit).some(({ rule }) => !rule);
  return !listsPowers && [unit, ...unit.models].some(({ name }) => psykers.test(name));
}

function knows(unit: Unit, power: string): boolean {
  const items = [...abilitiesOf(unit), ...unit.models.flatMap((group) => group.weapons)];
  return items.some(({ name }) => name.toLowerCase().includes(power.toLowerCase()));
}

export const bannedPowers: ListRule[] = [
  banPower('SF-48', {
    power: 'Gift of Chaos',
    armies: ['Chaos Space Marines'],
    psykers: /sorcerer|thousand sons/i,
  }),
  banPower('SF-49', {
    power: 'Holocaust',
    armies: ['Grey Knights'],
    psykers: /inquisitor|terminator|paladin/i,
  }),
  banPower('SF-58', {
    power: 'Hammer of the Witches',
    armies: ['Sisters of Battle'],
    psykers: /inquisitor/i,
  }),
];
