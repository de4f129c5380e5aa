import { attackOf } from '../../../battle/assault/blows.ts';
import { hasTwoWeapons, weaponChoices } from '../../../battle/assault/weapons.ts';
import { type Attack, passes } from '../../../battle/attacks/attack.ts';
import type { Changes } from '../../../battle/attacks/changes.ts';
import { type Damage, rollDamage, rollPenetration } from '../../../battle/attacks/penetration.ts';
import { blowHits, shotHits } from '../../../battle/attacks/to-hit.ts';
import { hitHurts } from '../../../battle/attacks/to-wound.ts';
import type { Facing } from '../../../battle/geometry/footprint.ts';
import { RAPID_FIRE_RANGE } from '../../../battle/shooting/gunners.ts';
import { blastWidth, edgesOf } from '../../../battle/shooting/salvo.ts';
import type { Arm, Kit } from '../../../battle/state/kit.ts';
import { chanceOf, chancesOf } from '../../../kernel/chances.ts';
import type { Dice } from '../../../kernel/dice.ts';
import { memo } from '../../../kernel/memo.ts';
import { isBraced, isHeavy } from '../threats.ts';

/**
 * What one kind of model does to another, in Wounds, or in shares of a vehicle. The odds of each
 * shot and blow are exact: the rules' own rolls are run with every way that the dice can fall.
 */

/** A cover save that no die makes. */
export const OPEN = 7;

const DAMAGE_DONE: Record<Damage, number> = {
  shaken: 0.1,
  stunned: 0.15,
  'weapon-destroyed': 0.3,
  immobilised: 0.3,
  wrecked: 1,
  explodes: 1,
};
/** For a weapon that rolls for its Strength or its shots. */
const ROLLED = { strength: 7, shots: 3 };
const TEMPLATE_RANGE = 7.5;
/** That a blast marker stays over the model that it was aimed at. */
const MARKER_LANDS = 0.55;
const UNCHANGED: Changes = { bs: 0, strength: 0, initiative: 0, attacks: 0, edges: [], why: [] };

/** Far more than any two armies ask. */
const MOST_KEPT = 20_000;
const means = new Map<string, number>();

/** Kept from battle to battle, by all that it `dependsOn`. */
function meanOf(dependsOn: string, roll: (dice: Dice) => number): number {
  let mean = means.get(dependsOn);
  if (mean !== undefined) return mean;
  mean = 0;
  for (const [outcome, chance] of chancesOf(roll)) mean += outcome * chance;
  if (means.size >= MOST_KEPT) means.clear();
  means.set(dependsOn, mean);
  return mean;
}

function keyOf({ melee, strength, ap, edges, poison }: Attack): string {
  return `${melee} ${strength} ${ap} ${edges} ${poison}`;
}

function harmToHull(attack: Attack, armour: number, openTopped: boolean, cover: number): number {
  return meanOf(`hull ${keyOf(attack)} ${armour} ${openTopped} ${cover}`, (dice) => {
    if (cover < OPEN && passes(dice, 'cover', cover)) return 0;
    const impact = rollPenetration(dice, attack, armour);
    return impact === 'none' ? 0 : DAMAGE_DONE[rollDamage(dice, attack, impact, openTopped)];
  });
}

/** CORE-26 and CORE-81 included. */
function harmOfHit(attack: Attack, victim: Kit, cover: number, facing: Facing): number {
  const { armour, t, boostedT, w, save, invulnerable } = victim.profile;
  if (armour)
    return harmToHull(attack, armour[facing], victim.rules.includes('open-topped'), cover);
  const toughness = boostedT ?? t;
  const troops = { toughness, save, invulnerable, cover: cover < OPEN ? cover : undefined };
  const unsaved = meanOf(`${keyOf(attack)} ${toughness} ${save} ${invulnerable} ${cover}`, (dice) =>
    Number(hitHurts(dice, attack, troops)),
  );
  if (attack.strength >= 2 * t) return unsaved * w;
  const searing = (attack.ap ?? OPEN) <= 2 || attack.edges.includes('power-weapon');
  return victim.rules.includes('feel-no-pain') && !searing ? unsaved / 2 : unsaved;
}

/** One weapon in one kind of hands, against one kind of model. */
class Gun {
  readonly range: number;
  private readonly victim: Kit;
  readonly heavy: boolean;
  readonly braced: boolean;
  readonly rapid: boolean;
  /** Of its marker or template, in inches. */
  readonly width: number;
  private readonly attack: Attack;
  private readonly hits: number;
  private readonly harms = new Float64Array(3 * (OPEN + 1)).fill(Number.NaN);

