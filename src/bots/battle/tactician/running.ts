import { distance } from '../../../battle/geometry/point.ts';
import { paceOf } from '../../../battle/movement/pace.ts';
import { toward } from '../../../battle/table/moves/nearness.ts';
import { onTable } from '../bot.ts';
import type { Board } from './board.ts';
import type { Marcher } from './moving.ts';
import { Outlook, RUN } from './outlook.ts';
import type { Sketch } from './sketch.ts';
import { bestStation } from './stations.ts';

export interface Run extends Marcher {
  /** In points. */
  gain: number;
}

/** One that is hurrying goes as far as the die lets it. Any other stops at the place that it chose. */
export function bestRun(board: Board, own: Sketch): Run | undefined {
  const { field } = board;
  const outlook = new Outlook(board, own);
  const pace = paceOf(field, own.unit, 'run');
  const station = bestStation(outlook, { ...pace, reach: RUN }, 'spent');
  if (!station) return undefined;
  const short = outlook.shortAt(own.at);
  const hurries = outlook.purpose.duty?.urgent && outlook.shortAt(station.at) < short - RUN / 2;
  const onward = Math.max(
    distance(own.at, station.aim),
    Math.min(pace.reach, distance(own.at, outlook.purpose.aim)),
  );
  const to = onTable(
    field.battle.table,
    hurries ? toward(own.at, station.aim, onward) : station.aim,
  );
  return { march: { do: 'run', unit: own.unit.id, aim: { to } }, short, gain: station.gain };
}
