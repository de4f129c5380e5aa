import { closest } from 'fastest-levenshtein';
import type { Person, Viewer } from '../audience.ts';
import type { Dice } from '../dice.ts';
import type { Action } from '../dispatch.ts';
import type { Entry } from '../game.ts';
import { logOf } from '../history.ts';
import type { Match } from '../match.ts';
import type { GameEvent } from '../play.ts';
import { refuse } from '../refusal.ts';
import { Rehearsal } from '../rehearsal.ts';
import type { Step } from './case-file.ts';
import type { Dialect } from './dialect.ts';
import type { Facts } from './facts.ts';

const FOUNDER = 'Organiser';
const OWNER = 'Owner';
const ALL_SEEING: Viewer = { seats: [], organiser: true, seesSecrets: true };

/** What came of a step: the game afterwards, and what it added to the journal. */
export interface Effect<View> {
  match: Match<unknown, GameEvent, View>;
  entries: Entry[];
}

/** One case's game, played by people who are known only by name. */
export class Enactment<View> {
  readonly dialect: Dialect<View>;
  private readonly rehearsal: Rehearsal<unknown, View>;
  private readonly people = new Map<string, Person>();

  constructor(dialect: Dialect<View>, position: unknown) {
    const { setup, now, play } = dialect.open(position);
    const dice: Dice = { roll: (purpose) => dialect.usualFace?.(purpose) ?? 1 };
    this.dialect = dialect;
    this.rehearsal = new Rehearsal(dialect.game, setup, this.personNamed(FOUNDER), now);
    play({
      view: () => this.rehearsal.view(ALL_SEEING),
      run: (action, by = FOUNDER) => this.run(action, this.personNamed(by), dice),
      hurry: () => this.closeDeadline(dice),
    });
  }

  /** As somebody sees them, or else with no secrets kept. */
  facts(name: string, match: Effect<View>['match'] = this.rehearsal.match): Facts {
    const { game, state } = match;
    const viewer = name ? game.viewerOf(state, this.personNamed(name)) : ALL_SEEING;
    const view = game.view(state, viewer);
    return this.dialect.facts(view, match.prompts(viewer, viewer.seats[0]));
  }

  /** Each line with its rule, and who or what brought it about. */
  log({ match, entries }: Effect<View>): string[] {
    return logOf(match, [{ at: this.rehearsal.now, entries }], ALL_SEEING).map(
      ({ rule, text, organiser, byDefault }) =>
        `${rule} ${text}${organiser ? ` (by ${organiser})` : ''}${byDefault ? ' (by default)' : ''}`,
    );
  }

  /** Refuses a step that is miswritten. What it returns refuses one that the game does not allow. */
  prepare(step: Step): (dice: Dice) => Effect<View> {
    const { rehearsal } = this;
    const onward = (entries: Entry[]): Effect<View> => ({ entries, match: rehearsal.match });
    if (step.sentence === 'the deadline passes') return (dice) => onward(this.passDeadline(dice));
    if (step.sentence === 'the clock reaches') {
      const instant = this.dialect.instant(rehearsal.view(ALL_SEEING), step.argument);
      if (instant < rehearsal.now) refuse('bad-case', 'The clock is already past that time.');
      return (dice) => onward(this.passTime(instant, dice));
    }
    const { person, action } = this.translate(step);
    if (!step.preview) return (dice) => onward(this.run(action, person, dice));
    return (dice) => rehearsal.match.preview(action, { person, dice, now: rehearsal.now });
  }

  private translate({ sentence, argument, for: proxy }: Step): { person: Person; action: Action } {
    const { dialect, rehearsal } = this;
    const verbs = Object.entries(dialect.verbs).sort(([one], [other]) => other.length - one.length);
    const [words, verb] = verbs.find(([words]) => sentence.endsWith(` ${words}`)) ?? [];
    if (!words || !verb) {
      const [name] = sentence.split(' ');
      const likely = closest(sentence, [
        ...['expect', 'the deadline passes', 'the clock reaches', `${name} sees`],
        ...verbs.map(([words]) => `${name} ${words}`),
      ]);
      refuse('bad-case', `There is no such step. Did you mean "${likely}"?`);
    }
    const person = this.personNamed(sentence.slice(0, -words.length).trim());
    const view = rehearsal.view(ALL_SEEING);
    const scene = {
      view,
      prompts: rehearsal.match.openPrompts(),
      viewer: dialect.game.viewerOf(rehearsal.match.state, person),
      proxy: proxy && dialect.seatNamed(view, proxy),
      personNamed: (name: string) => this.personNamed(name),
    };
    return { person, action: verb(scene, argument) };
  }

  private personNamed(name: string): Person {
    const id = `person-${this.people.size + 1}`;
    const person = this.people.get(name) ?? { id, name, owner: name === OWNER };
    this.people.set(name, person);
    return person;
  }

  /** A case's people always hold the link that a command may need. */
  private run(action: Action, person: Person, dice: Dice): Entry[] {
    const byHost = this.dialect.game.commands[action.type]?.by === 'host';
    return this.rehearsal.run(action, { person, dice, byHost });
  }

  private dueAt(): number | null | undefined {
    return this.dialect.game.deadline(this.rehearsal.match.state)?.at;
  }

  private closeDeadline(dice: Dice): Entry[] {
    const deadline = this.dialect.game.deadline(this.rehearsal.match.state);
    if (!deadline) refuse('no-deadline', 'No deadline is running.');
    const action = { type: 'close', deadline: deadline.id };
    return this.rehearsal.run(action, { person: null, dice, byHost: true });
  }

  private passDeadline(dice: Dice): Entry[] {
    this.rehearsal.now = Math.max(this.rehearsal.now, this.dueAt() ?? 0);
    return this.closeDeadline(dice);
  }

  private passTime(instant: number, dice: Dice): Entry[] {
    const entries: Entry[] = [];
    while ((this.dueAt() ?? Infinity) <= instant) {
      const passed = this.passDeadline(dice);
      if (passed.length === 0) break;
      entries.push(...passed);
    }
    this.rehearsal.now = instant;
    return entries;
  }
}
