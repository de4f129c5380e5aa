import type { ReactElement } from 'react';
import { SPECIAL_RULE_IDS, SPECIAL_RULES, type SpecialRuleId } from '../../../forces/vocabulary.ts';
import { Check, type Options, SelectField } from '../../shared/fields.tsx';

/** Options from a table of words, whose type sees to it that none is left out. */
export function optionsOf<Key extends string>(words: Record<Key, string>): Options<Key> {
  return Object.entries(words) as [Key, string][];
}

export function rowOptions(rows: { id: string; name: string }[]): Options<string> {
  return rows.map(({ id, name }) => [id, name]);
}

interface ChecksProps<Key> {
  label: string;
  options: Options<Key>;
  value: Key[];
  onChange(value: Key[]): void;
}

export function Checks<Key extends string>(props: ChecksProps<Key>): ReactElement {
  const { label, options, value, onChange } = props;
  return (
    <fieldset>
      <legend className="label">{label}</legend>
      {options.map(([key, words]) => (
        <Check
          key={key}
          label={words}
          value={value.includes(key)}
          onChange={(on) => onChange(on ? [...value, key] : value.filter((other) => other !== key))}
        />
      ))}
    </fieldset>
  );
}

const GRANTS: Options<SpecialRuleId | ''> = [
  ['', 'None'],
  ...SPECIAL_RULE_IDS.map((id) => [id, SPECIAL_RULES[id].name] as const).sort(
    ([, one], [, other]) => one.localeCompare(other),
  ),
];

interface GrantFieldProps {
  label: string;
  value: SpecialRuleId | undefined;
  onChange(rule: SpecialRuleId | undefined): void;
}

export function GrantField({ label, value, onChange }: GrantFieldProps): ReactElement {
  return (
    <SelectField
      label={label}
      value={value ?? ''}
      options={GRANTS}
      onChange={(rule) => onChange(rule || undefined)}
    />
  );
}
