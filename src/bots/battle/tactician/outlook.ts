import { distance, type Point } from '../../../battle/geometry/point.ts';
import { ridersOf } from '../../../battle/state/battle.ts';
import { centreOf } from '../../../battle/table/edges.ts';
import { clamp, leastBy, sortedBy } from '../../../battle/table/moves/nearness.ts';
import type { Board } from './board.ts';
import { type Duty, shortOf } from './duties.ts';
import type { Stance } from './exchange.ts';
import { hazardAt, refugeOf } from './hazards.ts';
import type { Line } from './land.ts';
import { OPEN } from './odds.ts';
import { Rival } from './rivals.ts';
import type { Sketch } from './sketch.ts';

/** So many of the nearest enemies are weighed. */
const RIVALS = 4;
/** What an inch of progress is worth, as a share of the unit. */
const PULL = { urgent: 0.08, leisurely: 0.02, hunting: 0.004 };
/** A point that it may lose, against a point that it can take now. */
const CAUTION = { most: 0.8, least: 0.15, lostEachTurn: 0.12 };
/** Enemies as near as this make cover worth having before they can shoot. */
const FORESEEN = { inches: 36, share: 0.3 };
/** In inches: what armies close by in a turn, and an average run. */
const CLOSING = 16;
export const RUN = 3.5;

const CLEAR: Line = { hidden: false, cover: OPEN, rough: 0, dangerous: false, impassable: false };

/** What a unit has left to do once it has moved. One that is `spent` can only be attacked. */
export type Footing = Exclude<Stance, 'light'> | 'spent';

/** What each place is worth to one unit: what it can do from there, and suffer, and its progress. */
export class Outlook {
  readonly board: Board;
  readonly own: Sketch;
  readonly rivals: Rival[];
  readonly duty: Duty | undefined;
  /** Where it is making for, and what each inch nearer is worth. */
  readonly aim: Point;
  readonly pull: number;
  readonly caution: number;
  /** How near to its aim is near enough, when it has no duty. */
  private readonly enough: number = 0;
  /** It may assault after a run. */
  fleet: boolean;

  constructor(board: Board, own: Sketch) {
    this.board = board;
    this.own = own;
    const { battle } = board.field;
    const gapTo = ({ at, stake }: Sketch): number => distance(at, own.at) / Math.sqrt(stake);
    this.rivals = sortedBy(board.enemies, gapTo)
      .slice(0, RIVALS)
      .map((enemy) => new Rival(board, own, enemy));
    this.fleet = own.legs.fleet;
    this.duty = board.dutyOf(own.unit);
    // Patience runs out, so that two who would rather wait still come to blows.
    const overdue = Math.max(0, battle.turn - battle.table.width / CLOSING);
    this.caution = Math.max(CAUTION.least, CAUTION.most - CAUTION.lostEachTurn * overdue);
    const eager = PULL.hunting * (1 + overdue) * own.worth;
    const refuge = refugeOf(board, own);
    const quarry = leastBy(this.rivals, (rival) => -this.appeal(rival));
    if (this.duty) {
      this.aim = this.duty.at;
      this.pull = own.worth * (this.duty.urgent ? PULL.urgent : PULL.leisurely);
    } else if (refuge) {
      [this.aim, this.pull, this.enough] = [refuge, own.worth * PULL.leisurely, 3];
    } else if (quarry) {
      const gap = quarry.gapFrom(own.at);
      const closer =
        this.prospect(quarry) - quarry.shot(gap, board.land.line(own.at, quarry.enemy.at), 'still');
      const ferrying = own.vehicle && ridersOf(battle, own.unit);
      this.aim = quarry.enemy.at;
      this.enough = quarry.fronts + (ferrying ? 8 : 3);
      this.pull =
        eager +
        (ferrying
          ? own.worth * PULL.leisurely
          : Math.max(0, closer) / (quarry.enemy.stake > 2 ? 30 : 100));
      if (own.stake > 2) this.pull /= own.stake;
    } else {
      [this.aim, this.pull, this.enough] = [centreOf(battle.table), eager, 6];
    }
  }

  /** The most that it could do to an enemy in a turn, at close quarters. */
  private prospect(rival: Rival): number {
    const fights = this.own.legs.assault.reach > 0 ? rival.assault(false) : 0;
    return Math.max(rival.shot(6, CLEAR, 'moving'), rival.shot(6, CLEAR, 'light') + fights);
  }

  private appeal(rival: Rival): number {
    return (this.prospect(rival) + 0.02 * this.own.worth) / (rival.gapFrom(this.own.at) + 6);
  }

  /** In inches. */
  shortAt(at: Point): number {
    const { board, duty, aim, enough } = this;
    return duty ? shortOf(board, duty, at) : Math.max(0, distance(at, aim) - enough);
  }

  /** What assaulting is worth, given the `threat` that the enemy is if it is left alone. */
  assault(rival: Rival, line: Line, threat: number): number {
    const { duty, pull } = this;
    const gain = rival.assault(line.rough > 0) + this.caution * threat;
    if (!duty?.urgent) return gain;
    const inTheWay = duty.goal.to === 'hold' && rival.gapFrom(duty.at) <= 2;
    return inTheWay ? gain + pull : gain - 6 * pull;
  }

  /** In points, leaving out its progress. */
  worthAt(at: Point, footing: Footing): number {
    const { own, board } = this;
    const cover = own.vehicle ? OPEN : board.land.coverAt(at);
    const runs = footing !== 'spent' && own.legs.move.terrain === 'slows';
    let best = runs && this.duty?.urgent ? this.pull * Math.min(RUN, this.shortAt(at)) : 0;
    let peril = 0;
    for (const rival of this.rivals) {
      const gap = rival.gapFrom(at);
      const line = board.land.line(at, rival.enemy.at);
      const threat = rival.threat(gap, line, cover);
      peril +=
        threat +
        (rival.gapFrom(own.at) < FORESEEN.inches ? FORESEEN.share * rival.menace(cover) : 0);
      if (footing === 'spent') continue;
      best = Math.max(best, rival.shot(gap, line, footing));
      const walks = rival.chanceOfReaching(gap, line);
      const sprints = this.fleet ? 0.8 * rival.chanceOfReaching(gap, line, RUN) : 0;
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
