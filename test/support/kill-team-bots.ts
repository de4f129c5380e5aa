import { assault, heavy, rapidFire } from '../../src/forces/samples/armoury.ts';
import { chitinTide } from '../../src/forces/samples/chitin-tide.ts';
import {
  bike,
  jumpInfantry,
  seats,
  times,
  vehicle,
  walker,
} from '../../src/forces/samples/recruits.ts';
import { trooper } from './skirmish.ts';

const LINE = [3, 3, 3, 3, 1, 3, 2, 7, 5];
const rifle = rapidFire('Rifle', [24, 3]);

function listOf(name, squads) {
  const units = Object.entries(squads).map(([id, [{ cost: _, ...group }, more]]) => ({
    id,
    name: id,
    points: 40,
    models: [group],
    ...more,
  }));
  return { name, units };
}

/** Teams that the samples are not: on wheels, under orders, and hard to keep down. */
export const ODD_TEAMS = [
  listOf('Convoy', {
    riders: [times(4, trooper({}, rifle, 'penal-legion'))],
    cart: [
      vehicle('Cart', 30, [3, 10, 10, 10], heavy(3)('Gun', [24, 5]), seats(4)),
      { partOf: { unit: 'riders', as: 'transport' } },
    ],
    bikes: [times(2, bike('Biker', 20, LINE, rifle))],
    strider: [
      walker('Strider', 40, [3, 3, 5, 10, 10, 10, 3, 2], assault(2)('Shell', [24, 6], 'blast')),
    ],
  }),
  listOf('Garrison', {
    officer: [trooper({ w: 2 }, rifle, 'platoon-orders')],
    squad: [times(6, trooper({}, rifle, 'necron'))],
    leapers: [times(3, jumpInfantry('Leaper', 20, LINE, 'hit-and-run'))],
  }),
  chitinTide.lists[200],
];

/** How many of the games had a line of the log that says so. */
export function gamesWhere(played, words: RegExp): number {
  return played.filter(({ events }) =>
    events.some(({ type, text }) => type === 'remarked' && words.test(text)),
  ).length;
}
