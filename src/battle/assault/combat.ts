import { counted, series } from '../../forces/checks/wording.ts';
import { answeringFor, askWhich, askWhichUnit } from '../asking.ts';
import { rollHits } from '../attacks/attempts.ts';
import { rerollsMisses } from '../attacks/to-hit.ts';
import type { Field, Referee, Rule } from '../field.ts';
import { procedure } from '../procedure.ts';
import { show, sum, Tray } from '../rolls.ts';
import { type Battle, bodyOf, sideOf, unitOf } from '../state/battle.ts';
import {
  isLocked,
  isMarked,
  type ModelId,
  markOf,
  type SideId,
  type Unit,
  type UnitId,
} from '../state/unit.ts';
import { canLock, foesOf, isVehicle, ownModels } from '../units.ts';
import { type Lot, suffer } from '../wounds/hits.ts';
import {
  consolidate,
  consolidation,
  type Defeat,
  holdOrBreak,
  pileIn,
  sweepingAdvance,
} from './aftermath.ts';
import { type Strike, strikeOf } from './blows.ts';

/** Models of one unit that strike one enemy alike. A joined character is a unit of their own here. */
interface Strikers extends Strike {
  unit: UnitId;
  models: ModelId[];
  target: UnitId;
}

export interface Combat {
  /** Everyone in it, characters too, with the Wounds that each had as it began. */
  sides: { unit: UnitId; wounds: number }[];
  /** Those yet to strike. */
  strikers?: Strikers[];
  defeats?: Defeat[];
  winner?: SideId | null;
}

function woundsOf(battle: Battle, unit: Unit): number {
  return sum(ownModels(battle, unit).map(({ wounds }) => wounds));
}

function standing(battle: Battle, { sides }: Combat): Unit[] {
  const bodies = sides.map(({ unit }) => bodyOf(battle, unitOf(battle, unit)));
  return [...new Set(bodies)].filter(({ where }) => where === 'table');
}

/** CORE-43 and CORE-57. Ruling: a model that cannot reach the chosen enemy strikes one that it can. */
function strikersOf(field: Field, unit: Unit): Strikers[] {
  const { battle, ground } = field;
  if (!canLock(battle, unit)) return [];
  const fighters = ground.fighters(battle, unit);
  const targets = [...new Set(fighters.flatMap((fighter) => fighter.targets))]
    .map((id) => unitOf(battle, id))
    .sort((one, other) => Number(one.where === 'joined') - Number(other.where === 'joined'));
  const title = `Whom does ${unit.name} strike?`;
  const question = {
    ...answeringFor(battle, unit),
    title,
    rule: 'CORE-43',
    routine: 'melee-targets',
  } as const;
  const chosen = askWhichUnit(battle, question, targets);
  const groups = new Map<string, Strikers>();
  for (const { model, targets: near } of fighters) {
    const foe =
      chosen && near.includes(chosen.id) ? chosen : targets.find(({ id }) => near.includes(id));
    if (!foe) continue;
    const alike = `${model.kit}:${foe.id}:${isVehicle(battle, unit) ? model.id : ''}`;
    const clash = { unit, model, target: bodyOf(battle, foe), melee: true };
    const group = groups.get(alike) ?? {
      ...strikeOf(field, clash, ownModels(battle, foe)),
      unit: model.home,
      models: [],
      target: foe.id,
    };
    groups.set(alike, group).get(alike)?.models.push(model.id);
  }
  return [...groups.values()];
}

/** CORE-45. Those already slain do not strike. */
function rollStrikes(referee: Referee, strikers: Strikers): Lot {
  const { battle } = referee;
  const { name, attack, attacks, needed, masterCrafted, facing, why, initiative, unit } = strikers;
  const alive = ownModels(battle, unitOf(battle, unit)).filter(({ id }) =>
    strikers.models.includes(id),
  );
  const target = unitOf(battle, strikers.target);
  if (alive.length === 0 || attacks === 0 || target.where === 'destroyed')
    return { name, attack, hits: 0 };
  const tray = new Tray(referee.dice);
  const attempts = { count: attacks, needed, again: rerollsMisses(attack), masterCrafted };
  const hits = sum(alive.map(() => (needed === 1 ? attacks : rollHits(tray, attempts))));
  show(referee, tray, {
    unit,
    what: `to hit ${target.name} at Initiative ${initiative} with ${name}`,
    needed,
    result: `${counted(hits, 'hit')}${needed === 1 ? ', automatically' : ''}`,
    rule: facing === 'rear' ? 'CORE-65' : 'CORE-45',
    why,
  });
  return { name, attack, hits, facing, why };
}

/** CORE-47 and CORE-67: what each side has lost. Hulls are no part of it (CORE-65). */
function lossesOf(battle: Battle, { sides }: Combat): Map<SideId | null, number> {
  const losses = new Map<SideId | null, number>();
  for (const { unit: id, wounds } of sides) {
    const unit = unitOf(battle, id);
    if (!canLock(battle, unit)) continue;
    const lost = isVehicle(battle, unit)
      ? (markOf(unit, 'battered')?.value ?? 0)
      : wounds - woundsOf(battle, unit);
    losses.set(unit.side, (losses.get(unit.side) ?? 0) + lost);
  }
  return losses;
}

