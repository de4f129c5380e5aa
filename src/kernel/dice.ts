import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { must, refuse } from './refusal.ts';

/** The one door for chance. A rule cannot tell who answers it. */
export interface Dice {
  roll(purpose: string, sides: number): number;
  /** Whether any face since this was last asked only stood in for a real die's. */
  wereStandIns?(): boolean;
}

/** Spreads a stream's name and seed over 32 bits, since the generator's near seeds start alike. */
function scramble(text: string): number {
  let hash = 0;
  for (const character of text) {
    hash = Math.imul(hash ^ character.charCodeAt(0), 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** Repeatable dice. Streams of one seed do not disturb each other. */
export function seededDice(seed: number | string, stream = 'dice'): Dice {
  const generator = xoroshiro128plus(scramble(`${stream}:${seed}`));
  generator.jump();
  return { roll: (_purpose, sides) => uniformInt(generator, 1, sides) };
}

/** Repeatable dice with a stream for each purpose, so that one more roll for one changes no other's. */
export function diceByPurpose(seed: number | string): Dice {
  const streams = new Map<string, Dice>();
  return {
    roll(purpose, sides) {
      const stream = streams.get(purpose) ?? seededDice(seed, purpose);
      streams.set(purpose, stream);
      return stream.roll(purpose, sides);
    },
  };
}

/** Dice that were rolled beforehand, by purpose: a person's real dice, or a test's script. */
export type Script = Record<string, readonly number[]>;

export interface ScriptedDice extends Dice {
  /** Refuses if a scripted die was never asked for. */
  finish(): void;
}

export function scriptedDice(script: Script): ScriptedDice {
  const left = new Map(Object.entries(script).map(([purpose, faces]) => [purpose, [...faces]]));
  return {
    roll(purpose, sides) {
      const face = left.get(purpose)?.shift();
      if (face === undefined) refuse('die-missing', `A d${sides} is needed for "${purpose}".`);
      if (!Number.isInteger(face) || face < 1 || face > sides) {
        refuse('die-impossible', `A d${sides} for "${purpose}" cannot show ${face}.`);
      }
      return face;
    },
    finish() {
      for (const [purpose, faces] of left) {
        if (faces.length > 0) refuse('die-unused', `Too many dice for "${purpose}": ${faces}.`);
      }
    },
  };
}

export function d6(dice: Dice, purpose: string): number {
  return dice.roll(purpose, 6);
}

/** CORE-3: a D3 is a D6 halved, rounded up. */
export function asD3(face: number): number {
  return Math.ceil(face / 2);
}

/** The die names the item: 1 is the first. Nothing is rolled where there is no choice. */
export function pick<T>(dice: Dice, purpose: string, items: readonly T[]): T {
  return must(items[items.length > 1 ? dice.roll(purpose, items.length) - 1 : 0], purpose);
}

/** Draws the items one at a time, as from a hat, so a script of 1s keeps their order. */
export function drawLots<T>(dice: Dice, purpose: string, items: readonly T[]): T[] {
  const hat = [...items];
  const drawn: T[] = [];
  while (hat.length > 1) drawn.push(...hat.splice(dice.roll(purpose, hat.length) - 1, 1));
  return [...drawn, ...hat];
}
