import type { ReactElement } from 'react';
import { raceOf } from '../../../games/star-campaign/campaign.ts';
import type { SeatId } from '../../../kernel/audience.ts';
import { useTask } from '../../shared/api.ts';
import { useSend } from '../../shared/commands.tsx';
import { SelectField } from '../../shared/fields.tsx';
import { ErrorNotice } from '../../shared/notice.tsx';
import { useCampaign } from '../use-campaign.ts';

export function RaceField({ seat }: { seat: SeatId }): ReactElement {
  const { view } = useCampaign();
  const choose = useTask(useSend());
  return (
    <div className={`card ${seat in view.races ? '' : 'urgent'}`}>
      <SelectField
        label="Race"
        hint="It decides who can ally with you, and what your ship fires. Everyone sees it."
        value={raceOf(view, seat).id}
        options={view.settings.races.map(({ id, name }) => [id, name])}
        onChange={(race) => choose.run({ type: 'choose-race', seat, race })}
      />
      <ErrorNotice error={choose.error} />
    </div>
  );
}
