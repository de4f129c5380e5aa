import type { RuleId } from '../kernel/refusal.ts';

import type { Battle } from './state/battle.ts';
import type { Choice, Chosen, Routine } from './state/choice.ts';
import type { SideId, Unit } from './state/unit.ts';

/** Thrown to abandon a step until a player has answered. It is no fault, so it is no `Error`. */
export class Unanswered {
  readonly choice: Choice;

  constructor(choice: Choice) {
    this.choice = choice;
  }
}

export function wantsAsking(battle: Battle, side: SideId | null, routine: Routine): boolean {
  return battle.seats.some((seat) => seat.side === side && seat.asks.includes(routine));
}

function isLeftToUs(battle: Battle, { side, routine }: Question): boolean {
  return routine !== undefined && !wantsAsking(battle, side, routine);
}

/** Whether a routine question need be worded at all. */
export function mightBeAsked(battle: Battle, side: SideId, routine: Routine): boolean {
  return battle.answers.length > 0 || wantsAsking(battle, side, routine);
}

function isMoot(battle: Battle, choice: Choice): boolean {
  if (battle.sides[choice.side]?.conceded) return true;
  if (isLeftToUs(battle, choice)) return true;
  if (choice.type === 'pick') return choice.options.length < 2;
  if (choice.type === 'count') return choice.most === 0;
  if (choice.type === 'allocate') return choice.among.length < 2;
  // At a real table, players put things down by hand.
  return battle.table.real;
}

type Answers = { [Asked in Choice as Asked['type']]: Asked['usual'] };

function answerTo(battle: Battle, choice: Choice): Chosen | undefined {
  for (const { title, unit, answer } of battle.answers) {
    if (unit === choice.unit && title === choice.title) return answer;
  }
  return isMoot(battle, choice) ? choice.usual : undefined;
}

/** A player's answer. The step that asks is run again when it is in, and then finds it here. */
export function ask<Type extends Choice['type']>(
  battle: Battle,
  choice: Choice & { type: Type },
): Answers[Type] {
  const answer = answerTo(battle, choice);
  if (answer === undefined) throw new Unanswered(choice);
  return answer as Answers[Type];
}

/** The same, for a step that does nothing without the answer, and so is spared a slow throw. */
export function askLast<Type extends Choice['type']>(
  referee: { battle: Battle; waitFor(choice: Choice): void },
  choice: Choice & { type: Type },
): Answers[Type] | undefined {
  const answer = answerTo(referee.battle, choice);
  if (answer === undefined) referee.waitFor(choice);
  return answer as Answers[Type] | undefined;
}

export interface Question {
  side: SideId;
  unit?: number;
  title: string;
  rule: RuleId;
  routine?: Routine;
}

export function yesOrNo(question: Question, usual: boolean): Choice & { type: 'pick' } {
  const options = [
    { value: 'yes', label: 'Yes' },
    { value: 'no', label: 'No' },
  ];
  return { type: 'pick', options, usual: usual ? 'yes' : 'no', ...question };
}

export function askWhether(battle: Battle, question: Question, usual: boolean): boolean {
  return ask(battle, yesOrNo(question, usual)) === 'yes';
}

/** The first of them is the usual answer. */
export function askWhich<Item>(
  battle: Battle,
  question: Question,
  items: readonly Item[],
  describe: (item: Item) => Omit<Extract<Choice, { type: 'pick' }>['options'][number], 'value'>,
): Item | undefined {
  if (items.length < 2 || (battle.answers.length === 0 && isLeftToUs(battle, question)))
    return items[0];
  const options = items.map((item, at) => ({ value: `${at}`, ...describe(item) }));
  return items[Number(ask(battle, { type: 'pick', options, usual: '0', ...question }))];
}

export function askWhichUnit(
  battle: Battle,
  question: Question,
  units: readonly Unit[],
): Unit | undefined {
  return askWhich(battle, question, units, ({ id, name }) => ({ label: name, unit: id }));
}

/** Who answers for a unit. For one that nobody owns, it is whoever is playing. */
export function answeringFor(battle: Battle, unit: Unit): Pick<Question, 'side' | 'unit'> {
  return { side: unit.side ?? battle.active, unit: unit.id };
}
