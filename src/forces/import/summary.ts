import type { ArmyList, Unit } from '../army-list.ts';
import { defined } from '../profiles/words.ts';
import { modelCount, totalPoints } from '../units.ts';

export interface PartSummary {
  name: string;
  kind?: NonNullable<Unit['partOf']>['as'];
  /** Its own figures. Left out when the source does not settle it. */
  models?: number;
  points: number;
}

/** A choice on the force chart. Its `points` include those of `nested`, and its `models` do not. */
export interface UnitSummary extends PartSummary {
  slot?: string;
  nested: PartSummary[];
}

function partsOf(owner: Unit, units: Unit[]): Unit[] {
  return units
    .filter(({ partOf }) => partOf?.unit === owner.id)
    .flatMap((part) => [part, ...partsOf(part, units)]);
}

function modelsIn(unit: Unit): number | undefined {
  return unit.models.length > 0 || unit.modelless ? modelCount(unit) : undefined;
}

/** A list as its source shows it, with transports, retinues and squads inside what bought them. */
export function summaryOf({ units }: ArmyList): UnitSummary[] {
  return units
    .filter(({ partOf }) => !partOf)
    .map((unit) => {
      const parts = partsOf(unit, units);
      return defined({
        name: unit.name,
        slot: unit.slot,
        models: modelsIn(unit),
        points: totalPoints({ units: [unit, ...parts] }),
        nested: parts.map((part) =>
          defined({
            name: part.name,
            kind: part.partOf?.as,
            models: modelsIn(part),
            points: part.points,
          }),
        ),
      });
    });
}
