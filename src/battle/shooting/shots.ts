import { counted } from '../../forces/checks/wording.ts';
import { d6 } from '../../kernel/dice.ts';
import { rollHits } from '../attacks/attempts.ts';
import { neededToShoot, rerollsMisses } from '../attacks/to-hit.ts';
import type { Referee } from '../field.ts';
import { rollFigure, show, Tray } from '../rolls.ts';
import type { ModelId, Unit } from '../state/unit.ts';
import type { Salvo } from './salvo.ts';
import { getsHot } from './volley.ts';

type Figuring = (what: 'strength' | 'shots' | 'ap', formula: string) => number;

/** A salvo whose Strength, AP or shots are rolled, once they are known. */
export function withFigures(salvo: Salvo, figuring: Figuring): Salvo {
  if (!salvo.arm.rolled) return salvo;
  const { rolled, ...arm } = salvo.arm;
  const { attack } = salvo;
  const bonus = attack.strength - (arm.strength ?? 0);
  const strength = rolled.strength
    ? Math.min(10, figuring('strength', rolled.strength) + bonus)
    : attack.strength;
  const shots = salvo.shots * (rolled.shots ? figuring('shots', rolled.shots) : 1);
  const ap = rolled.ap ? figuring('ap', rolled.ap) : attack.ap;
  return { ...salvo, arm, shots, attack: { ...attack, strength, ap } };
}

/** Ruling: one roll serves all who fire the weapon. */
export function rollFigures(referee: Referee, unit: Unit, salvo: Salvo): Salvo {
  return withFigures(salvo, (what, formula) => {
    const tray = new Tray(referee.dice);
    const total = rollFigure(tray, what, formula);
    show(referee, tray, {
      unit: unit.id,
      what: `${formula} for the ${what} of ${salvo.name}`,
      result: `${total}`,
      rule: 'CORE-27',
    });
    return total;
  });
}

/** CORE-18 and CORE-36. `scalded` has a firer for each wound from its own weapon. */
export function rollShots(
  referee: Referee,
  unit: Unit,
  salvo: Salvo,
): { hits: number; scalded: ModelId[] } {
  const { attack, bs, firers, shots, name, why } = salvo;
  const tray = new Tray(referee.dice);
  const needed = neededToShoot(attack, bs);
  const attempts = {
    count: shots / firers.length,
    needed,
    again: rerollsMisses(attack),
    masterCrafted: salvo.arm.traits.includes('master-crafted'),
    bs,
  };
  const hot = getsHot(referee, unit, salvo);
  const scalded: ModelId[] = [];
  let hits = 0;
  for (const firer of firers) {
    hits += rollHits(tray, attempts, () => {
      if (hot && tray.last === 1) scalded.push(firer);
    });
  }
  show(referee, tray, {
    unit: unit.id,
    what: `to hit at BS ${bs} with ${name}`,
    needed,
    result: counted(hits, 'hit'),
    rule: 'CORE-18',
    why,
  });
  return { hits, scalded };
}

/** CORE-36, for each shot of a blast. Ruling: a template, which has no roll to hit either, is the same. */
export function overheats(referee: Referee, unit: Unit, salvo: Salvo): boolean {
  if (!getsHot(referee, unit, salvo)) return false;
  const face = d6(referee.dice, 'gets hot');
  show(referee, [face], {
    unit: unit.id,
    what: `for ${salvo.name} getting hot`,
    needed: 2,
    result: face === 1 ? 'it overheats' : 'it fires',
    rule: 'CORE-36',
  });
  return face === 1;
}
