import type { ReactElement } from 'react';
import type { Bombardment } from '../../../games/star-campaign/tables/bombardments.ts';
import type { Race } from '../../../games/star-campaign/tables/races.ts';
import { Check, SelectField } from '../../shared/fields.tsx';
import { ruleHint } from '../../shared/setting-fields.tsx';
import { Rows, type TableProps } from '../../shared/table-rows.tsx';
import { type Alliance, allianceBetween, setAlliance } from './table-edits.ts';
import { optionsOf, rowOptions } from './table-fields.tsx';

const ALLIANCES = optionsOf<Alliance | ''>({
  '': 'Never',
  'battle-brothers': 'Battle Brothers',
  convenience: 'Convenience',
  desperate: 'Desperate',
});

interface RaceTableProps extends TableProps<Race> {
  bombardments: Bombardment[];
}

export function RaceTable({ bombardments, rows, onChange }: RaceTableProps): ReactElement {
  return (
    <Rows
      {...{ rows, onChange }}
      noun="race"
      hint={ruleHint('STAR-36', 'The first is a player’s race until they choose one.')}
      blank={{ allies: {} }}
      fields={(race, change) => (
        <>
          <SelectField
            label="Bombardment"
            value={race.bombardment ?? ''}
            options={[['', 'None'], ...rowOptions(bombardments)]}
            onChange={(id) => change({ bombardment: id || undefined })}
          />
          <Check
            label="It only devours"
            hint={ruleHint('STAR-53', 'No facilities, garrisons, razing or discoveries.')}
            value={Boolean(race.devours)}
            onChange={(on) => change({ devours: on || undefined })}
          />
          <p className="eyebrow">Allies</p>
          <div className="columns bottom">
            {rows
              .filter((other) => other !== race)
              .map((other) => (
                <SelectField
                  key={other.id}
                  label={other.name}
                  value={allianceBetween(race, other) ?? ''}
                  options={ALLIANCES}
                  onChange={(kind) =>
                    onChange(setAlliance(rows, race.id, other.id, kind || undefined))
                  }
                />
              ))}
          </div>
        </>
      )}
    />
  );
}
