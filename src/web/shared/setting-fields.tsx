import type { ReactElement, ReactNode } from 'react';
import type { RuleId } from '../../kernel/refusal.ts';
import { NumberField } from './fields.tsx';
import { RuleLink } from './notice.tsx';

export function ruleHint(rule: RuleId, words = ''): ReactElement {
  return (
    <>
      {words} <RuleLink rule={rule} />
    </>
  );
}

/** Settings that few people change, out of the way. */
export function Fold({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <details className="card">
      <summary>{title}</summary>
      <div className="stack">{children}</div>
    </details>
  );
}

export type NumberSetting<Key> = readonly [key: Key, label: string, rule: RuleId, hint?: string];

interface NumberSettingsProps<Key extends string, Values> {
  fields: readonly NumberSetting<Key>[];
  values: Values;
  onChange(values: Values): void;
}

/** An emptied box is NaN, which saving refuses; `undefined` would quietly take the default. */
export function NumberSettings<Key extends string, Values extends Record<Key, number>>({
  fields,
  values,
  onChange,
}: NumberSettingsProps<Key, Values>): ReactElement {
  return (
    <div className="columns">
      {fields.map(([key, label, rule, hint]) => (
        <NumberField
          key={key}
          label={label}
          hint={ruleHint(rule, hint)}
          value={Number.isNaN(values[key]) ? undefined : values[key]}
          min={0}
          required
          onChange={(value) => onChange({ ...values, [key]: value ?? Number.NaN })}
        />
      ))}
    </div>
  );
}
