import { Plus } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import type { Special, Terrain } from '../../../games/map-campaign/settings.ts';
import { Button } from '../../shared/button.tsx';
import { type Options, SelectField, TextArea, TextField } from '../../shared/fields.tsx';
import { NumberSettings, ruleHint } from '../../shared/setting-fields.tsx';
import { Sign, TerrainSwatch } from '../board/legend.tsx';
import { specialToken } from '../board/tokens.tsx';
import './tables.css';

interface TableProps<Row> {
  rows: Row[];
  onChange(rows: Row[]): void;
}

interface RowsProps<Row> extends TableProps<Row> {
  /** What one row is: "terrain". */
  noun: string;
  hint: ReactNode;
  blank: Omit<Row, 'id' | 'name'>;
  sign(row: Row): ReactNode;
  fields(row: Row, change: (changes: Partial<Row>) => void): ReactNode;
}

/** A row keeps its id when it is renamed, so that the map's sectors keep their row. */
function Rows<Row extends { id: string; name: string }>(props: RowsProps<Row>): ReactElement {
  const { rows, onChange, noun, hint, blank, sign, fields } = props;
  const [added, setAdded] = useState<string>();

  function add(): void {
    let number = rows.length + 1;
    while (rows.some((row) => row.id === `${noun}-${number}`)) number++;
    const id = `${noun}-${number}`;
    setAdded(id);
    onChange([...rows, { id, name: `New ${noun}`, ...blank } as Row]);
  }

  function item(row: Row, at: number): ReactElement {
    const change = (changes: Partial<Row>): void => onChange(rows.with(at, { ...row, ...changes }));
    return (
      <details key={row.id} open={row.id === added}>
        <summary>
          {sign(row)} {row.name}
        </summary>
        <div className="stack tight">
          <TextField
            label="Name"
            value={row.name}
            maxLength={40}
            required
            onChange={(name) => change({ name } as Partial<Row>)}
          />
          {fields(row, change)}
          <Button
            look="danger"
            disabled={rows.length === 1}
            onClick={() => onChange(rows.toSpliced(at, 1))}
          >
            Remove {row.name}
          </Button>
        </div>
      </details>
    );
  }

  return (
    <>
      <p className="faint small">{hint}</p>
      <div className="table-rows">{rows.map(item)}</div>
      <Button onClick={add}>
        <Plus /> Add a {noun}
      </Button>
    </>
  );
}

export function TerrainTable(props: TableProps<Terrain>): ReactElement {
  return (
    <Rows
      {...props}
      noun="terrain"
      hint={ruleHint('MAP-2', 'Every battle takes the terrain of its sector.')}
      blank={{ colour: '#8fb3a5', table: '' }}
      sign={(terrain) => <TerrainSwatch terrain={terrain} />}
      fields={(terrain, change) => (
        <>
          <TextField
            label="Colour"
            hint="Names are easiest to read on a pale one."
            type="color"
            value={terrain.colour}
            onChange={(colour) => change({ colour })}
          />
          <TextArea
            label="How to set up the table"
            value={terrain.table}
            maxLength={1000}
            onChange={(table) => change({ table })}
          />
        </>
      )}
    />
  );
}

const SPECIAL_VP = [
  ['heldVp', 'VP while held', 'MAP-32', 'In place of a sector’s usual VP.'],
  ['bountyVp', 'VP for beating its guard', 'MAP-26', 'Kept for good.'],
] as const;

const BENEFITS: Options<NonNullable<Special['benefit']> | ''> = [
  ['', 'Nothing'],
  ['pin-anywhere', 'Pin any sector'],
  ['bombardment', 'Preliminary bombardment'],
  ['teleporter', 'Reserves may deep strike'],
];

export function SpecialTable(props: TableProps<Special>): ReactElement {
  const die = `A D${props.rows.length} picks one of these, counting from the top.`;
  return (
    <Rows
      {...props}
      noun="special"
      hint={ruleHint('MAP-24', die)}
      blank={{ bountyVp: 0, heldVp: 1 }}
      sign={({ id, guard }) => <Sign>{specialToken(id, Boolean(guard))}</Sign>}
      fields={(special, change) => (
        <>
          <TextField
            label="Guarded by"
            hint={ruleHint('MAP-25', 'Leave empty for no guard.')}
            value={special.guard ?? ''}
            maxLength={100}
            onChange={(guard) => change({ guard: guard || undefined })}
          />
          <NumberSettings fields={SPECIAL_VP} values={special} onChange={change} />
          <SelectField
            label="Its holder gets"
            value={special.benefit ?? ''}
            options={BENEFITS}
            onChange={(benefit) => change({ benefit: benefit || undefined })}
          />
          <TextArea
            label="Its defender has"
            value={special.defences ?? ''}
            maxLength={1000}
            onChange={(defences) => change({ defences: defences || undefined })}
          />
        </>
      )}
    />
  );
}
