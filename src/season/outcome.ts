import { type Fixture, nameOf, opponentsOf, type Result, type Season } from './season.ts';

/** "Ada beats Ben, holding the objective (900–700)". */
export function sayResult(
  season: Pick<Season, 'seats' | 'neutrals'>,
  battle: Fixture,
  result: Result,
): string {
  const name = (seat: string): string => nameOf(season, seat);
  const sides = result.winner
    ? [result.winner, ...opponentsOf(battle, result.winner)]
    : battle.sides;
  const [first, second] = sides.map(name);
  if (result.how === 'unfought') return `${first} and ${second} never fought, so it is a draw`;
  if (result.how === 'forfeit') return `${second} forfeits to ${first}`;
  const score = sides.map((side) => result.score[side]).join('–');
  return `${first} ${result.winner ? 'beats' : 'draws with'} ${second}, ${result.because} (${score})`;
}
