/** The base game's words for models and weapons. Ids are stored format. */

export const UNIT_TYPES = [
  'infantry',
  'jump-infantry',
  'jet-pack',
  'beast',
  'cavalry',
  'bike',
  'jetbike',
  'monstrous-creature',
  'artillery',
  'vehicle',
  'walker',
  'building',
] as const;
export type UnitType = (typeof UNIT_TYPES)[number];

export const WEAPON_KINDS = [
  'rapid-fire',
  'assault',
  'heavy',
  'pistol',
  'ordnance',
  'melee',
] as const;
export type WeaponKind = (typeof WEAPON_KINDS)[number];

export const WEAPON_TRAITS = [
  'template',
  'blast',
  'large-blast',
  'barrage',
  'twin-linked',
  'master-crafted',
  'melta',
  'lance',
  'rending',
  'sniper',
  'gets-hot',
  'pinning',
  'poisoned',
  'power-weapon',
  'power-fist',
  'thunder-hammer',
  'lightning-claw',
  'two-handed',
  'silent',
  'psychic',
  'interceptor',
] as const;
export type WeaponTrait = (typeof WEAPON_TRAITS)[number];

/** CORE-80 to CORE-90. */
export const UNIVERSAL_RULES = {
  'counter-attack': { name: 'Counter-attack', rule: 'CORE-80' },
  'furious-charge': { name: 'Furious Charge', rule: 'CORE-80' },
  'preferred-enemy': { name: 'Preferred Enemy', rule: 'CORE-80' },
  'eternal-warrior': { name: 'Eternal Warrior', rule: 'CORE-81' },
  'feel-no-pain': { name: 'Feel No Pain', rule: 'CORE-81' },
  fearless: { name: 'Fearless', rule: 'CORE-82' },
  stubborn: { name: 'Stubborn', rule: 'CORE-82' },
  fleet: { name: 'Fleet', rule: 'CORE-83' },
  'move-through-cover': { name: 'Move Through Cover', rule: 'CORE-83' },
  'skilled-rider': { name: 'Skilled Rider', rule: 'CORE-83' },
  'hit-and-run': { name: 'Hit & Run', rule: 'CORE-84' },
  infiltrate: { name: 'Infiltrate', rule: 'CORE-85' },
  scouts: { name: 'Scouts', rule: 'CORE-85' },
  'night-vision': { name: 'Night Vision / Acute Senses', rule: 'CORE-86' },
  stealth: { name: 'Stealth', rule: 'CORE-86' },
  'tank-hunters': { name: 'Tank Hunters', rule: 'CORE-86' },
  rage: { name: 'Rage', rule: 'CORE-87' },
  relentless: { name: 'Relentless', rule: 'CORE-88' },
  'slow-and-purposeful': { name: 'Slow and Purposeful', rule: 'CORE-88' },
  swarms: { name: 'Swarms', rule: 'CORE-89' },
  'vulnerable-to-blasts': { name: 'Vulnerable to Blasts/Templates', rule: 'CORE-89' },
  'turbo-boosters': { name: 'Turbo-boosters', rule: 'CORE-90' },
} as const;

/** Every special rule and piece of wargear that the base game defines. */
export const SPECIAL_RULES = {
  ...UNIVERSAL_RULES,
  'independent-character': { name: 'Independent Character', rule: 'CORE-56' },
  psyker: { name: 'Psyker', rule: 'CORE-58' },
  'deep-strike': { name: 'Deep Strike', rule: 'CORE-78' },
  'assault-grenades': { name: 'Assault grenades', rule: 'CORE-41' },
  'defensive-grenades': { name: 'Defensive grenades', rule: 'CORE-44' },
  'krak-grenades': { name: 'Krak grenades', rule: 'CORE-66' },
  'melta-bombs': { name: 'Melta bombs', rule: 'CORE-66' },
  fast: { name: 'Fast', rule: 'CORE-59' },
  'smoke-launchers': { name: 'Smoke launchers', rule: 'CORE-63' },
  skimmer: { name: 'Skimmer', rule: 'CORE-68' },
  transport: { name: 'Transport', rule: 'CORE-69' },
  'open-topped': { name: 'Open-topped', rule: 'CORE-71' },
  tank: { name: 'Tank', rule: 'CORE-73' },
  'know-no-fear': { name: 'And They Shall Know No Fear', rule: 'CORE-92' },
  synapse: { name: 'Synapse', rule: 'CORE-93' },
  lurk: { name: 'Instinctive Behaviour: Lurk', rule: 'CORE-93' },
  feed: { name: 'Instinctive Behaviour: Feed', rule: 'CORE-93' },
  necron: { name: 'Necron', rule: 'CORE-94' },
  'resurrection-orb': { name: 'Resurrection orb', rule: 'CORE-94' },
  'mob-rule': { name: 'Mob Rule', rule: 'CORE-95' },
  'acts-of-faith': { name: 'Acts of Faith', rule: 'CORE-96' },
  'company-orders': { name: 'Company orders', rule: 'CORE-97' },
  'platoon-orders': { name: 'Platoon orders', rule: 'CORE-97' },
  'vox-caster': { name: 'Vox-caster', rule: 'CORE-97' },
  'penal-legion': { name: 'Penal Legion', rule: 'CORE-99' },
  possessed: { name: 'Possessed', rule: 'CORE-100' },
} as const;
export type SpecialRuleId = keyof typeof SPECIAL_RULES;
export const SPECIAL_RULE_IDS = Object.keys(SPECIAL_RULES) as [SpecialRuleId, ...SpecialRuleId[]];
