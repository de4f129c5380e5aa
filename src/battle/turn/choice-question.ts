import { z } from 'zod';
import { mapped } from '../../kernel/arrays.ts';
import { compiled } from '../../kernel/compiled.ts';
import { accept } from '../../kernel/input.ts';
import type { Question } from '../../kernel/prompt.ts';
import { must, refuse } from '../../kernel/refusal.ts';
import type { Field } from '../field.ts';
import { gapBetween } from '../geometry/footprint.ts';
import { distance, isWithin } from '../geometry/point.ts';
import { coherencyOf } from '../movement/pace.ts';
import { isSameAim } from '../movement/travel.ts';
import type { FieldOf } from '../referee.ts';
import { sum } from '../rolls.ts';
import { aimSchema, idSchema } from '../state/acts.ts';
import { type Battle, seatsOf, sideOf, unitOf } from '../state/battle.ts';
import type { Choice, Chosen } from '../state/choice.ts';
import type { BattleEvent } from '../state/events.ts';
import type { Aim } from '../state/places.ts';
import { type Model, standingAt, type Unit } from '../state/unit.ts';
import { onEdge } from '../table/edges.ts';
import { pointSchema } from '../terrain/piece.ts';
import { interruptionDue } from './interruptions.ts';

const quickAim = compiled(aimSchema);

type Of<Type> = Extract<Choice, { type: Type }>;

/** CORE-24. */
function allocation({ wounds, among }: Of<'allocate'>, answer: unknown): number[] {
  const given = accept(z.array(idSchema).length(wounds.length), answer);
  if (given.some((id) => !among.includes(id)))
    refuse('bad-target', 'That model cannot take these.', 'CORE-24');
  const counts = among.map((id) => given.filter((each) => each === id).length);
  if (Math.max(...counts) - Math.min(...counts) > 1) {
    refuse('uneven', 'No model may take another until all have taken as many.', 'CORE-24');
  }
  return given;
}

/** Ruling: placed by hand, models may end this much further from their goal, on average. */
const SLACK = 0.5;

function movement({ battle, ground }: Field, choice: Of<'move'>, answer: unknown): Aim {
  const aim = accept(quickAim, answer);
  const { toward, usual, pace } = choice;
  if (isSameAim(aim, usual) || ('to' in aim && !toward)) return aim;
  const unit = unitOf(battle, choice.unit);
  const { steps } = ground.march(battle, unit, aim, pace);
  if (!toward || !('poses' in usual)) return aim;
  const shortOf = (model: Model): number =>
    typeof toward === 'string'
      ? distance(model, onEdge(battle.table, toward, model))
      : gapBetween(
          [model],
          toward.flatMap((id) => unitOf(battle, id).models),
        );
  const short = ({ models }: Unit): number => sum(models.map(shortOf)) / models.length;
  if (short(standingAt(unit, steps)) > short(standingAt(unit, usual.poses)) + SLACK) {
    const goal = typeof toward === 'string' ? 'its table edge' : 'the enemy';
    refuse('not-far-enough', `${unit.name} must get as near to ${goal} as it can.`, choice.rule);
  }
  return aim;
}

function checked(field: Field, choice: Choice, answer: unknown): Chosen {
  const { battle, ground } = field;
  switch (choice.type) {
    case 'pick':
      return accept(z.enum(choice.options.map(({ value }) => value)), answer);
    case 'count':
      return accept(z.int().min(0).max(choice.most), answer);
    case 'allocate':
      return allocation(choice, answer);
    case 'move':
      return movement(field, choice, answer);
    case 'point': {
      const point = accept(pointSchema, answer);
      const spot = ground.spot(battle, choice.area, point);
      return spot && isWithin(distance(spot, point), 0)
        ? spot
        : refuse('bad-place', 'It must go in the shaded area.', choice.rule);
    }
    case 'place': {
      const aim = accept(quickAim, answer);
      const unit = unitOf(battle, choice.unit);
      const fits = ground.place(battle, unit, aim, choice.area, coherencyOf(field, unit));
      return fits
        ? aim
        : refuse('no-room', `There is no room for ${unit.name} there.`, choice.rule);
    }
  }
}

/** Whatever a step has had to ask. */
export function choiceQuestion(fieldOf: FieldOf): Question<Battle, BattleEvent> {
  return {
    public: true,
    answer: z.unknown(),
    open(battle) {
      const { choice, asked } = battle;
      if (!choice) return [];
      const commander = choice.unit === undefined ? undefined : battle.units[choice.unit]?.seat;
      const seats = mapped(seatsOf(battle, choice.side), ({ id }) => id);
      const own = commander !== undefined && seats.includes(commander);
      return [
        {
          id: `choice:${asked}`,
          seats: own ? [commander] : seats,
          title: choice.title,
          action: 'Choose',
          deadline: interruptionDue(battle),
        },
      ];
    },
    options: ({ choice }) => choice,
    resolve({ state, announce }, _ask, answer) {
      announce({
        type: 'answered',
        answer: checked(fieldOf(state), must(state.choice, 'choice'), answer),
      });
    },
    byDefault({ state, announce }) {
      const { side, usual, until } = must(state.choice, 'choice');
      if (until !== undefined) {
        const text = `${sideOf(state, side).name} did not answer in time`;
        announce({ type: 'remarked', text, rule: 'CLUB-23' });
      }
      announce({ type: 'answered', answer: usual });
    },
  };
}
