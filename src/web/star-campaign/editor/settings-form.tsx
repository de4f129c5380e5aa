import { type ReactElement, type ReactNode, useState } from 'react';
import type { Settings } from '../../../games/star-campaign/settings.ts';
import { SizeSettings } from '../../season/organise/size-settings.tsx';
import { ExperienceForm } from '../../shared/experience-form.tsx';
import { Check, Choice, TextArea } from '../../shared/fields.tsx';
import { Fold, NumberSettings, ruleHint } from '../../shared/setting-fields.tsx';
import { BombardmentTable } from './bombardment-table.tsx';
import { EventTable } from './event-table.tsx';
import { FacilityTable } from './facility-table.tsx';
import { FindTable } from './find-table.tsx';
import { RaceTable } from './race-table.tsx';
import { withoutLooseEnds } from './table-edits.ts';
import { optionsOf } from './table-fields.tsx';

const COMMON = [
  ['turns', 'Turns', 'STAR-7'],
  ['catchUp', 'Catch-up supply', 'STAR-40', 'Per cent of the gap to the leader. 0 for none.'],
] as const;

const AMOUNTS = [
  ['bombardmentCost', 'A bombardment', 'STAR-54', 'In SP.'],
  ['bombardmentStock', 'Bombardments in stock', 'STAR-54', 'At most.'],
  ['laserBesideSpaceport', 'A laser beside a spaceport', 'STAR-48', 'SP a turn.'],
  ['hulkPoints', 'The army on a space hulk', 'STAR-65', 'In points.'],
] as const;

const SIZES = {
  small: { points: 250, when: 'Where no side has more than these points.' },
  medium: { points: 500, when: 'Where no side has more than these, and it is not a small one.' },
  large: { points: 1500, when: 'For all the rest.' },
};

const FOGS = optionsOf<Settings['fog']>({ none: 'None', usual: 'Usual', full: 'Full' });
const FOG_HINTS: Record<Settings['fog'], string> = {
  none: 'Everyone sees every army and ship.',
  usual: 'Everyone sees who holds what, but forces only at planets where they are present.',
  full: 'Players see even who holds a location only at planets where they are present.',
};

const LISTS = optionsOf<Settings['lists']>({
  none: 'Not used',
  points: 'Check points',
  full: 'Check in full',
});

interface WordsFieldProps {
  label: string;
  hint: ReactNode;
  value: string[];
  onChange(words: string[]): void;
}

/** What is typed stays as it is while the box is in use, or a comma could never be added. */
function WordsField({ value, onChange, ...labels }: WordsFieldProps): ReactElement {
  const [typed, setTyped] = useState<string>();
  return (
    <TextArea
      {...labels}
      value={typed ?? value.join(', ')}
      onChange={(text) => {
        setTyped(text);
        onChange(text.split(/[,;\n]/).flatMap((word) => word.trim() || []));
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}

interface SettingsFormProps {
  /** A draft, which need not be valid until it is saved. */
  settings: Settings;
  onChange(settings: Settings): void;
}

export function SettingsForm({ settings, onChange }: SettingsFormProps): ReactElement {
  const bound = <Key extends keyof Settings>(
    key: Key,
  ): { value: Settings[Key]; onChange(value: Settings[Key]): void } => ({
    value: settings[key],
    onChange: (value) => onChange({ ...settings, [key]: value }),
  });
  const table = <Key extends keyof Settings>(
    key: Key,
  ): { rows: Settings[Key]; onChange(rows: Settings[Key]): void } => ({
    rows: settings[key],
    onChange: (rows) => onChange(withoutLooseEnds({ ...settings, [key]: rows })),
  });
  return (
    <div className="stack">
      <NumberSettings fields={COMMON} values={settings} onChange={onChange} />
      <Choice
        label="Fog of war"
        hint={ruleHint('STAR-3', FOG_HINTS[settings.fog])}
        options={FOGS}
        {...bound('fog')}
      />
      <Choice label="Army lists" hint={ruleHint('STAR-10')} options={LISTS} {...bound('lists')} />
      <Check
        label="Look over each turn before it is released"
        hint="Otherwise the campaign runs by itself."
        {...bound('review')}
      />
      <Check
        label="The club has an 8′ × 8′ table"
        hint={ruleHint('STAR-42', 'For large locations.')}
        {...bound('largeTable')}
      />
      <Check
        label="Limit the facilities that yield supply"
        hint={ruleHint('STAR-45', 'To 4, 6 or 8, by the location’s size.')}
        {...bound('limitFacilities')}
      />
      <ExperienceForm
        settings={settings.experience}
        systems={['off', 'abilities']}
        onChange={(experience) =>
          bound('experience').onChange(experience as Settings['experience'])
        }
      />
      <SizeSettings sizes={settings.sizes} usual={SIZES} onChange={bound('sizes').onChange} />
      <Fold title="Costs and sizes">
        <NumberSettings fields={AMOUNTS} values={settings} onChange={onChange} />
      </Fold>
      <Fold title="Detectors and technicians">
        <WordsField
          label="Words that mark a detector"
          hint={ruleHint('STAR-19', 'With commas between. Such a unit may find scouts.')}
          {...bound('detectors')}
        />
        <WordsField
          label="Words that mark a technician"
          hint={ruleHint('STAR-61', 'With commas between. One helps to make discoveries.')}
          {...bound('technicians')}
        />
      </Fold>
      <Fold title="Facilities">
        <FacilityTable {...table('facilities')} />
      </Fold>
      <Fold title="Random events">
        <EventTable {...table('events')} />
      </Fold>
      <Fold title="Finds">
        <FindTable {...table('finds')} races={settings.races} />
      </Fold>
      <Fold title="Bombardments">
        <BombardmentTable {...table('bombardments')} />
      </Fold>
      <Fold title="Races and allies">
        <RaceTable {...table('races')} bombardments={settings.bombardments} />
      </Fold>
    </div>
  );
}
