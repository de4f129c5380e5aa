import type { ReactElement } from 'react';
import type { Settings } from '../../../games/kill-team/league/settings.ts';
import { Check, Choice, NumberField, SelectField, TextField } from '../../shared/fields.tsx';
import { Fold, NumberSettings, ruleHint } from '../../shared/setting-fields.tsx';
import { ZoneField } from '../../shared/zone-field.tsx';
import { WeeksFields } from './weeks-fields.tsx';

export interface Terms {
  zone: string;
  settings: Settings;
}

interface FieldsProps {
  settings: Settings;
  change(changes: Partial<Settings>): void;
}

function RoundFields({ settings, change }: FieldsProps): ReactElement {
  return (
    <section className="card stack" aria-label="Rounds">
      <h2>Rounds</h2>
      <NumberSettings
        fields={[['roundMinutes', 'Minutes in a round', 'KT-5']]}
        values={settings}
        onChange={change}
      />
      <NumberField
        label="Tables"
        hint="Leave it empty to use as many as it takes."
        min={1}
        value={settings.tables ?? undefined}
        onChange={(tables) => change({ tables: tables ?? null })}
      />
      <Choice
        label="Size of a table"
        value={settings.tableSize}
        options={[
          [36, '36″ square'],
          [48, '48″ square'],
        ]}
        onChange={(tableSize) => change({ tableSize })}
      />
      <SelectField
        label="Pairing"
        hint={ruleHint('KT-6')}
        value={settings.pairing}
        options={[
          ['fresh', 'At random, avoiding rematches'],
          ['chance', 'Pure chance'],
          ['swiss', 'Swiss: nearest scores meet'],
        ]}
        onChange={(pairing) => change({ pairing })}
      />
    </section>
  );
}

function RuleFields({ settings, change }: FieldsProps): ReactElement {
  return (
    <Fold title="Scoring, lists and rules">
      <NumberSettings
        fields={[
          ['win', 'VP for a win or bye', 'KT-8'],
          ['draw', 'VP for a draw', 'KT-8'],
          ['loss', 'VP for a loss', 'KT-8'],
        ]}
        values={settings.scoring}
        onChange={(scoring) => change({ scoring })}
      />
      <NumberSettings
        fields={[['points', 'Points in a team', 'KT-1']]}
        values={settings}
        onChange={change}
      />
      <Choice
        label="Lists are checked"
        value={settings.lists}
        options={[
          ['full', 'In full'],
          ['points', 'For points only'],
        ]}
        onChange={(lists) => change({ lists })}
      />
      <Check
        label="A team must name all three specialists"
        value={settings.exactlyThree}
        onChange={(exactlyThree) => change({ exactlyThree })}
      />
      <Check
        label="Two specialists may have the same rule"
        value={settings.alike}
        onChange={(alike) => change({ alike })}
      />
      <Check
        label="Split shots and attacks are declared before rolling"
        hint={ruleHint('CORE-109')}
        value={settings.splitsDeclared}
        onChange={(splitsDeclared) => change({ splitsDeclared })}
      />
      <Check
        label="Each break test makes the next one harder"
        hint={ruleHint('CORE-111')}
        value={settings.breakTestsWorsen}
        onChange={(breakTestsWorsen) => change({ breakTestsWorsen })}
      />
    </Fold>
  );
}

export function TermsFields(props: { terms: Terms; onChange(terms: Terms): void }): ReactElement {
  const { terms, onChange } = props;
  const { settings } = terms;
  const change: FieldsProps['change'] = (changes) =>
    onChange({ ...terms, settings: { ...settings, ...changes } });
  return (
    <>
      <section className="card stack" aria-label="Meetings">
        <h2>Meetings</h2>
        <WeeksFields weeks={settings.weeks} onChange={(weeks) => change({ weeks })} />
        <div className="columns">
          <TextField
            label="Lists are due"
            hint={ruleHint('KT-4', 'On the first day.')}
            type="time"
            value={settings.listsDue}
            onChange={(listsDue) => change({ listsDue })}
            required
          />
          <TextField
            label="Play starts"
            type="time"
            value={settings.starts}
            onChange={(starts) => change({ starts })}
            required
          />
        </div>
        <ZoneField value={terms.zone} onChange={(zone) => onChange({ ...terms, zone })} />
      </section>
      <RoundFields settings={settings} change={change} />
      <RuleFields settings={settings} change={change} />
    </>
  );
}
