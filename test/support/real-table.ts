import { momentOf } from '../../src/battle/companion/going-on.ts';
import { asEverySeat, pagesOf, withEntry } from '../../src/battle/companion/notebook.ts';
import { withTheRest } from '../../src/battle/companion/trial.ts';
import { fieldOf, battle as game } from '../../src/games/battle.ts';
import { seededDice } from '../../src/kernel/dice.ts';
import { Match } from '../../src/kernel/match.ts';
import { matchAfter } from '../../src/kernel/trust.ts';

let ids = 0;
export const clerk = { game, newId: () => `note-${++ids}` };

export const BLANKS = [
  { name: 'Chief', commander: true },
  { name: 'Squad', troops: true },
];

/** Each army is a list, or the units of a side without one. */
export const realSetup = (armies = [BLANKS, BLANKS], more = {}) => ({
  mission: 'annihilation',
  deployment: 'pitched-battle',
  table: { real: true },
  sides: armies.map((army, side) => ({
    [Array.isArray(army) ? 'blanks' : 'list']: army,
    seats: [{ founder: true, name: ['Red', 'Blue', 'Green'][side] }],
  })),
  ...more,
});

/** A phone with no signal, running the rules on its own notebook. */
export class TablePhone {
  constructor(setup, seed = 1) {
    const { match, entries } = Match.found(game, setup, { id: 'ann', name: 'Ann' });
    this.book = { journal: [{ entries, frames: match.frames }], notes: [] };
    this.dice = seededDice(seed);
  }

  get match() {
    if (this.read?.book !== this.book)
      this.read = { book: this.book, match: matchAfter(game, pagesOf(this.book)) };
    return this.read.match;
  }

  get battle() {
    return this.match.state;
  }

  get field() {
    return fieldOf(this.battle);
  }

  attempt(action, dice = {}) {
    return { match: this.match, circumstances: asEverySeat(this.battle), action, dice };
  }

  /** Without `dice`, the phone rolls. */
  enter(action, dice) {
    const all =
      action.type === 'undo' ? {} : (dice ?? withTheRest(this.attempt(action), this.dice));
    this.book = withEntry(clerk, this.book, action, all);
  }

  answering(answer) {
    return { type: 'answer', prompt: this.match.openPrompts()[0].id, answer };
  }

  answer(answer, dice) {
    this.enter(this.answering(answer), dice);
  }

  /** The answer to the open question that has this label. */
  option(label) {
    return this.battle.choice.options.find((each) => each.label.startsWith(label)).value;
  }

  goOn(endTurn, dice) {
    this.enter({ type: 'go-on', from: momentOf(this.battle), endTurn }, dice);
  }

  /** Takes the usual answer to everything, as far as that side's next such phase. */
  playTo(side, phase) {
    const isThere = ({ active, choice, ...now }) =>
      !choice && active === side && now.phase === phase;
    while (!isThere(this.battle)) {
      if (this.battle.choice) this.answer(this.battle.choice.usual);
      else this.goOn();
    }
    return this;
  }
}
