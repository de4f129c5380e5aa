import { MAX_BLANKS, sift } from '../battle/lobby/blanks.ts';
import { seatAt } from '../battle/lobby/seats.ts';
import type { BattleSetup } from '../battle/lobby/setup.ts';
import type { Papers } from '../battle/state/papers.ts';
import type { ArmyList } from '../forces/army-list.ts';
import type { Person, SeatId } from '../kernel/audience.ts';
import { must } from '../kernel/refusal.ts';
import { fallsToBot } from './bot-seats.ts';
import { listsOf } from './lists.ts';
import { type Fixture, nameOf, type Season, teamsOf } from './season.ts';
import { requireRoom } from './table-room.ts';
import type { TableTerms, Tabletop } from './tables.ts';
import { capitalised } from './words.ts';

/** Who opens which kind of table, unless it is for bots to fight on. */
export type Opening = { real: boolean; opener: Person } | 'bots';

/** What a season cannot supply itself, since it knows no bot and no other rule set. */
export interface Provisions {
  /** The id of the bot that plays where no person does. */
  bot: string;
  /** Any count names a sample army. */
  sample(army: number, terms: TableTerms): ArmyList;
}

/** A season's battle, ready to be founded. */
export interface TableSetUp {
  setup: BattleSetup;
  /** The season's seat behind each of the table's, in order, and who holds it. */
  seats: SeatId[];
  people: (string | null)[];
  /** The players who have no legal list, and are lent a sample force. */
  borrowers: SeatId[];
  organisers: string[];
  onlookers?: string[];
  papers?: Papers;
}

/** Which sample army a seat is lent. A neutral's is the one after its challenger's, so the two differ. */
export function sampleFor({ seats }: Season, { sides }: Fixture, seat: SeatId): number {
  return seats[seat]?.colour ?? (seats[sides[0] ?? '']?.colour ?? 0) + 1;
}

/** CLUB-20, CLUB-25, CLUB-26. */
export function tableSetUp<State extends Season<Battle>, Battle extends Fixture>(
  tabletop: Pick<Tabletop<State, Battle, unknown>, 'terms' | 'forceOf' | 'isBarred' | 'secrecy'>,
  season: State,
  battle: Battle,
  opening: Opening,
  { bot, sample }: Provisions,
): TableSetUp {
  requireRoom(battle);
  const { secrecy } = tabletop;
  const { real = false, opener = undefined } = opening === 'bots' ? {} : opening;
  if (opener) secrecy?.requireOpenable(season, battle, opener);
  const terms = tabletop.terms(season, battle);
  const lists = listsOf(season, battle);
  const seats = teamsOf(battle).flat();
  const forceOf = (seat: SeatId): ArmyList | undefined =>
    tabletop.isBarred?.(season, battle, seat)
      ? undefined
      : (tabletop.forceOf?.(season, battle, seat, real) ?? season.lists[lists[seat] ?? '']?.list);
  const holder = (seat: SeatId): string | null | undefined =>
    season.seats[seat]?.person ?? season.neutrals[seat]?.commander?.id;
  // At a real table somebody has to move the models.
  const isBots = (seat: SeatId): boolean => !opener || (!real && fallsToBot(season, seat));

  const sides = teamsOf(battle).map((team) => {
    const places = team.map((seat) => ({
      name: nameOf(season, seat).slice(0, 40),
      ...(isBots(seat) && { bot }),
      list: forceOf(seat) ?? sample(sampleFor(season, battle, seat), terms),
    }));
    const sorted = places.map(({ list, ...place }) => ({
      place,
      ...(real ? sift(list) : { list, blanks: [] }),
    }));
    const { list, place: first } = must(sorted[0], 'seat');
    const blanks = sorted.flatMap((each) => each.blanks).slice(0, MAX_BLANKS);
    return {
      ...(team.length === 1
        ? { list, seats: [first] }
        : {
            name: places
              .map(({ name }) => name)
              .join(' & ')
              .slice(0, 40)
              .trim(),
            seats: sorted.map((each) => ({ ...each.place, list: each.list })),
          }),
      ...(blanks.length > 0 && { blanks }),
    };
  });
  const extraRules = terms.extraRules?.map((extra) =>
    extra.seat ? { ...extra, seat: seatAt(seats.indexOf(extra.seat)) } : extra,
  );
  return {
    setup: {
      ...terms,
      title: capitalised(battle.title).slice(0, 80),
      table: { ...terms.table, real },
      extraRules,
      sides,
    },
    seats,
    // Whoever opens it plays for anyone on paper.
    people: seats.map((seat) => holder(seat) ?? (opener && !isBots(seat) ? opener.id : null)),
    borrowers: seats.filter((seat) => seat in season.seats && !forceOf(seat)),
    organisers: Object.keys(season.organisers),
    ...(secrecy && {
      onlookers: Object.keys(season.organisers).filter((id) => !season.organisers[id]?.blind),
    }),
    // One phone may serve everyone at a real table.
    ...(secrecy &&
      !real && {
        papers: Object.fromEntries(
          seats.flatMap((seat, at) => {
            // Whoever stands in for a player on paper is not to read theirs.
            const content = holder(seat) && secrecy.paperOf(season, battle, seat);
            return content ? [[`secrets:${seatAt(at)}`, { readers: [seatAt(at)], content }]] : [];
          }),
        ),
      }),
  };
}
