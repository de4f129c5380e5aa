import type { Frame } from '../../kernel/frame.ts';
import { askWhich } from '../asking.ts';
import type { ExtraRule } from '../briefing.ts';
import type { Rule } from '../field.ts';
import { against } from '../forbidding.ts';
import { seatOf } from '../lobby/seats.ts';
import { task } from '../procedure.ts';
import { type Battle, seatsOf } from '../state/battle.ts';
import { isMarked, type Unit } from '../state/unit.ts';
import { build, FOUNDED, type Project } from './building.ts';
import { WORKS, type Work, type WorkKind, workNamed } from './works.ts';

const MOST_AT_ONCE = 20;
const ANY_KIND: WorkKind[] = ['defence-line', 'bastion', 'landing-pad'];

type Owner = Pick<Project, 'side' | 'seat' | 'rule'>;

/** One of the things that an owner may have. The first is the usual choice. */
export interface Plan {
  label: string;
  works: Work[];
}

export function planFor(kind: WorkKind): Plan {
  return { label: WORKS[kind].name, works: [WORKS[kind]] };
}

export const choosePlan = task<Owner & { title: string; plans: Plan[] }>(
  'choose-works',
  (referee, { title, plans, ...owner }) => {
    const question = { side: owner.side, title, rule: owner.rule };
    const plan = askWhich(referee.battle, question, plans, ({ label }) => ({ label }));
    referee.queue(...(plan?.works ?? []).map((work) => build({ ...owner, work })));
  },
);

/** Whatever was built before deployment stays where it was put. */
export const foundations: Rule = {
  id: 'CORE-118',
  name: 'Fortifications',
  needs: ['works'],
  procedures: [build, choosePlan],
  beforeDeployment: ({ battle }) =>
    battle.units.flatMap(({ side, seat, bought, partOf }) =>
      (partOf === undefined ? (bought?.works ?? []) : []).flatMap(({ kind, upgrade }) =>
        side === null ? [] : projectsFor({ side, seat, rule: 'CORE-118' }, kind, upgrade),
      ),
    ),
  forbids: against(['deploy', 'withdraw'], (_field: unknown, unit: Unit) =>
    isMarked(unit, FOUNDED) ? 'it has been built there' : undefined,
  ),
};

function projectsFor(owner: Owner, kind: unknown, upgrade: unknown): Frame[] {
  const [work, annex] = [workNamed(kind), workNamed(upgrade)];
  return work ? [build({ ...owner, work, annexes: annex && [annex] })] : [];
}

/** An extra rule by which its seat builds something before deployment. */
export function building(
  { rule, seat, title }: ExtraRule,
  begin: (owner: Owner) => Frame[],
): Rule[] {
  if (!seat) return [];
  const ownerIn = (battle: Battle): Owner => {
    const { side } = seatOf(battle, seat);
    return { side, rule, ...(seatsOf(battle, side).length > 1 && { seat }) };
  };
  return [
    {
      id: rule,
      name: title,
      forbids: foundations.forbids,
      beforeDeployment: ({ battle }) => begin(ownerIn(battle)),
    },
  ];
}

/** CORE-118: a `count` of one `kind`, each with any `upgrade`. With no kind, the owner picks each. */
export function fortifications(extra: ExtraRule, plans = ANY_KIND.map(planFor)): Rule[] {
  const { kind, upgrade, count: given } = extra.parameters ?? {};
  const count = Math.max(0, Math.min(MOST_AT_ONCE, Math.floor(Number(given ?? 1)) || 0));
  return building(extra, (owner) =>
    Array.from({ length: count }, (_, at) => at + 1).flatMap((number) => {
      if (workNamed(kind)) return projectsFor(owner, kind, upgrade);
      const title = `Choose your fortification${count > 1 ? ` (${number} of ${count})` : ''}`;
      return choosePlan({ ...owner, title, plans });
    }),
  );
}
