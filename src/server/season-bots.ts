import type { Errands } from '../bots/errands.ts';
import { seatedAt } from '../bots/simulator.ts';
import type { SeatId } from '../kernel/audience.ts';
import type { Prompt } from '../kernel/prompt.ts';
import { botsWait, fallsToBot, isBot } from '../season/bot-seats.ts';
import { isLeftToBots } from '../season/left-to-bots.ts';
import { type Fixture, pendingBattles, type Season } from '../season/season.ts';
import type { Bots, Chore } from './rule-set.ts';

/** CLUB-24: a bot takes a person's word, and is free on any date. */
const COURTESIES: Record<string, unknown> = {
  confirmation: { confirm: true },
  date: { accept: true },
};

/** Where a person shares the prompt, it is theirs. A battle is fought on a table, and never reported. */
function answering(season: Season, prompt: Prompt): Chore[] {
  const { id, kind, seats } = prompt;
  const seat = seats.find((side) => isBot(season, side));
  if (!seat || kind === 'result' || !seats.every((side) => fallsToBot(season, side))) return [];
  const answer = COURTESIES[kind];
  if (answer) return [{ id, seat, action: () => ({ type: 'answer', prompt: id, answer }) }];
  return botsWait(season) ? [] : [{ id, seat, prompt }];
}

/** The bots of a campaign or a league. Battles come last, since they take longest, and wait for whoever is `awaited`. */
export function seasonBots<State extends Season<Battle>, Battle extends Fixture>(
  errandsOf: Errands<State>,
  awaited?: (season: State, battle: Battle) => readonly SeatId[],
): Bots<State> {
  return {
    chores(season, prompts) {
      if (season.status === 'finished') return [];
      const errands = Object.values(season.seats)
        .filter(({ bot, away }) => bot && !away)
        .flatMap((seat) =>
          errandsOf(season, seat).map(({ id, action }) => ({
            id: `errand:${seat.id}:${id}`,
            seat: seat.id,
            action,
          })),
        );
      const fights = pendingBattles<Battle>(season)
        .filter((battle) => isLeftToBots(season, battle) && !awaited?.(season, battle).length)
        .map(({ id }) => ({ id: `fight:${id}`, battle: id }));
      return [...errands, ...prompts.flatMap((prompt) => answering(season, prompt)), ...fights];
    },

    known(match, decision) {
      const { viewer, prompt } = seatedAt(match, { ...decision.prompt, seats: [decision.seat] });
      return { view: match.game.view(match.state, viewer), prompt };
    },
  };
}
