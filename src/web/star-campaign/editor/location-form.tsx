import type { ReactElement } from 'react';
import {
  type ChartedLocation,
  type Facilities,
  GROUNDS,
  type NeutralArmy,
  SIZES,
} from '../../../games/star-campaign/map/star-map.ts';
import type { Settings } from '../../../games/star-campaign/settings.ts';
import { capitalised } from '../../../season/words.ts';
import type { Flag } from '../../shared/banner.tsx';
import {
  Check,
  Choice,
  NumberField,
  SelectField,
  TextArea,
  TextField,
} from '../../shared/fields.tsx';
import { ruleHint } from '../../shared/setting-fields.tsx';
import { Stepper } from '../../shared/stepper.tsx';

interface LocationFormProps {
  location: ChartedLocation;
  settings: Pick<Settings, 'facilities'>;
  /** The players who could command a neutral army, once there are any. */
  commanders?: Flag[];
  onChange(location: ChartedLocation): void;
}

const USUAL_NEUTRAL: NeutralArmy = { name: 'Local militia', points: 400 };

interface NeutralFieldsProps {
  army: NeutralArmy;
  commanders: Flag[];
  onChange(army: NeutralArmy): void;
}

function NeutralFields({ army, commanders, onChange }: NeutralFieldsProps): ReactElement {
  return (
    <div className="columns">
      <TextField
        label="Army name"
        value={army.name}
        maxLength={60}
        required
        onChange={(name) => onChange({ ...army, name })}
      />
      <NumberField
        label="Points"
        value={army.points}
        min={1}
        required
        onChange={(points = 1) => onChange({ ...army, points })}
      />
      {commanders.length > 0 && (
        <SelectField
          label="Commander"
          value={army.commander ?? ''}
          options={[
            ['', 'Whoever has no battle'],
            ...commanders.map(({ id, name }) => [id, name] as const),
          ]}
          onChange={(seat) => onChange({ ...army, commander: seat || undefined })}
        />
      )}
    </div>
  );
}

interface FacilityFieldsProps {
  standing: Facilities;
  rows: Settings['facilities'];
  onChange(standing: Facilities | undefined): void;
}

function FacilityFields({ standing, rows, onChange }: FacilityFieldsProps): ReactElement {
  function count(id: string, number: number): void {
    const left = Object.entries({ ...standing, [id]: number }).filter(([, some]) => some > 0);
    onChange(left.length > 0 ? Object.fromEntries(left) : undefined);
  }
  const absent = rows.filter(({ id }) => !standing[id]);
  return (
    <div className="stack tight">
      <SelectField
        label="Facilities"
        value=""
        options={[['', 'Add one…'], ...absent.map(({ id, name }) => [id, name] as const)]}
        onChange={(id) => id && count(id, 1)}
      />
      {Object.entries(standing).map(([id, number]) => {
        const { name = id, most } = rows.find((row) => row.id === id) ?? {};
        return (
          <Stepper
            removable
            key={id}
            label={name}
            value={number}
            most={most}
            onChange={(to) => count(id, to)}
          />
        );
      })}
    </div>
  );
}

export function LocationForm(props: LocationFormProps): ReactElement {
  const { location, settings, commanders = [], onChange } = props;
  const change = (changes: Partial<ChartedLocation>): void => onChange({ ...location, ...changes });
  const toggle = (key: 'moon' | 'gate' | 'discovery', label: string): ReactElement => (
    <Check
      label={label}
      value={Boolean(location[key])}
      onChange={(on) => change({ [key]: on || undefined })}
    />
  );
  return (
    <div className="stack tight">
      <div className="columns">
        <TextField
          label="Location name"
          value={location.name}
          maxLength={40}
          required
          onChange={(name) => change({ name })}
        />
        <NumberField
          label="SP a turn"
          value={location.value}
          min={0}
          required
          onChange={(value = 0) => change({ value })}
        />
      </div>
      <Choice
        label="Size"
        value={location.size}
        options={SIZES.map((size) => [size, capitalised(size)] as const)}
        onChange={(size) => change({ size })}
      />
      <Choice
        label="Ground"
        value={location.ground}
        options={GROUNDS.map((ground) => [ground, capitalised(ground)] as const)}
        onChange={(ground) => change({ ground })}
      />
      <div className="columns">
        {toggle('moon', 'On a moon')}
        {toggle('gate', 'Warp gate')}
      </div>
      <p className="eyebrow">Secrets</p>
      {toggle('discovery', 'May hold a discovery')}
      <Check
        label="A neutral army holds it"
        value={Boolean(location.neutral)}
        onChange={(on) => change({ neutral: on ? USUAL_NEUTRAL : undefined })}
      />
      {location.neutral && (
        <NeutralFields
          army={location.neutral}
          commanders={commanders}
          onChange={(neutral) => change({ neutral })}
        />
      )}
      <FacilityFields
        standing={location.facilities ?? {}}
        rows={settings.facilities}
        onChange={(facilities) => change({ facilities })}
      />
      <TextArea
        label="A rule of its own"
        hint={ruleHint('STAR-39', 'Revealed to whoever takes it.')}
        value={location.rule ?? ''}
        maxLength={1000}
        rows={2}
        onChange={(rule) => change({ rule: rule || undefined })}
      />
    </div>
  );
}
