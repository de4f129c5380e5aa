import { distance, type Point } from '../../../battle/geometry/point.ts';
import { hasGoneToGround } from '../../../battle/morale/pinning.ts';
import { isLocked } from '../../../battle/state/unit.ts';
import { clamp } from '../../../battle/table/moves/nearness.ts';
import { isSilenced } from '../../../battle/vehicles/condition.ts';
import type { Board } from './board.ts';
import { assaultGain, chanceOfWading, Exchange, type Stance } from './exchange.ts';
import type { Line } from './land.ts';
import type { Sketch } from './sketch.ts';

/** What is left of fire along a line that looks blocked: a squad sees round, and an enemy moves. */
const UNSEEN = { model: 0.05, squad: 0.3, afterMoving: 0.45 };
/** In inches: how far a reckoning of the enemy's reach may be out. */
const MARGIN = 0.5;

/** CORE-75: about the chance of seeing so far. */
function byNight(gap: number): number {
  return clamp((33 - gap) / 22, 0, 1);
}

function readiness({ unit }: Sketch): number {
  if (unit.fallingBack || hasGoneToGround(unit) || isSilenced(unit)) return 0.25;
  return isLocked(unit) ? 0.35 : 1;
}

/** One enemy, as one unit would find it from anywhere near to where it is. */
export class Rival {
  private readonly board: Board;
  private readonly own: Sketch;
  readonly enemy: Sketch;
  readonly out: Exchange;
  /** The gap between their nearest models is this much less than between their middles. */
  readonly fronts: number;
  readonly cover: number;
  readonly locked: boolean;
  /** The chance that it picks on this unit, of all that it could. */
  attention = 1;
  private answer?: Exchange;
  private readonly gains: (number | undefined)[] = [];

  constructor(board: Board, own: Sketch, enemy: Sketch) {
    this.board = board;
    this.own = own;
    this.enemy = enemy;
    this.out = new Exchange(own, enemy);
    this.fronts = own.frontToward(enemy.at) + enemy.frontToward(own.at);
    this.cover = board.land.coverAt(enemy.at);
    this.locked = isLocked(enemy.unit);
  }

  private get back(): Exchange {
    this.answer ??= new Exchange(this.enemy, this.own);
    return this.answer;
  }

  gapFrom(at: Point): number {
    return Math.max(1, distance(at, this.enemy.at) - this.fronts);
  }

  /** In points. */
  shot(gap: number, line: Line, stance: Stance): number {
    const { out, own, enemy } = this;
    if (this.locked || gap > out.range) return 0;
    const unseen = own.spread + enemy.spread > 0 ? UNSEEN.squad : UNSEEN.model;
    const seen = (line.hidden ? unseen : 1) * (this.board.dark ? byNight(gap) : 1);
    return seen * out.worthOf(out.fire(gap, stance, Math.min(this.cover, line.cover)));
  }

  assault(slowed: boolean): number {
    const at = Number(slowed);
    this.gains[at] ??= assaultGain(this.out, this.back, slowed);
    return this.gains[at];
  }

  /** That an assault from so far off arrives, after a `run` if it is Fleet. */
  chanceOfReaching(gap: number, line: Line, run = 0): number {
    const { reach, perPip, terrain } = this.own.legs.assault;
    const left = gap - run + (line.impassable ? 2 : 0);
    if (left > reach) return 0;
    return line.rough > 0 && terrain === 'slows' ? chanceOfWading(left / perPip) : 1;
  }

  private chargeThreat(gap: number, line: Line): number {
    const { move, assault, fleet } = this.enemy.legs;
    if (assault.reach === 0) return 0;
    const most = move.reach + assault.reach + (fleet ? 5 : 0) + MARGIN;
    if (gap > most) return 0;
    const doubt = (line.rough > 0 ? 6 : MARGIN) + (fleet ? 4 : 0) + (line.impassable ? 3 : 0);
    const at = 2 + Number(line.rough > 0);
    this.gains[at] ??= assaultGain(this.back, this.out, line.rough > 0);
    return Math.min(1, (most - gap) / doubt) * Math.max(0, this.gains[at]);
  }

  /** What it could do in its next turn, in points, to the unit with that cover. */
  threat(gap: number, line: Line, cover: number): number {
    const { back, enemy } = this;
    const save = Math.min(cover, line.cover);
    const stride = enemy.kit.type === 'vehicle' ? 6 : enemy.legs.move.reach;
    const closed = gap - stride - MARGIN;
    let [fire, light] = [0, 0];
    if (closed <= back.range) {
      const seen = (line.hidden ? UNSEEN.afterMoving : 1) * (this.board.dark ? byNight(gap) : 1);
      const standing = line.hidden ? 0 : back.fire(gap, 'still', save);
      fire = back.worthOf(Math.max(standing, back.fire(closed, 'moving', save))) * seen;
      if (closed <= 12) light = back.worthOf(back.fire(closed, 'light', save)) * seen;
    }
    return readiness(enemy) * this.attention * Math.max(fire, light + this.chargeThreat(gap, line));
  }
}
