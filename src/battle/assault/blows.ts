import { chanceOf } from '../../kernel/chances.ts';
import type { Attack } from '../attacks/attack.ts';
import { changesTo } from '../attacks/changes.ts';
import { rollPenetration } from '../attacks/penetration.ts';
import { modifiedToHit, neededToStrike } from '../attacks/to-hit.ts';
import type { Field } from '../field.ts';
import type { Facing } from '../geometry/footprint.ts';
import { kitOf } from '../state/battle.ts';
import type { Modifier } from '../state/events.ts';
import type { Arm } from '../state/kit.ts';
import { isMarked, type Model, type Unit } from '../state/unit.ts';
import type { Clash } from '../terms.ts';
import { commonestOf, modelHas, speedOf, typeOf } from '../units.ts';
import { armsOf, isHalted } from '../vehicles/condition.ts';
import { armourOf } from '../vehicles/hull-hits.ts';

/** One model's attacks in a round. */
export interface Blows {
  name: string;
  attack: Attack;
  attacks: number;
  initiative: number;
  masterCrafted: boolean;
  grenade?: boolean;
  why: Modifier[];
}

const SPECIAL = [
  'thunder-hammer',
  'power-fist',
  'lightning-claw',
  'power-weapon',
  'rending',
  'poisoned',
] as const;
const PAIRED: readonly string[] = SPECIAL.slice(0, 3);

/** The best of its special kinds, if it has one. */
function specialOf({ kind, traits }: Arm): (typeof SPECIAL)[number] | undefined {
  return kind === 'melee' ? SPECIAL.find((trait) => traits.includes(trait)) : undefined;
}

/** CORE-44 and CORE-46. */
function hasTwoWeapons(arms: readonly Arm[], used: Arm | undefined): boolean {
  const oneHanded = arms.filter(({ traits }) => !traits.includes('two-handed'));
  if (oneHanded.length < 2 || used?.traits.includes('two-handed')) return false;
  const specials = oneHanded.flatMap((arm) => specialOf(arm) ?? []);
  if (new Set(specials).size > 1) return false;
  return specials.length !== 1 || !PAIRED.includes(specials[0] ?? '');
}

/** Ruling: a model fights with its most damaging special weapon. */
function bestOf(arms: readonly Arm[]): Arm | undefined {
  const rank = (arm: Arm): number => {
    const special = specialOf(arm);
    return (special ? SPECIAL.indexOf(special) : SPECIAL.length) - (arm.strengthBonus ?? 0) / 10;
  };
  return arms
    .filter(({ kind }) => kind === 'melee')
    .sort((one, other) => rank(one) - rank(other))[0];
}

function edgesOf(arm: Arm | undefined): Attack['edges'][number][] {
  return SPECIAL.flatMap((trait) =>
    arm?.traits.includes(trait) ? [trait === 'thunder-hammer' ? 'power-fist' : trait] : [],
  );
}

/** CORE-16, CORE-44, CORE-46 and CORE-67. */
function weaponBlows(field: Field, clash: Clash): Blows {
  const { unit, model } = clash;
  const { type, profile } = kitOf(field.battle, model);
  const arms = armsOf(field.battle, unit, model).filter(
    ({ kind }) => kind === 'melee' || kind === 'pistol',
  );
  const arm = bestOf(arms);
  const changes = changesTo(field, { ...clash, melee: true });
  const edges = [...edgesOf(arm), ...changes.edges];
  const unwieldy = edges.includes('power-fist') && type !== 'walker';
  // A weapon with a Strength of its own has been doubled already.
  if (arm?.strength !== undefined && edges.includes('power-fist'))
    edges[edges.indexOf('power-fist')] = 'power-weapon';
  else if (type === 'walker' && arm)
    edges.push(arm.strength === undefined ? 'power-fist' : 'power-weapon');
  if (type === 'monstrous-creature') edges.push('no-armour-save', 'crushing');
  const twoWeapons = type === 'walker' ? arms.length > 1 : hasTwoWeapons(arms, arm);
  const attacks = profile.a + changes.attacks + Number(twoWeapons) + (arm?.extraAttacks ?? 0);
  const strength = (arm?.strength ?? profile.s + (arm?.strengthBonus ?? 0)) + changes.strength;
  // Furious Charge and the like are added after a fist has doubled the Strength.
  const fist = edges.includes('power-fist');
  const total = Math.min(10, fist ? 2 * strength - changes.strength : strength);
  const plain = edges.map((edge) => (edge === 'power-fist' ? 'power-weapon' : edge));
  return {
    name: arm?.name ?? 'close combat attacks',
    attack: { melee: true, strength: total, edges: plain, poison: arm?.poison, by: changes.by },
    attacks: type === 'walker' && isHalted(unit, model) ? Math.max(1, attacks - 1) : attacks,
    initiative:
      changes.strikesAt ??
      (unwieldy ? 1 : Math.max(1, Math.min(10, profile.i + changes.initiative))),
    masterCrafted: arm?.traits.includes('master-crafted') ?? false,
    why: twoWeapons ? [...changes.why, { rule: 'CORE-44', text: 'Two weapons' }] : changes.why,
  };
}

