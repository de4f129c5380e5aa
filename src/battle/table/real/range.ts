import { must } from '../../../kernel/refusal.ts';
import { type Battle, kitOf } from '../../state/battle.ts';
import type { Arm } from '../../state/kit.ts';
import type { Model, Unit } from '../../state/unit.ts';
import { isVehicle } from '../../units.ts';
import { howMany, whether, which } from './questions.ts';

/** CORE-27. */
const RAPID_FIRE = 12;

/** The distances at which a weapon's effect changes. */
function rangesOf(battle: Battle, { kind, range = 0, traits }: Arm, target: Unit): number[] {
  if (traits.includes('template')) return [battle.settings.templateLength];
  const melts = traits.includes('melta') && isVehicle(battle, target);
  return [range, kind === 'rapid-fire' ? RAPID_FIRE : 0, melts ? range / 2 : 0];
}

/** Between which two of its weapons' ranges the whole unit is, unless its models differ. */
function bandOf(battle: Battle, unit: Unit, target: Unit): [number, number] | undefined {
  const arms = unit.models.flatMap((model) => kitOf(battle, model).weapons);
  const ranges = [...new Set(arms.flatMap((arm) => rangesOf(battle, arm, target)))]
    .filter((inches) => inches > 0)
    .sort((one, other) => one - other);
  const answers = ranges.map((most, at): [string, [number, number] | undefined] => {
    const least = ranges[at - 1] ?? 0;
    return [least === 0 ? `Within ${most}"` : `${least}" to ${most}"`, [least, most]];
  });
  answers.push(['Out of range or sight', [Infinity, Infinity]]);
  if (unit.models.length > 1) answers.push(['It differs from model to model', undefined]);
  return which(battle, unit, 'CORE-17', `How far is ${target.name} from ${unit.name}?`, answers);
}

/** One answer usually does for every weapon. Only if it does not are the firers counted. */
export function inReach(
  battle: Battle,
  unit: Unit,
  firers: Model[],
  target: Unit,
  inches: number,
): Model[] {
  const [least, most] = bandOf(battle, unit, target) ?? [0, Infinity];
  if (most <= inches) return firers;
  if (least >= inches) return [];
  const { name } = kitOf(battle, must(firers[0], 'firer'));
  const reach = `see ${target.name} within ${inches}"?`;
  if (firers.length === 1) {
    return whether(battle, unit, 'CORE-17', `Can ${name} ${reach}`, true) ? firers : [];
  }
  const title = `How many of the ${firers.length} (${name}) can ${reach}`;
  return firers.slice(0, howMany(battle, unit, 'CORE-17', title, firers.length));
}