  constructor(arm: Arm, bs: number, victim: Kit) {
    this.victim = victim;
    const { ap, poison, rolled, traits } = arm;
    const strength = arm.strength ?? (rolled?.strength ? ROLLED.strength : 0);
    const attack = { melee: false, strength, ap, edges: edgesOf(arm, true), poison };
    const aimed = (): number =>
      meanOf(`shot ${bs} ${attack.edges}`, (dice) => Number(shotHits(dice, attack, bs)));
    this.attack = attack;
    this.heavy = isHeavy(arm);
    this.braced = isBraced(arm);
    this.rapid = arm.kind === 'rapid-fire';
    const template = traits.includes('template');
    this.range = template ? TEMPLATE_RANGE : (arm.range ?? RAPID_FIRE_RANGE);
    this.width = template ? 4 : (blastWidth(arm) ?? 0);
    const shots = arm.shots ?? (rolled?.shots ? ROLLED.shots : 1);
    this.hits = shots * (template ? 1 : this.width > 0 ? MARKER_LANDS : aimed());
  }

  /** Of firing it once at one model. */
  harm(cover: number, facing: Facing): number {
    const at = 3 * cover + (facing === 'front' ? 0 : facing === 'side' ? 1 : 2);
    if (Number.isNaN(this.harms[at]))
      this.harms[at] = this.hits * harmOfHit(this.attack, this.victim, cover, facing);
    return this.harms[at] as number;
  }
}

interface Blade {
  attacks: number;
  initiative: number;
  /** Of one attack. */
  harm: number;
}

/** CORE-66. */
const GRENADES = [
  { rule: 'melta-bombs', attack: { melee: true, strength: 8, edges: ['crushing'] } },
  { rule: 'krak-grenades', attack: { melee: true, strength: 6, edges: [] } },
] as const;

/** CORE-44 and CORE-80 for one that is `charging`. */
function bladeOf(kit: Kit, victim: Kit, charging: boolean): Blade {
  const { ws, a, i } = kit.profile;
  if (ws === 0) return { attacks: 0, initiative: 0, harm: 0 };
  const arms = kit.weapons.filter(({ kind }) => kind === 'melee' || kind === 'pistol');
  const [arm] = weaponChoices(arms);
  const fury = Number(charging && kit.rules.includes('furious-charge'));
  const bonus = Number(charging && !victim.rules.includes('defensive-grenades'));
  const attacks = a + bonus + Number(hasTwoWeapons(arms, arm)) + (arm?.extraAttacks ?? 0);
  const fist = arm?.traits.some((trait) => trait === 'power-fist' || trait === 'thunder-hammer');
  const theirs = victim.profile.ws || ws;
  const hits = meanOf(`blow ${ws} ${theirs}`, (dice) => Number(blowHits(dice, ws, theirs)));
  const facing = victim.type === 'walker' ? 'front' : 'rear';
  let harm =
    hits * harmOfHit(attackOf(kit, arm, { ...UNCHANGED, strength: fury }), victim, OPEN, facing);
  const grenade = facing === 'rear' && GRENADES.find(({ rule }) => kit.rules.includes(rule));
  if (grenade && victim.profile.armour)
    harm = Math.max(harm, (hits * harmOfHit(grenade.attack, victim, OPEN, facing)) / attacks);
  return { attacks, initiative: fist && kit.type !== 'walker' ? 1 : i + fury, harm };
}

function isSteady({ type, rules }: Kit): boolean {
  return (type !== 'infantry' && type !== 'jump-infantry') || rules.includes('relentless');
}

export interface Pairing {
  kit: Kit;
  steady: boolean;
  guns: Gun[];
  blade: Blade;
  charge: Blade;
}

const pairingsOf = memo((_: Kit) => new Map<Kit, Pairing>());

export function pairingOf(kit: Kit, victim: Kit): Pairing {
  const known = pairingsOf(kit);
  let pairing = known.get(victim);
  if (!pairing) {
    const { bs } = kit.profile;
    const arms = bs > 0 ? kit.weapons.filter(({ kind }) => kind !== 'melee') : [];
    pairing = {
      kit,
      steady: isSteady(kit),
      guns: arms.map((arm) => new Gun(arm, bs, victim)),
      blade: bladeOf(kit, victim, false),
      charge: bladeOf(kit, victim, true),
    };
    known.set(victim, pairing);
  }
  return pairing;
}

const FAILS = Array.from({ length: 13 }, (_, ld) =>
  chanceOf((dice) => dice.roll('morale', 6) + dice.roll('morale', 6) > Math.max(2, ld)),
);

/** CORE-52. */
export function chanceOfBreaking(ld: number): number {
  return FAILS[Math.max(0, Math.round(ld))] ?? 0;
}
