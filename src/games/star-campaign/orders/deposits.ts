import { type Reason, reason } from '../../../kernel/refusal.ts';
import { outputOf } from '../facilities.ts';
import { SHIP_SUPPLY } from '../lists/heavy-units.ts';
import { locationOf } from '../map/chart.ts';
import type { Location, LocationId } from '../map/star-map.ts';
import { PRIMARY_SHIP, shipOf } from '../realm.ts';
import type { Desk } from './desk.ts';

/** STAR-58: 3 are stored for every 4 given, rounded down. */
export function storedOf(given: number): number {
  return Math.floor((given * 3) / 4);
}

/** What is given at each dump. */
export function depositsOf({ realm }: Pick<Desk, 'realm'>): Map<LocationId, number> {
  const deposits = new Map<LocationId, number>();
  for (const work of realm.works) {
    if (work.type === 'store')
      deposits.set(work.location, (deposits.get(work.location) ?? 0) + work.amount);
  }
  return deposits;
}

interface Source {
  left: number;
  reaches(dump: Location): boolean;
}

/** A spaceport's output is one source, whether it reaches a dump as its location's or as its ship's. */
function sourcesOf(desk: Desk): Source[] {
  const { atlas, before } = desk;
  const flagship = shipOf(before, PRIMARY_SHIP);
  const sources = before.held.flatMap((id): Source[] => {
    const facilities = desk.sites[id]?.facilities ?? {};
    const port = outputOf(atlas.settings, facilities, 'launches-ships');
    const ships = Object.values(before.ships).filter((ship) => ship.port === id);
    return [
      {
        left: locationOf(atlas, id).value + outputOf(atlas.settings, facilities) - port,
        reaches: (dump) => dump.id === id,
      },
      {
        left: port,
        reaches: (dump) => dump.id === id || ships.some(({ planet }) => planet === dump.planet),
      },
    ];
  });
  return [...sources, { left: SHIP_SUPPLY, reaches: (dump) => dump.planet === flagship.planet }];
}

/** STAR-58. Ruling: ships count where they begin the turn. */
export function depositFaults(desk: Desk): Reason[] {
  const deposits = [...depositsOf(desk)].map(([id, amount]) => ({
    dump: locationOf(desk.atlas, id),
    amount,
  }));
  if (deposits.length === 0) return [];
  // What fewest dumps can reach is spent first, which leaves most for the others.
  const reach = (source: Source): number =>
    deposits.filter(({ dump }) => source.reaches(dump)).length;
  const sources = sourcesOf(desk).sort((one, other) => reach(one) - reach(other));
  return deposits.flatMap(({ dump, amount }) => {
    let found = 0;
    for (const source of sources.filter(({ reaches }) => reaches(dump))) {
      const taken = Math.min(source.left, amount - found);
      source.left -= taken;
      found += taken;
    }
    const words = `The dump at ${dump.name} can take ${found} SP this turn, from its location and your ships there.`;
    return found < amount ? reason('deposit-too-large', words, 'STAR-58') : [];
  });
}
