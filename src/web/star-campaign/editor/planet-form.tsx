import type { ReactElement } from 'react';
import type { ChartedPlanet } from '../../../games/star-campaign/map/star-map.ts';
import { NumberField, TextField } from '../../shared/fields.tsx';
import { ruleHint } from '../../shared/setting-fields.tsx';

type PlanetDetails = Pick<ChartedPlanet, 'name' | 'bonus'>;

interface PlanetFormProps {
  details: PlanetDetails;
  onChange(details: PlanetDetails): void;
}

export function PlanetForm({ details: { name, bonus }, onChange }: PlanetFormProps): ReactElement {
  return (
    <div className="columns">
      <TextField
        label="Planet name"
        value={name}
        maxLength={40}
        required
        onChange={(typed) => onChange({ name: typed, bonus })}
      />
      <NumberField
        label="Bonus"
        hint={ruleHint('STAR-39', 'SP for holding it all.')}
        value={bonus}
        min={0}
        required
        onChange={(typed = 0) => onChange({ name, bonus: typed })}
      />
    </div>
  );
}
