import fc from 'fast-check';
import { expect } from 'vitest';
import { league } from './league.ts';

/** By search, so that it owes nothing to the matching that it checks. */
function canPairWithin(players, isRepeat, repeats) {
  const [first, ...rest] = players;
  if (first === undefined) return true;
  return rest.some((other) => {
    const left = repeats - Number(isRepeat(first, other));
    const others = rest.filter((each) => each !== other);
    return left >= 0 && canPairWithin(others, isRepeat, left);
  });
}

function checkLeague({ weeks, pairing, seed }) {
  const game = league(weeks[0].length, { seed, settings: { pairing } });
  const met = new Set();
  const isRepeat = (...pair) => met.has(pair.sort().join());
  for (const attendance of weeks) {
    const here = Object.keys(game.state.seats).filter((_, at) => attendance[at]);
    if (here.length < 2) continue;
    game.pair(here);
    const { games, round } = game;
    const pairs = [...games.map(({ sides }) => sides), ...(round.bye ? [[round.bye, 'bye']] : [])];
    const hat = here.length % 2 ? [...here, 'bye'] : here;

    expect(pairs.flat().sort()).toEqual(hat.toSorted());
    expect(new Set(games.map(({ tableNumber }) => tableNumber)).size).toBe(games.length);
    const repeats = pairs.filter((pair) => isRepeat(...pair)).length;
    if (repeats > 0) expect(canPairWithin(hat, isRepeat, repeats - 1)).toBe(false);

    for (const pair of pairs) met.add(pair.toSorted().join());
    for (const each of games) game.decide(each, each.sides[(seed + round.number) % 3] ?? null);
  }
  expect(game.rehearsal.reopened().state).toEqual(game.state);
}

const comes = fc.integer({ min: 0, max: 3 }).map(Boolean);

/** Half are small, since that is where repeats are hard to avoid. */
const leagues = fc
  .oneof(fc.integer({ min: 2, max: 10 }), fc.integer({ min: 2, max: 40 }))
  .chain((players) =>
    fc.record({
      weeks: fc.array(fc.array(comes, { minLength: players, maxLength: players }), {
        minLength: 8,
        maxLength: 8,
      }),
      pairing: fc.constantFrom('fresh', 'swiss'),
      seed: fc.nat(1000),
    }),
  );

/** Everyone present is paired once, at a table of their own, with as few repeats as can be. */
export function checkLeagues(numRuns, seed) {
  fc.assert(fc.property(leagues, checkLeague), { numRuns, seed });
}
