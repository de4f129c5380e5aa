import { type Footprint, gap, gapBetween } from '../../geometry/footprint.ts';
import { distance, heading } from '../../geometry/point.ts';
import { type Battle, unitOf } from '../../state/battle.ts';
import type { Move, Pace } from '../../state/places.ts';
import { reckoned } from '../../state/reckonings.ts';
import { areEnemies, type Model, type Unit, type UnitId } from '../../state/unit.ts';
import { isLinked, isOneChain } from './coherency.ts';
import { Contacts } from './contact.ts';
import { Course } from './course.ts';
import { isAllInContact, modelsOf, SUPPORT } from './melee.ts';
import { drawTo } from './mending.ts';
import { leastBy, sortedBy, toward } from './nearness.ts';
import { Plan } from './plan.ts';
import { isNearAny, type Stand, standOf } from './stand.ts';

/** The target, and the enemies that are in the same combat. */
function combatOf(battle: Battle, unit: Unit, target: Unit): UnitId[] {
  if (target.foes.length === 0) return [target.id];
  const combat = [target.id];
  for (const id of combat) {
    for (const foe of unitOf(battle, id).foes) if (!combat.includes(foe)) combat.push(foe);
  }
  return combat.filter((id) => id === target.id || areEnemies(unit, unitOf(battle, id)));
}

function closestFirst(stands: readonly Stand[], enemies: Model[]): readonly Stand[] {
  return sortedBy(stands, (stand) => gapBetween([stand], enemies));
}

/** TABLE-15: the closest model is the one with the shortest way into contact. */
function leadOf(plan: Plan, enemies: Model[]): Stand | undefined {
  let lead: Stand | undefined;
  let shortest = Infinity;
  const contacts = new Contacts(plan.course);
  for (const stand of closestFirst(plan.stands, enemies)) {
    if (isLinked(stand, enemies, 0)) return lead ?? { ...stand };
    for (const enemy of sortedBy(enemies, (each) => gap(stand, each))) {
      if (gap(stand, enemy) >= shortest - 0.05) break;
      const found = contacts.with(plan, stand, enemy, []);
      const length = found?.path?.length ?? Infinity;
      if (length >= shortest) continue;
      lead = found;
      shortest = length;
    }
  }
  return lead;
}

/** Into contact, with an enemy that nobody touches if it can, keeping to those that have moved. */
function engage(
  plan: Plan,
  contacts: Contacts,
  stand: Stand,
  enemies: Stand[],
  front: Stand[],
): boolean {
  const { coherency, reach } = plan.course.pace;
  const linked = (end: Stand): boolean => front.length === 0 || isNearAny(end, front, coherency);
  const inReach = enemies.filter((enemy) => isNearAny(enemy, [stand], reach));
  const untouchedFirst = sortedBy(
    inReach,
    (enemy) => distance(stand, enemy) + (isNearAny(enemy, front, 0) ? 100 : 0),
  );
  return untouchedFirst.some(({ model }) =>
    plan.take(stand, contacts.with(plan, stand, model, front, linked)),
  );
}

/** CORE-43: to within 2" of one that is in contact, or else as near to the fight as it can get. */
function support(plan: Plan, stand: Stand, enemies: Model[], front: Stand[]): void {
  const ahead = leastBy<Footprint>(
    front.length > 0 ? front : enemies,
    (each) => distance(stand, each) - each.radius,
  );
  if (!ahead) return;
  const facing = heading(stand, ahead);
  const behind = toward(stand, ahead, Math.max(0, gap(stand, ahead) - 0.1));
  if (isLinked(stand, front, plan.course.pace.reach + SUPPORT)) {
    const suits = (end: Stand): boolean => isNearAny(end, front, SUPPORT);
    if (plan.take(stand, plan.nearest(stand, behind, 2 * SUPPORT, { facing, suits }))) return;
  }
  plan.advance(stand, behind, { facing });
}

/** Everyone but the `front`, which is in contact already and grows as others join it. */
function pileIn(plan: Plan, front: Stand[], enemies: Model[]): void {
  let waiting = closestFirst(
    plan.stands.filter((stand) => !front.includes(stand)),
    enemies,
  );
  const contacts = new Contacts(plan.course);
  const targets = enemies.map((enemy) => standOf(enemy));
  // One that had no link may have one once its fellows are in.
  for (let round = 0; round < 2; round++) {
    waiting = waiting.filter(
      (stand) => !(engage(plan, contacts, stand, targets, front) && front.push(stand)),
    );
  }
  for (const stand of waiting) support(plan, stand, enemies, front);
}

