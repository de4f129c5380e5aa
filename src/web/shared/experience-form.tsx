import type { ReactElement } from 'react';
import type { Column, ExperienceSettings } from '../../season/experience-settings.ts';
import { Check, Choice, type Options, TextField } from './fields.tsx';
import { Fold, type NumberSetting, NumberSettings, ruleHint } from './setting-fields.tsx';

const SYSTEMS: Options<ExperienceSettings['system']> = [
  ['off', 'None'],
  ['points', 'Points'],
  ['abilities', 'Veteran abilities'],
];

const SYSTEM_HINTS = {
  off: 'Units keep nothing from battle to battle.',
  points: ruleHint('CORE-112', 'Units earn points, and with enough of them, battle honours.'),
  abilities: ruleHint('CORE-114', 'After each battle, a unit or two gains an ability.'),
};

const AMOUNTS = [
  ['tookPart', 'For taking part', 'CORE-112'],
  ['won', 'For winning', 'CORE-112'],
  ['perAssault', 'For an assault', 'CORE-112', 'Each unit broken or destroyed.'],
  ['objective', 'For an objective', 'CORE-112'],
  ['commended', 'For the best unit', 'CORE-112', 'Times a D3.'],
  ['mauled', 'Lost if mauled', 'CORE-113', 'Times a D3, at half strength or less.'],
  ['destroyed', 'Lost if destroyed', 'CORE-113'],
  ['perHonour', 'Points per honour', 'CORE-113'],
  ['honourCostPercent', 'Cost of an honour', 'CORE-113', 'Per cent of the unit’s cost.'],
] as const satisfies NumberSetting<keyof ExperienceSettings>[];

const COLUMNS: Options<Column> = [
  ['fieldcraft', 'Fieldcraft'],
  ['melee', 'Melee'],
  ['gunnery', 'Gunnery'],
  ['vehicle', 'Vehicle'],
];

const FACES = [1, 2, 3, 4, 5, 6];

interface ExperienceFormProps {
  settings: ExperienceSettings;
  /** Left out, all are on offer. */
  systems?: ExperienceSettings['system'][];
  onChange(settings: ExperienceSettings): void;
}

function AbilityTable({ settings, onChange }: ExperienceFormProps): ReactElement {
  const { table } = settings;
  return (
    <Fold title="Ability table">
      <p className="faint small">{ruleHint('CORE-115', 'A unit rolls a D6 on one column.')}</p>
      <div className="columns">
        {COLUMNS.map(([column, name]) => (
          <div key={column} className="stack tight">
            {FACES.map((face) => (
              <TextField
                key={face}
                label={`${name} ${face}`}
                value={table[column][face - 1] ?? ''}
                maxLength={60}
                required
                onChange={(ability) => {
                  const abilities = table[column].with(face - 1, ability);
                  onChange({ ...settings, table: { ...table, [column]: abilities } });
                }}
              />
            ))}
          </div>
        ))}
      </div>
    </Fold>
  );
}

/** CORE-112 to CORE-115. Shows only the settings of the chosen system. */
export function ExperienceForm({ settings, systems, onChange }: ExperienceFormProps): ReactElement {
  const { system } = settings;
  return (
    <div className="stack">
      <Choice
        label="Unit experience"
        hint={SYSTEM_HINTS[system]}
        value={system}
        options={SYSTEMS.filter(([offered]) => systems?.includes(offered) ?? true)}
        onChange={(chosen) => onChange({ ...settings, system: chosen })}
      />
      {system === 'points' && (
        <Fold title="Experience points">
          <NumberSettings fields={AMOUNTS} values={settings} onChange={onChange} />
        </Fold>
      )}
      {system === 'abilities' && (
        <Check
          label="The owner picks which ability is lost."
          hint={ruleHint('CORE-114', 'Otherwise it is the newest.')}
          value={settings.ownerPicksLoss}
          onChange={(ownerPicksLoss) => onChange({ ...settings, ownerPicksLoss })}
        />
      )}
      {system !== 'off' && <AbilityTable settings={settings} onChange={onChange} />}
    </div>
  );
}
