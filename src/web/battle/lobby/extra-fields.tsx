import type { ReactElement } from 'react';
import type { ExtraRule } from '../../../battle/briefing.ts';
import { SelectField } from '../../shared/fields.tsx';
import { ruleHint } from '../../shared/setting-fields.tsx';
import { useWings } from '../wings.ts';
import { type SideDraft, sideTitle } from './draft.ts';

const NOBODY = -1;

/** For each rule, the side that is given it. */
export type Givings = Record<string, number>;

type Extras = NonNullable<ReturnType<typeof useWings>['extras']>;

export function extraRulesOf(extras: Extras, givings: Givings, sides: SideDraft[]): ExtraRule[] {
  return extras.flatMap((extraFor) => {
    const side = givings[extraFor('').rule] ?? NOBODY;
    const seatsBefore = sides.slice(0, side).flatMap(({ seats }) => seats).length;
    return sides[side] ? extraFor(`p${seatsBefore + 1}`) : [];
  });
}

interface ExtraProps {
  sides: SideDraft[];
  givings: Givings;
  onChange(givings: Givings): void;
}

export function ExtraFields({ sides, givings, onChange }: ExtraProps): ReactElement[] {
  const { extras = [] } = useWings();
  const options = sides.map((_, at) => [at, sideTitle(at)] as const);
  return extras
    .map((extraFor) => extraFor(''))
    .map(({ rule, title, text }) => (
      <SelectField
        key={rule}
        label={title}
        hint={ruleHint(rule, text)}
        value={givings[rule] ?? NOBODY}
        options={[[NOBODY, 'None'], ...options]}
        onChange={(side) => onChange({ ...givings, [rule]: side })}
      />
    ));
}
