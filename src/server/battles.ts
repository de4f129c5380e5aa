import {
  isAdmitted,
  isOnRecord,
  isOpen,
  isSolo,
  mayArrange,
  mayDisposeOf,
  seatOf,
} from '../battle/lobby/seats.ts';
import { type Battle, type Origin, type Seat, seatsOf } from '../battle/state/battle.ts';
import type { BattleEvent } from '../battle/state/events.ts';
import { asKnownTo, type Papers } from '../battle/state/papers.ts';
import { tableReportOf } from '../battle/table-report.ts';
import { BOTS } from '../bots/battle/bots.ts';
import { battleDemo, heroicDemo } from '../bots/battle-demo.ts';
import { battle as game } from '../games/battle.ts';
import { ORGANISER, type SeatId } from '../kernel/audience.ts';
import type { Command, Game } from '../kernel/game.ts';
import { must, refuse } from '../kernel/refusal.ts';
import type { Bots, RuleSet } from './rule-set.ts';

export const MAX_UNFINISHED_BATTLES = 20;

/** A bot is ready at once, and agrees to any change by hand. */
const FORMALITIES: Record<string, unknown> = { ready: {}, proposal: true };

const bots: Bots<Battle> = {
  chores: (battle, prompts) =>
    prompts
      // The game master is asked things too, and has no seat.
      .filter(({ seats }) => seats.every((id) => id !== ORGANISER && seatOf(battle, id).bot))
      .map((prompt) => {
        const { id, kind, seats } = prompt;
        const seat = must(seats[0], 'seat');
        if (!(kind in FORMALITIES)) return { id, seat, prompt };
        const answer = { type: 'answer', prompt: id, answer: FORMALITIES[kind] };
        return { id, seat, action: () => answer };
      }),
  known: ({ state }, { seat, prompt }) => ({ view: asKnownTo(state, [seat]), prompt }),
  paced: true,
};

function requireKnown({ bot }: Pick<Seat, 'bot'>): void {
  if (!bot || Object.hasOwn(BOTS, bot)) return;
  refuse('unknown-bot', `There is no bot called "${bot}". Try ${Object.keys(BOTS).join(' or ')}.`);
}

/** The rules know a bot only by its id, so this is where one that does not exist is refused. */
function withKnownBots(rules: Game<Battle, BattleEvent>): Game<Battle, BattleEvent> {
  function checked(name: string): Command<Battle, BattleEvent> {
    const command = must(rules.commands[name], 'command');
    return {
      ...command,
      run(play, args: Pick<Seat, 'bot'>) {
        requireKnown(args);
        command.run(play, args);
      },
    };
  }
  return {
    ...rules,
    found(setup, founder, demo) {
      const event = rules.found(setup, founder, demo);
      if (event.type === 'battle-founded') event.seats.forEach(requireKnown);
      return event;
    },
    commands: {
      ...rules.commands,
      'seat-bot': checked('seat-bot'),
      nudge: checked('nudge'),
    },
  };
}

/** A side goes by its players, unless it is a team with a bot or an open seat in it. */
function billingOf(battle: Battle): string {
  const sides = battle.sides.map(({ id, name }) => {
    const seats = seatsOf(battle, id);
    const isMotley = seats.length > 1 && seats.some(({ person }) => person === null);
    return isMotley ? name : seats.map((seat) => seat.name).join(' & ');
  });
  return sides.join(' v ');
}

export const battles: RuleSet<Battle> = {
  game: withKnownBots(game),
  demo: battleDemo,
  otherDemos: new Map([['night-raid', heroicDemo]]),
  seats: ({ seats }) => seats.map((seat) => (isOpen(seat) ? { ...seat, name: undefined } : seat)),
  casual: { mostUnfinished: MAX_UNFINISHED_BATTLES },
  grants: (battle, person, right) =>
    right.to === 'hand-over'
      ? mayDisposeOf(battle, person, seatOf(battle, right.seat))
      : mayArrange(battle, person) && !(right.to === 'discard' && isOnRecord(battle)),
  admits: isAdmitted,
  billing: (battle) => ({ billing: billingOf(battle), solo: isSolo(battle) }),
  replayable: true,
  isOpenBook: ({ papers }) => !papers,
  snapshots: true,
  bots,
  letters(battle) {
    const { origin } = battle;
    const report = origin && tableReportOf(battle);
    if (!report) return [];
    return [{ to: origin.game, action: { type: 'table-report', battle: origin.battle, report } }];
  },
};

interface Briefed extends Omit<Origin, 'seats'> {
  /** The season's seat behind each of the table's, and who holds it. */
  seats: readonly SeatId[];
  people: readonly (string | null)[];
  demo: boolean;
  papers?: Papers;
}

/** Founds a season's battle. No set-up that a person sends can seat somebody else, or name a season. */
export function briefedBattles({
  seats,
  people,
  demo,
  papers,
  ...origin
}: Briefed): RuleSet<Battle> {
  const found: typeof game.found = (setup, founder) => {
    const event = game.found(setup, founder, demo);
    if (event.type !== 'battle-founded') return event;
    const seasonSeats = event.seats.map(({ id }, at) => [id, seats[at]]);
    return {
      ...event,
      seats: event.seats.map((seat, at) => ({ ...seat, person: people[at] ?? null })),
      ...(papers && { papers }),
      origin: { ...origin, seats: Object.fromEntries(seasonSeats) },
    };
  };
  return { ...battles, game: { ...battles.game, found } };
}
