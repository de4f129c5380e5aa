import { askWhich } from '../../../../battle/asking.ts';
import type { Field, Rule } from '../../../../battle/field.ts';
import { mark } from '../../../../battle/marks.ts';
import { task } from '../../../../battle/procedure.ts';
import { presenceOf } from '../../../../battle/state/battle.ts';
import { isMarked, type Unit } from '../../../../battle/state/unit.ts';
import { isVehicle, unitsOf } from '../../../../battle/units.ts';
import { buildingAt, type Site } from './sites.ts';

const REACH = 2;

const tendedAt = ({ id }: Site): string => `tended:${id}`;

/** At a real table it is taken on the players' word. */
function isInReach({ battle, ground }: Field, unit: Unit, medicae: Unit): boolean {
  return battle.table.real || ground.isNear(battle, unit, [medicae], REACH, medicae.name);
}

export const admit = task<Site>('admit-to-medicae', (referee, site) => {
  const { battle } = referee;
  const medicae = buildingAt(battle, site);
  if (!medicae || medicae.side === null) return;
  const near = unitsOf(battle, medicae.side)
    .filter((unit) => unit.where === 'table' && !isVehicle(battle, unit))
    .filter((unit) => isInReach(referee, unit, medicae))
    .sort((one, other) => other.points - one.points);
  const title = `Which unit within ${REACH}" of ${site.name} has Feel No Pain?`;
  const patient = askWhich(
    battle,
    { side: medicae.side, title, rule: 'STAR-49' },
    battle.table.real ? [undefined, ...near] : near,
    (unit) => ({ label: unit?.name ?? 'None is so near', unit: unit?.id }),
  );
  const id = tendedAt(site);
  if (patient && isMarked(patient, id)) return;
  for (const unit of battle.units)
    if (isMarked(unit, id)) referee.announce({ type: 'unmarked', unit: unit.id, id });
  if (!patient) return;
  mark(referee, patient, id, 'battle-end');
  const text = `has Feel No Pain from ${site.name}`;
  referee.announce({ type: 'remarked', unit: patient.id, text, rule: 'STAR-49' });
});

/** STAR-49. Ruling: its side names the unit after deployment, and after each of its Movement phases. */
export const medicae = (site: Site): Rule => ({
  id: 'STAR-49',
  name: site.name,
  afterDeployment: () => [admit(site)],
  phaseEnds: ({ battle }) =>
    battle.phase === 'movement' && buildingAt(battle, site)?.side === battle.active
      ? [admit(site)]
      : undefined,
  defence(field, unit) {
    const building = isMarked(unit, tendedAt(site)) && buildingAt(field.battle, site);
    return building && isInReach(field, unit, building) ? { shrugsOn: 4 } : undefined;
  },
  auras({ battle }, unit) {
    if (unit.bought?.listed !== site.id) return undefined;
    const circles = presenceOf(battle, unit).map(({ x, y, hull }) => {
      return { x, y, radius: (hull?.length ?? 0) / 2 + REACH };
    });
    return [{ label: 'Feel No Pain', circles }];
  },
});
