import type { ReactElement } from 'react';
import { isStormy } from '../../../games/star-campaign/campaign.ts';
import type { Location } from '../../../games/star-campaign/map/star-map.ts';
import type { Secrets } from '../../../games/star-campaign/view.ts';
import { must } from '../../../kernel/refusal.ts';
import { Check, NumberField, SelectField } from '../../shared/fields.tsx';
import { LocationForm } from '../editor/location-form.tsx';
import { useCampaign } from '../use-campaign.ts';
import { Amend } from './amend.tsx';
import { charted } from './places.ts';

export default function LocationControls({
  location,
  secrets,
}: {
  location: Location;
  secrets: Secrets;
}): ReactElement {
  const { view } = useCampaign();
  const site = must(secrets.sites[location.id], 'site');
  const players = Object.values(view.seats);
  const amend = { type: 'amend-location', location: location.id };
  const stormy = isStormy(view, site);
  return (
    <div className="row fill">
      <Amend
        label="Edit location"
        title={location.name}
        first={{ place: charted(location, secrets) }}
        action={({ place: { id: _, ...details } }) => ({ ...amend, details })}
      >
        {({ place }, change) => (
          <LocationForm
            location={place}
            settings={view.settings}
            commanders={players}
            onChange={(edited) => change({ place: edited })}
          />
        )}
      </Amend>
      <Amend
        label="Holder, stores, storm"
        title={location.name}
        first={{ controller: site.controller ?? '', stored: site.stored, storm: stormy }}
        action={({ controller, stored, storm }) => ({
          ...amend,
          controller: controller || null,
          stored,
          storm: storm === stormy ? undefined : storm,
        })}
      >
        {({ controller, stored, storm }, change) => (
          <>
            <SelectField
              label="Held by"
              value={controller}
              options={[['', 'No player'], ...players.map(({ id, name }) => [id, name] as const)]}
              onChange={(seat) => change({ controller: seat })}
            />
            <NumberField
              label="SP in its dump"
              min={0}
              value={stored}
              onChange={(points = 0) => change({ stored: points })}
            />
            <Check
              label="A storm closes it"
              value={storm}
              onChange={(on) => change({ storm: on })}
            />
          </>
        )}
      </Amend>
    </div>
  );
}
