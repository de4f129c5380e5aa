import type { Dice } from './dice.ts';

/**
 * The exact chance of each outcome of something that rolls dice, found by running it with every
 * way that they can fall. Odds therefore come from the rule itself, and cannot drift from it.
 */
export function chancesOf<Outcome>(roll: (dice: Dice) => Outcome): Map<Outcome, number> {
  const chances = new Map<Outcome, number>();
  const fall: { face: number; sides: number }[] = [];
  do {
    let rolled = 0;
    const outcome = roll({
      roll(_purpose, sides) {
        const die = fall[rolled] ?? { face: 1, sides };
        fall[rolled++] = die;
        return die.face;
      },
    });
    const ways = fall.reduce((product, { sides }) => product * sides, 1);
    chances.set(outcome, (chances.get(outcome) ?? 0) + 1 / ways);
    // As on an odometer: the last die that can still go up does, and those after it start again.
    fall.length = fall.findLastIndex(({ face, sides }) => face < sides) + 1;
    for (const last of fall.slice(-1)) last.face++;
  } while (fall.length > 0);
  return chances;
}

export function chanceOf(roll: (dice: Dice) => boolean): number {
  return chancesOf(roll).get(true) ?? 0;
}

/** The chance of each number of successes, from none to `tries`. */
export function successes(tries: number, chance: number): number[] {
  let spread = [1];
  for (let made = 0; made < tries; made++) {
    const before = spread;
    spread = [...before, 0].map(
      (stay, count) => stay * (1 - chance) + (before[count - 1] ?? 0) * chance,
    );
  }
  return spread;
}
