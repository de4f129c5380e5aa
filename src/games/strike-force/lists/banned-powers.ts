import type { ArmyList, Unit } from '../../../forces/army-list.ts';
import { type Army, recogniseArmy } from '../../../forces/checks/armies.ts';
import { abilitiesOf, askOnce, lacksProfile } from '../../../forces/checks/evidence.ts';
import type { ListRule, Objection } from '../../../forces/checks/verdict.ts';
import { subject } from '../../../forces/checks/wording.ts';
import { chartSlot } from '../../../forces/units.ts';
import type { RuleId } from '../../../kernel/refusal.ts';

interface Ban {
  power: string;
  army: Army;
  /** The names of the army's psykers, for lists that leave their powers out. */
  psykers: RegExp;
}

function banPower(id: RuleId, ban: Ban): ListRule {
  return { id, list: (list) => breachesOfBan(list, ban) };
}

export function breachesOfBan(list: ArmyList, { power, army, psykers }: Ban): Objection[] {
  const users = list.units.filter((unit) => knows(unit, power));
  const unknown = list.units.filter(
    (unit) =>
      !users.includes(unit) &&
      recogniseArmy(unit.alliedFrom ?? list.army) === army &&
      lacksProfile(unit) &&
      (chartSlot(unit.slot) === 'HQ' || psykers.test(unit.name)),
  );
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

function knows(unit: Unit, power: string): boolean {
  const items = [...abilitiesOf(unit), ...unit.models.flatMap((group) => group.weapons)];
  return items.some(({ name }) => name.toLowerCase().includes(power.toLowerCase()));
}

export const bannedPowers: ListRule[] = [
  banPower('SF-48', {
    power: 'Gift of Chaos',
    army: 'Chaos Space Marines',
    psykers: /sorcerer|thousand sons/i,
  }),
  banPower('SF-49', {
    power: 'Holocaust',
    army: 'Grey Knights',
    psykers: /inquisitor|terminator|paladin/i,
  }),
  banPower('SF-58', {
    power: 'Hammer of the Witches',
    army: 'Sisters of Battle',
    psykers: /inquisitor/i,
  }),
];