type Onset = Move & { reached: UnitId[] };

/** CORE-40. */
export function charge(battle: Battle, unit: Unit, target: Unit, pace: Pace): Onset | undefined {
  if (gapBetween(unit.models, target.models) > pace.reach + 0.02) return undefined;
  const plan = (): Onset | undefined => planCharge(battle, unit, target, pace);
  if (battle.units[unit.id] !== unit || battle.units[target.id] !== target) return plan();
  const { reach, coherency, flies, shunsDifficult, straight, keepOff } = pace;
  const question = [
    target,
    'charged',
    unit,
    reach,
    coherency,
    flies,
    shunsDifficult,
    straight,
    keepOff,
  ];
  return reckoned(battle, question, plan);
}

export function mightCharge(battle: Battle, unit: Unit, target: Unit, pace: Pace): boolean {
  if (unit.models.length === 1) return charge(battle, unit, target, pace) !== undefined;
  const course = new Course(battle, unit, pace, combatOf(battle, unit, target));
  return leadOf(new Plan(course, unit.models), target.models) !== undefined;
}

function planCharge(battle: Battle, unit: Unit, target: Unit, pace: Pace): Onset | undefined {
  const combat = combatOf(battle, unit, target);
  const course = new Course(battle, unit, pace, combat);
  let plan = new Plan(course, unit.models);
  const lead = leadOf(plan, target.models);
  if (!lead) return undefined;
  const leadIn = (each: Plan): Stand[] =>
    each.stands.filter((stand) => stand.model === lead.model && each.take(stand, lead));
  const front = leadIn(plan);
  const onset = ({ stands }: Plan): Onset => {
    const reached = combat.filter(
      (id) =>
        id === target.id || modelsOf(battle, [id]).some((enemy) => isLinked(enemy, stands, 0)),
    );
    const { steps, distance, difficult, dangerous } = course.moveTo(stands);
    return { reached, steps, distance, difficult, dangerous };
  };
  if (unit.models.length === 1) return onset(plan);
  pileIn(plan, front, target.models);
  if (drawTo(plan, front)) {
    // The chain matters more than numbers in contact, so the rest follow in their places instead.
    const file = new Plan(course, unit.models);
    const head = leadIn(file);
    for (const stand of closestFirst(file.stands, target.models)) {
      if (head.includes(stand)) continue;
      file.advance(stand, {
        x: stand.x + lead.x - lead.model.x,
        y: stand.y + lead.y - lead.model.y,
      });
    }
    if (!drawTo(file, head)) plan = file;
    else if (isOneChain(unit.models, pace.coherency)) return undefined;
  }
  return onset(plan);
}

/** CORE-42 and CORE-50. */
export function closeIn(battle: Battle, unit: Unit, pace: Pace): Move {
  if (isAllInContact(battle, unit)) return { steps: [], distance: 0, difficult: [], dangerous: [] };
  const enemies = modelsOf(battle, unit.foes);
  const course = new Course(battle, unit, pace, unit.foes);
  const plan = new Plan(course, unit.models);
  const front = plan.stands.filter((stand) => isLinked(stand, enemies, 0));
  const engaged = [...front];
  pileIn(plan, front, enemies);
  if (isOneChain(plan.stands, pace.coherency)) return course.moveTo(plan.stands);
  drawTo(plan, front.length > 0 ? front : closestFirst(plan.stands, enemies).slice(0, 1));
  if (isOneChain(plan.stands, pace.coherency) || !isOneChain(unit.models, pace.coherency)) {
    return course.moveTo(plan.stands);
  }
  return course.moveTo(edgeIn(course, unit.models, enemies, engaged).stands);
}

/** One at a time, each only as far as leaves the chain whole. */
function edgeIn(course: Course, models: Model[], enemies: Model[], engaged: Stand[]): Plan {
  const plan = new Plan(course, models);
  const contacts = new Contacts(course);
  const targets = enemies.map((enemy) => standOf(enemy));
  for (const stand of closestFirst(plan.stands, enemies)) {
    if (engaged.some(({ model }) => model === stand.model)) continue;
    const before = { ...stand };
    if (!engage(plan, contacts, stand, targets, [])) support(plan, stand, enemies, engaged);
    if (!isOneChain(plan.stands, course.pace.coherency)) plan.take(stand, before);
  }
  return plan;
}
