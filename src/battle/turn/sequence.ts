import { mapped, only } from '../../kernel/arrays.ts';
import { mightAct } from '../deeds.ts';
import { clearConceded, judge } from '../missions/ending.ts';
import { procedure, reach } from '../procedure.ts';
import { type Battle, type Phase, type Seat, sideOf } from '../state/battle.ts';
import type { SideId } from '../state/unit.ts';

function commandsAnything({ units }: Battle, { id, side }: Seat): boolean {
  return units.some(
    (unit) => unit.side === side && unit.where !== 'destroyed' && (unit.seat ?? id) === id,
  );
}

function hasYetToAct(battle: Battle, seat: Seat): boolean {
  const { active, ready, sides } = battle;
  if (seat.side !== active || sides[active]?.conceded) return false;
  return !ready.includes(seat.id) && commandsAnything(battle, seat);
}

/** The seats of the side that is playing which have not yet finished. */
export function seatsToAct(battle: Battle): readonly Seat[] {
  return only(battle.seats, (seat) => hasYetToAct(battle, seat));
}

function isInPlay(battle: Battle, side: SideId): boolean {
  return (
    !sideOf(battle, side).conceded &&
    battle.units.some((unit) => unit.side === side && unit.where !== 'destroyed')
  );
}

/** CORE-7: from this turn on the players are always asked, or a stalemate would run for ever. */
const DRAWN_OUT = 20;

export const phase = procedure<Phase>('phase', {
  begin(referee, name) {
    clearConceded(referee);
    if (judge(referee)) return 'done';
    referee.announce({ type: 'phase-began', phase: name });
    reach(referee, 'phaseStarts');
    return { go: 'open' };
  },
  /** A phase with nothing to do in it is not put to the players, unless only they can tell. */
  open(referee) {
    const { table, units, turn, phase } = referee.battle;
    const asked = table.real || (phase === 'movement' && turn >= DRAWN_OUT);
    return { go: asked || units.some((unit) => mightAct(referee, unit)) ? 'act' : 'close' };
  },
  act(referee) {
    if (judge(referee)) return 'done';
    const { battle } = referee;
    return battle.seats.some((seat) => hasYetToAct(battle, seat)) ? 'wait' : { go: 'close' };
  },
  close(referee) {
    reach(referee, 'phaseCloses');
    return { go: 'end' };
  },
  end(referee) {
    if (!judge(referee)) reach(referee, 'phaseEnds');
    return 'done';
  },
});

/** CORE-7. The first in the order opens the game turn. */
export const playerTurn = procedure<{ turn: number; side: SideId; first: boolean }>('player-turn', {
  begin(referee, { turn, side, first }) {
    if (!first && !isInPlay(referee.battle, side)) return 'done';
    referee.announce({ type: 'turn-began', turn, side });
    if (first) reach(referee, 'gameTurnStarts');
    reach(referee, 'turnStarts');
    referee.queue(phase('movement'), phase('shooting'), phase('assault'));
    return { go: 'end' };
  },
  end(referee) {
    if (!judge(referee)) reach(referee, 'turnEnds');
    return 'done';
  },
});

/** Until a rule ends the battle. */
export const gameTurns = procedure('game-turns', {
  begin(referee) {
    const { order, turn } = referee.battle;
    if (judge(referee)) return 'done';
    const playing = order.filter((side) => isInPlay(referee.battle, side));
    // With nobody left, and no rule to say so, the turns must still run out.
    const sides = playing.length > 0 ? playing : order;
    referee.queue(
      ...mapped(sides, (side, at) => playerTurn({ turn: turn + 1, side, first: at === 0 })),
    );
    return { go: 'end' };
  },
  end(referee) {
    if (!judge(referee)) reach(referee, 'gameTurnEnds');
    return { go: 'begin' };
  },
});

export const wholeBattle = procedure('battle', {
  muster(referee) {
    const { seats, ready } = referee.battle;
    if (seats.some(({ id }) => !ready.includes(id))) return 'wait';
    referee.announce({ type: 'set-up-began' });
    reach(referee, 'mustered');
    const { on, mission } = referee.rules;
    referee.queue(...on.setsUp.reduce((setUp, rule) => rule.setsUp(referee, setUp), mission.setUp));
    return { go: 'play' };
  },
  play(referee) {
    referee.queue(referee.rules.mission.sequence ?? gameTurns());
    return 'done';
  },
});
