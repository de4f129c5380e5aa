import type { Point } from '../../../battle/geometry/point.ts';
import { hasGoneToGround } from '../../../battle/morale/pinning.ts';
import { isLocked } from '../../../battle/state/unit.ts';
import { clamp } from '../../../battle/table/moves/nearness.ts';
import { isSilenced } from '../../../battle/vehicles/condition.ts';
import type { Board } from './board.ts';
import { assaultGain, chanceOfWading, Exchange, type Stance } from './exchange.ts';
import type { Line } from './land.ts';
import { OPEN } from './odds.ts';
import type { Sketch } from './sketch.ts';

/** What is left of fire along a line that looks blocked: a squad sees round, and an enemy moves. */
const UNSEEN = { model: 0.05, squad: 0.3, afterMoving: 0.45 };
/** In inches: how far a reckoning of the enemy's reach may be out. */
const MARGIN = 0.5;
/** Being assaulted is worse than the fight's own odds, since more can join in. */
export const DREAD = 1.5;
/** The share that counts of an assault that the unit is forestalled in. */
const FORESTALLED = 0.5;
/** An enemy as near as this makes cover worth having before it can shoot. */
const FORESEEN = { inches: 36, share: 0.3 };
/** In inches, and with nothing in the way. */
const CLOSE_RANGE = 6;
const CLEAR: Line = { hidden: false, cover: OPEN, rough: 0, dangerous: false, impassable: false };

const UNKNOWN_MENACES = Array.from({ length: OPEN + 1 }, () => Number.NaN);

/** CORE-75: about the chance of seeing so far. */
function byNight(gap: number): number {
  return clamp((33 - gap) / 22, 0, 1);
}

