import type { ReactElement } from 'react';
import { whyNotDeploy } from '../../../battle/set-up/deployment.ts';
import type { Deploy } from '../../../battle/state/acts.ts';
import type { Unit } from '../../../battle/state/unit.ts';
import { isVehicle } from '../../../battle/units.ts';
import { Pick, Picks } from './picks.tsx';
import type { Play } from './use-play.ts';

interface Way {
  deploy: Deploy;
  label: string;
  note?: string;
}

const ARRIVALS = [
  ['edge', 'Keep in reserve'],
  ['outflank', 'Outflank'],
  ['deep-strike', 'Deep strike'],
] as const;

/** What a unit can do instead of standing in the zone. */
export function Deployment({ play, unit }: { play: Play; unit: Unit }): ReactElement {
  const { field } = play.duty;
  const { battle } = field;
  const isHeld = (arrival: string): boolean => unit.where === 'reserve' && unit.arrival === arrival;
  const reserves = ARRIVALS.filter(([arrival]) => !isHeld(arrival)).map(
    ([arrival, label]): Way => ({ deploy: { do: 'reserve', unit: unit.id, arrival }, label }),
  );
  const hosts = battle.units
    .filter(({ id }) => id !== unit.id && id !== unit.host)
    .map(
      (host): Way => ({
        deploy: { do: 'attach', unit: unit.id, host: host.id },
        label: isVehicle(battle, host) ? 'Start in' : 'Join',
        note: host.name,
      }),
    );
  return (
    <Picks label="Other ways to deploy">
      {unit.where !== 'waiting' && !whyNotDeploy(field, { do: 'withdraw', unit: unit.id }) && (
        <Pick onClick={() => play.answer({ do: 'withdraw', unit: unit.id })}>Pick it up</Pick>
      )}
      {[...reserves, ...hosts]
        .filter(({ deploy }) => !whyNotDeploy(field, deploy))
        .map(({ deploy, label, note }) => (
          <Pick key={JSON.stringify(deploy)} note={note} onClick={() => play.answer(deploy, {})}>
            {label}
          </Pick>
        ))}
    </Picks>
  );
}
