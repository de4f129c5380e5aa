import type { Field } from '../field.ts';
import { mark } from '../marks.ts';
import { procedure } from '../procedure.ts';
import { unitOf } from '../state/battle.ts';
import type { Unit, UnitId } from '../state/unit.ts';
import { firing } from './firing.ts';
import { type Gunner, gunnersOf, type Wish } from './gunners.ts';
import { isIndirect, volleyOf } from './volley.ts';

export interface Shooting extends Wish {
  unit: UnitId;
  target: UnitId;
}

/**
 * CORE-17 and CORE-27: a shot that falls short has still been fired. Ruling: players who may
 * measure first hold such fire, and a model that sees no target never fires.
 */
function firesBlindly(field: Field, unit: Unit, target: Unit, wish: Wish): boolean {
  const { battle, ground } = field;
  if (battle.settings.measuring) return false;
  const fires = (gunner: Gunner): boolean =>
    isIndirect(gunner) || ground.mightSee(battle, { ...unit, models: [gunner.model] }, target);
  return gunnersOf(field, unit, target, wish).some((gunner) => gunner.braced && fires(gunner));
}

/** CORE-17: one unit at one target. */
export const shoot = procedure<Shooting>('shoot', {
  declare(referee, wish) {
    const { unit: id, target: at } = wish;
    const [unit, target] = [unitOf(referee.battle, id), unitOf(referee.battle, at)];
    const salvos = volleyOf(referee, unit, target, wish);
    const braced = salvos.some((each) => each.braced) || firesBlindly(referee, unit, target, wish);
    referee.announce({ type: 'fired', unit: id, target: at });
    mark(referee, unit, 'shot', 'turn-end', { value: at });
    if (braced) mark(referee, unit, 'fired-heavy', 'turn-end');
    if (salvos.length > 0) referee.queue(firing({ unit: id, target: at, salvos }));
    else
      referee.announce({
        type: 'remarked',
        unit: id,
        text: 'had nothing in range',
        rule: 'CORE-17',
      });
    return 'done';
  },
});
