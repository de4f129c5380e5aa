import type { Field } from '../../battle/field.ts';
import { middle } from '../../battle/geometry/point.ts';
import { coherencyOf } from '../../battle/movement/pace.ts';
import { whyNotDeploy, zoneOf } from '../../battle/set-up/deployment.ts';
import type { Deploy } from '../../battle/state/acts.ts';
import { unitOf } from '../../battle/state/battle.ts';
import type { Aim } from '../../battle/state/places.ts';
import type { Unit } from '../../battle/state/unit.ts';
import { isVehicle } from '../../battle/units.ts';
import { type Dice, drawLots, pick } from '../../kernel/dice.ts';
import { anyPoint, oneIn } from './whims.ts';

export function hasRoom(field: Field, unit: Unit, deploy: Deploy): boolean {
  const { battle, ground } = field;
  const fits = (party: Unit, aim: Aim): boolean =>
    !!ground.place(battle, party, aim, zoneOf(battle, battle.active), coherencyOf(field, party));
  if (deploy.do === 'deploy') return fits(unit, deploy.aim);
  if (deploy.do !== 'attach') return true;
  const host = unitOf(battle, deploy.host);
  if (host.where !== 'table' || isVehicle(battle, host)) return true;
  return fits({ ...host, models: [...host.models, ...unit.models] }, { to: middle(host.models) });
}

/** Twice as likely to stand on the table as to wait in any one kind of reserve. */
function waysToStart({ battle }: Field, { id: unit }: Unit, whims: Dice): Deploy[][] {
  const stand: Deploy = { do: 'deploy', unit, aim: { to: anyPoint(battle.table, whims) } };
  const hosts = battle.units.filter(({ side }) => (side ?? battle.active) === battle.active);
  return [
    [stand],
    [stand],
    hosts.map(({ id: host }) => ({ do: 'attach', unit, host })),
    [{ do: 'reserve', unit, arrival: 'edge' }],
    [{ do: 'reserve', unit, arrival: 'outflank' }],
    [{ do: 'reserve', unit, arrival: 'deep-strike' }],
  ];
}

export function anyDeployment(field: Field, units: Unit[], whims: Dice): Deploy {
  const waiting = units.filter(({ where }) => where === 'waiting');
  if (oneIn(whims, 4 * waiting.length + 1)) return { do: 'done' };
  if (oneIn(whims, 30)) return { do: 'arrange' };
  if (oneIn(whims, 15)) {
    const withdrawal: Deploy = { do: 'withdraw', unit: pick(whims, 'unit', units).id };
    if (!whyNotDeploy(field, withdrawal)) return withdrawal;
  }
  const unit = pick(whims, 'unit', waiting);
  const isLegal = (deploy: Deploy): boolean =>
    !whyNotDeploy(field, deploy) && hasRoom(field, unit, deploy);
  for (const ways of drawLots(whims, 'way', waysToStart(field, unit, whims))) {
    const deploy = drawLots(whims, 'host', ways).find(isLegal);
    if (deploy) return deploy;
  }
  return { do: 'done' };
}
