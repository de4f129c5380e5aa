import type { ReactElement } from 'react';
import type { Special, Terrain } from '../../../games/map-campaign/settings.ts';
import { Check, type Options, SelectField, TextArea, TextField } from '../../shared/fields.tsx';
import { NumberSettings, ruleHint } from '../../shared/setting-fields.tsx';
import { Rows, type TableProps } from '../../shared/table-rows.tsx';
import { Sign, TerrainSwatch } from '../board/legend.tsx';
import { specialToken } from '../board/tokens.tsx';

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

const WORKS: Options<NonNullable<Special['works']> | ''> = [
  ['', 'Nothing: the players see to it'],
  ['firebase', 'Two bunkers, or a firebase'],
  ['gun-bunker', 'A gun bunker'],
];

interface HabitatsProps {
  terrains: Terrain[];
  habitats: string[] | undefined;
  onChange(habitats: string[]): void;
}

function Habitats({ terrains, habitats = [], onChange }: HabitatsProps): ReactElement {
  return (
    <fieldset className="field">
      <legend className="label">Found only in</legend>
      <div className="columns">
        {terrains.map(({ id, name }) => (
          <Check
            key={id}
            label={name}
            value={habitats.includes(id)}
            onChange={(on) =>
              onChange(on ? [...habitats, id] : habitats.filter((other) => other !== id))
            }
          />
        ))}
      </div>
      <span className="faint small">
        {ruleHint(
          'MAP-26',
          'Rolled elsewhere, it turns its sector into the first of these. Tick none for anywhere.',
        )}
      </span>
    </fieldset>
  );
}

export function SpecialTable({
  terrains,
  ...props
}: TableProps<Special> & { terrains: Terrain[] }): ReactElement {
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
          <SelectField
            label="The table builds"
            value={special.works ?? ''}
            options={WORKS}
            onChange={(works) => change({ works: works || undefined })}
          />
          <Habitats
            terrains={terrains}
            habitats={special.habitats}
            onChange={(habitats) => change({ habitats })}
          />
        </>
      )}
    />
  );
}
