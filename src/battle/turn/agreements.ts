import { z } from 'zod';
import type { Command } from '../../kernel/game.ts';
import { key, line } from '../../kernel/input.ts';
import type { Question } from '../../kernel/prompt.ts';
import { must, refuse } from '../../kernel/refusal.ts';
import type { Referee } from '../field.ts';
import { judge } from '../missions/ending.ts';
import { type FieldOf, refereeing } from '../referee.ts';
import { type Battle, type Seat, seatsOf, sideOf } from '../state/battle.ts';
import type { Proposal } from '../state/choice.ts';
import type { BattleEvent } from '../state/events.ts';
import type { SideId } from '../state/unit.ts';
import { changeSchema, prepare } from './changes.ts';

function seatNamed(battle: Battle, id: string): Seat {
  return (
    battle.seats.find((seat) => seat.id === id) ?? refuse('not-found', 'There is no such player.')
  );
}

function requirePlaying({ stage, sides }: Battle, { side }: Seat): void {
  if (stage === 'mustering') refuse('not-started', 'The battle has not begun.');
  if (stage === 'finished') refuse('finished', 'The battle is over.');
  if (sides[side]?.conceded) refuse('conceded', 'Your side has conceded.', 'CLUB-12');
}

/** The proposal is made once nobody is left to agree. */
function pursue(referee: Referee, proposal: Proposal, seconder?: SideId): void {
  referee.announce({ type: 'proposed', proposal, seconder });
  if (proposal.awaiting.length > 0) return;
  const make = prepare(referee, proposal.change);
  referee.announce({ type: 'proposal-closed', agreed: true });
  make(referee);
}

export function agreementCommands(fieldOf: FieldOf): Record<string, Command<Battle, BattleEvent>> {
  const command = <Args extends { seat: string }>(
    args: z.ZodType<Args>,
    run: (referee: Referee, seat: Seat, args: Args) => void,
  ): Command<Battle, BattleEvent, Args> => ({
    by: 'seat',
    args,
    run(play, given) {
      const seat = seatNamed(play.state, given.seat);
      requirePlaying(play.state, seat);
      refereeing(fieldOf, play, (referee) => run(referee, seat, given));
    },
  });

  return {
    propose: command(
      z.object({ seat: key, change: changeSchema, why: line(200) }),
      (referee, { side }, { change, why }) => {
        const { battle } = referee;
        if (battle.stage !== 'playing')
          refuse('not-started', 'Changes by hand must wait for the first turn.');
        if (battle.choice || battle.proposal)
          refuse('busy', 'Something else is being decided first.');
        prepare(referee, change);
        const awaiting = battle.sides
          .filter(({ id, conceded }) => id !== side && !conceded)
          .map(({ id }) => id);
        pursue(referee, { number: battle.proposals + 1, side, change, why, awaiting });
      },
    ),

    'withdraw-proposal': command(z.object({ seat: key }), (referee, { side }) => {
      if (referee.battle.proposal?.side !== side) refuse('stale', 'You have no proposal open.');
      referee.announce({ type: 'proposal-closed', agreed: false });
    }),

    concede: command(z.object({ seat: key }), (referee, { side }) => {
      const { battle } = referee;
      referee.announce({ type: 'side-changed', side: { ...sideOf(battle, side), conceded: true } });
      if (judge(referee)) return;
      if (battle.proposal) referee.announce({ type: 'proposal-closed', agreed: false });
      if (battle.choice?.side === side)
        referee.announce({ type: 'answered', answer: battle.choice.usual });
    }),
  };
}

export function proposalQuestion(fieldOf: FieldOf): Question<Battle, BattleEvent, boolean> {
  return {
    public: true,
    answer: z.boolean(),
    open(battle) {
      const { number, awaiting = [] } = battle.proposal ?? {};
      return awaiting.map((side) => ({
        id: `proposal:${number}:${side}`,
        seats: seatsOf(battle, side).map(({ id }) => id),
        title: 'Agree to a change by hand?',
        action: 'Look at it',
        deadline: null,
      }));
    },
    resolve(play, _ask, agreed, seat) {
      const proposal = must(play.state.proposal, 'proposal');
      if (!agreed) return play.announce({ type: 'proposal-closed', agreed });
      const { side } = seatNamed(play.state, seat);
      const awaiting = proposal.awaiting.filter((each) => each !== side);
      refereeing(fieldOf, play, (referee) => pursue(referee, { ...proposal, awaiting }, side));
    },
    byDefault: (play) => play.announce({ type: 'proposal-closed', agreed: false }),
  };
}
