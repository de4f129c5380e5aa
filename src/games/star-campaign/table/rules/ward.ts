import { WARDED } from '../../../../battle/campaign/deny-the-witch.ts';
import type { Rule } from '../../../../battle/field.ts';
import { mark } from '../../../../battle/marks.ts';
import { task } from '../../../../battle/procedure.ts';
import { type Holder, unitsOfHolder } from './bearers.ts';

export const raiseWard = task<Holder>('raise-ward', (referee, holder) => {
  for (const unit of unitsOfHolder(referee.battle, holder))
    mark(referee, unit, WARDED, 'battle-end', { value: 1 });
});

/** STAR-63 and CORE-119. */
export const ward = (holder: Holder): Rule => ({
  id: 'STAR-63',
  name: 'Ward',
  beforeDeployment: () => [raiseWard(holder)],
});
