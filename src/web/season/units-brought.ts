import type { SeatId } from '../../kernel/audience.ts';
import type { Mustered } from '../../season/lists.ts';
import type { Fixture } from '../../season/season.ts';
import type { SeasonView } from '../../season/view.ts';

export function unitsBrought(view: SeasonView, battle: Fixture, seat: SeatId): Mustered[] {
  return view.lists[battle.lists[seat] ?? view.seats[seat]?.list ?? '']?.units ?? [];
}
