import type { ReactElement } from 'react';
import type { ArmyList } from '../../../forces/army-list.ts';
import { SPECIAL_RULES, type SpecialRuleId, UNIVERSAL_RULES } from '../../../forces/vocabulary.ts';
import { MOST_SPECIALISTS } from '../../../games/kill-team/lists/specialists.ts';
import { must } from '../../../kernel/refusal.ts';
import { SelectField } from '../../shared/fields.tsx';
import { modelOptions, optionValue } from './model-options.ts';

type Specialist = ArmyList['specialists'][number];

interface SpecialistsPickerProps {
  list: ArmyList;
  onChange(list: ArmyList): void;
  /** Whether the event lets two specialists have the same rule. */
  alike?: boolean;
}

const RULES = (Object.keys(UNIVERSAL_RULES) as SpecialRuleId[]).sort();

export function SpecialistsPicker({ list, onChange, alike }: SpecialistsPickerProps): ReactElement {
  const { specialists } = list;
  const rows = Math.max(specialists.length, Math.min(specialists.length + 1, MOST_SPECIALISTS));
  return (
    <div className="stack tight">
      {Array.from({ length: rows }, (_, place) => place).map((place) => (
        <SpecialistRow
          key={place}
          list={list}
          place={place}
          alike={alike}
          onChange={(...named) =>
            onChange({ ...list, specialists: specialists.toSpliced(place, 1, ...named) })
          }
        />
      ))}
    </div>
  );
}

interface SpecialistRowProps extends Omit<SpecialistsPickerProps, 'onChange'> {
  place: number;
  /** Called with nobody when the place is emptied. */
  onChange(...named: Specialist[]): void;
}

function SpecialistRow({ list, place, alike, onChange }: SpecialistRowProps): ReactElement {
  const specialist = list.specialists[place];
  const others = list.specialists.toSpliced(place, 1);
  const chosen = optionValue(specialist);
  const models = modelOptions(list).filter(
    ({ value, count }) =>
      value === chosen || others.filter((other) => optionValue(other) === value).length < count,
  );
  const isGone = specialist && !models.some(({ value }) => value === chosen);
  const free = RULES.filter((rule) => alike || !others.some((other) => other.rule === rule));
  const rules = specialist && !free.includes(specialist.rule) ? [specialist.rule, ...free] : free;
  return (
    <div className="columns">
      <SelectField
        label={`Specialist ${place + 1}`}
        value={chosen}
        options={[
          ['', 'Nobody'],
          ...(isGone ? [[chosen, 'No longer in the list'] as const] : []),
          ...models.map(({ value, label }) => [value, label] as const),
        ]}
        onChange={(picked) => {
          const ref = models.find(({ value }) => value === picked)?.ref;
          if (ref) onChange({ ...ref, rule: specialist?.rule ?? must(free[0], 'a free rule') });
          else onChange();
        }}
      />
      {specialist && (
        <SelectField
          label={`Rule of specialist ${place + 1}`}
          value={specialist.rule}
          options={rules.map((rule) => [rule, SPECIAL_RULES[rule].name] as const)}
          onChange={(rule) => onChange({ ...specialist, rule })}
        />
      )}
    </div>
  );
}
