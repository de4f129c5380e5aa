import { type ReactElement, useState } from 'react';
import type { ModelGroup } from '../../../forces/army-list.ts';
import {
  readTypedModel,
  type TypedModel,
  typedModel,
} from '../../../forces/profiles/typed-model.ts';
import { UNIT_TYPES, type UnitType } from '../../../forces/vocabulary.ts';
import { call, useTask } from '../../shared/api.ts';
import {
  Check,
  NumberField,
  type Options,
  SelectField,
  TextArea,
  TextField,
} from '../../shared/fields.tsx';
import { Form } from '../../shared/form.tsx';
import { useKept } from '../../shared/kept.ts';
import { attempt } from '../attempt.ts';
import { UnitFacts } from '../cards/unit-card.tsx';
import '../cards/unit-cards.css';
import { Shelf } from './shelf.tsx';

interface ProfileFormProps {
  group: ModelGroup;
  place: string;
  /** It stands on a table already, where there may be no room for another. */
  keepsBase?: boolean;
  onDone(group: ModelGroup): void;
}

const TYPES: Options<UnitType | ''> = [
  ['', 'Not stated'],
  ...UNIT_TYPES.map(
    (type) => [type, type.replace('-', ' ').replace(/^./, (first) => first.toUpperCase())] as const,
  ),
];

const AS_TYPED = { autoCapitalize: 'off', autoCorrect: 'off', spellCheck: false } as const;

export function ProfileForm({ group, place, keepsBase, onDone }: ProfileFormProps): ReactElement {
  const [typed = typedModel(group), setTyped] = useKept<TypedModel>(
    `profile-${location.pathname}/${place}`,
  );
  const [shelve, setShelve] = useState(true);
  const bind = <Key extends keyof TypedModel>(
    key: Key,
  ): { value: TypedModel[Key]; onChange(value: TypedModel[Key]): void } => ({
    value: typed[key],
    onChange: (value) => setTyped({ ...typed, [key]: value }),
  });
  const { value: read } = attempt(() => readTypedModel(typed, group));
  const save = useTask(async () => {
    const model = readTypedModel(typed, group);
    if (shelve && model.profile) await call('POST', '/shelf', model);
    setTyped(undefined);
    onDone(model);
  });
  return (
    <>
      <Shelf
        onTake={(model) => {
          setTyped(typedModel({ ...model, count: group.count, leader: typed.leader }));
          setShelve(false);
        }}
      />
      <Form task={save} submit="Save profile" onSubmit={save.run}>
        <TextField label="Model name" {...bind('name')} maxLength={200} required />
        <TextField
          label="Stat line"
          hint="The book's row, as 4 4 4 4 1 4 1 8 3+, or with labels, as T4(5) Sv3+/5++. A vehicle is BS and armour: 3 12 10 10."
          {...bind('profile')}
          {...AS_TYPED}
        />
        <TextArea
          label="Weapons"
          hint={'One a line, as Carbine: 18" S3 AP6 Assault 2. Start with 2x if only two carry it.'}
          {...bind('weapons')}
          {...AS_TYPED}
        />
        <TextArea
          label="Special rules"
          hint="Fleet, Stealth. Give a rule's text after a colon, on its own line."
          rows={2}
          {...bind('rules')}
        />
        <TextArea label="Wargear" rows={2} {...bind('wargear')} />
        <div className="columns">
          <SelectField
            label="Unit type"
            value={typed.type ?? ''}
            options={TYPES}
            onChange={(type) => setTyped({ ...typed, type: type || undefined })}
          />
          {!keepsBase && <NumberField label="Base (mm)" min={10} max={300} {...bind('base')} />}
        </div>
        {read?.profile && (
          <section className="card unit-card unit-cards" aria-label="As it was read">
            <h3 className="unseen">As it was read</h3>
            <UnitFacts
              unit={{ id: 'typed', name: read.name, points: 0, models: [read], rules: [] }}
            />
          </section>
        )}
        <div>
          <Check
            label="Leads its unit"
            value={typed.leader ?? false}
            onChange={(leads) => setTyped({ ...typed, leader: leads || undefined })}
          />
          <Check
            label="Put it on the club shelf"
            hint="for anyone to reuse"
            value={shelve}
            onChange={setShelve}
          />
        </div>
      </Form>
    </>
  );
}
