import { z } from 'zod';
import { refuse } from '../../kernel/refusal.ts';
import type { Attack } from '../attacks/attack.ts';
import { DAMAGE, destroys } from '../attacks/penetration.ts';
import type { Referee } from '../field.ts';
import { idSchema } from '../state/acts.ts';
import { type Battle, bodyOf, kitOf } from '../state/battle.ts';
import { isLocked, type Model, type SideId, type Unit } from '../state/unit.ts';
import { isBlank, isVehicle, ownModels } from '../units.ts';
import { takeDamage } from '../vehicles/damage.ts';
import { countTheDead, destroy, inflict } from '../wounds/casualties.ts';
import { already, tableCommand, unitInPlay } from './command.ts';
import { noteBlows } from './fought-by-hand.ts';

/** Ruling: what is lost in another side's turn is lost to that side. */
function killerOf({ active }: Battle, { side }: Unit): SideId | undefined {
  return side === active ? undefined : active;
}

function isFighting(battle: Battle, unit: Unit): boolean {
  return battle.phase === 'assault' && isLocked(bodyOf(battle, unit));
}

function modelNamed(battle: Battle, unit: Unit, id: number): Model {
  const model = ownModels(battle, unit).find((each) => each.id === id);
  return model ?? refuse('stale', `${unit.name} has no such model standing.`);
}

/** Ruling: to the rules that care what slew a model, it was an ordinary wound. */
function wound(referee: Referee, unit: Unit, model: Model, wounds: number): void {
  const body = bodyOf(referee.battle, unit);
  const melee = isFighting(referee.battle, unit);
  if (melee) noteBlows(referee, unit, wounds);
  if (!isBlank(referee.battle, unit)) inflict(referee, body, model, wounds, melee);
  if (model.wounds > 0) return;
  const attack: Attack = { melee, strength: 1, edges: [] };
  for (const rule of referee.rules.on.slain) {
    referee.queue(...(rule.slain(referee, body, model, attack, 'wound') ?? []));
  }
}

/** A model has so many Wounds `left`: with none, it is removed. */
export const wounds = tableCommand(
  z.object({ unit: idSchema, model: idSchema, left: z.int().min(0).max(10) }),
  (referee, { left, ...named }) => {
    const { battle } = referee;
    const unit = unitInPlay(battle, named.unit);
    const model = modelNamed(battle, unit, named.model);
    const { name, profile } = kitOf(battle, model);
    if (isVehicle(battle, unit) || isBlank(battle, unit)) {
      refuse('no-wounds', `${unit.name} has no Wounds to count.`);
    }
    if (left > profile.w) refuse('bad-input', `${name} has only ${profile.w} to begin with.`);
    if (left === model.wounds) already();
    wound(referee, unit, model, model.wounds - left);
    countTheDead(referee, bodyOf(battle, unit), killerOf(battle, unit));
  },
);

/** A result on the damage table (CORE-64), with all that follows from it. */
export const damage = tableCommand(
  z.object({ unit: idSchema, model: idSchema, damage: z.enum(DAMAGE) }),
  (referee, { damage: result, ...named }) => {
    const { battle } = referee;
    const unit = unitInPlay(battle, named.unit);
    if (!isVehicle(battle, unit)) refuse('no-hull', `${unit.name} is not a vehicle.`, 'CORE-64');
    const { id: model } = modelNamed(battle, unit, named.model);
    if (isFighting(battle, unit)) noteBlows(referee, unit, 1);
    if (!destroys(result) && result !== 'weapon-destroyed') {
      referee.announce({ type: 'remarked', unit: unit.id, text: `was ${result}`, rule: 'CORE-64' });
    }
    referee.queue(takeDamage({ unit: unit.id, model, damage: result }));
  },
);

/** A whole unit. Characters who have joined it flee with it, but outlive it. */
export const lost = tableCommand(
  z.object({ unit: idSchema, fled: z.boolean().optional() }),
  (referee, { unit: id, fled }) => {
    const { battle } = referee;
    const unit = unitInPlay(battle, id);
    const by = killerOf(battle, unit);
    const models = ownModels(battle, unit);
    if (fled || isBlank(battle, unit)) {
      if (isFighting(battle, unit)) noteBlows(referee, unit, 0);
      destroy(referee, unit, fled ? { fled } : { by });
    } else if (isVehicle(battle, unit)) {
      referee.queue(
        ...models.map((model) => takeDamage({ unit: id, model: model.id, damage: 'wrecked' })),
      );
    } else {
      const body = bodyOf(battle, unit);
      for (const model of models) wound(referee, unit, model, model.wounds);
      countTheDead(referee, body, by);
    }
  },
);
