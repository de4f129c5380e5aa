import { chanceOf, chancesOf, successes } from '../../kernel/chances.ts';
import { type Attack, passes, type Saves } from '../attacks/attack.ts';
import { destroys, type Impact, rollDamage, rollPenetration } from '../attacks/penetration.ts';
import { blowHits, shotHits } from '../attacks/to-hit.ts';
import { hitHurts } from '../attacks/to-wound.ts';
import { passesLeadership, passesMorale } from '../leadership.ts';

export interface Volley extends Omit<Attack, 'melee'> {
  shots: number;
  bs: number;
}

export interface Onslaught extends Omit<Attack, 'melee' | 'ap'> {
  attacks: number;
  ws: number;
}

export interface Troops extends Saves {
  toughness: number;
}

export interface Hull extends Pick<Saves, 'cover'> {
  armour: number;
  openTopped?: boolean;
}

/** Of unsaved wounds. */
export interface WoundOdds {
  mean: number;
  distribution: number[];
}

/** The chance of at least one glancing hit, one penetrating hit, and one Wrecked or Explodes result. */
export interface HullOdds {
  glance: number;
  penetrate: number;
  destroy: number;
}

function woundOdds(tries: number, chance: number): WoundOdds {
  return { mean: tries * chance, distribution: successes(tries, chance) };
}

export function shootingOdds(volley: Volley, target: Troops): WoundOdds {
  const attack = { ...volley, melee: false };
  const hit = chanceOf((dice) => shotHits(dice, attack, volley.bs));
  return woundOdds(volley.shots, hit * chanceOf((dice) => hitHurts(dice, attack, target)));
}

export function fightingOdds(onslaught: Onslaught, target: Troops & { ws: number }): WoundOdds {
  const attack = { ...onslaught, melee: true };
  const hit = chanceOf((dice) => blowHits(dice, onslaught.ws, target.ws));
  return woundOdds(onslaught.attacks, hit * chanceOf((dice) => hitHurts(dice, attack, target)));
}

/** A hit that cover saves (CORE-63) does not count. */
export function hullOdds(volley: Volley, { armour, cover, openTopped }: Hull): HullOdds {
  const attack = { ...volley, melee: false };
  const landed = chanceOf(
    (dice) => shotHits(dice, attack, volley.bs) && !passes(dice, 'cover', cover),
  );
  const impacts = chancesOf((dice) => rollPenetration(dice, attack, armour));
  const each = (impact: Impact): number => landed * (impacts.get(impact) ?? 0);
  const fatal = (impact: Impact): number =>
    each(impact) * chanceOf((dice) => destroys(rollDamage(dice, attack, impact, openTopped)));
  const atLeastOnce = (chance: number): number => 1 - (1 - chance) ** volley.shots;
  return {
    glance: atLeastOnce(each('glancing')),
    penetrate: atLeastOnce(each('penetrating')),
    destroy: atLeastOnce(fatal('glancing') + fatal('penetrating')),
  };
}

export function leadershipOdds(ld: number, morale = false): { pass: number } {
  // Adding up thirty-six thirty-sixths can come to a hair over 1.
  return {
    pass: Math.min(
      1,
      chanceOf((dice) => (morale ? passesMorale : passesLeadership)(dice, ld)),
    ),
  };
}
