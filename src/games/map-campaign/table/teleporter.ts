import type { ExtraRule } from '../../../battle/briefing.ts';
import { harm } from '../../../battle/campaign/harm.ts';
import type { Referee, Rule } from '../../../battle/field.ts';
import { seatOf } from '../../../battle/lobby/seats.ts';
import { task } from '../../../battle/procedure.ts';
import { rollDice, show } from '../../../battle/rolls.ts';
import { allRidersOf, type Battle, unitOf } from '../../../battle/state/battle.ts';
import type { Model, Unit, UnitId } from '../../../battle/state/unit.ts';
import { allHave, isBlank, isVehicle } from '../../../battle/units.ts';
import { damageRolls } from '../../../battle/vehicles/damage.ts';
import { woundsFrom } from '../../../battle/wounds/hits.ts';
import { counted } from '../../../forces/checks/wording.ts';
import { d6 } from '../../../kernel/dice.ts';

const HURT_ON = 4;

/** Ruling: a vehicle, which has no Wounds, takes a glancing hit. */
function scramble(referee: Referee, unit: Unit, { id, home }: Model): void {
  if (isVehicle(referee.battle, unit)) {
    referee.queue(damageRolls({ unit: unit.id, breaches: [{ model: id, impact: 'glancing' }] }));
  } else {
    const lots = [woundsFrom('Teleporter', 'MAP-31', 1, 'no-armour-save')];
    harm(referee, { target: home, only: [id], lots }, 'MAP-31');
  }
}

export const materialise = task<UnitId>('materialise', (referee, id) => {
  const unit = unitOf(referee.battle, id);
  if (unit.where === 'destroyed') return;
  const face = d6(referee.dice, 'teleporter');
  const result =
    face > 1
      ? 'it arrives safely'
      : `each model suffers a wound on a ${HURT_ON}+, with no armour save`;
  show(referee, [face], {
    unit: id,
    what: 'for the teleporter',
    needed: 2,
    result,
    rule: 'MAP-31',
  });
  // CLUB-13: only its player knows how many models a unit with no list has.
  if (face > 1 || isBlank(referee.battle, unit)) return;
  const dice = rollDice(referee.dice, 'teleport wound', unit.models.length);
  const hurt = unit.models.filter((_, at) => (dice[at] ?? 0) >= HURT_ON);
  const toll = `${counted(hurt.length, 'model')} hurt`;
  show(referee, dice, {
    unit: id,
    what: 'for each model',
    needed: HURT_ON,
    result: toll,
    rule: 'MAP-31',
  });
  for (const model of hurt) scramble(referee, unit, model);
});

/** MAP-31. Ruling: a unit with a Deep Strike rule of its own uses that, and runs no risk. */
export function teleporter({ seat }: ExtraRule): Rule[] {
  if (!seat) return [];
  const isServed = (battle: Battle, unit: Unit): boolean =>
    unit.side === seatOf(battle, seat).side && !allHave(battle, unit, 'deep-strike');
  return [
    {
      id: 'MAP-31',
      name: 'Teleporter',
      mayArrive: ({ battle }, unit, arrival) =>
        (arrival === 'deep-strike' && isServed(battle, unit)) || undefined,
      moved: ({ battle }, unit, gait) =>
        gait === 'arrives' && unit.arrival === 'deep-strike' && isServed(battle, unit)
          ? [...allRidersOf(battle, unit), unit].map(({ id }) => materialise(id))
          : undefined,
    },
  ];
}
