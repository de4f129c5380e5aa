import { must } from '../kernel/refusal.ts';
import type { TableReport } from './report.ts';
import type { Battle } from './state/battle.ts';

/** What a finished battle has to tell the season that it belongs to. */
export function tableReportOf(battle: Battle): TableReport | undefined {
  const { origin, result, seats, table } = battle;
  if (!origin || !result) return undefined;
  const { report, because, rule } = result;
  const seasonSeat = (id: string): string => must(origin.seats[id], 'seat');
  const bySeat = <T>(value: (seat: Battle['seats'][number]) => T): Record<string, T> =>
    Object.fromEntries(seats.map((seat) => [seasonSeat(seat.id), value(seat)]));
  const people = new Set(seats.flatMap(({ person }) => person ?? []));
  return {
    winner: report.winner && seasonSeat(report.winner),
    score: bySeat(({ id }) => report.score[id] ?? 0),
    units: bySeat(({ id }) => report.units[id] ?? []),
    because,
    rule,
    refereed: !table.real && people.size === seats.length,
  };
}
