import type { ReactElement } from 'react';
import type { Route, StarMap } from '../../../games/star-campaign/map/star-map.ts';
import { plural } from '../../../season/words.ts';
import { removeRoute, setRoute } from './edits.ts';
import { Stepper } from './stepper.tsx';

interface RouteFieldProps {
  label: string;
  map: StarMap;
  route: Route;
  onChange(map: StarMap): void;
}

const LONGEST = 20;

export function RouteField({ label, map, route, onChange }: RouteFieldProps): ReactElement {
  return (
    <Stepper
      label={label}
      value={route.turns}
      shown={plural(route.turns, 'turn')}
      most={LONGEST}
      onChange={(turns) =>
        onChange(turns ? setRoute(map, { ...route, turns }) : removeRoute(map, route))
      }
    />
  );
}
