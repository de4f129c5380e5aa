import { distance } from '../../../battle/geometry/point.ts';
import type { Act } from '../../../battle/state/acts.ts';
import { hasAnyMark, isMarked, type Unit } from '../../../battle/state/unit.ts';
import { sortedBy } from '../../../battle/table/moves/nearness.ts';
import type { Dice } from '../../../kernel/dice.ts';
import { type Bot, commandOf, inTurn } from '../bot.ts';
import { namesTargets, placeOf } from '../errands.ts';
import { dangersAmong, goalsOf, sneak } from '../sneak.ts';
import { assault } from './assaulting.ts';
import { Board } from './board.ts';
import { choose } from './choosing.ts';
import { deploy } from './deploying.ts';
import { getOut, moveAll } from './moving.ts';
import { takeOffer } from './orders.ts';
import { shootOrRun } from './shooting.ts';

/** Otherwise a person may have left off in the middle of the phase. */
function hasPlayedThroughout({ field }: Board): boolean {
  const { seats, active } = field.battle;
  return seats.every(({ side, bot, person }) => side !== active || (bot && !person));
}

/** It makes all its moves at once, so one that has been made shows that the rest were weighed. */
function hasMarched(board: Board, units: Unit[]): boolean {
  return (
    hasPlayedThroughout(board) && units.some((unit) => isMarked(unit, 'moved') && !unit.fallingBack)
  );
}

/** The same for its runs, which come last. One on an officer's order is not of those. */
function hasRun(board: Board, units: Unit[]): boolean {
  const last = board.field.battle.trail.at(-1);
  const isRunner = (unit: Unit): boolean => unit.id === last?.unit && !isMarked(unit, '_ordered');
  return hasPlayedThroughout(board) && units.some(isRunner);
}

function movement(board: Board, units: Unit[], whims: Dice): Act | undefined {
  for (const unit of units) {
    const act = getOut(board, unit);
    if (act) return act;
  }
  const unweighed = hasMarched(board, units)
    ? units.filter((unit) => isMarked(unit, 'disembarked'))
    : units;
  return moveAll(board, unweighed) ?? takeOffer(board, units, whims);
}

/** The furthest from a wanted enemy fire first, so the nearest may be left free to take what it drops. */
function firingOrder(board: Board, units: Unit[]): readonly Unit[] {
  const hunting = board.goals.some(namesTargets);
  const wanted = hunting && board.enemies.find(({ isWanted }) => isWanted);
  if (!wanted) return inTurn(units, 'shooting');
  return sortedBy(units, (unit) => -distance(placeOf(board.field.battle, unit), wanted.at));
}

/** Offers come first, since orders help the shots that follow them. */
function shooting(board: Board, units: Unit[], whims: Dice): Act | undefined {
  if (hasRun(board, units)) return undefined;
  const begun = units.some((unit) => hasAnyMark(unit, ['shot', 'ran']));
  return (
    (begun ? undefined : takeOffer(board, units, whims)) ??
    shootOrRun(board, firingOrder(board, units))
  );
}

function assaults(board: Board, units: Unit[], whims: Dice): Act | undefined {
  return (
    assault(board, inTurn(units, 'assault')) ??
    takeOffer(board, units, whims) ??
    moveAll(board, units)
  );
}

const PHASES = { movement, shooting, assault: assaults };

export const tactician: Bot = {
  name: 'Tactician',
  about: 'Plays to the mission, uses cover, range and orders, and picks its fights by the odds.',
  answer(field, prompt, whims) {
    const { choice, active, phase, table, turn } = field.battle;
    const side = choice?.side ?? active;
    const watched = field.rules.on.goals.length > 0 && dangersAmong(goalsOf(field, side), turn)[0];
    // A real table has no positions to weigh, and lookouts call for stealth before tactics.
    if (table.real || watched) return sneak.answer(field, prompt, whims);
    const board = new Board(field, side);
    if (prompt.kind === 'deploy') return deploy(board, commandOf(field, prompt));
    if (prompt.kind === 'choice') return choice ? choose(board, choice) : undefined;
    if (prompt.kind !== 'phase' || !phase) return undefined;
    return PHASES[phase](board, commandOf(field, prompt), whims) ?? { do: 'done' };
  },
};
