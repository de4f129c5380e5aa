import type { ReactElement } from 'react';
import type { Unit } from '../../../forces/army-list.ts';
import { slotText } from '../../../forces/checks/wording.ts';
import { defined } from '../../../forces/profiles/words.ts';
import { CHART_SLOTS, chartSlot } from '../../../forces/units.ts';
import { SelectField } from '../../shared/fields.tsx';

type Place = Pick<Unit, 'slot' | 'partOf'>;

interface SlotFieldProps {
  unit: Unit;
  units: Unit[];
  above: Unit[];
  onChange(unit: Unit): void;
}

function keyOf({ slot, partOf }: Place): string {
  return partOf ? `${partOf.as}/${partOf.unit}` : (chartSlot(slot) ?? slot ?? '');
}

/** A slot of the chart, or a place inside the unit above, which takes none. */
export function SlotField({ unit, units, above, onChange }: SlotFieldProps): ReactElement {
  const owner = above.findLast(({ partOf }) => !partOf);
  const inside = (['transport', 'retinue', 'squad'] as const).flatMap((as) =>
    owner ? { partOf: { unit: owner.id, as } } : [],
  );
  const offered: Place[] = [
    ...[...CHART_SLOTS, 'Fortification'].map((slot) => ({ slot })),
    ...inside,
    {},
    unit,
  ];
  const places = new Map(offered.map((place) => [keyOf(place), place]));
  return (
    <SelectField
      label="Slot"
      value={keyOf(unit)}
      options={[...places].map(([key, place]) => [key, slotText(place, units) ?? 'No slot'])}
      onChange={(key) => {
        const { slot, partOf } = places.get(key) ?? unit;
        onChange(defined({ ...unit, slot, partOf }));
      }}
    />
  );
}
