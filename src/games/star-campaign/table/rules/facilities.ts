import { askWhich } from '../../../../battle/asking.ts';
import type { ExtraRule } from '../../../../battle/briefing.ts';
import { build, type Project } from '../../../../battle/campaign/building.ts';
import { byHand } from '../../../../battle/campaign/by-hand.ts';
import { building } from '../../../../battle/campaign/fortifications.ts';
import { SPURNS_WORKS } from '../../../../battle/campaign/nearness.ts';
import type { Work } from '../../../../battle/campaign/works.ts';
import type { Rule } from '../../../../battle/field.ts';
import { mark } from '../../../../battle/marks.ts';
import { task } from '../../../../battle/procedure.ts';
import type { SeatId } from '../../../../kernel/audience.ts';
import { must } from '../../../../kernel/refusal.ts';
import { structureOf } from '../../tables/facilities.ts';
import { isLedBy } from './bearers.ts';
import { demolition } from './demolition.ts';
import { medicae } from './medicae.ts';
import { shieldGenerator } from './shield-generator.ts';
import { sitesIn } from './sites.ts';
import { idle, SPACEPORT_PARTS, STRUCTURES } from './structures.ts';

/** `name` is the facility's. A part of one goes by its own. */
type Plot = Omit<Project, 'work'> & { name?: string; works: Work[] };

export const raiseFacility = task<Plot>('raise-facility', (referee, { name, works, ...plot }) => {
  const { side, rule } = plot;
  const title = `Which kind is ${name ?? 'this gun of the spaceport'}?`;
  const label = (each: Work): { label: string } => ({ label: each.name });
  const work = must(askWhich(referee.battle, { side, title, rule }, works, label), 'work');
  referee.queue(build({ ...plot, work: { ...work, name: name ?? work.name } }));
});

/** STAR-45: all of one kind, which their seat places before anyone deploys. */
export function facilityRules(extra: ExtraRule): Rule[] {
  const structure = structureOf(extra.parameters?.structure);
  const isIdle = Boolean(extra.parameters?.idle);
  const asFound = (works: Work[]): Work[] => (isIdle ? works.slice(0, 1).map(idle) : works);
  const parts = structure === 'spaceport' ? SPACEPORT_PARTS : [];
  const sites = sitesIn(extra);
  const standing = building(extra, (owner) =>
    sites.flatMap((site) => [
      raiseFacility({ ...owner, ...site, works: asFound(STRUCTURES[structure]) }),
      ...parts.map((works) => raiseFacility({ ...owner, works: asFound(works) })),
    ]),
  );
  if (isIdle) return [...standing, demolition];
  return [
    ...standing,
    demolition,
    ...(structure === 'medicae' ? sites.map(medicae) : []),
    ...(structure === 'shield-generator' ? sites.map(shieldGenerator) : []),
    ...(structure === 'building' ? byHand(extra) : []),
  ];
}

export const spurnWorks = task<SeatId | undefined>('spurn-works', (referee, seat) => {
  for (const unit of referee.battle.units)
    if (isLedBy(referee.battle, unit, seat)) mark(referee, unit, SPURNS_WORKS, 'battle-end');
});

/** STAR-53: nor do they gain from another's dump, pad or relay. */
export function devourers({ seat }: ExtraRule): Rule {
  return {
    id: 'STAR-53',
    name: 'No use for facilities',
    beforeDeployment: () => [spurnWorks(seat)],
  };
}
