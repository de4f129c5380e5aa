import type { Battle } from '../../../battle/state/battle.ts';
import type { Paper } from '../../../battle/state/papers.ts';
import type { ModelId, SideId, UnitId } from '../../../battle/state/unit.ts';
import type { SeatId } from '../../../kernel/audience.ts';
import type { Gift, Objective } from '../scenario/parts.ts';
import type { Scenario } from '../scenario/scenario.ts';

/** All that a heroic game keeps beside the table. On a view, only what its viewer may read is there. */

export const ORDERS = ['hold-and-fire', 'advance', 'charge'] as const;
export type Order = (typeof ORDERS)[number];

/** What everybody knows of the scenario. */
export interface Programme {
  story?: string;
  sequence: Scenario['sequence'];
  visibility: number;
  roles: { seat: SeatId; name: string }[];
  /** How the units are to start. */
  starts: {
    unit: UnitId;
    at?: { x: number; y: number; facing: number };
    sentry?: true;
    heroic?: true;
  }[];
  /** HERO-15: each weapon, with the place of the kit that has it. */
  offers: { unit: UnitId; model: ModelId; weapons: { name: string; kit: number }[] }[];
}

/** HERO-14. */
export interface Endowment {
  gift: Gift;
  models: ModelId[];
}

/** HERO-16. */
export interface Quest {
  seat: SeatId;
  objective: Objective;
  /** Those of the units that its task names. */
  models?: ModelId[];
  /** Once it is beyond doubt, or the game master has said. */
  met?: boolean;
}

export interface FeatRoll {
  dice: number;
  needed: number;
  /** As in a Leadership test, the total must be no more than is needed. */
  under: boolean;
}

/** HERO-13. */
export interface Feat {
  seat: SeatId;
  unit: UnitId;
  text: string;
  roll?: FeatRoll;
  rolled?: { dice: number[]; passed: boolean };
}

/** HERO-1 to HERO-4: what one sentry's dice said. With no `mover`, it goes by the arrow. */
export interface Round {
  unit: UnitId;
  mover?: SideId;
  inches: number;
  heading?: number;
}

/** A paper's id is its kind, and then whatever tells it from others of that kind. */
interface Contents {
  /** For the game master alone. */
  scenario: Scenario;
  programme: Programme;
  briefing: { seat: SeatId; text: string };
  gift: Endowment;
  objective: Quest;
  feat: Feat;
  orders: { unit: UnitId; order: Order }[];
  rounds: { turn: number; side: SideId; rounds: Round[] };
  /** The latest thing that the game master told everyone, or one player. */
  narration: { text: string };
  whisper: { seat: SeatId; text: string };
}

export type Filed<Content> = Paper<Content> & { id: string };

const shelves = new WeakMap<object, Map<string, Filed<unknown>[]>>();

/** Those of one kind. Hooks ask often, so they are sorted once for each set of papers. */
export function papersOf<Kind extends keyof Contents>(
  { papers }: Pick<Battle, 'papers'>,
  kind: Kind,
): readonly Filed<Contents[Kind]>[] {
  if (!papers) return [];
  const shelf = shelves.get(papers) ?? new Map();
  if (!shelf.has(kind)) {
    const own = Object.entries(papers).filter(([id]) => id.split(':', 1)[0] === kind);
    shelf.set(
      kind,
      own.map(([id, paper]) => ({ id, ...paper })),
    );
    shelves.set(papers, shelf);
  }
  return shelf.get(kind);
}

/** Only a heroic game has one. */
export function programmeOf(battle: Battle): Programme | undefined {
  return papersOf(battle, 'programme')[0]?.content;
}

/** "Warlord (Ann)", or just the role while nobody plays it. */
export function playerName(battle: Battle, seat: SeatId): string {
  const player = battle.seats.find(({ id }) => id === seat);
  const role = programmeOf(battle)?.roles.find((each) => each.seat === seat)?.name;
  if (!role) return player?.name ?? seat;
  return player?.person ? `${role} (${player.name})` : role;
}

export function giftPaper(seat: SeatId | undefined, content: Endowment): Filed<Endowment> {
  const { gift, models } = content;
  const id = `gift:${models[0]}:${gift.name}`;
  return { id, content, ...(gift.secret && { readers: seat ? [seat] : [] }) };
}

export function questPaper(content: Quest): Filed<Quest> {
  const { seat, objective } = content;
  const id = `objective:${seat}:${objective.name}`;
  return { id, content, ...(objective.secret && { readers: [seat] }) };
}
