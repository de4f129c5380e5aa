import { Plus } from 'lucide-react';
import { type ReactElement, type ReactNode, useState } from 'react';
import { Button } from './button.tsx';
import { TextField } from './fields.tsx';
import './table-rows.css';

export interface TableProps<Row> {
  rows: Row[];
  onChange(rows: Row[]): void;
}

interface RowsProps<Row> extends TableProps<Row> {
  /** What one row is: "terrain". */
  noun: string;
  hint: ReactNode;
  blank: Omit<Row, 'id' | 'name'>;
  /** How many rows the table needs. */
  least?: number;
  sign?(row: Row): ReactNode;
  fields(row: Row, change: (changes: Partial<Row>) => void): ReactNode;
}

/** A row keeps its id when it is renamed, so that whatever names it still does. */
export function Rows<Row extends { id: string; name: string }>(
  props: RowsProps<Row>,
): ReactElement {
  const { rows, onChange, noun, hint, blank, least = 1, sign, fields } = props;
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
          {sign?.(row)} {row.name}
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
            disabled={rows.length <= least}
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
        <Plus /> Add {/^[aeiou]/.test(noun) ? 'an' : 'a'} {noun}
      </Button>
    </>
  );
}
