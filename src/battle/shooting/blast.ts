import { d6 } from '../../kernel/dice.ts';
import { has } from '../attacks/attack.ts';
import type { Field, Referee } from '../field.ts';
import { along, type Point, rounded } from '../geometry/point.ts';
import { rollDice, scatterDie, scatterWords, show, sum } from '../rolls.ts';
import { unitOf } from '../state/battle.ts';
import type { Circle } from '../state/places.ts';
import type { Unit, UnitId } from '../state/unit.ts';
import type { Struck } from '../table/ground.ts';
import type { Lot } from '../wounds/hits.ts';
import type { Salvo } from './salvo.ts';
import { firerOf, isIndirect } from './volley.ts';

export type Blast = Salvo & Required<Pick<Salvo, 'blast'>>;

export function isBlast(salvo: Salvo): salvo is Blast {
  return salvo.blast !== undefined;
}

/** Where a marker came down, and how a player at a real table is told. */
export interface Fall {
  marker: Circle;
  said: string;
  rerolled?: boolean;
}

/** CORE-29, CORE-30 and CORE-75: how far an arrow takes it. */
export function drift({ bs, blast }: Blast, dice: readonly number[]): number {
  return Math.max(0, sum(dice) - (blast.seen ? bs : 0));
}

export function markerAt({ blast }: Blast, { x, y }: Point): Circle {
  return { x: rounded(x), y: rounded(y), radius: blast.width / 2 };
}

/** Ruling: a twin-linked blast is rolled again if it has drifted off the model that it was put on. */
export function isWorthRerolling(salvo: Blast, inches: number): boolean {
  const again = has(salvo.attack, 'twin-linked') || salvo.arm.traits.includes('master-crafted');
  return again && inches > salvo.blast.width / 2;
}

/** CORE-29 and CORE-32. Fired blind at night, it scatters a further die (CORE-75). */
export function scatter(
  referee: Referee,
  unit: Unit,
  salvo: Blast,
  blind: boolean,
  again = '',
): Fall {
  const heading = scatterDie(referee.dice, again);
  const dice = heading === undefined ? [] : rollDice(referee.dice, `scatter distance${again}`, 2);
  if (blind && heading !== undefined) dice.push(d6(referee.dice, `scatter distance${again}`));
  const inches = drift(salvo, dice);
  const said = scatterWords(heading, inches);
  const what = `${again ? 'again ' : ''}to scatter ${salvo.name}`;
  show(referee, dice, {
    unit: unit.id,
    what,
    result: said,
    rule: isIndirect(salvo) ? 'CORE-30' : 'CORE-29',
    heading,
    inches,
  });
  if (!again && isWorthRerolling(salvo, inches))
    return scatter(referee, unit, salvo, blind, ' again');
  return {
    marker: markerAt(salvo, along(salvo.blast.centre, heading ?? 0, inches)),
    said,
    rerolled: again !== '',
  };
}

/** CORE-30. Ruling: on a hit it goes on top of the first marker. */
export function followOn(referee: Referee, unit: Unit, salvo: Blast, first: Circle): Fall {
  const heading = scatterDie(referee.dice);
  const inches = heading === undefined ? 0 : first.radius + salvo.blast.width / 2;
  const said =
    heading === undefined
      ? 'on top of the first marker'
      : `${scatterWords(heading, inches)} of the first marker`;
  show(referee, [], {
    unit: unit.id,
    what: `for the next ${salvo.name} marker`,
    result: said,
    rule: 'CORE-30',
    heading,
    inches,
  });
  return { marker: markerAt(salvo, along(first, heading ?? 0, inches)), said };
}

export interface Landed {
  target: UnitId;
  lot: Lot;
}

/** CORE-28, CORE-29 and CORE-61. */
export function lotsOn(
  salvo: Salvo,
  { unit, models, hulls }: Struck,
  cover: number | undefined,
): Landed[] {
  const { name, attack, why } = salvo;
  if (!hulls?.length) return [{ target: unit, lot: { name, attack, hits: models, cover, why } }];
  return hulls.map(({ facing, centred }) => {
    const hit = { name, attack, hits: 1, cover, facing, why };
    if (!salvo.blast) return { target: unit, lot: hit };
    const halved = { ...attack, strength: Math.floor(attack.strength / 2) };
    if (!centred) return { target: unit, lot: { ...hit, attack: halved } };
    return {
      target: unit,
      lot: { ...hit, facing: isIndirect(salvo) ? 'side' : (salvo.facing ?? facing) },
    };
  });
}

/** Whom a marker hits. At a real table it asks. */
export function landedUnder(
  field: Field,
  unit: Unit,
  target: Unit,
  salvo: Blast,
  { marker, said }: Fall,
): Landed[] {
  const { battle, ground } = field;
  const firer = firerOf(unit, salvo);
  const under = ground.underBlast(battle, marker, target, `${salvo.name} fell: ${said}`);
  return under.flatMap((struck) => {
    const victim = unitOf(battle, struck.unit);
    if (isIndirect(salvo)) return lotsOn(salvo, struck, ground.cover(battle, marker, victim));
    if (victim.id === target.id) return lotsOn(salvo, struck, salvo.cover);
    // It has strayed onto a unit that nobody looked at when it was aimed.
    const squarely = struck.hulls?.some(({ centred }) => centred);
    const facing = squarely ? ground.facing(battle, unit, firer, victim) : undefined;
    const cover = ground.cover(battle, { unit, firers: [firer] }, victim);
    return lotsOn({ ...salvo, facing }, struck, cover);
  });
}
