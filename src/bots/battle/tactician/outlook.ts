import { hypot, type Point } from '../../../battle/geometry/point.ts';
import { onEdge } from '../../../battle/table/edges.ts';
import { sortedBy } from '../../../battle/table/moves/nearness.ts';
import type { Goal } from '../../../battle/terms.ts';
import { mapped } from '../../../kernel/arrays.ts';
import type { Board } from './board.ts';
import { isObjective } from './duties.ts';
import type { Stance } from './exchange.ts';
import { hazardAt } from './hazards.ts';
import type { Line } from './land.ts';
import { OPEN } from './odds.ts';
import { type Purpose, purposeOf, turnsOverdue } from './purpose.ts';
import { DREAD, Rival } from './rivals.ts';
import type { Sketch } from './sketch.ts';

/** So many of the nearest enemies are weighed. */
const RIVALS = 4;
/** A point that it may lose, against a point that it can take now. */
const CAUTION = { most: 0.8, forObjectives: 0.5, forHomes: 0.25, least: 0.15, lostEachTurn: 0.12 };
/** In inches: an average run, and the progress that is lost by being locked in combat. */
export const RUN = 3.5;
const DELAY = 6;
/** What an assault after a run is worth, for the run's being a gamble. */
const SPRINT = 0.8;

/**
 * Losses count for less where ground decides, for less still where waiting at home earns only a
 * draw, and for little where all turns on one thing.
 */
function cautionOn(board: Board): number {
  if (board.isScramble) return CAUTION.least;
  const isRaid = (goal: Goal): boolean =>
    goal.to === 'hold' && (goal.homeOf ?? board.side) !== board.side;
  let most = board.goals.some(isObjective) ? CAUTION.forObjectives : CAUTION.most;
  if (board.goals.some(isRaid)) most = CAUTION.forHomes;
  return Math.max(CAUTION.least, most - CAUTION.lostEachTurn * turnsOverdue(board));
}

/** What a unit has left to do once it has moved. One that is `spent` can only be attacked. */
export type Footing = Exclude<Stance, 'light'> | 'spent';

/** What each place is worth to one unit: what it can do from there, and suffer, and its progress. */
export class Outlook {
  readonly board: Board;
  readonly own: Sketch;
  readonly rivals: Rival[];
  readonly purpose: Purpose;
  private readonly caution: number;

  constructor(board: Board, own: Sketch) {
    this.board = board;
    this.own = own;
    const gapTo = ({ at, stake }: Sketch): number => own.distanceTo(at) / Math.sqrt(stake);
    this.rivals = mapped(
      sortedBy(board.enemies, gapTo).slice(0, RIVALS),
      (enemy) => new Rival(board, own, enemy),
    );
    this.purpose = purposeOf(board, own, this.rivals);
    this.caution = cautionOn(board);
  }

  /** How many inches it would still have to go. */
  shortAt(at: Point): number {
    const { duty, aim, enough } = this.purpose;
    const exit = duty?.goal.to === 'leave' && !duty.goal.at && duty.goal.by;
    const to = exit ? onEdge(this.board.field.battle.table, exit, at) : aim;
    return Math.max(0, hypot(to.x - at.x, to.y - at.y) - enough);
  }

  /** What assaulting is worth, given the `threat` that the enemy is if it is left alone. */
  assault(rival: Rival, line: Line, threat: number): number {
    const { duty, pull } = this.purpose;
    const averted = Math.min(threat / DREAD, this.own.worth * this.own.stake);
    const gain = rival.assault(line.rough > 0) + this.caution * averted;
    if (!duty?.urgent) return gain;
    const inTheWay = duty.goal.to === 'hold' && rival.gapFrom(duty.at) <= 2;
    return inTheWay ? gain + pull : gain - DELAY * pull;
  }

  /** The most that it could do from there, in points. */
  private deedAt(at: Point, footing: Exclude<Footing, 'spent'>, cover: number): number {
    const { own, purpose } = this;
    const runs = purpose.duty?.urgent && own.legs.move.terrain === 'slows';
    let best = runs ? purpose.pull * Math.min(RUN, this.shortAt(at)) : 0;
    const { fleet, assault } = own.legs;
    const furthest = Math.max(own.range, assault.reach + (fleet ? RUN : 0));
    for (const rival of this.rivals) {
      const gap = rival.gapFrom(at);
      if (gap > furthest) continue;
      const line = rival.lineFrom(at);
      best = Math.max(best, rival.shot(gap, line, footing));
      const walks = rival.chanceOfReaching(gap, line);
      const sprints = fleet ? SPRINT * rival.chanceOfReaching(gap, line, RUN) : 0;
      if (walks + sprints === 0) continue;
      const gain = this.assault(rival, line, rival.threat(at, cover));
      best = Math.max(best, walks * gain + rival.shot(gap, line, 'light'), sprints * gain);
    }
    return best;
  }

  /** In points, leaving out its progress. One that cannot come to more than `toBeat` is given up. */
  worthAt(at: Point, footing: Footing, toBeat = -Infinity): number {
    const { own, board, caution } = this;
    const cover = own.vehicle ? OPEN : board.land.coverAt(at);
    const whole = own.worth * own.stake;
    const deed = footing === 'spent' ? 0 : this.deedAt(at, footing, cover);
    const unopposed = deed - whole * hazardAt(board, own, at);
    // Those that are weighed stand for the rest too.
    const crowd = Math.sqrt(Math.max(1, board.enemies.length / RIVALS));
    let peril = 0;
    for (const rival of this.rivals) peril += crowd * rival.menace(cover);
    for (const rival of this.rivals) {
      if (unopposed - caution * Math.min(peril, whole) <= toBeat) return -Infinity;
      peril += crowd * rival.threat(at, cover);
    }
    return unopposed - caution * Math.min(peril, whole);
  }
}
