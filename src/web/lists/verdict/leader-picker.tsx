import type { ReactElement } from 'react';
import type { ArmyList } from '../../../forces/army-list.ts';
import { leaderCandidates } from '../../../games/strike-force/lists/leader.ts';
import { SelectField } from '../../shared/fields.tsx';
import { modelOptions, optionValue } from './model-options.ts';

interface LeaderPickerProps {
  list: ArmyList;
  onChange(list: ArmyList): void;
}

export function LeaderPicker({ list, onChange }: LeaderPickerProps): ReactElement {
  const { leader, ...leaderless } = list;
  const eligible = leaderCandidates(list)
    .filter(({ standing }) => standing !== 'no')
    .map(({ ref }) => optionValue(ref));
  // A leader who may not lead stays on show, since the verdict speaks of them.
  const options = modelOptions(list).filter(
    ({ value }) => eligible.includes(value) || value === optionValue(leader),
  );
  return (
    <SelectField
      label="Strike Force leader"
      hint={eligible.length === 0 && 'Add an HQ, or a unit with a leader, first.'}
      value={optionValue(leader)}
      options={[
        ['', 'Not named yet'],
        ...options.map(({ value, label }) => [value, label] as const),
      ]}
      onChange={(chosen) => {
        const ref = options.find(({ value }) => value === chosen)?.ref;
        onChange(ref ? { ...list, leader: ref } : leaderless);
      }}
    />
  );
}
