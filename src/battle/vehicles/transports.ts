import { counted } from '../../forces/checks/wording.ts';
import { must, Refusal } from '../../kernel/refusal.ts';
import type { Field, Referee, Rule } from '../field.ts';
import { cannot } from '../forbidding.ts';
import type { Point } from '../geometry/point.ts';
import { mark } from '../marks.ts';
import { task } from '../procedure.ts';
import { allRidersOf, type Battle, kitOf, unitOf } from '../state/battle.ts';
import type { Step } from '../state/places.ts';
import { isMarked, markOf, type Unit, type UnitId } from '../state/unit.ts';
import { anyHas, speedOf, typeOf } from '../units.ts';
import { isSilenced } from './condition.ts';

export function transportOf(battle: Battle, unit: Unit): Unit | undefined {
  return unit.where === 'aboard' ? unitOf(battle, must(unit.host, 'transport')) : undefined;
}

/** CORE-69, whatever the phase. `joining` are models that would be aboard with it. */
export function whyNoRoom(
  battle: Battle,
  unit: Unit,
  transport: Unit,
  joining = 0,
): string | undefined {
  const capacity = transport.models.reduce(
    (total, model) => total + (kitOf(battle, model).transport?.capacity ?? 0),
    0,
  );
  if (capacity === 0) return `${transport.name} carries nobody`;
  if (transport.side !== null && transport.side !== unit.side)
    return `${transport.name} is the enemy's`;
  if (unit.models.some((model) => kitOf(battle, model).type !== 'infantry'))
    return 'only infantry can ride';
  const others = allRidersOf(battle, transport).filter((riders) => riders !== unit);
  // CORE-109: models that have been made units of their own still ride together.
  const sharing = others.filter(({ bought }) => bought?.squad && unit.bought?.squad);
  if (unit.models.length + joining + sharing.length > capacity)
    return `${transport.name} holds ${counted(capacity, 'model')}`;
  const stranger = others.find((riders) => !sharing.includes(riders));
  return stranger && `${stranger.name} is aboard ${transport.name}`;
}

/** CORE-70, CORE-71 and CORE-74: how many riders may shoot. */
export function firingRoom(battle: Battle, transport: Unit): number {
  if (anyHas(battle, transport, 'open-topped')) return Infinity;
  const points = transport.models.reduce(
    (total, model) => total + (kitOf(battle, model).transport?.firePoints ?? 0),
    0,
  );
  return (
    points * (typeOf(battle, transport) === 'building' ? battle.settings.shootersPerFirePoint : 1)
  );
}

export const embark = task<{ unit: UnitId; target: UnitId }>(
  'embark',
  (referee, { unit, target }) => {
    referee.announce({ type: 'sent', unit, where: 'aboard', host: target });
    mark(referee, unitOf(referee.battle, unit), 'embarked', 'turn-end');
    mark(referee, unitOf(referee.battle, target), '_stopped', 'turn-end');
  },
);

/** CORE-70 and CORE-71. The mark's value is 1 if the transport had moved. */
export function setDown(referee: Referee, unit: Unit, transport: Unit, steps: Step[]): void {
  const moved = speedOf(transport) !== 'stationary';
  referee.announce({ type: 'moved', unit: unit.id, gait: 'disembarks', steps, distance: 0 });
  mark(referee, unit, 'disembarked', 'turn-end', { value: Number(moved) });
  if (moved && !anyHas(referee.battle, transport, 'open-topped'))
    mark(referee, unit, '_spilled', 'turn-end');
  if (isMarked(transport, 'landed')) mark(referee, unit, 'landed', 'turn-end');
}

export const disembark = task<{ unit: UnitId; to?: Point }>(
  'disembark',
  (referee, { unit: id, to }) => {
    const { battle, ground } = referee;
    const unit = unitOf(battle, id);
    const transport = must(transportOf(battle, unit), 'transport');
    const { steps, stranded } = ground.alight(battle, unit, must(transport.models[0], 'hull'), {
      to,
    });
    if (stranded.length > 0) {
      throw new Refusal(
        cannot(unit, 'disembark', `there is no room for ${stranded.length} of them`, 'CORE-69'),
      );
    }
    setDown(referee, unit, transport, steps);
    mark(referee, transport, '_stopped', 'turn-end');
  },
);

const CRUISING = 12;

export const transports: Rule = {
  id: 'CORE-69',
  name: 'Transports',
  procedures: [embark, disembark],
  pace: (_field, unit, _way, { reach }) =>
    isMarked(unit, '_stopped') ? { reach: Math.min(reach, CRUISING) } : undefined,
  forbids: {
    embark({ battle, ground }, unit, transport) {
      if (isMarked(unit, 'disembarked')) return 'it has disembarked this turn';
      if (!transport) return undefined;
      if (transport.where !== 'table') return `${transport.name} is not on the table`;
      if (speedOf(transport) === 'flat-out') return `${transport.name} moved flat out`;
      const far = (): string | undefined =>
        ground.canBoard(battle, unit, transport)
          ? undefined
          : 'not every model is within 2" of an access point';
      return whyNoRoom(battle, unit, transport) ?? far();
    },
    disembark({ battle }, unit) {
      if (isMarked(unit, 'embarked')) return 'it has embarked this turn';
      const transport = transportOf(battle, unit);
      return transport && speedOf(transport) === 'flat-out'
        ? 'its transport moved flat out'
        : undefined;
    },
  },
};

function whyRidersCannotShoot({ battle }: Field, unit: Unit): string | undefined {
  const transport = transportOf(battle, unit);
  if (!transport) return undefined;
  if (firingRoom(battle, transport) === 0) return 'its transport has no fire points';
  if (isSilenced(transport)) return 'its transport is shaken or stunned';
  const speed = speedOf(transport);
  return speed === 'cruising' || speed === 'flat-out' ? 'its transport moved too fast' : undefined;
}

export const riders: Rule = {
  id: 'CORE-70',
  name: 'Riders',
  needs: ['armour'],
  forbids: {
    move: (_field, unit) =>
      markOf(unit, 'disembarked')?.value ? 'it left a transport that had moved' : undefined,
    assault: (_field, unit) =>
      isMarked(unit, '_spilled') ? 'it left a transport that had moved' : undefined,
    shoot: whyRidersCannotShoot,
  },
};
