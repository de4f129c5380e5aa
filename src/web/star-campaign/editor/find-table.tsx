import type { ReactElement } from 'react';
import type { Boon, Find, Power } from '../../../games/star-campaign/tables/finds.ts';
import type { Race } from '../../../games/star-campaign/tables/races.ts';
import { Check, type Options, SelectField, TextArea } from '../../shared/fields.tsx';
import { ruleHint } from '../../shared/setting-fields.tsx';
import { Rows, type TableProps } from '../../shared/table-rows.tsx';
import { Checks, GrantField, optionsOf, rowOptions } from './table-fields.tsx';

const BEARERS = optionsOf<Find['bearer']>({
  character: 'A character',
  unit: 'A unit',
  vehicle: 'A vehicle',
  ship: 'A ship',
  nobody: 'Nobody: it takes effect at once',
});

const EFFECTS = optionsOf<NonNullable<Find['effect']> | ''>({
  '': 'Nothing more',
  'roll-twice': 'Roll twice and choose one',
  'opens-gates': 'It opens warp gates',
  bombardment: 'A free bombardment',
  'shortens-journeys': 'Journeys take one turn less',
  transport: 'A free transport',
});

const POWERS = optionsOf<Power | ''>({
  '': 'Nothing more',
  ward: 'Denies the Witch on a 5+',
  'warp-jump': 'Deep strikes every turn',
  charm: 'Re-rolls one armour save',
  'relic-blade': 'Power weapon, +1 S and +1 I',
  siphon: 'Heals by the wounds that it causes',
  'lava-weapon': 'Melee weapon, S6 AP2 Melta',
  'dark-sight': 'Ignores night fighting',
  masterwork: 'Makes a weapon master-crafted',
  'daylight-control': 'Switches night fighting',
  sunspear: 'Template gun, S8 AP2 Melta',
});

const SAVES: Options<number> = [
  [0, 'None'],
  ...[2, 3, 4, 5, 6].map((save) => [save, `${save}+`] as const),
];

const FACES = [1, 2, 3, 4, 5, 6];

interface BoonFieldsProps {
  label: string;
  boon: Boon;
  onChange(boon: Boon): void;
}

function BoonFields({ label, boon, onChange }: BoonFieldsProps): ReactElement {
  const { text, grants, invulnerable, power } = boon;
  const change = (changes: Partial<Boon>): void =>
    onChange({ text, grants, invulnerable, power, ...changes });
  return (
    <>
      <TextArea
        label={label}
        value={text}
        maxLength={1000}
        rows={2}
        required
        onChange={(typed) => change({ text: typed })}
      />
      <GrantField
        label="Special rule that it grants"
        value={grants}
        onChange={(rule) => change({ grants: rule })}
      />
      <SelectField
        label="Invulnerable save"
        value={invulnerable ?? 0}
        options={SAVES}
        onChange={(save) => change({ invulnerable: save || undefined })}
      />
      <SelectField
        label="On the table"
        value={power ?? ''}
        options={POWERS}
        onChange={(chosen) => change({ power: chosen || undefined })}
      />
    </>
  );
}

export function FindTable({ races, ...table }: TableProps<Find> & { races: Race[] }): ReactElement {
  const { rows } = table;
  return (
    <Rows
      {...table}
      noun="find"
      hint={ruleHint('STAR-63', `A d${rows.length} picks one of these.`)}
      blank={{ bearer: 'character', text: '' }}
      sign={(find) => <span className="tag">{rows.indexOf(find) + 1}</span>}
      fields={({ faces, ...find }, change) => (
        <>
          <SelectField
            label="Given to"
            value={find.bearer}
            options={BEARERS}
            onChange={(bearer) => change({ bearer })}
          />
          <BoonFields label="What it does" boon={find} onChange={change} />
          <SelectField
            label="In the campaign"
            value={find.effect ?? ''}
            options={EFFECTS}
            onChange={(effect) => change({ effect: effect || undefined })}
          />
          <Check
            label="A further d6 decides what it does"
            value={Boolean(faces)}
            onChange={(on) =>
              change({ faces: on ? FACES.map(() => ({ text: find.text })) : undefined })
            }
          />
          {faces &&
            FACES.map((face) => (
              <details key={face}>
                <summary>
                  On a {face}: {faces[face - 1]?.text}
                </summary>
                <div className="stack tight">
                  <BoonFields
                    label={`On a ${face}`}
                    boon={faces[face - 1] ?? { text: '' }}
                    onChange={(boon) => change({ faces: faces.with(face - 1, boon) })}
                  />
                </div>
              </details>
            ))}
          <details>
            <summary>Races that roll again ({find.rerolledBy?.length ?? 0})</summary>
            <Checks
              label="Rolled again by"
              options={rowOptions(races)}
              value={find.rerolledBy ?? []}
              onChange={(rerolledBy) => change({ rerolledBy })}
            />
          </details>
        </>
      )}
    />
  );
}
