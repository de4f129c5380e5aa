import { d6 } from '../../kernel/dice.ts';
import { must } from '../../kernel/refusal.ts';
import type { Referee } from '../field.ts';
import { cornersOf } from '../geometry/footprint.ts';
import { rounded } from '../geometry/point.ts';
import { pinningTest } from '../morale/pinning.ts';
import { procedure, task } from '../procedure.ts';
import { show } from '../rolls.ts';
import { allRidersOf, type Battle, unitOf } from '../state/battle.ts';
import type { Model, ModelId, SideId, Unit, UnitId } from '../state/unit.ts';
import type { Ground } from '../table/ground.ts';
import type { Piece } from '../terrain/piece.ts';
import { modelHas } from '../units.ts';
import { slay, survivingUnits } from '../wounds/casualties.ts';
import { type Lot, suffer } from '../wounds/hits.ts';
import { setDown } from './transports.ts';

interface Doomed {
  unit: UnitId;
  model: ModelId;
  by?: UnitId;
}

interface Loss {
  unit: Unit;
  model: Model;
  by?: SideId;
}

function doomedOf(battle: Battle, doomed: Doomed): Loss {
  const unit = unitOf(battle, doomed.unit);
  const model = must(
    unit.models.find(({ id }) => id === doomed.model),
    'vehicle',
  );
  const by = doomed.by === undefined ? undefined : unitOf(battle, doomed.by).side;
  return { unit, model, by: by ?? undefined };
}

/**
 * CORE-72. Gives the units that the riders were bought in. Ruling: a squadron's riders stay aboard
 * until its last vehicle goes.
 */
function bailOut(referee: Referee, { unit, model, by }: Loss, exploded: boolean): UnitId[] {
  const { battle, ground } = referee;
  const aboard = unit.models.length === 1 ? allRidersOf(battle, unit) : [];
  const homes = aboard.flatMap(({ models }) => models.map(({ home }) => home));
  const roomFor = (riders: Unit): ReturnType<Ground['alight']> =>
    ground.alight(battle, riders, model, { exploded });
  // A real table is asked about them all before any gets out.
  const told = battle.table.real ? aboard.map(roomFor) : [];
  for (const [at, riders] of aboard.entries()) {
    const { steps, stranded } = told[at] ?? roomFor(riders);
    setDown(referee, riders, unit, steps);
    slay(referee, stranded, by);
  }
  return [...new Set(homes)];
}

function testForPinning(referee: Referee, riders: readonly UnitId[]): void {
  for (const { id } of survivingUnits(referee.battle, riders))
    referee.queue(pinningTest({ unit: id }));
}

function wreckOf(model: Model, name: string): Piece {
  const hull = model.hull ?? { length: 1.5 * model.radius, width: 1.5 * model.radius };
  const outline = cornersOf(model, hull).map(({ x, y }) => ({ x: rounded(x), y: rounded(y) }));
  const id = `wreck:${model.id}`;
  return {
    id,
    name: `Wreck of ${name}`,
    look: 'wreck',
    outline,
    height: 'low',
    cover: 4,
    going: 'dangerous',
  };
}

/** CORE-64: it stays as terrain. */
export const wreck = task<Doomed>('wreck', (referee, locals) => {
  const doomed = doomedOf(referee.battle, locals);
  const riders = bailOut(referee, doomed, false);
  slay(referee, [doomed.model], doomed.by);
  if (!referee.battle.table.real) {
    const piece = wreckOf(doomed.model, doomed.unit.name);
    referee.announce({ type: 'terrain-changed', id: piece.id, piece });
  }
  testForPinning(referee, riders);
});

function shrapnel(strength: number, hits: number): Lot[] {
  return [
    {
      name: 'the explosion',
      attack: { melee: false, strength, edges: ['no-cover'] },
      hits,
      facing: 'side',
    },
  ];
}

/** CORE-64 and CORE-72. Ruling: there is no cover from it, and it meets a vehicle's side armour. */
export const explosion = procedure<Doomed & { inches?: number; riders?: UnitId[] }>('explosion', {
  roll(referee, locals) {
    const inches = d6(referee.dice, 'explosion');
    show(referee, [inches], {
      unit: locals.unit,
      what: 'for the explosion',
      result: `${inches}"`,
      rule: 'CORE-64',
    });
    return { go: 'burst', locals: { ...locals, inches } };
  },

  burst(referee, { inches = 0, ...locals }) {
    const { battle, ground } = referee;
    const doomed = doomedOf(battle, locals);
    const { unit, model } = doomed;
    const openTopped = modelHas(battle, unit, model, 'open-topped');
    const around = ground.aroundHull(battle, model, inches);
    const riders = bailOut(referee, doomed, true);
    const blast = { x: model.x, y: model.y, radius: rounded(model.radius + inches) };
    referee.announce({ type: 'burst', unit: unit.id, blast });
    slay(referee, [model], doomed.by);
    const { by } = locals;
    for (const { id, models } of survivingUnits(battle, riders)) {
      const lots = shrapnel(openTopped ? 3 : 4, models.length);
      referee.queue(suffer(battle, { by, target: id, lots }));
    }
    for (const struck of around) {
      referee.queue(suffer(battle, { by, target: struck.unit, lots: shrapnel(3, struck.models) }));
    }
    return { go: 'pin', locals: { ...locals, riders } };
  },

  pin(referee, { riders = [] }) {
    testForPinning(referee, riders);
    return 'done';
  },
});
