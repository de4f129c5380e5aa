import { z } from 'zod';
import type { Command } from '../../kernel/game.ts';
import { key, line } from '../../kernel/input.ts';
import type { Question } from '../../kernel/prompt.ts';
import { must, refuse } from '../../kernel/refusal.ts';
import type { Field, Referee, Rule } from '../field.ts';
import { mark } from '../marks.ts';
import { judge } from '../missions/ending.ts';
import { moverOf } from '../movement/pace.ts';
import { type FieldOf, refereeing } from '../referee.ts';
import { idSchema, posesSchema } from '../state/acts.ts';
import { type Battle, bodyOf, kitOf, type Seat, seatsOf, sideOf } from '../state/battle.ts';
import type { Change, Proposal } from '../state/choice.ts';
import type { BattleEvent } from '../state/events.ts';
import type { Step } from '../state/places.ts';
import { type Model, markOf, type Unit } from '../state/unit.ts';
import { MAX_TABLE } from '../terrain/piece.ts';
import { countTheDead, destroy, inflict } from '../wounds/casualties.ts';
import { unitNamed } from './phase-question.ts';

const changeSchema: z.ZodType<Change> = z.discriminatedUnion('what', [
  z.object({ what: z.literal('move'), unit: idSchema, poses: posesSchema }),
  z.object({
    what: z.literal('wound'),
    unit: idSchema,
    model: idSchema,
    wounds: z.int().min(-10).max(10),
  }),
  z.object({ what: z.literal('remove'), unit: idSchema, model: idSchema.optional() }),
  z.object({
    what: z.literal('modify'),
    unit: idSchema,
    roll: z.enum(['hit', 'wound', 'save', 'leadership']),
    by: z.int().min(-6).max(6),
  }),
]);

function modelNamed({ models, name }: Unit, id: number): Model {
  return (
    models.find((model) => model.id === id) ??
    refuse('not-found', `${name} has no such model standing.`)
  );
}

/** Anywhere that the models can stand. */
function stepsOf({ battle, ground }: Field, unit: Unit, poses: Step[]): Step[] {
  if (unit.where !== 'table') refuse('not-on-table', `${unit.name} is not standing on the table.`);
  const anywhere = { reach: 2 * MAX_TABLE, coherency: 2 * MAX_TABLE, flies: true, keepOff: 0 };
  return ground.march(battle, unit, { poses }, anywhere).steps;
}

/** Refuses a change that cannot be made. Otherwise, it gives the way to make it. */
function prepare(field: Field, change: Change): (referee: Referee) => void {
  const { battle } = field;
  const named = unitNamed(battle, change.unit);
  if (named.where === 'destroyed') refuse('destroyed', `${named.name} has been destroyed.`);
  const unit = bodyOf(battle, named);
  if (change.what === 'modify') {
    return (referee) =>
      mark(referee, unit, `modified:${change.roll}`, 'turn-end', { value: change.by });
  }
  if (change.what === 'move') {
    const steps = stepsOf(field, unit, change.poses);
    return (referee) => {
      referee.announce({ type: 'moved', unit: unit.id, gait: 'is moved', steps, distance: 0 });
      const touching = field.ground.touching(battle, unit);
      for (const foe of unit.foes.filter((id) => !touching.includes(id)))
        referee.announce({ type: 'disengaged', unit: unit.id, foe });
    };
  }
  if (change.model === undefined) return (referee) => destroy(referee, named);
  const model = modelNamed(moverOf(battle, named), change.model);
  const healable = kitOf(battle, model).profile.w - model.wounds;
  const wounds = change.what === 'wound' ? Math.max(-healable, change.wounds) : model.wounds;
  return (referee) => {
    inflict(referee, unit, model, wounds);
    countTheDead(referee, unit);
  };
}

function seatNamed(battle: Battle, id: string): Seat {
  return (
    battle.seats.find((seat) => seat.id === id) ?? refuse('not-found', 'There is no such player.')
  );
}

function requirePlay({ stage }: Battle): void {
  if (stage === 'mustering') refuse('not-started', 'The battle has not begun.');
  if (stage === 'finished') refuse('finished', 'The battle is over.');
}

/** The proposal is made once nobody is left to agree. */
function pursue(referee: Referee, proposal: Proposal): void {
  referee.announce({ type: 'proposed', proposal });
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
      requirePlay(play.state);
      refereeing(fieldOf, play, (referee) =>
        run(referee, seatNamed(play.state, given.seat), given),
      );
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
      const awaiting = proposal.awaiting.filter(
        (side) => side !== seatNamed(play.state, seat).side,
      );
      refereeing(fieldOf, play, (referee) => pursue(referee, { ...proposal, awaiting }));
    },
    byDefault: (play) => play.announce({ type: 'proposal-closed', agreed: false }),
  };
}

function modifier(unit: Unit, roll: string): number | undefined {
  return unit.marks.length === 0 ? undefined : markOf(unit, roll)?.value;
}

export const changesByHand: Rule = {
  id: 'CLUB-11',
  name: 'Agreed by hand',
  attack(_field, { unit }) {
    const [hit, wound] = [modifier(unit, 'modified:hit'), modifier(unit, 'modified:wound')];
    return hit || wound ? { by: { hit, wound, penetration: wound } } : undefined;
  },
  defence(_field, unit) {
    const by = modifier(unit, 'modified:save');
    return by ? { by } : undefined;
  },
  nerve(_field, unit) {
    const by = modifier(unit, 'modified:leadership');
    return by ? { by } : undefined;
  },
};
