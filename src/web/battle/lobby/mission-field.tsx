import type { ReactElement } from 'react';
import type { Mission } from '../../../battle/field.ts';
import { REGISTRY } from '../../../games/battle.ts';
import { must } from '../../../kernel/refusal.ts';
import { ruleHint } from '../../shared/setting-fields.tsx';

interface MissionProps {
  mission: Mission;
  onChange(mission: Mission): void;
}

export function MissionField({ mission, onChange }: MissionProps): ReactElement {
  const missions = Object.values(REGISTRY.missions);
  const families = [...new Set(missions.map(({ family }) => family))];
  return (
    <div className="field">
      <label className="label" htmlFor="mission">
        Mission
      </label>
      <select
        id="mission"
        value={mission.id}
        onChange={({ target }) => onChange(must(REGISTRY.missions[target.value], 'mission'))}
      >
        {families.map((family) => (
          <optgroup key={family} label={family}>
            {missions
              .filter((each) => each.family === family)
              .map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
          </optgroup>
        ))}
      </select>
      <span className="faint small">{ruleHint(mission.rule, mission.text)}</span>
    </div>
  );
}
