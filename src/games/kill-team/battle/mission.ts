import { penalLegionRoll, possessedRoll } from '../../../battle/army-rules/gifts.ts';
import { guardOrders } from '../../../battle/army-rules/guard-orders.ts';
import { phaseOut } from '../../../battle/army-rules/necrons.ts';
import { synapse } from '../../../battle/army-rules/synapse.ts';
import type { Field, Mission } from '../../../battle/field.ts';
import { gameLength, wipingOut } from '../../../battle/missions/ending.ts';
import { sum } from '../../../battle/rolls.ts';
import { layOut } from '../../../battle/set-up/armies.ts';
import type { Battle } from '../../../battle/state/battle.ts';
import type { SideId, Unit } from '../../../battle/state/unit.ts';
import { COVERAGE } from '../../../battle/terrain/themes.ts';
import { TEAM_POINTS } from '../lists/team.ts';
import { oneRollForTheSquad } from './army-rulings.ts';
import { CLAUSES } from './figures.ts';
import { synapseOfSingles } from './instincts.ts';
import { platoonOrders } from './orders.ts';
import { formTeams, noReserves, SET_UP } from './set-up.ts';
import { ridingTogether } from './singles.ts';
import { splitAttacks } from './split-attacks.ts';
import { splitFire } from './split-fire.ts';
import { agreedLimit } from './turn-limit.ts';

function slainBy({ units }: Battle, side: SideId): Unit[] {
  return units.filter((unit) => unit.side === 1 - side && unit.where === 'destroyed');
}

export function modelsSlain({ battle }: Field): number[] {
  return battle.sides.map(({ id }) => slainBy(battle, id).length);
}

/** KT-8. Ruling: a model that is still in reserve, or has left with a counter, is not destroyed. */
function pointsDestroyed(battle: Battle): number[] {
  return battle.sides.map(({ id }) => sum(slainBy(battle, id).map(({ points }) => points)));
}

type Shared = 'family' | 'lists' | 'points' | 'sides' | 'table';

/** A mission under all of Kill Team's rules. */
export function mission(own: Omit<Mission, Shared>): Mission {
  const replaced = [gameLength, wipingOut, guardOrders, penalLegionRoll, possessedRoll, synapse];
  return {
    ...own,
    family: 'Kill Team',
    lists: 'kill-team',
    points: TEAM_POINTS,
    singles: true,
    sides: { least: 2, most: 2 },
    // CORE-110.
    table: { width: 48, depth: 48, coverage: COVERAGE.heavy },
    figures: { ...own.figures, ...CLAUSES },
    setUp: [formTeams(), layOut(), ...own.setUp],
    // KT-16.
    without: [phaseOut.name, ...replaced.map(({ name }) => name), ...(own.without ?? [])],
    rules: [
      noReserves,
      ridingTogether,
      splitFire,
      splitAttacks,
      platoonOrders,
      oneRollForTheSquad,
      synapseOfSingles,
      ...own.rules,
      agreedLimit,
    ],
    procedures: [...SET_UP, ...(own.procedures ?? [])],
    victoryPoints: pointsDestroyed,
  };
}
