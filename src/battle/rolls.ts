import { plus } from '../kernel/arrays.ts';
import { type Dice, d6 } from '../kernel/dice.ts';
import { must, type RuleId } from '../kernel/refusal.ts';
import type { Referee } from './field.ts';
import type { Roll } from './state/events.ts';
import type { SideId } from './state/unit.ts';

/** Dice that remember how they fell, to be shown. Re-rolls have purposes that end in "again". */
export class Tray implements Dice {
  faces: number[] = [];
  again: number[] | undefined;
  last = 0;
  private readonly dice: Dice;

  constructor(dice: Dice) {
    this.dice = dice;
  }

  roll(purpose: string, sides: number): number {
    this.last = this.dice.roll(purpose, sides);
    if (purpose.endsWith(' again')) this.again = [...(this.again ?? []), this.last];
    else this.faces = plus(this.faces, this.last);
    return this.last;
  }
}

export function show(
  referee: Referee,
  rolled: Tray | number[],
  roll: Omit<Roll, 'dice' | 'again'>,
): void {
  const tray = rolled instanceof Tray;
  const unseen = referee.dice.wereStandIns?.();
  referee.announce({
    type: 'rolled',
    unit: roll.unit,
    side: roll.side,
    what: roll.what,
    dice: unseen ? [] : tray ? rolled.faces : rolled,
    again: tray && !unseen ? rolled.again : undefined,
    needed: roll.needed,
    result: roll.result,
    rule: roll.rule,
    why: roll.why?.length ? roll.why : undefined,
    heading: roll.heading,
    inches: roll.inches,
  });
}

export function rollDice(dice: Dice, purpose: string, count: number): number[] {
  let faces: number[] = [];
  while (faces.length < count) faces = plus(faces, d6(dice, purpose));
  return faces;
}

export function sum(figures: readonly number[]): number {
  return figures.reduce((total, figure) => total + figure, 0);
}

/** Such as `D3`, `2D6` or `D6+1`. */
export function rollFigure(dice: Dice, purpose: string, formula: string): number {
  const [, count, sides, plus = 0] = must(/^(\d?)D([36])(?:\+(\d))?$/.exec(formula), formula);
  const faces = rollDice(dice, purpose, Number(count || 1));
  return sum(faces.map((face) => (sides === '3' ? Math.ceil(face / 2) : face))) + Number(plus);
}

/** CORE-3: the arrow's heading, or nothing for a hit, which is a 1 or a 2 on the die. */
export function scatterDie(dice: Dice, again = ''): number | undefined {
  return d6(dice, `scatter${again}`) <= 2 ? undefined : dice.roll(`direction${again}`, 360) % 360;
}

export const COMPASS = [
  'right',
  'bottom right',
  'bottom',
  'bottom left',
  'left',
  'top left',
  'top',
  'top right',
];

/** As seen on a plan of the table. */
export function directionOf(heading: number): string | undefined {
  return COMPASS[Math.round(heading / 45) % COMPASS.length];
}

export function scatterWords(heading: number | undefined, inches: number): string {
  if (heading === undefined) return 'a direct hit';
  if (inches === 0) return 'on target';
  return `${inches}" toward the ${directionOf(heading)}`;
}

/** CORE-3: the sides from the highest roll down. Those that tie roll again. */
export function rollOff(referee: Referee, sides: SideId[], what: string, rule: RuleId): SideId[] {
  if (sides.length < 2) return sides;
  const faces = sides.map((side) => {
    const face = d6(referee.dice, 'roll-off');
    show(referee, [face], { side, what: `off ${what}`, result: `${face}`, rule });
    return face;
  });
  return [6, 5, 4, 3, 2, 1].flatMap((face) => {
    const tied = sides.filter((_, at) => faces[at] === face);
    return rollOff(referee, tied, what, rule);
  });
}
