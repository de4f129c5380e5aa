import type { BattleEvent } from '../../battle/state/events.ts';
import type { Line } from '../../kernel/game.ts';
import { must } from '../../kernel/refusal.ts';
import { Bout } from '../battle/bout.ts';
import type { Matchup } from '../battle/matchup.ts';
import type { Staging } from '../battle/staging.ts';
import { gameSeed } from '../tally.ts';
import { openingOf } from './battle-notes.ts';
import { playEvent, type Reading } from './event-notes.ts';
import type { Course, Event, Trial } from './trial.ts';

export interface Showing extends Trial {
  seed: string;
  /** From 0. */
  number: number;
}

/** A campaign or league as it began, and after each turn. */
export interface Chronicle extends Course {
  players: string[];
  turns: { reading: Reading; lines: Line[] }[];
}

export type Replay = { events: BattleEvent[] } | { chronicle: Chronicle };

function film(playing: Matchup | Staging, { bill, seed, number }: Showing): BattleEvent[] {
  const { founding, seating } = openingOf(playing, gameSeed(seed, number), number);
  // The number comes first, since a phone cuts a long label short.
  founding.title = `Game ${number + 1}: ${bill.label}`;
  for (const side of founding.sides)
    side.name = must(bill.contestants[must(seating[side.id], 'seat')], 'contestant').name;
  // Events are copied, since the state keeps parts of them and goes on to change those.
  const events: BattleEvent[] = [structuredClone(founding)];
  const bout = new Bout(founding, gameSeed(seed, number));
  for (let entries = bout.step(); entries; entries = bout.step())
    events.push(...entries.map(({ event }) => structuredClone(event)));
  return events;
}

function chronicle(playing: Event, { bill, seed, number }: Showing): Chronicle {
  const lines: Line[][] = [];
  let told = 0;
  const { readings } = playEvent(playing, gameSeed(seed, number), ({ match, moments }) => {
    for (const { event, turn, audience } of moments.slice(told).flatMap(({ entries }) => entries)) {
      const line = audience === 'everyone' && match.game.narrate(match.state, event);
      lines[turn] ??= [];
      if (line) lines[turn].push(line);
    }
    told = moments.length;
  });
  return {
    ...must(bill.course, 'course'),
    players: bill.contestants.map(({ name }) => name),
    turns: readings.map((reading, turn) => ({ reading, lines: lines[turn] ?? [] })),
  };
}

/** No game is kept: it is played again from its seed. */
export function replay(showing: Showing): Replay {
  const { playing } = showing;
  return 'event' in playing
    ? { chronicle: chronicle(playing, showing) }
    : { events: film(playing, showing) };
}
