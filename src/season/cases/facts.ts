import { ORGANISER, type SeatId } from '../../kernel/audience.ts';
import type { Facts } from '../../kernel/cases/facts.ts';
import type { Prompt } from '../../kernel/prompt.ts';
import { wallTimeOf } from '../calendar.ts';
import { nextDeadline } from '../deadlines.ts';
import { agreedDate, type Fixture, opponentsOf, type Seat } from '../season.ts';
import type { SeasonView } from '../view.ts';
import { sideName } from './names.ts';

function written({ clock }: SeasonView, instant: number | null | undefined): string | undefined {
  return instant ? wallTimeOf(instant, clock.zone).replace('T', ' ') : undefined;
}

function askedOf(prompts: Prompt[], seat: SeatId): string[] {
  return prompts
    .filter(({ seats, answered }) => seats.includes(seat) && !answered)
    .map(({ kind }) => kind);
}

export function seasonFacts(view: SeasonView, prompts: Prompt[]): Facts {
  const organisers = Object.values(view.organisers);
  return {
    turn: view.turn,
    players: Object.values(view.seats).map(({ name }) => name),
    organisers: organisers.map(({ name }) => name),
    blind: organisers.filter(({ blind }) => blind).map(({ name }) => name),
    'organiser asked': askedOf(prompts, ORGANISER),
    deadline: written(view, nextDeadline(view)?.at),
    'turn ends': written(view, view.clock.turn?.at),
  };
}

export function playerFacts(view: SeasonView, prompts: Prompt[], { id }: Seat): Facts {
  const units = (view.veterans[id] ?? []).map(({ name, points, honours, battles }) => [
    name,
    { experience: points, honours: honours.map((honour) => honour.name), battles: battles.length },
  ]);
  return { asked: askedOf(prompts, id), units: Object.fromEntries(units) };
}

export function battleFacts(view: SeasonView, battle: Fixture): Facts {
  const [attacker, defender] = battle.sides.map((side) => sideName(view, side));
  return {
    attacker,
    defender,
    status: battle.status,
    'due in turn': battle.dueTurn,
    date: written(view, agreedDate(battle)),
    offers: battle.offers.map(
      ({ by, answer }) => `${sideName(view, by)} ${answer ?? 'unanswered'}`,
    ),
  };
}

/** "Red beats Blue", "Blue forfeits" or "draw". */
export function resultWords(view: SeasonView, battle: Fixture): string[] {
  const { result } = battle;
  if (!result) return [];
  if (!result.winner) return ['draw'];
  const losers = opponentsOf(battle, result.winner).map((side) => sideName(view, side));
  return [
    result.how === 'forfeit'
      ? `${losers} forfeits`
      : `${sideName(view, result.winner)} beats ${losers}`,
  ];
}
