import { answeringFor, ask, askLast, wantsAsking } from '../asking.ts';
import type { Field, Referee } from '../field.ts';
import type { Choice, Routine } from '../state/choice.ts';
import type { Gait } from '../state/events.ts';
import type { Aim, Move } from '../state/places.ts';
import { posesOf, standingAt, type Unit } from '../state/unit.ts';
import type { Stride } from '../terms.ts';
import { endangered, testDangerous } from './terrain-tests.ts';

export function announceMove(
  referee: Referee,
  unit: Unit,
  { steps, distance }: Move,
  gait: Gait,
): void {
  referee.announce({ type: 'moved', unit: unit.id, gait, steps, distance });
}

/** Makes a move, and then takes its dangerous terrain tests. */
export function travel(referee: Referee, unit: Unit, move: Move, stride: Stride, gait: Gait): void {
  announceMove(referee, unit, move, gait);
  testDangerous(referee, unit, endangered(referee, unit, move, stride));
}

export function isSameAim(one: Aim, other: Aim): boolean {
  if (!('poses' in one && 'poses' in other)) return false;
  const placed = ({ model, x, y }: (typeof one.poses)[number]): boolean =>
    other.poses.some((pose) => pose.model === model && pose.x === x && pose.y === y);
  return one.poses.length === other.poses.length && one.poses.every(placed);
}

type Asking = Pick<Extract<Choice, { type: 'move' }>, 'title' | 'rule' | 'toward'>;

/** A move that is made for the player, unless they have asked to place the models themselves. */
export function adjustedByHand(
  { battle, ground }: Field,
  unit: Unit,
  planned: Move,
  pace: Stride,
  asking: Asking & { routine: Routine },
): Move {
  if (!wantsAsking(battle, unit.side, asking.routine)) return planned;
  const usual = { poses: posesOf(standingAt(unit, planned.steps)) };
  const aim = ask(battle, {
    ...answeringFor(battle, unit),
    ...asking,
    type: 'move',
    unit: unit.id,
    pace,
    usual,
  });
  return isSameAim(aim, usual) ? planned : ground.march(battle, unit, aim, pace);
}

/** Where a player wants to take a move that they need not make. Nothing, unless they have said to. */
export function askWhere(
  referee: Referee,
  unit: Unit,
  pace: Stride,
  { title, rule }: Omit<Asking, 'toward'>,
): Aim | undefined {
  const usual = { poses: posesOf(unit) };
  const { side } = answeringFor(referee.battle, unit);
  const aim = askLast(referee, { type: 'move', side, unit: unit.id, pace, usual, title, rule });
  return aim && !isSameAim(aim, usual) ? aim : undefined;
}