/** CORE-66. */
const GRENADES = [
  { rule: 'melta-bombs', name: 'a melta bomb', strength: 8, edges: ['crushing'] },
  { rule: 'krak-grenades', name: 'a krak grenade', strength: 6, edges: [] },
  { rule: 'assault-grenades', name: 'an assault grenade', strength: 4, edges: [] },
  { rule: 'defensive-grenades', name: 'a defensive grenade', strength: 4, edges: [] },
] as const;

/** Its weapon, and its best grenade if it has one. */
export function hullBlows(field: Field, clash: Clash): Blows[] {
  const { unit, model } = clash;
  const own = weaponBlows(field, clash);
  const grenade = GRENADES.find(({ rule }) => modelHas(field.battle, unit, model, rule));
  if (!grenade) return [own];
  const { name, strength, edges } = grenade;
  const attack = { melee: true, strength, edges, by: own.attack.by };
  return [
    own,
    {
      name,
      attack,
      attacks: 1,
      initiative: own.initiative,
      masterCrafted: false,
      grenade: true,
      why: [],
    },
  ];
}

export function chanceToPenetrate(attack: Attack, armour: number): number {
  return chanceOf((dice) => rollPenetration(dice, attack, armour) !== 'none');
}

/** Blows, with what they need. 1 is a hit without a roll. */
export interface Strike extends Blows {
  needed: number | undefined;
  facing?: Facing;
}

/** CORE-65 and CORE-74. */
function neededOnHull(target: Unit): number {
  const speed = speedOf(target);
  if (speed === 'stationary' || isMarked(target, 'immobilised')) return 1;
  return speed === 'combat' ? 4 : 6;
}

/** How a model attacks some `defenders`. Against armour it uses whatever is likeliest to get through. */
export function strikeOf(field: Field, clash: Clash, defenders: Model[]): Strike {
  const { battle } = field;
  const { model, target } = clash;
  const byWs = neededToStrike(
    kitOf(battle, model).profile.ws,
    commonestOf(battle, defenders, 'ws'),
  );
  const [hull] = defenders;
  if (!hull || !kitOf(battle, hull).profile.armour) {
    const blows = weaponBlows(field, clash);
    return { ...blows, needed: modifiedToHit(blows.attack, byWs) };
  }
  const walker = typeOf(battle, target) === 'walker';
  const facing = walker ? 'front' : 'rear';
  const armour = armourOf(battle, hull, { facing });
  const strikes = hullBlows(field, clash).map((blows): Strike => {
    const needed = !walker ? neededOnHull(target) : blows.grenade && !isHalted(target) ? 6 : byWs;
    return { ...blows, facing, needed: needed === 1 ? 1 : modifiedToHit(blows.attack, needed) };
  });
  const worth = ({ attacks, needed = 7, attack }: Strike): number =>
    attacks * (7 - needed) * chanceToPenetrate(attack, armour);
  return strikes.reduce((best, strike) => (worth(strike) > worth(best) ? strike : best));
}
