import { type ReactElement, useState } from 'react';
import { raceOf } from '../../../games/star-campaign/campaign.ts';
import type { SeatId } from '../../../kernel/audience.ts';
import { Act } from '../../shared/commands.tsx';
import { SelectField } from '../../shared/fields.tsx';
import { useCampaign } from '../use-campaign.ts';

export function RaceField({ seat }: { seat: SeatId }): ReactElement {
  const { view } = useCampaign();
  const [race, setRace] = useState(raceOf(view, seat).id);
  return (
    <div className={`card stack tight ${seat in view.races ? '' : 'urgent'}`}>
      <SelectField
        label="Race"
        hint="It decides alliances and bombardments. Once play has begun, only an organiser can change it."
        value={race}
        options={view.settings.races.map(({ id, name }) => [id, name])}
        onChange={setRace}
      />
      {race !== view.races[seat] && (
        <Act look="primary" action={{ type: 'choose-race', seat, race }}>
          Choose this race
        </Act>
      )}
    </div>
  );
}
