import { z } from 'zod';
import type { Finding } from '../../forces/checks/verdict.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Referee, Rule } from '../field.ts';
import { objectionsTo } from '../lobby/list-checks.ts';
import { task } from '../procedure.ts';
import type { Battle } from '../state/battle.ts';
import { seatsToAct } from '../turn/sequence.ts';
import { tableCommand } from './command.ts';

/** The tally of which player turn was ended early. */
const ENDED = '_turn-ended';

function playerTurnOf({ turn, active, sides }: Battle): number {
  return turn * sides.length + active;
}

/** Names what the players are in the middle of, so that two taps to leave it are not both taken. */
export function momentOf({ stage, turn, active, phase }: Battle): string {
  return [stage, turn, active, phase].join(':');
}

/** CLUB-10: what is wrong with the lists. Both players can see it, so to begin is to waive it. */
export function objectionsIn(battle: Battle): Finding[] {
  if (battle.stage !== 'mustering') return [];
  return [...new Set(battle.seats.flatMap((seat) => objectionsTo(battle, seat)))];
}

function beDone(referee: Referee): void {
  const { battle } = referee;
  const seats = battle.stage === 'mustering' ? battle.seats : seatsToAct(battle);
  for (const { id } of seats) referee.announce({ type: 'ready', seat: id });
}

/** From mustering, deploying or a phase. With `endTurn`, through the phases that are left as well. */
export const goOn = tableCommand(
  z.object({ from: z.string().max(60), endTurn: z.boolean().optional() }),
  (referee, { from, endTurn }) => {
    const { battle } = referee;
    if (from !== momentOf(battle)) refuse('stale', 'The game has moved on from there.');
    const unarmed = battle.sides.find(({ id }) => !battle.units.some(({ side }) => side === id));
    if (unarmed) refuse('no-army', `${unarmed.name} has no units.`, 'CLUB-13');
    for (const { message, rule } of objectionsIn(battle)) {
      referee.announce({
        type: 'remarked',
        text: `The players let this pass: ${message}`,
        rule,
      });
    }
    if (endTurn && battle.phase) {
      referee.announce({ type: 'tallied', name: ENDED, count: playerTurnOf(battle) });
    }
    beDone(referee);
  },
);

const pass = task('pass-phase', beDone);

/** The phases still run, so what must happen in them does. */
export const endingTheTurn: Rule = {
  id: 'CLUB-13',
  name: 'Ending the turn',
  procedures: [pass],
  phaseStarts: ({ battle }) =>
    battle.tallies[ENDED] === playerTurnOf(battle) ? [pass()] : undefined,
};
