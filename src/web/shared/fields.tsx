import { type ComponentProps, type ReactElement, type ReactNode, useId, useState } from 'react';

interface Labelled {
  label: ReactNode;
  hint?: ReactNode;
}

interface Bound<T> extends Labelled {
  value: T;
  onChange(value: NoInfer<T>): void;
}

type InputExtras = Omit<ComponentProps<'input'>, 'value' | 'onChange'>;
type ControlIds = { id: string; 'aria-describedby': string | undefined };

function Field({
  label,
  hint,
  children,
}: Labelled & { children(ids: ControlIds): ReactNode }): ReactElement {
  const id = useId();
  return (
    <div className="field">
      <label className="label" htmlFor={id}>
        {label}
      </label>
      {children({ id, 'aria-describedby': hint ? `${id}hint` : undefined })}
      {hint && (
        <span id={`${id}hint`} className="faint small">
          {hint}
        </span>
      )}
    </div>
  );
}

export function TextField({
  label,
  hint,
  onChange,
  ...rest
}: Bound<string> & InputExtras): ReactElement {
  return (
    <Field label={label} hint={hint}>
      {(ids) => <input {...ids} {...rest} onChange={({ target }) => onChange(target.value)} />}
    </Field>
  );
}

type AreaExtras = Omit<ComponentProps<'textarea'>, 'value' | 'onChange'>;

export function TextArea({
  label,
  hint,
  onChange,
  ...rest
}: Bound<string> & AreaExtras): ReactElement {
  return (
    <Field label={label} hint={hint}>
      {(ids) => (
        <textarea rows={3} {...ids} {...rest} onChange={({ target }) => onChange(target.value)} />
      )}
    </Field>
  );
}

/** An empty box is `undefined`. It stays empty while in use, whatever its owner makes of that. */
export function NumberField({
  label,
  hint,
  value,
  onChange,
  ...rest
}: Bound<number | undefined> & InputExtras): ReactElement {
  const [typed, setTyped] = useState<string>();
  return (
    <Field label={label} hint={hint}>
      {(ids) => (
        <input
          type="number"
          inputMode="numeric"
          {...ids}
          {...rest}
          value={typed ?? value ?? ''}
          onChange={({ target }) => {
            setTyped(target.value);
            onChange(target.value === '' ? undefined : target.valueAsNumber);
          }}
          onBlur={() => setTyped(undefined)}
        />
      )}
    </Field>
  );
}

export type Options<T> = readonly (readonly [value: T, label: ReactNode])[];

export function SelectField<T extends string | number>({
  label,
  hint,
  value,
  options,
  onChange,
}: Bound<T> & { options: Options<T> }): ReactElement {
  return (
    <Field label={label} hint={hint}>
      {(ids) => (
        <select
          {...ids}
          value={value}
          onChange={({ target }) => {
            const chosen = options[target.selectedIndex];
            if (chosen) onChange(chosen[0]);
          }}
        >
          {options.map(([option, text]) => (
            <option key={option} value={option}>
              {text}
            </option>
          ))}
        </select>
      )}
    </Field>
  );
}

/** A few options side by side, each one tap away. */
export function Choice<T extends string | number>({
  label,
  hint,
  value,
  options,
  required,
  onChange,
}: Labelled & {
  required?: boolean;
  value: T | undefined;
  options: Options<T>;
  onChange(value: NoInfer<T>): void;
}): ReactElement {
  const group = useId();
  return (
    <fieldset className="field">
      <legend className="label">{label}</legend>
      <div className="choices">
        {options.map(([option, text]) => (
          <label key={option} className="choice">
            <input
              type="radio"
              name={group}
              required={required}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {text}
          </label>
        ))}
      </div>
      {hint && <span className="faint small">{hint}</span>}
    </fieldset>
  );
}

export function Check({ label, hint, value, onChange }: Bound<boolean>): ReactElement {
  return (
    <label className="check">
      <input type="checkbox" checked={value} onChange={({ target }) => onChange(target.checked)} />
      <span>
        {label} {hint && <span className="faint small">{hint}</span>}
      </span>
    </label>
  );
}
