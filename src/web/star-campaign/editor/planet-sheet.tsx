import { Plus } from 'lucide-react';
import { type KeyboardEvent, type MouseEvent, type ReactElement, useState } from 'react';
import {
  type ChartedLocation,
  type ChartedPlanet,
  type LocationId,
  MAX_LOCATIONS_A_PLANET,
  type StarMap,
} from '../../../games/star-campaign/map/star-map.ts';
import type { Settings } from '../../../games/star-campaign/settings.ts';
import { Button } from '../../shared/button.tsx';
import { Sheet } from '../../shared/sheet.tsx';
import { Stepper } from '../../shared/stepper.tsx';
import { GROUND_NAMES } from '../board/words.ts';
import { amendPlanet, newLocation, planetIn, removePlanet, setStarts, startsAt } from './edits.ts';
import { LocationForm } from './location-form.tsx';
import { PlanetForm } from './planet-form.tsx';
import { RouteField } from './route-field.tsx';
import '../../shared/table-rows.css';

interface PlanetSheetProps {
  map: StarMap;
  planet: ChartedPlanet;
  settings: Pick<Settings, 'facilities'>;
  onChange(map: StarMap): void;
  onClose(): void;
}

function summaryOf(location: ChartedLocation): string {
  const { size, ground, value, moon, gate, neutral, discovery, facilities = {}, rule } = location;
  return [
    `${value} SP`,
    `${size} ${GROUND_NAMES[ground]}`,
    moon && 'moon',
    gate && 'warp gate',
    neutral && `${neutral.points}-point army`,
    discovery && 'discovery',
    Object.keys(facilities).length > 0 && 'facilities',
    rule && 'own rule',
  ]
    .filter(Boolean)
    .join(', ');
}

function Locations({ map, planet, settings, onChange }: PlanetSheetProps): ReactElement {
  const { locations } = planet;
  const [added, setAdded] = useState<LocationId>();
  const change = (changed: ChartedLocation[]): void =>
    onChange(amendPlanet(map, planet.id, { locations: changed }));

  function adder(label: string, particulars: Partial<ChartedLocation>): ReactElement {
    function add(): void {
      const location = { ...newLocation(map), ...particulars };
      setAdded(location.id);
      change([...locations, location]);
    }
    return (
      <Button disabled={locations.length >= MAX_LOCATIONS_A_PLANET} onClick={add}>
        <Plus /> {label}
      </Button>
    );
  }

  return (
    <section className="stack tight">
      <h3>Locations</h3>
      <div className="table-rows">
        {locations.map((location, at) => (
          <details key={location.id} open={location.id === added}>
            <summary>
              {location.name} <span className="star-summary">{summaryOf(location)}</span>
            </summary>
            <div className="stack tight">
              <LocationForm
                {...{ location, settings }}
                onChange={(changed) => change(locations.with(at, changed))}
              />
              <Button
                look="danger"
                disabled={locations.length === 1}
                onClick={() => change(locations.toSpliced(at, 1))}
              >
                Remove {location.name}
              </Button>
            </div>
          </details>
        ))}
      </div>
      <div className="row fill">
        {adder('Add a location', {})}
        {adder('Add a moon', { moon: true, size: 'small', ground: 'dead', value: 50 })}
      </div>
    </section>
  );
}

/** The sheet is inside the page's form, which Enter would otherwise send. */
function ignoreEnter(event: KeyboardEvent): void {
  if (event.key === 'Enter' && event.target instanceof HTMLInputElement) event.preventDefault();
}

function closeIfValid({ currentTarget }: MouseEvent): void {
  const sheet = currentTarget.closest('dialog');
  const fault = sheet?.querySelector<HTMLInputElement>('input:invalid');
  if (fault) fault.reportValidity();
  else sheet?.close();
}

export function PlanetSheet(props: PlanetSheetProps): ReactElement {
  const { map, planet, onChange, onClose } = props;
  const { id } = planet;
  const routes = map.routes.filter(({ from, to }) => from === id || to === id);
  return (
    <Sheet title={planet.name || 'Planet'} onClose={onClose}>
      <fieldset className="stack" onKeyDown={ignoreEnter}>
        <PlanetForm
          details={planet}
          onChange={(details) => onChange(amendPlanet(map, id, details))}
        />
        <Locations {...props} />
        <section className="stack tight">
          <h3>Routes and starts</h3>
          {routes.map((route) => {
            const other = planetIn(map, route.from === id ? route.to : route.from);
            return (
              <RouteField key={other.id} label={`To ${other.name}`} {...{ map, route, onChange }} />
            );
          })}
          <Stepper
            removable
            label="Players who start here"
            value={startsAt(map, id)}
            onChange={(players) => onChange(setStarts(map, id, players))}
          />
        </section>
        <Button
          look="danger"
          disabled={map.planets.length === 1}
          onClick={() => {
            onChange(removePlanet(map, id));
            onClose();
          }}
        >
          Remove {planet.name}
        </Button>
      </fieldset>
      <div className="form-foot stack">
        <Button look="primary" onClick={closeIfValid}>
          Done
        </Button>
      </div>
    </Sheet>
  );
}
