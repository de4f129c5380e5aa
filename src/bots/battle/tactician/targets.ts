import { may } from '../../../battle/deeds.ts';
import { hasMoved } from '../../../battle/shooting/gunners.ts';
import { isLocked } from '../../../battle/state/unit.ts';
import { sortedBy } from '../../../battle/table/moves/nearness.ts';
import { enemiesOf } from '../../../battle/units.ts';
import { coverOf } from '../../../battle/wounds/defence.ts';
import { must } from '../../../kernel/refusal.ts';
import { roughGap } from '../threats.ts';
import type { Board } from './board.ts';
import { Exchange, type Stance } from './exchange.ts';
import { OPEN } from './odds.ts';
import type { Sketch } from './sketch.ts';

export interface Shot {
  exchange: Exchange;
  gap: number;
  /** In Wounds, and in points. */
  harm: number;
  worth: number;
}

/** So many of a squad are asked what cover a target has from it. */
const SPOTTERS = 3;

export function stanceOf({ field }: Board, { unit }: Sketch): Stance {
  return hasMoved(field, unit, must(unit.models[0], 'model')) ? 'moving' : 'still';
}

/** Finishing a unit is worth more than its points: it scores, and it stops shooting back. */
function shotOf(exchange: Exchange, gap: number, harm: number): Shot {
  const finishing = Math.min(1, harm / exchange.target.wounds);
  return { exchange, gap, harm, worth: exchange.worthOf(harm) * (1 + 0.3 * finishing) };
}

/** Targets are ranked as if in the open, so the table is asked only about those that could be best. */
export function bestShot(board: Board, own: Sketch): Shot | undefined {
  const { field } = board;
  const { battle, ground } = field;
  const { unit } = own;
  const stance = stanceOf(board, own);
  const hopes: Shot[] = [];
  for (const enemy of enemiesOf(battle, board.side)) {
    const gap = roughGap(battle, unit, enemy);
    if (gap > own.range || isLocked(enemy)) continue;
    const exchange = new Exchange(own, board.sketch(enemy));
    const harm = exchange.fire(gap, stance, OPEN, 'rear');
    if (harm > 0) hopes.push(shotOf(exchange, gap, harm));
  }
  let best: Shot | undefined;
  for (const { exchange, gap, worth } of sortedBy(hopes, (hope) => hope.gap / 1000 - hope.worth)) {
    if (best && worth <= best.worth) break;
    const target = exchange.target.unit;
    if (!may(field, unit, 'shoot', target)) continue;
    const firers = unit.models.slice(0, SPOTTERS);
    const { save = OPEN } = coverOf(field, target, ground.cover(battle, { unit, firers }, target));
    const facing = exchange.target.vehicle
      ? ground.facing(battle, unit, must(firers[0], 'firer'), target)
      : 'rear';
    const shot = shotOf(exchange, gap, exchange.fire(gap, stance, save, facing));
    if (shot.worth > (best?.worth ?? 0)) best = shot;
  }
  return best;
}
