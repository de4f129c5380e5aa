import type { ReactElement } from 'react';
import { LIST_RULES, LIST_RULES_IDS } from '../../../games/list-rules.ts';
import { limitOf, type SavedList } from '../../../games/saved-list.ts';
import { NumberField, SelectField } from '../../shared/fields.tsx';
import { VariantField } from '../../variants/variant-field.tsx';

const MAX_LIMIT = 100_000;

interface TermsProps {
  saved: SavedList;
  onChange(saved: SavedList): void;
}

/** The rule set and points limit that a list is checked for. */
export function Terms({ saved, onChange }: TermsProps): ReactElement {
  const limited = (pointsLimit: number | undefined): SavedList => ({
    ...saved,
    list: { ...saved.list, pointsLimit },
  });
  return (
    <>
      <div className="list-terms">
        <SelectField
          label="Rule set"
          value={saved.rules}
          options={LIST_RULES_IDS.map((id) => [id, LIST_RULES[id].name])}
          onChange={(rules) => {
            // A limit that the player chose outlasts the rule set; the last one's usual limit does not.
            const wasUsual = limitOf(saved) === LIST_RULES[saved.rules].defaultPoints;
            onChange({ ...(wasUsual ? limited(undefined) : saved), rules, variant: undefined });
          }}
        />
        <NumberField
          label="Points limit"
          value={limitOf(saved)}
          min={1}
          max={MAX_LIMIT}
          onChange={(typed) =>
            onChange(
              limited(typed && typed >= 1 ? Math.min(Math.round(typed), MAX_LIMIT) : undefined),
            )
          }
        />
      </div>
      {LIST_RULES[saved.rules].variable && (
        <VariantField
          of={saved.rules}
          value={saved.variant}
          onChange={(variant) => onChange({ ...saved, variant })}
        />
      )}
    </>
  );
}
