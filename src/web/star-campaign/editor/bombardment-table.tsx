import type { ReactElement } from 'react';
import type { Bombardment } from '../../../games/star-campaign/tables/bombardments.ts';
import { type Options, SelectField, TextField } from '../../shared/fields.tsx';
import { ruleHint } from '../../shared/setting-fields.tsx';
import { Rows, type TableProps } from '../../shared/table-rows.tsx';

const upTo = (most: number): Options<number> =>
  Array.from({ length: most }, (_, at) => [at + 1, at + 1]);

export function BombardmentTable(props: TableProps<Bombardment>): ReactElement {
  return (
    <Rows
      {...props}
      noun="bombardment"
      hint={ruleHint('STAR-57', 'Each race fires one of these, or none.')}
      blank={{ strength: 9, ap: 3, type: 'Ordnance Barrage 1' }}
      fields={(bombardment, change) => (
        <>
          <div className="columns">
            <SelectField
              label="Strength"
              value={bombardment.strength}
              options={upTo(10)}
              onChange={(strength) => change({ strength })}
            />
            <SelectField
              label="AP"
              value={bombardment.ap}
              options={upTo(6)}
              onChange={(ap) => change({ ap })}
            />
          </div>
          <TextField
            label="Type"
            value={bombardment.type}
            maxLength={200}
            required
            onChange={(type) => change({ type })}
          />
        </>
      )}
    />
  );
}
