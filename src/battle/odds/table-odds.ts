import { chancesOf } from '../../kernel/chances.ts';
import type { Field } from '../field.ts';
import { paceOf } from '../movement/pace.ts';
import { isSlowed } from '../movement/terrain-tests.ts';
import { rollDice } from '../rolls.ts';
import type { Wish } from '../shooting/gunners.ts';
import { volleyOf } from '../shooting/volley.ts';
import type { Unit } from '../state/unit.ts';
import { coverOf } from '../wounds/defence.ts';
import { victimsOf } from '../wounds/hits.ts';
import type { HullOdds, WoundOdds } from './odds.ts';

export interface VolleyOdds {
  cover?: number;
  wounds?: WoundOdds;
  hull?: HullOdds;
  exact: boolean;
}

export function volleyOdds(field: Field, unit: Unit, target: Unit, wish: Wish = {}): VolleyOdds {
  const salvos = volleyOf(field, unit, target, wish);
  const [body] = victimsOf(field.battle, { target: target.id });
  return { cover: coverOf(field, body, salvos[0]?.cover).save, exact: false };
}

/** CORE-40 and CORE-41. */
export function chargeChance(field: Field, unit: Unit, target: Unit): number {
  const { battle, ground } = field;
  const stride = paceOf(field, unit, 'assault');
  const move = ground.charge(battle, unit, target, stride);
  if (!move || !isSlowed(stride, move)) return move ? 1 : 0;
  const reaches = chancesOf((dice) =>
    Math.min(stride.reach, Math.max(...rollDice(dice, 'difficult', stride.dice)) * stride.perPip),
  );
  return [...reaches].reduce(
    (total, [reach, chance]) =>
      total + (ground.charge(battle, unit, target, { ...stride, reach }) ? chance : 0),
    0,
  );
}
