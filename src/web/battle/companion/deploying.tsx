import type { ReactElement } from 'react';
import type { Field } from '../../../battle/field.ts';
import { infiltrates } from '../../../battle/set-up/arranging.ts';
import { whyNotDeploy } from '../../../battle/set-up/deployment.ts';
import type { Deploy } from '../../../battle/state/acts.ts';
import { sideOf } from '../../../battle/state/battle.ts';
import type { Area } from '../../../battle/state/places.ts';
import type { Unit } from '../../../battle/state/unit.ts';
import { NOWHERE } from '../../../battle/table/real/survey.ts';
import { isVehicle, unitsOf } from '../../../battle/units.ts';
import { SelectField } from '../../shared/fields.tsx';
import { whereaboutsOf } from '../words.ts';
import { useCompanion } from './use-companion.ts';

const ON_THE_TABLE = 'On the table';

function startOf(field: Field, unit: Unit): string {
  const { battle, rules } = field;
  if (unit.where !== 'waiting') return whereaboutsOf(battle, unit) ?? ON_THE_TABLE;
  if (infiltrates(battle, unit)) return 'Infiltrates, after both armies';
  const marches = rules.on.marchesOn.some((rule) => rule.marchesOn(field));
  return marches ? 'Moves on in turn 1' : ON_THE_TABLE;
}

function startsFor(field: Field, { id: unit, where }: Unit): [string, Deploy][] {
  const { battle } = field;
  const hosts = battle.units.filter(({ id }) => id !== unit);
  const all: [string, Deploy][] = [
    [ON_THE_TABLE, { do: 'deploy', unit, aim: { to: NOWHERE } }],
    ['In reserve', { do: 'reserve', unit, arrival: 'edge' }],
    ['Outflanking', { do: 'reserve', unit, arrival: 'outflank' }],
    ['Deep striking', { do: 'reserve', unit, arrival: 'deep-strike' }],
    ...hosts.map((host): [string, Deploy] => [
      `${isVehicle(battle, host) ? 'In' : 'With'} ${host.name}`,
      { do: 'attach', unit, host: host.id },
    ]),
  ];
  if (where !== 'waiting') all.push(['Pick it up again', { do: 'withdraw', unit }]);
  return all.filter(([, deploy]) => !whyNotDeploy(field, deploy));
}

function limitsOf({ enemies, clearOf = [] }: Area): string {
  const { beyond = 1, unseen } = enemies ?? {};
  const sighted = unseen ? `, or over ${unseen}" if unseen` : '';
  if (beyond > 1) return `Keep over ${beyond}" from the enemy${sighted}.`;
  return clearOf.length > 0 ? 'Keep out of the circle.' : '';
}

/** The players put the models down, and tell only of those that start some other way. */
export function Deploying(): ReactElement {
  const { field, battle, answer, mayEnter } = useCompanion();
  const { name, zone } = sideOf(battle, battle.active);
  return (
    <fieldset className="card stack tight" disabled={!mayEnter}>
      <h2>{name} deploys</h2>
      <p className="small">
        Put the models down, and change any unit that starts another way. {zone && limitsOf(zone)}
      </p>
      <div className="columns bottom">
        {unitsOf(battle, battle.active).map((unit) => {
          const [now, starts] = [startOf(field, unit), new Map(startsFor(field, unit))];
          return (
            <SelectField
              key={unit.id}
              label={unit.name}
              value={now}
              options={[...new Set([now, ...starts.keys()])].map((label) => [label, label])}
              onChange={(label) => {
                const deploy = starts.get(label);
                if (deploy) answer(deploy);
              }}
            />
          );
        })}
      </div>
    </fieldset>
  );
}
