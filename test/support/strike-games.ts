import { SAMPLE_ARMIES } from '../../src/forces/samples/sample-armies.ts';
import { SIX_MISSIONS } from '../../src/games/strike-force/battle/missions/missions.ts';
import { FIVE_ORDERS } from '../../src/games/strike-force/battle/orders/special-orders.ts';
import { playSeries } from './bot-games.ts';

export const MISSIONS = SIX_MISSIONS.map(({ id }) => id);
export const ORDERS = FIVE_ORDERS.map(({ id }) => id);
export const STRIKE_FORCES = SAMPLE_ARMIES.map(({ lists }) => lists[400]);

/** A series of bot games, with how often each order was obeyed, and each rule decided a game. */
export function playStrikeSeries(mission, series) {
  const { played, ...results } = playSeries(mission, { mayNotFinish: true, ...series });
  const marks = played.flatMap(({ events }) => events.flatMap(({ mark }) => mark?.id ?? []));
  const obeyed = Object.fromEntries(
    ORDERS.map((id) => [id, marks.filter((each) => each === id).length]),
  );
  const endings = {};
  for (const { battle } of played) {
    const rule = battle.result?.rule ?? 'unfinished';
    endings[rule] = (endings[rule] ?? 0) + 1;
  }
  return { ...results, obeyed, endings };
}
