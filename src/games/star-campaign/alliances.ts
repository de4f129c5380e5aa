import type { Alliance } from '../../forces/checks/allies-matrix.ts';
import type { SeatId } from '../../kernel/audience.ts';
import { type Atlas, raceOf } from './campaign.ts';

/** STAR-36 and CORE-117: how two players' races get on, or nothing if they cannot ally. */
export function allianceBetween(atlas: Atlas, one: SeatId, other: SeatId): Alliance | undefined {
  const [first, second] = [raceOf(atlas, one), raceOf(atlas, other)];
  return first.allies[second.id] ?? second.allies[first.id];
}