/** An enemy picks on whoever is nearest. */
function nearness(inches: number): number {
  const away = Math.max(0, inches) + 3;
  return 1 / (away * away * away);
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
  /** How much the unit's friends draw it, as `nearness` reckons. */
  private readonly distraction: number = 0;
  private readonly readiness: number;
  private answer?: Exchange;
  private line = CLEAR;
  private lineStart?: Point;
  private closeUp?: number;
  /** Of assaults made and suffered, in the open and slowed. Each is NaN until it is asked for. */
  private readonly gains = [Number.NaN, Number.NaN, Number.NaN, Number.NaN];
  /** By cover save, likewise. */
  private readonly menaces = UNKNOWN_MENACES.slice();

  constructor(board: Board, own: Sketch, enemy: Sketch) {
    this.board = board;
    this.own = own;
    this.enemy = enemy;
    this.out = new Exchange(own, enemy);
    this.fronts = own.frontToward(enemy.at) + enemy.frontToward(own.at);
    this.cover = board.land.coverAt(enemy.at);
    this.locked = isLocked(enemy.unit);
    this.readiness = readiness(enemy);
    for (const { at } of board.friends) {
      if (at !== own.at) this.distraction += nearness(enemy.distanceTo(at));
    }
  }

  private get back(): Exchange {
    this.answer ??= new Exchange(this.enemy, this.own);
    return this.answer;
  }

  /** The chance that it picks on the unit at that gap, of all that it could. */
  private attention(gap: number): number {
    const mine = nearness(gap + this.fronts);
    return Math.max(0.1, mine / (mine + this.distraction));
  }

  gapFrom(at: Point): number {
    return Math.max(1, this.enemy.distanceTo(at) - this.fronts);
  }

  /** The latest is kept, since a place is weighed for attack and then for defence. */
  lineFrom(at: Point): Line {
    if (at !== this.lineStart) this.line = this.board.land.line(at, this.enemy.at);
    this.lineStart = at;
    return this.line;
  }

  /** In points. */
  shot(gap: number, line: Line, stance: Stance): number {
    const { out, own, enemy } = this;
    if (this.locked || gap > own.range) return 0;
    const unseen = own.spread + enemy.spread > 0 ? UNSEEN.squad : UNSEEN.model;
    const seen = (line.hidden ? unseen : 1) * (this.board.dark ? byNight(gap) : 1);
    return (
      seen * out.worthOf(out.fire(gap, stance, enemy.saveIn(Math.min(this.cover, line.cover))))
    );
  }

  assault(slowed: boolean): number {
    return this.gain(true, slowed);
  }

  private gain(ours: boolean, slowed: boolean): number {
    const { gains, out, back } = this;
    const at = (ours ? 0 : 2) + (slowed ? 1 : 0);
    if (Number.isNaN(gains[at]))
      gains[at] = ours ? assaultGain(out, back, slowed) : assaultGain(back, out, slowed);
    return gains[at] as number;
  }

  /** The most that the unit could do to it in a turn, at close quarters. */
  get prospect(): number {
    this.closeUp ??= Math.max(
      this.shot(CLOSE_RANGE, CLEAR, 'moving'),
      this.shot(CLOSE_RANGE, CLEAR, 'light') +
        (this.own.legs.assault.reach > 0 ? this.assault(false) : 0),
    );
    return this.closeUp;
  }

  /** That an assault from so far off arrives, after a `run` if it is Fleet. */
  chanceOfReaching(gap: number, line: Line, run = 0): number {
    const { reach, perPip, terrain } = this.own.legs.assault;
    const left = gap - run + (line.impassable ? 2 : 0);
    if (left > reach) return 0;
    if (terrain !== 'slows') return 1;
    const wading = chanceOfWading(left / perPip);
    if (line.rough > 0) return wading;
    // A squad's flanks may meet what its middle does not.
    return this.own.spread > 0 ? (1 + wading) / 2 : 1;
  }

  private chargeThreat(gap: number, line: Line): number {
    const { fleet, lunge } = this.enemy.legs;
    const most = lunge + MARGIN;
    if (gap > most) return 0;
    const doubt = (line.rough > 0 ? 3.5 : MARGIN) + (fleet ? 5 : 0) + (line.impassable ? 3 : 0);

    // It also loses the assault that it might have made itself.
    const swing =
      this.gain(false, line.rough > 0) + FORESTALLED * Math.max(0, this.assault(line.rough > 0));
    return Math.min(1, (most - gap) / doubt) * Math.max(0, swing);
  }

  /** What it could do to the unit with that cover, in some later turn, once it had closed in. */
  menace(cover: number): number {
    const known = this.menaces[cover] as number;
    if (!Number.isNaN(known)) return known;
    const { back, own } = this;
    const gap = this.gapFrom(own.at);
    const harm = gap < FORESEEN.inches ? back.fire(CLOSE_RANGE, 'moving', own.saveIn(cover)) : 0;
    this.menaces[cover] = FORESEEN.share * this.attention(gap) * back.worthOf(harm);
    return this.menaces[cover];
  }

  /** What it could do in its next turn, in points, to the unit there with that cover. */
  threat(at: Point, cover: number): number {
    const { back, enemy } = this;
    const gap = this.gapFrom(at);
    const stride = enemy.kit.type === 'vehicle' ? 6 : enemy.legs.move.reach;
    const closed = gap - stride - MARGIN;
    if (closed > enemy.range && gap > enemy.legs.lunge + MARGIN) return 0;
    const line = this.lineFrom(at);
    const save = this.own.saveIn(Math.min(cover, line.cover));
    let fire = 0;
    let light = 0;
    if (closed <= enemy.range) {
      const seen = (line.hidden ? UNSEEN.afterMoving : 1) * (this.board.dark ? byNight(gap) : 1);
      const standing = line.hidden ? 0 : back.fire(gap, 'still', save);
      fire = back.worthOf(Math.max(standing, back.fire(closed, 'moving', save))) * seen;
      if (closed <= 12) light = back.worthOf(back.fire(closed, 'light', save)) * seen;
    }
    return (
      this.readiness *
      this.attention(gap) *
      Math.max(fire, light + DREAD * this.chargeThreat(gap, line))
    );
  }
}
