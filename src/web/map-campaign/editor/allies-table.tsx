import { type ReactElement, useState } from 'react';
import {
  ALLIANCES,
  type Alliance,
  type AlliesMatrix,
  allianceOf,
} from '../../../forces/checks/allies-matrix.ts';
import { ARMIES, type Army } from '../../../forces/checks/armies.ts';
import { type Options, SelectField } from '../../shared/fields.tsx';
import { ruleHint } from '../../shared/setting-fields.tsx';

const ARMY_OPTIONS: Options<Army> = ARMIES.toSorted().map((army) => [army, army]);

const TERMS: Options<Alliance | ''> = [
  ['battle-brothers', 'Battle brothers'],
  ['convenience', 'Of convenience'],
  ['desperate', 'Desperate'],
  ['', 'Cannot ally'],
];

/** The pair may stand under either army, so it is struck from both before it is entered. */
function withAlliance(
  matrix: AlliesMatrix,
  one: Army,
  other: Army,
  terms: Alliance | '',
): AlliesMatrix {
  const without = (army: Army, ally: Army): NonNullable<AlliesMatrix[Army]> =>
    Object.fromEntries(
      ALLIANCES.map((level) => [
        level,
        matrix[army]?.[level]?.filter((each) => each !== ally) ?? [],
      ]),
    );
  const row = without(one, other);
  if (terms) row[terms] = [...(row[terms] ?? []), other];
  return { ...matrix, [one]: row, [other]: without(other, one) };
}

interface AlliesTableProps {
  matrix: AlliesMatrix;
  onChange(matrix: AlliesMatrix): void;
}

/** One army's row at a time, since the whole matrix fits no phone. */
export function AlliesTable({ matrix, onChange }: AlliesTableProps): ReactElement {
  const [army, setArmy] = useState<Army>('Space Marines');
  return (
    <>
      <SelectField
        label="Allies of"
        hint={ruleHint('CORE-117', 'A change holds for both armies.')}
        value={army}
        options={ARMY_OPTIONS}
        onChange={setArmy}
      />
      <div className="columns">
        {ARMY_OPTIONS.filter(([other]) => other !== army).map(([other]) => (
          <SelectField
            key={other}
            label={other}
            value={allianceOf(army, other, matrix) ?? ''}
            options={TERMS}
            onChange={(terms) => onChange(withAlliance(matrix, army, other, terms))}
          />
        ))}
      </div>
    </>
  );
}
