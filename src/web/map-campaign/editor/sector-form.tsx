import type { ReactElement } from 'react';
import type { SectorDetails } from '../../../games/map-campaign/map/campaign-map.ts';
import { UNKNOWN_SPECIAL } from '../../../games/map-campaign/map/sectors.ts';
import { Check, NumberField, SelectField, TextArea, TextField } from '../../shared/fields.tsx';
import { RuleLink } from '../../shared/notice.tsx';
import type { Tables } from '../board/marks.ts';

interface SectorFormProps {
  details: SectorDetails;
  settings: Tables;
  /** Part of a hive city, which cannot be special (MAP-24). */
  hive?: boolean;
  onChange(details: SectorDetails): void;
}

export function SectorForm({ details, settings, hive, onChange }: SectorFormProps): ReactElement {
  const change = (changes: Partial<SectorDetails>): void => onChange({ ...details, ...changes });
  return (
    <div className="stack">
      <TextField
        label="Name"
        value={details.name}
        maxLength={40}
        required
        onChange={(name) => change({ name })}
      />
      <SelectField
        label="Terrain"
        hint={settings.terrains.find(({ id }) => id === details.terrain)?.table}
        value={details.terrain}
        options={settings.terrains.map(({ id, name }) => [id, name])}
        onChange={(terrain) => change({ terrain })}
      />
      {hive ? (
        <p className="faint small">
          This is part of a hive city, so it cannot be special. <RuleLink rule="MAP-24" />
        </p>
      ) : (
        <SelectField
          label="Special"
          hint={<RuleLink rule="MAP-24" />}
          value={details.special ?? ''}
          options={[
            ['', 'Not special'],
            [UNKNOWN_SPECIAL, 'Roll when the first pin arrives'],
            ...settings.specials.map(({ id, name }) => [id, name] as const),
          ]}
          onChange={(special) => change({ special: special || undefined })}
        />
      )}
      <TextArea
        label="Local rule"
        hint={
          <>
            Shown in the briefing for battles here. <RuleLink rule="MAP-3" />
          </>
        }
        value={details.localRule ?? ''}
        maxLength={1000}
        onChange={(localRule) =>
          change(localRule ? { localRule } : { localRule: undefined, benefitsHolder: undefined })
        }
      />
      {details.localRule && (
        <Check
          label="It benefits whoever holds the sector, in their battles anywhere"
          value={Boolean(details.benefitsHolder)}
          onChange={(benefits) => change({ benefitsHolder: benefits || undefined })}
        />
      )}
      <NumberField
        label="Bonus VP"
        hint="Scored by whoever holds the sector."
        value={details.bonusVp}
        min={-20}
        max={20}
        // A phone's number pad has no minus sign.
        inputMode={undefined}
        onChange={(bonusVp) => change({ bonusVp: bonusVp || undefined })}
      />
    </div>
  );
}
