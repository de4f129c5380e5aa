import type { ReactElement } from 'react';
import type { Mission } from '../../../battle/field.ts';
import { MAX_BUILDINGS, MIN_TABLE } from '../../../battle/lobby/setup.ts';
import { MAX_TABLE } from '../../../battle/terrain/piece.ts';
import { MAX_COVERAGE, THEMES } from '../../../battle/terrain/themes.ts';
import { NumberField, SelectField, TextField } from '../../shared/fields.tsx';
import { Stepper } from '../../shared/stepper.tsx';

/** What is left out is as the mission has it. */
export interface TableDraft {
  width?: number;
  depth?: number;
  theme?: string;
  coverage?: number;
  buildings?: number;
}

interface GroundProps {
  theme: string | undefined;
  coverage: number;
  onChange(change: Pick<TableDraft, 'theme' | 'coverage'>): void;
}

export function percent(share: number): string {
  return `${Math.round(100 * share)}%`;
}

export function GroundFields({ theme = '', coverage, onChange }: GroundProps): ReactElement {
  return (
    <div className="columns">
      <SelectField
        label="Theme"
        value={theme}
        options={Object.entries(THEMES).map(([id, { name }]) => [id, name])}
        onChange={(id) => onChange({ theme: id })}
      />
      <TextField
        label={`Terrain covers ${percent(coverage)}`}
        type="range"
        min={0}
        max={100 * MAX_COVERAGE}
        step={5}
        value={String(Math.round(100 * coverage))}
        onChange={(value) => onChange({ coverage: Number(value) / 100 })}
      />
    </div>
  );
}

interface TableProps {
  table: TableDraft;
  usual: Mission['table'];
  onChange(table: TableDraft): void;
}

export function TableFields({ table, usual, onChange }: TableProps): ReactElement {
  const change = (part: TableDraft): void => onChange({ ...table, ...part });
  return (
    <>
      <div className="columns">
        {(['width', 'depth'] as const).map((side) => (
          <NumberField
            key={side}
            label={side === 'width' ? 'Width (inches)' : 'Depth (inches)'}
            min={MIN_TABLE}
            max={MAX_TABLE}
            value={table[side] ?? usual[side]}
            onChange={(inches) => change({ [side]: inches })}
          />
        ))}
      </div>
      <GroundFields
        theme={table.theme}
        coverage={table.coverage ?? usual.coverage}
        onChange={change}
      />
      <Stepper
        label="Buildings that anyone can occupy"
        value={table.buildings ?? 0}
        most={MAX_BUILDINGS}
        onChange={(buildings) => change({ buildings })}
      />
    </>
  );
}
