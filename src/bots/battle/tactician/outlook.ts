import { distance, type Point } from '../../../battle/geometry/point.ts';
import { onEdge } from '../../../battle/table/edges.ts';
import { sortedBy } from '../../../battle/table/moves/nearness.ts';
import type { Board } from './board.ts';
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
const CAUTION = { most: 0.8, least: 0.15, lostEachTurn: 0.12 };
/** In inches: an average run, and the progress that is lost by being locked in combat. */
export const RUN = 3.5;
const DELAY = 6;
/** What an assault after a run is worth, for the run's being a gamble. */
const SPRINT = 0.8;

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
    const gapTo = ({ at, stake }: Sketch): number => distance(at, own.at) / Math.sqrt(stake);
    this.rivals = sortedBy(board.enemies, gapTo)
      .slice(0, RIVALS)
      .map((enemy) => new Rival(board, own, enemy));
    this.purpose = purposeOf(board, own, this.rivals);
    // Where all turns on seizing one thing, losses count for little.
    this.caution = board.isScramble
      ? CAUTION.least
      : Math.max(CAUTION.least, CAUTION.most - CAUTION.lostEachTurn * turnsOverdue(board));
  }

  /** How many inches it would still have to go. */
  shortAt(at: Point): number {
    const { duty, aim, enough } = this.purpose;
    const exit = duty?.goal.to === 'leave' && !duty.goal.at && duty.goal.by;
    const to = exit ? onEdge(this.board.field.battle.table, exit, at) : aim;
    return Math.max(0, distance(at, to) - enough);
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

  /** In points, leaving out its progress. */
  worthAt(at: Point, footing: Footing): number {
    const { own, board, purpose } = this;
    const cover = own.vehicle ? OPEN : board.land.coverAt(at);
    const runs = footing !== 'spent' && own.legs.move.terrain === 'slows';
    let best = runs && purpose.duty?.urgent ? purpose.pull * Math.min(RUN, this.shortAt(at)) : 0;
    let peril = 0;
    for (const rival of this.rivals) {
      const gap = rival.gapFrom(at);
      const line = board.land.line(at, rival.enemy.at);
      const threat = rival.threat(gap, line, cover);
      peril += threat + rival.menace(cover);
      if (footing === 'spent') continue;
      best = Math.max(best, rival.shot(gap, line, footing));
      const walks = rival.chanceOfReaching(gap, line);
      const sprints = own.legs.fleet ? SPRINT * rival.chanceOfReaching(gap, line, RUN) : 0;
      if (walks + sprints === 0) continue;
      const gain = this.assault(rival, line, threat);
      best = Math.max(best, walks * gain + rival.shot(gap, line, 'light'), sprints * gain);
    }
    // Those that are weighed stand for the rest too.
    if (board.enemies.length > RIVALS) peril *= Math.sqrt(board.enemies.length / RIVALS);
    const whole = own.worth * own.stake;
    return best - this.caution * Math.min(peril, whole) - whole * hazardAt(board, own, at);
  }
}
