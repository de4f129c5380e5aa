import type { SeatId } from '../kernel/audience.ts';
import type { Dice } from '../kernel/dice.ts';
import type { Frame } from '../kernel/frame.ts';
import type { Play } from '../kernel/play.ts';
import type { Next, Procedure } from '../kernel/procedure.ts';
import { Unanswered } from './asking.ts';
import type { Field, NamedSteps, Referee, Rulebook, Steps } from './field.ts';
import { endMove } from './procedure.ts';
import { type Battle, unitOf } from './state/battle.ts';
import type { Choice } from './state/choice.ts';
import type { BattleEvent } from './state/events.ts';
import type { Ground } from './table/ground.ts';
import { timed } from './turn/interruptions.ts';

export type BattlePlay = Play<Battle, BattleEvent>;
export type FieldOf = (battle: Battle) => Field;

const NONE: readonly Frame[] = [];

class Hands implements Referee {
  readonly battle: Battle;
  readonly rules: Rulebook;
  readonly ground: Ground;
  queued: readonly Frame[] = NONE;
  awaited: Choice | undefined;
  acted = false;
  private readonly play: BattlePlay;

  constructor(play: BattlePlay, { battle, rules, ground }: Field) {
    this.play = play;
    this.battle = battle;
    this.rules = rules;
    this.ground = ground;
  }

  get dice(): Dice {
    this.acted = true;
    return this.play.dice;
  }

  announce(event: BattleEvent): void {
    this.acted = true;
    this.play.announce(event);
    const { type } = event;
    if (type === 'destroyed') {
      for (const rule of this.rules.on.destroyed)
        this.queue(...(rule.destroyed(this, unitOf(this.battle, event.unit)) ?? []));
    }
    if (type !== 'moved' || event.partWay) return;
    endMove(this, unitOf(this.battle, event.unit), event.gait);
  }

  confide(seats: readonly SeatId[], event: BattleEvent): void {
    this.acted = true;
    this.play.confide(seats, event);
  }

  queue(...frames: Frame[]): void {
    this.queued = this.queued.length === 0 ? frames : [...this.queued, ...frames];
  }

  waitFor(choice: Choice): void {
    this.awaited = choice;
  }

  /** The kernel runs the top frame first. */
  stack(): void {
    const { queued, play } = this;
    for (let at = queued.length - 1; at >= 0; at--) play.interrupt(queued[at] as Frame);
  }
}

/** Gives a referee to something that asks nothing: an answer being carried out, or a command. */
export function refereeing(fieldOf: FieldOf, play: BattlePlay, act: (ref: Referee) => void): void {
  const hands = new Hands(play, fieldOf(play.state));
  act(hands);
  hands.stack();
}

function attempt(step: Steps<unknown>[string], hands: Hands, locals: unknown): Next<unknown> {
  try {
    return step(hands, locals);
  } catch (thrown) {
    if (!(thrown instanceof Unanswered)) throw thrown;
    hands.waitFor(thrown.choice);
    return 'wait';
  }
}

/** Makes steps that the kernel can run: they wait while a player is asked, and stop with the battle. */
export function kernelSteps(
  fieldOf: FieldOf,
  { id, steps }: NamedSteps,
): Procedure<Battle, BattleEvent> {
  const entries = Object.entries(steps).map(([name, step]) => [
    name,
    (play: BattlePlay, locals: unknown): Next<unknown> => {
      const battle = play.state;
      if (battle.result) return 'done';
      if (battle.choice || battle.proposal) return 'wait';
      const hands = new Hands(play, fieldOf(battle));
      for (const rule of hands.rules.on.precedes) {
        hands.queue(...(rule.precedes(hands, { procedure: id, step: name, locals }) ?? []));
      }
      if (hands.queued.length > 0) {
        hands.stack();
        return 'wait';
      }
      const next = attempt(step, hands, locals);
      const { awaited, acted } = hands;
      if (awaited) {
        if (acted) throw new Error(`Step ${name} acted before it asked "${awaited.title}"`);
        play.announce({ type: 'asked', choice: timed(battle, awaited, play.now) });
        return 'wait';
      }
      if (battle.answers.length > 0) play.announce({ type: 'answers-used' });
      hands.stack();
      return next;
    },
  ]);
  return Object.fromEntries(entries);
}
