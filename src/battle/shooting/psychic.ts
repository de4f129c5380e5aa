import type { Frame } from '../../kernel/frame.ts';
import type { Referee, Rule } from '../field.ts';
import { mark } from '../marks.ts';
import { leadershipOdds } from '../odds/odds.ts';
import { task } from '../procedure.ts';
import { rollDice, show, sum } from '../rolls.ts';
import { type Battle, kitOf, unitOf } from '../state/battle.ts';
import { isMarked, type Model, type Unit, type UnitId } from '../state/unit.ts';
import { modelHas } from '../units.ts';
import { damageRolls } from '../vehicles/damage.ts';
import { suffer, woundsFrom } from '../wounds/hits.ts';

/** Ruling: a vehicle, which has no Leadership, tests on 10. */
export function psykerLd(battle: Battle, psyker: Model): number {
  return kitOf(battle, psyker).profile.ld || 10;
}

/** CORE-58. It uses up the psyker's power for the turn. */
export function psychicTest(
  referee: Referee,
  unit: Unit,
  psyker: Model,
  power: string,
): { cast: boolean; perils: boolean } {
  const { battle } = referee;
  const ld = psykerLd(battle, psyker);
  const dice = rollDice(referee.dice, 'psychic', 2);
  const total = sum(dice);
  const cast = total <= Math.max(2, ld);
  const perils = total === 2 || total === 12;
  const result = `${total} against Ld ${ld}, ${cast ? 'cast' : 'failed'}${perils ? ', with Perils' : ''}`;
  show(referee, dice, {
    unit: psyker.home,
    what: `a psychic test for ${power}`,
    result,
    rule: 'CORE-58',
  });
  mark(referee, unit, 'cast', 'turn-end', { model: psyker.id });
  return { cast, perils };
}

/** CORE-58. Ruling: a vehicle, which has no Wounds, takes a glancing hit that nothing stops. */
export function perilsOf(battle: Battle, psyker: Model): Frame {
  if (kitOf(battle, psyker).profile.armour)
    return damageRolls({ unit: psyker.home, breaches: [{ model: psyker.id, impact: 'glancing' }] });
  const lots = [woundsFrom('Perils', 'CORE-58', 1, 'no-armour-save', 'save-again')];
  return suffer(battle, { target: psyker.home, only: [psyker.id], lots });
}

export function isDenied(referee: Referee, target: UnitId, power: string): boolean {
  const unit = unitOf(referee.battle, target);
  return referee.rules.on.resists.some((rule) =>
    rule.resists(referee, unit)?.take(referee, `to deny ${power}`),
  );
}

function readyPsyker(battle: Battle, unit: Unit): Model | undefined {
  return unit.models.find(
    (model) => modelHas(battle, unit, model, 'psyker') && !isMarked(unit, 'cast', model),
  );
}

const usePower = task<UnitId>('psychic-power', (referee, id) => {
  const unit = unitOf(referee.battle, id);
  const psyker = readyPsyker(referee.battle, unit);
  if (!psyker) return;
  const { cast, perils } = psychicTest(referee, unit, psyker, 'a power');
  if (cast)
    for (const rule of referee.rules.on.cast) referee.queue(...(rule.cast(referee, unit) ?? []));
  if (perils) referee.queue(perilsOf(referee.battle, psyker));
});

export const psykers: Rule = {
  id: 'CORE-58',
  name: 'Psykers',
  needs: ['psyker'],
  procedures: [usePower],
  offers({ battle }, unit) {
    const psyker = readyPsyker(battle, unit);
    if (!psyker) return undefined;
    return [
      {
        id: 'psychic-test',
        label: 'Psychic test',
        about: 'For a power that is not a weapon. If it is cast, apply it as a change by hand.',
        rule: 'CORE-58',
        anyTime: true,
        chance: leadershipOdds(psykerLd(battle, psyker), true).pass,
        begin: () => usePower(unit.id),
      },
    ];
  },
};
