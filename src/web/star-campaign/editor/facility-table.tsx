import type { ReactElement } from 'react';
import {
  type Duty,
  FACILITIES,
  type Facility,
  type Structure,
  structureOf,
} from '../../../games/star-campaign/tables/facilities.ts';
import { NumberField, type Options, SelectField, TextArea } from '../../shared/fields.tsx';
import { NumberSettings, ruleHint } from '../../shared/setting-fields.tsx';
import { Rows, type TableProps } from '../../shared/table-rows.tsx';
import { Checks, optionsOf } from './table-fields.tsx';

const AMOUNTS = [
  ['cost', 'Cost', 'STAR-44', 'In SP.'],
  ['output', 'SP a turn', 'STAR-44'],
] as const;

const DUTIES = optionsOf<Duty>({
  heals: 'Heals fixed units',
  'launches-ships': 'Grants a ship, as a spaceport does',
  'builds-vehicles': 'Allows vehicles and Heavy Support',
  stores: 'Stores supply',
  'guards-the-sky': 'Stops planetstrikes, and is paid for every turn',
  'mounts-a-gun': 'Makes room for one gun',
  'is-a-gun': 'Is a gun, which needs that room',
  'grows-the-location': 'Helps a small location to grow',
});

const STRUCTURES: Options<Structure> = [
  ['building', 'A plain building, whose rules the players apply'],
  ...FACILITIES.map(({ id, name }) => [structureOf(id), name] as const),
];

export function FacilityTable(props: TableProps<Facility>): ReactElement {
  return (
    <Rows
      {...props}
      noun="facility"
      hint={ruleHint('STAR-44', 'What players may build. Removing one takes it off the map too.')}
      blank={{ cost: 50, output: 0, duties: [], table: '' }}
      fields={(facility, change) => (
        <>
          <NumberSettings fields={AMOUNTS} values={facility} onChange={change} />
          <NumberField
            label="Most at one location"
            placeholder="No limit"
            value={facility.most}
            min={1}
            onChange={(most) => change({ most })}
          />
          <SelectField
            label="On the table, it stands and works as"
            value={facility.structure ?? structureOf(facility.id)}
            options={STRUCTURES}
            onChange={(structure) => change({ structure })}
          />
          <TextArea
            label="Its profile and rules in battle"
            value={facility.table}
            maxLength={1000}
            required
            onChange={(table) => change({ table })}
          />
          <Checks
            label="In the campaign, it"
            options={DUTIES}
            value={facility.duties}
            onChange={(duties) => change({ duties })}
          />
        </>
      )}
    />
  );
}
