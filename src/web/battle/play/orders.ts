import { deedsOf, offersOf, targetsOf, whyNot } from '../../../battle/deeds.ts';
import type { Field } from '../../../battle/field.ts';
import { compulsion } from '../../../battle/movement/move.ts';
import { paceOf, waysOf } from '../../../battle/movement/pace.ts';
import type { Act, Deed } from '../../../battle/state/acts.ts';
import { unitOf } from '../../../battle/state/battle.ts';
import type { Unit } from '../../../battle/state/unit.ts';
import { isStrungOut } from '../../../battle/table/moves/reforming.ts';
import type { Offer } from '../../../battle/terms.ts';
import { boardings } from './boarding.ts';
import type { Errand } from './errand.ts';
import {
  adjusting,
  alighting,
  landing,
  marching,
  purposeful,
  ramming,
  reforming,
} from './errands.ts';

/** Something that a unit can be told to do now. It wants a place, a target, or only a yes. */
export interface Order {
  id: string;
  label: string;
  /** It is ready as soon as the unit is selected. Others are chosen first. */
  usual?: boolean;
  errand?: Errand;
  targets?: Unit[];
  /** For explaining why other units are not targets. */
  deed?: Deed;
  offer?: Offer;
  act?(target: Unit | undefined): Act;
}

const ATTACKS: Deed[] = ['shoot', 'assault'];
const WAYS = { walk: 'Walk', 'turbo-boost': 'Turbo-boost' };

function aimed(
  field: Field,
  unit: Unit,
  deed: 'shoot' | 'assault' | 'embark',
  label: string,
): Order[] {
  const targets = targetsOf(field, unit, deed);
  const act = (target = unit): Act => ({ do: deed, unit: unit.id, target: target.id });
  return [{ id: deed, label, deed, targets, act, usual: deed !== 'embark' }];
}

function ordersFor(field: Field, unit: Unit, deed: Deed): Order[] {
  switch (deed) {
    case 'move': {
      const lands = unit.where === 'reserve' && !paceOf(field, unit, 'move').entersBy;
      if (lands)
        return [{ id: deed, label: 'Deep strike', usual: true, errand: landing(field, unit) }];
      const label = unit.where === 'joined' ? 'Leave the unit' : 'Move';
      return [
        { id: deed, label, usual: true, errand: purposeful(marching(field, unit, 'move')) },
        ...(unit.where === 'table' && isStrungOut(unit.models) && !compulsion(field, unit, 'move')
          ? [{ id: 're-form', label: 'Re-form', errand: reforming(field, unit) }]
          : []),
        ...boardings(field, unit).map(({ transport, errand }) => ({
          id: `board:${transport.id}`,
          label: `Go to ${transport.name}`,
          errand,
        })),
        ...waysOf(field, unit).map((way) => ({
          id: way,
          label: WAYS[way],
          errand: purposeful(marching(field, unit, way)),
        })),
      ];
    }
    case 'run':
      return [{ id: deed, label: 'Run', errand: purposeful(marching(field, unit, 'run')) }];
    case 'disembark':
      return [{ id: deed, label: 'Disembark', usual: true, errand: alighting(field, unit) }];
    case 'tank-shock':
      return [{ id: deed, label: 'Tank shock', errand: ramming(field, unit) }];
    case 'embark':
      return aimed(field, unit, deed, 'Embark');
    case 'shoot':
      return aimed(field, unit, deed, 'Fire');
    case 'assault':
      return aimed(field, unit, deed, 'Assault');
  }
}

function isPressing({ pressing, barred }: Offer): boolean {
  return pressing === true && !barred;
}

export function ordersOf(field: Field, unit: Unit): Order[] {
  const { battle } = field;
  const trail = battle.trail.at(-1);
  const adjustments: Order[] =
    trail?.unit === unit.id
      ? [{ id: 'adjust', label: 'Adjust', usual: true, errand: adjusting(field, unit, trail) }]
      : [];
  // An attack with no target is listed too, since that is where the reasons are given.
  const attacks = ATTACKS.filter((deed) => !whyNot(field, unit, deed));
  const deeds = new Set([...deedsOf(field, unit), ...attacks]);
  const orders = [...deeds].flatMap((deed) => ordersFor(field, unit, deed));
  const offers = offersOf(field, unit).map(
    (offer): Order => ({
      id: `special:${offer.id}`,
      label: offer.label,
      usual: isPressing(offer),
      offer,
      targets: offer.targets?.map((id) => unitOf(battle, id)),
      act: (target) => ({ do: 'special', unit: unit.id, id: offer.id, target: target?.id }),
    }),
  );
  const [pressing, others] = [
    offers.filter(({ usual }) => usual),
    offers.filter(({ usual }) => !usual),
  ];
  return [...pressing, ...adjustments, ...orders, ...others];
}

/** Whether stepping through the army should stop at it. Running and riding on are never pressing. */
export function hasWork(field: Field, unit: Unit): boolean {
  if (unit.where === 'away') return offersOf(field, unit).some(({ barred }) => !barred);
  const isWork = (deed: Deed): boolean =>
    ATTACKS.includes(deed) || (deed === 'move' && unit.where !== 'joined');
  return deedsOf(field, unit).some(isWork) || offersOf(field, unit).some(isPressing);
}
