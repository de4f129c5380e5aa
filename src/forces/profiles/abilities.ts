import type { Ability } from '../army-list.ts';
import { SPECIAL_RULE_IDS, SPECIAL_RULES, type SpecialRuleId } from '../vocabulary.ts';
import { defined, fitted, letters, lookUp, oneLine } from './words.ts';

const OTHER_NAMES: Partial<Record<SpecialRuleId, string[]>> = {
  fleet: ['Fleet of Foot', 'Fleet of Claw'],
  infiltrate: ['Infiltrators'],
  scouts: ['Scout'],
  'night-vision': ['Acute Senses'],
  swarms: ['Swarm'],
  'turbo-boosters': ['Turbo-boost'],
  'assault-grenades': ['Frag grenades', 'Plasma grenades', 'Stikkbombs'],
  'defensive-grenades': ['Photon grenades', 'Blight grenades'],
  'know-no-fear': ['ATSKNF'],
  synapse: ['Synapse Creature'],
  necron: ["We'll Be Back"],
  'company-orders': ['Senior Officer'],
  'platoon-orders': ['Junior Officer'],
  'penal-legion': ['Desperadoes'],
};

const RULES_BY_NAME = new Map(
  SPECIAL_RULE_IDS.flatMap((id) =>
    [id, SPECIAL_RULES[id].name, ...(OTHER_NAMES[id] ?? [])].map(
      (name): [string, SpecialRuleId] => [letters(name), id],
    ),
  ),
);

const NAMED_FOES = /^preferred enemy\s*[(:–-]\s*([^)]+)/i;

/** Those of "Preferred Enemy (Orks and Tyranids)", or of a text that begins in that way. */
export function foesNamed({ name, rule, text = '' }: Ability): string[] {
  const named = rule === 'preferred-enemy' && (NAMED_FOES.exec(name) ?? NAMED_FOES.exec(text));
  const foes = named ? (named[1]?.split(/[.!\n]/)[0] ?? '') : '';
  return foes.split(/,|&|\band\b/).flatMap((foe) => foe.trim() || []);
}

/** A rule with a rider, such as "Feel No Pain (6+)", is not the base game's rule. */
export function ruleNamed(name: string): SpecialRuleId | undefined {
  if (/^psyker\s*\(/i.test(name)) return 'psyker';
  if (NAMED_FOES.test(name)) return 'preferred-enemy';
  if (/\d/.test(name)) return undefined;
  return lookUp(name, RULES_BY_NAME);
}

/** A special rule or piece of wargear, tied to the base game's rule of that name if there is one. */
export function abilityNamed(name: string, text?: string): Ability {
  return defined({
    name: oneLine(name),
    rule: ruleNamed(name),
    text: fitted(text ?? '', 8000) || undefined,
  });
}
