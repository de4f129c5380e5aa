import type { ReactElement } from 'react';
import { Link } from 'wouter';
import type { Variant } from '../../battle/state/variant.ts';
import { SelectField } from '../shared/fields.tsx';
import { useVariants } from './use-variants.ts';

interface VariantFieldProps {
  /** The id of the rule set's list rules. */
  of: string;
  /** A copy, which may be older than the club's. */
  value: Variant | undefined;
  onChange(variant: Variant | undefined): void;
}

const BY_THE_BOOK = -1;

export function VariantField({ of, value, onChange }: VariantFieldProps): ReactElement {
  const stored = useVariants().data;
  const current = (stored ?? []).map(({ variant }) => variant).filter((each) => each.of === of);
  const isChosen = (variant: Variant): boolean => JSON.stringify(variant) === JSON.stringify(value);
  const outdated = value && !current.some(isChosen) ? [value] : [];
  const all = [...current, ...outdated];
  const nameOf = (variant: Variant): string =>
    stored && outdated.includes(variant) ? `${variant.name}, as it was` : variant.name;
  return (
    <SelectField
      label="Variant"
      hint={<Link href="~/variants">See or make the club's variants</Link>}
      value={all.findIndex(isChosen)}
      options={[
        [BY_THE_BOOK, 'By the book'],
        ...all.map((variant, place) => [place, nameOf(variant)] as const),
      ]}
      onChange={(place) => onChange(all[place])}
    />
  );
}
