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

const BASE_EXTRAS: Extras = [
  (seat) => ({
    rule: 'CORE-118',
    seat,
    title: 'Free fortification',
    text: 'A defence line, a bastion or a landing pad, placed before deployment.',
  }),
  (seat) => ({
    rule: 'CORE-120',
    seat,
    title: 'Preliminary bombardment',
    text: 'Before turn 1, each deployed enemy unit and obstacle is hit on a 6.',
  }),
  () => ({
    rule: 'CORE-119',
    title: 'Deny the Witch',
    text: 'A unit cancels an enemy power that targets it on a 6.',
  }),
];

/** The rules that can be added to any battle. One that names no seat holds for everybody. */
export function useExtras(): Extras {
  return [...BASE_EXTRAS, ...(useWings().extras ?? [])];
}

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
  const extras = useExtras();
  const options = sides.map((_, at) => [at, sideTitle(at)] as const);
  return extras
    .map((extraFor) => extraFor('p1'))
    .map(({ rule, seat, title, text }) => (
      <SelectField
        key={rule}
        label={title}
        hint={ruleHint(rule, text)}
        value={givings[rule] ?? NOBODY}
        options={[[NOBODY, 'None'], ...(seat ? options : [[0, 'In force'] as const])]}
        onChange={(side) => onChange({ ...givings, [rule]: side })}
      />
    ));
}
