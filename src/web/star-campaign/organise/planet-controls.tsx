import type { ReactElement } from 'react';
import type { Planet } from '../../../games/star-campaign/map/star-map.ts';
import type { Secrets } from '../../../games/star-campaign/view.ts';
import { NumberField, SelectField } from '../../shared/fields.tsx';
import { PlanetForm } from '../editor/planet-form.tsx';
import { useCampaign } from '../use-campaign.ts';
import { Amend } from './amend.tsx';
import { planetOptions } from './places.ts';

export default function PlanetControls({
  planet,
  secrets,
}: {
  planet: Planet;
  secrets: Secrets;
}): ReactElement {
  const { view } = useCampaign();
  const { id, name, bonus, routes } = planet;
  const others = planetOptions(view).filter(([other]) => other !== id);
  const neighbour = Object.keys(routes)[0] ?? others[0]?.[0] ?? '';
  const hasHulk = secrets.hulks.some((hulk) => hulk.planet === id);
  const wormholes = [...(secrets.wormholes[id] ?? []), undefined];
  return (
    <div className="row fill">
      <Amend
        label="Edit planet"
        title={name}
        first={{ name, bonus }}
        action={(details) => ({ type: 'amend-planet', planet: id, details })}
      >
        {(details, change) => <PlanetForm details={details} onChange={change} />}
      </Amend>
      <Amend
        label="Change a route"
        first={{ to: neighbour, turns: routes[neighbour] ?? 1 }}
        action={(route) => ({ type: 'set-route', from: id, ...route })}
      >
        {({ to, turns }, change) => (
          <>
            <SelectField
              label={`From ${name} to`}
              value={to}
              options={others}
              onChange={(other) => change({ to: other, turns: routes[other] ?? 1 })}
            />
            <NumberField
              label="Turns"
              hint="0 closes the route."
              min={0}
              max={20}
              value={turns}
              onChange={(count = 0) => change({ turns: count })}
            />
          </>
        )}
      </Amend>
      <Amend
        label={hasHulk ? 'Remove the hulk' : 'Place a hulk'}
        first={{}}
        action={() => ({ type: 'set-hulk', planet: id, present: !hasHulk })}
      />
      {[...wormholes.entries()].map(([place, wormhole]) => (
        <Amend
          key={place}
          label={
            wormhole
              ? `Change the wormhole to ${view.planets[wormhole.exit]?.name}`
              : 'Open a wormhole'
          }
          first={{ exit: wormhole?.exit ?? neighbour }}
          action={({ exit }) => ({ type: 'set-wormhole', planet: id, place, exit })}
        >
          {({ exit }, change) => (
            <SelectField
              label="It leads to"
              value={exit}
              options={others}
              onChange={(other) => change({ exit: other })}
            />
          )}
        </Amend>
      ))}
    </div>
  );
}
