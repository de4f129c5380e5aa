import { Bout } from '../../src/bots/battle/bout.ts';
import { sampleForce, setupOf } from '../../src/bots/battle/matchup.ts';
import { SAMPLE_ARMIES } from '../../src/forces/samples/sample-armies.ts';
import { REGISTRY } from '../../src/games/battle.ts';
import { attackerOf } from '../../src/games/strike-force/battle/set-up.ts';

/** The smallest size at which the standard missions are a real game. */
const MOST_POINTS = 500;

/**
 * One game between two bots with the same sample army. Each army, and each table, is played from
 * both sides. `winner` and `attacker` are places in `bots`.
 */
export function duel({ mission, bots, number, roles }) {
  const pair = Math.floor(number / 2);
  const terms = REGISTRY.missions[mission];
  const sized = { ...terms, points: Math.min(terms.points, MOST_POINTS) };
  const list = sampleForce(sized, pair % SAMPLE_ARMIES.length);
  const contestants = bots.map((bot) => ({ bot, list }));
  const setup = setupOf({ mission, contestants }, `${mission} ${pair}`, number);
  const battle = new Bout(setup, `${mission} ${bots} ${number}`).playOut();
  const placeOf = (side) => (side + number) % 2;
  const winner = battle.result?.winner ?? null;
  return {
    winner: winner === null ? null : placeOf(winner),
    attacker: roles ? placeOf(attackerOf(battle)) : undefined,
  };
}
