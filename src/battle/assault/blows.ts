import { chanceOf } from '../../kernel/chances.ts';
import type { Attack } from '../attacks/attack.ts';
import { type Changes, changesTo } from '../attacks/changes.ts';
import { rollPenetration } from '../attacks/penetration.ts';
import type { Field } from '../field.ts';
import { kitOf } from '../state/battle.ts';
import type { Modifier } from '../state/events.ts';
import type { Arm, Kit } from '../state/kit.ts';
import type { Clash } from '../terms.ts';
import { modelHas } from '../units.ts';
import { isHalted } from '../vehicles/condition.ts';
import { edgesOf, hasTwoWeapons, meleeArmsOf, weaponChoices } from './weapons.ts';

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

const TWO_WEAPONS: Modifier = { rule: 'CORE-44', text: 'Two weapons' };
const CRIPPLED: Modifier = { rule: 'CORE-67', text: 'Stunned or immobilised' };

function initiativeOf({ profile }: Kit, changes: Changes): number {
  return changes.strikesAt ?? Math.max(1, Math.min(10, profile.i + changes.initiative));
}

/** CORE-16 and CORE-46. Ruling: bonuses are added after a fist has doubled the Strength. */
export function attackOf({ type, profile }: Kit, arm: Arm | undefined, changes: Changes): Attack {
  const given = arm ? [...edgesOf(arm), ...changes.edges] : changes.edges;
  const fist = given.includes('power-fist') || (type === 'walker' && arm !== undefined);
  const edges: Attack['edges'][number][] = given.filter((edge) => edge !== 'power-fist');
  if (fist) edges.push('power-weapon');
  if (type === 'monstrous-creature') edges.push('no-armour-save', 'crushing');
  // A weapon with a Strength of its own has been doubled already.
  const might = arm?.strength ?? (profile.s + (arm?.strengthBonus ?? 0)) * (fist ? 2 : 1);
  const strength = Math.min(10, might + changes.strength);
  return { melee: true, strength, edges, poison: arm?.poison, by: changes.by };
}

/** CORE-44, CORE-46 and CORE-67: one for each weapon that it could use, the most damaging first. */
export function weaponBlows(field: Field, clash: Clash): Blows[] {
  const { unit, model } = clash;
  const kit = kitOf(field.battle, model);
  const walker = kit.type === 'walker';
  const crippled = walker && isHalted(unit, model);
  const changes = changesTo(field, clash);
  const arms = meleeArmsOf(field.battle, unit, model);
  const blowsWith = (arm: Arm | undefined): Blows => {
    const paired = walker ? arms.length > 1 : hasTwoWeapons(arms, arm);
    const attacks = kit.profile.a + changes.attacks + Number(paired) + (arm?.extraAttacks ?? 0);
    const unwieldy =
      !walker && (changes.edges.includes('power-fist') || edgesOf(arm).includes('power-fist'));
    const why = changes.why.slice();
    if (paired) why.push(TWO_WEAPONS);
    if (crippled) why.push(CRIPPLED);
    return {
      name: arm?.name ?? 'close combat attacks',
      attack: attackOf(kit, arm, changes),
      attacks: crippled ? Math.max(1, attacks - 1) : attacks,
      initiative: unwieldy ? (changes.strikesAt ?? 1) : initiativeOf(kit, changes),
      masterCrafted: arm?.traits.includes('master-crafted') ?? false,
      why,
    };
  };
  const choices = weaponChoices(arms);
  return choices.length > 0 ? choices.map(blowsWith) : [blowsWith(undefined)];
}

/** CORE-66, the best first. */
const GRENADES = [
  { rule: 'melta-bombs', name: 'a melta bomb', strength: 8, edges: ['crushing'] },
  { rule: 'krak-grenades', name: 'a krak grenade', strength: 6, edges: [] },
  { rule: 'assault-grenades', name: 'an assault grenade', strength: 4, edges: [] },
  { rule: 'defensive-grenades', name: 'a defensive grenade', strength: 4, edges: [] },
] as const;

/** What helps a model to hit helps its grenade too. What sharpens its blade does not. */
const AIMING: Attack['edges'] = ['hit-again', 'ones-succeed', 'sixes-succeed', 'sixes-hit'];

function grenadeBlows(field: Field, clash: Clash): Blows[] {
  const { unit, model } = clash;
  const carried = GRENADES.filter(({ rule }) => modelHas(field.battle, unit, model, rule));
  if (carried.length === 0) return [];
  const changes = changesTo(field, clash);
  const aiming = changes.edges.filter((edge) => AIMING.includes(edge));
  return carried.map(({ name, strength, edges }) => ({
    name,
    attack: { melee: true, strength, edges: [...edges, ...aiming], by: changes.by },
    attacks: 1,
    initiative: initiativeOf(kitOf(field.battle, model), changes),
    masterCrafted: false,
    grenade: true,
    why: [],
  }));
}

/** All that it could use on a vehicle: its weapons, and its grenades. */
export function hullBlows(field: Field, clash: Clash): Blows[] {
  return [...weaponBlows(field, clash), ...grenadeBlows(field, clash)];
}

export function chanceToPenetrate(attack: Attack, armour: number): number {
  return chanceOf((dice) => rollPenetration(dice, attack, armour) !== 'none');
}
