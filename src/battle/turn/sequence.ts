import { canAct } from '../deeds.ts';
import type { Referee } from '../field.ts';
import { judge } from '../missions/ending.ts';
import { procedure, reach } from '../procedure.ts';
import type { Battle, Phase, Seat } from '../state/battle.ts';
import type { SideId } from '../state/unit.ts';
import { unitsOf } from '../units.ts';
import { destroy } from '../wounds/casualties.ts';

/** The seats of the side that is playing which have not yet finished. */
export function seatsToAct({ seats, active, ready, sides }: Battle): Seat[] {
  if (sides[active]?.conceded) return [];
  return seats.filter(({ id, side }) => side === active && !ready.includes(id));
}

/** With three or more sides, play goes on without one that has conceded. */
function clearConceded(referee: Referee): void {
  for (const { id, conceded } of referee.battle.sides) {
    if (!conceded) continue;
    for (const unit of unitsOf(referee.battle, id)) {
      if (unit.where !== 'destroyed' && unit.host === undefined)
        destroy(referee, unit, { fled: true });
    }
  }
}

export const phase = procedure<Phase>('phase', {
  begin(referee, name) {
    clearConceded(referee);
    if (judge(referee)) return 'done';
    referee.announce({ type: 'phase-began', phase: name });
    reach(referee, 'phaseStarts');
    return { go: 'open' };
  },
  /** A phase with nothing to do in it is not put to the players. */
  open: (referee) => ({
    go: referee.battle.units.some((unit) => canAct(referee, unit)) ? 'act' : 'close',
  }),
  act(referee) {
    if (judge(referee)) return 'done';
    return seatsToAct(referee.battle).length > 0 ? 'wait' : { go: 'close' };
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
    const sides = order.filter((side) => unitsOf(referee.battle, side).length > 0);
    if (judge(referee)) return 'done';
    referee.queue(
      ...sides.map((side, at) => playerTurn({ turn: turn + 1, side, first: at === 0 })),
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
    referee.queue(...referee.rules.mission.setUp);
    return { go: 'play' };
  },
  play(referee) {
    referee.queue(referee.rules.mission.sequence ?? gameTurns());
    return 'done';
  },
});