/** One round of one combat. */
export const combat = procedure<Combat>('combat', {
  engage(referee, locals) {
    const strikers = standing(referee.battle, locals).flatMap((unit) => strikersOf(referee, unit));
    return { go: 'strike', locals: { ...locals, strikers } };
  },

  strike(referee, { strikers = [], ...locals }) {
    if (strikers.length === 0) return { go: 'result' };
    const step = Math.max(...strikers.map(({ initiative }) => initiative));
    const now = strikers.filter(({ initiative }) => initiative === step);
    // All roll to hit before any is wounded, as equal Initiative is simultaneous.
    const struck = now
      .map((each) => ({ ...each, lot: rollStrikes(referee, each) }))
      .filter(({ lot }) => lot.hits > 0);
    for (const target of new Set(struck.map((each) => each.target))) {
      const on = struck.filter((each) => each.target === target);
      const only = ownModels(referee.battle, unitOf(referee.battle, target)).map(({ id }) => id);
      referee.queue(
        suffer(referee.battle, { by: on[0]?.unit, target, only, lots: on.map(({ lot }) => lot) }),
      );
    }
    return {
      go: 'strike',
      locals: { ...locals, strikers: strikers.filter((each) => !now.includes(each)) },
    };
  },

  result(referee, locals) {
    const { battle } = referee;
    for (const hull of standing(battle, locals).filter((unit) => !canLock(battle, unit))) {
      referee.announce({ type: 'disengaged', unit: hull.id });
    }
    const losses = lossesOf(battle, locals);
    if (losses.size < 2) return 'done';
    const units = standing(battle, locals).filter((unit) => canLock(battle, unit));
    const lost = (side: SideId | null): number => losses.get(side) ?? 0;
    const [winner, second] = [...new Set(units.map(({ side }) => side))].sort(
      (one, other) => lost(one) - lost(other),
    );
    const tied = winner === undefined || (second !== undefined && lost(second) === lost(winner));
    const name = winner === undefined || winner === null ? 'Nobody' : sideOf(battle, winner).name;
    const text = tied
      ? 'The combat was a tie'
      : second === undefined
        ? `${name} won the combat outright`
        : `${name} won the combat by ${lost(second) - lost(winner)}`;
    referee.announce({ type: 'remarked', text, rule: 'CORE-47' });
    if (tied) return { go: 'pile-in' };
    const defeats = units
      .filter((unit) => unit.side !== winner && isLocked(unit) && !isVehicle(battle, unit))
      .map(({ id, side }) => ({ unit: id, margin: lost(side) - lost(winner) }));
    referee.queue(...defeats.map(holdOrBreak));
    return { go: 'sweep', locals: { ...locals, defeats, winner } };
  },

  sweep(referee, { defeats = [] }) {
    const broken = defeats.filter(({ unit }) => isMarked(unitOf(referee.battle, unit), 'routed'));
    const routed = broken.map(({ unit }) => unit);
    referee.queue(...broken.map((defeat) => sweepingAdvance({ ...defeat, routed })));
    return { go: 'pile-in' };
  },

  'pile-in'(referee, locals) {
    const { active } = referee.battle;
    const units = standing(referee.battle, locals).filter(isLocked);
    units.sort((one, other) => Number(other.side === active) - Number(one.side === active));
    referee.queue(...units.map(({ id }) => pileIn(id)));
    return { go: 'part' };
  },

  /** Ruling: units that piling in has not brought together are no longer locked. */
  part(referee, locals) {
    const { battle, ground } = referee;
    const units = standing(battle, locals);
    for (const unit of units.filter(isLocked)) {
      const touching = ground.touching(battle, unit);
      for (const foe of unit.foes.filter((id) => !touching.includes(id))) {
        referee.announce({ type: 'disengaged', unit: unit.id, foe });
      }
    }
    referee.queue(
      ...units.filter(({ side }) => side === locals.winner).map(({ id }) => consolidate(id)),
    );
    return 'done';
  },
});

/** A round between units that are engaged, directly or through others. */
export function combatOf(battle: Battle, first: Unit): Combat {
  const units = new Set([first]);
  for (const unit of units) for (const foe of foesOf(battle, unit)) units.add(foe);
  const homes = new Set([...units].flatMap(({ models }) => models.map(({ home }) => home)));
  return {
    sides: [...homes].map((unit) => ({ unit, wounds: woundsOf(battle, unitOf(battle, unit)) })),
  };
}

/** CORE-39. Only combats with a unit of the side that is playing are fought. */
const combats = procedure<UnitId[]>('combats', {
  react(referee) {
    referee.queue(
      ...referee.battle.units
        .filter((unit) => isMarked(unit, 'assaulted'))
        .map(({ id }) => pileIn(id)),
    );
    return { go: 'next' };
  },

  next({ battle }, fought) {
    const waiting: Combat[] = [];
    const isIn =
      (id: UnitId) =>
      ({ sides }: Combat): boolean =>
        sides.some(({ unit }) => unit === id);
    for (const unit of battle.units) {
      const due = unit.side === battle.active && isLocked(unit) && !fought.includes(unit.id);
      if (due && !waiting.some(isIn(unit.id))) waiting.push(combatOf(battle, unit));
    }
    const question = {
      side: battle.active,
      title: 'Which combat is fought next?',
      rule: 'CORE-39',
      routine: 'melee-targets',
    } as const;
    const next = askWhich(battle, question, waiting, ({ sides }) => ({
      label: series(sides.map(({ unit }) => unitOf(battle, unit).name)),
      unit: sides[0]?.unit,
    }));
    if (!next) return 'done';
    return {
      go: 'next',
      locals: [...fought, ...next.sides.map(({ unit }) => unit)],
      call: combat(next),
    };
  },
});

export const closeCombat: Rule = {
  id: 'CORE-43',
  name: 'Close combat',
  procedures: [combats, combat, pileIn, holdOrBreak, sweepingAdvance, consolidate, consolidation],
  phaseCloses: ({ battle }) =>
    battle.phase === 'assault' && battle.units.some(isLocked) ? [combats([])] : undefined,
};
