import { must } from '../kernel/refusal.ts';
import type { Remnant, TableReport } from './report.ts';
import { type Battle, headcount, type Seat, seatsOf } from './state/battle.ts';
import { ownModels } from './units.ts';

/** A list's unit may have been several on the table. It fled only if all that are left of it did. */
function remnantsOf(battle: Battle, { id, side }: Seat): Remnant[] {
  const leader = seatsOf(battle, side)[0]?.id;
  const remnants = new Map<string, Remnant>();
  for (const unit of battle.units) {
    const listed = unit.bought?.listed;
    if (!listed || unit.side !== side || (unit.seat ?? leader) !== id) continue;
    const fled = unit.fled && unit.escaped;
    const { models, wounds } = fled || headcount(battle, ownModels(battle, unit));
    const others = remnants.get(listed) ?? { unit: listed, left: 0, wounds: 0 };
    const hasFled = models === 0 ? others.fled : fled && (others.left === 0 || others.fled);
    remnants.set(listed, {
      unit: listed,
      left: others.left + models,
      wounds: others.wounds + wounds,
      ...(hasFled && { fled: true }),
    });
  }
  return [...remnants.values()];
}

/** What a finished battle has to tell the season that it belongs to. */
export function tableReportOf(battle: Battle): TableReport | undefined {
  const { origin, result, seats, table } = battle;
  if (!origin || !result) return undefined;
  const { report, because, rule } = result;
  const seasonSeat = (id: string): string => must(origin.seats[id], 'seat');
  const bySeat = <T>(value: (seat: Seat) => T): Record<string, T> =>
    Object.fromEntries(seats.map((seat) => [seasonSeat(seat.id), value(seat)]));
  const people = seats.flatMap(({ person }) => person ?? []);
  return {
    winner: report.winner && seasonSeat(report.winner),
    score: bySeat(({ id }) => report.score[id] ?? 0),
    units: bySeat(({ id }) => report.units[id] ?? []),
    missionScore: bySeat(({ side }) => result.score[side] ?? 0),
    remnants: bySeat((seat) => remnantsOf(battle, seat)),
    tallies: battle.tallies,
    because,
    rule,
    refereed: !table.real && new Set(people).size === people.length,
  };
}
