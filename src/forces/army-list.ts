import { z } from 'zod';
import { key, line, paragraph } from '../kernel/input.ts';
import { SPECIAL_RULE_IDS, UNIT_TYPES, WEAPON_KINDS, WEAPON_TRAITS } from './vocabulary.ts';

export const MAX_BOOK_FAULTS = 100;
export const MAX_SPECIALISTS = 20;

const name = line(200);
const points = z.number().min(-100_000).max(100_000);
const characteristic = z.int().min(0).max(10);
const save = z.int().min(2).max(6);
const armour = z.int().min(1).max(20);

/** CORE-1. A characteristic is left out when the model has none, or the source does not say. */
export const profileSchema = z.object({
  ws: characteristic.optional(),
  bs: characteristic.optional(),
  s: characteristic.optional(),
  t: characteristic.optional(),
  /** The 5 of `4(5)`. Instant Death goes by `t` (CORE-26). */
  boostedT: characteristic.optional(),
  w: characteristic.optional(),
  i: characteristic.optional(),
  a: characteristic.optional(),
  ld: characteristic.optional(),
  save: save.optional(),
  invulnerable: save.optional(),
  armour: z.object({ front: armour, side: armour, rear: armour }).optional(),
});

/** Such as `D3`, `2D6` or `D6+1`. */
const roll = z.string().regex(/^\d?D[36](\+\d)?$/, 'must be a roll such as D3 or 2D6');

/** A weapon with two ways of firing is two weapons. */
export const weaponSchema = z.object({
  name,
  /** How many of the group's models carry it; all of them if left out. */
  count: z.int().min(1).max(1000).optional(),
  /** Left out when the weapon's line could not be read. */
  kind: z.enum(WEAPON_KINDS).optional(),
  range: z.number().min(0).max(1000).optional(),
  minimumRange: z.number().min(0).max(1000).optional(),
  /** Left out when it is the bearer's own, or not a number. */
  strength: z.int().min(1).max(10).optional(),
  /** Added to the bearer's Strength, and to their Attacks, in close combat. */
  strengthBonus: z.int().min(1).max(9).optional(),
  extraAttacks: z.int().min(1).max(9).optional(),
  ap: z.int().min(1).max(6).optional(),
  shots: z.int().min(1).max(100).optional(),
  /** In place of the figure, where it is rolled each time that the weapon fires. */
  rolled: z
    .object({ strength: roll.optional(), ap: roll.optional(), shots: roll.optional() })
    .optional(),
  /** In inches, for a large blast that is wider than usual. */
  blastWidth: z.int().min(6).max(30).optional(),
  traits: z.array(z.enum(WEAPON_TRAITS)).max(20).default([]),
  /** The 2 of `Poisoned (2+)`; 4 if left out (CORE-38). */
  poison: save.optional(),
  /** Whatever its line says that is not automated, as written. */
  unread: z.array(paragraph(4000)).max(20).default([]),
});

/** A special rule, piece of wargear or psychic power. Without `rule` it is not automated. */
export const abilitySchema = z.object({
  name,
  rule: z.enum(SPECIAL_RULE_IDS).optional(),
  text: paragraph(8000).optional(),
});

/** Models of one unit that share a name and a profile. */
export const modelGroupSchema = z.object({
  name,
  count: z.int().min(1).max(1000),
  /** Whether this model is its unit's leader. */
  leader: z.boolean().optional(),
  type: z.enum(UNIT_TYPES).optional(),
  /** The base's diameter in millimetres, where somebody has stated it. */
  base: z.int().min(10).max(300).optional(),
  profile: profileSchema.optional(),
  weapons: z.array(weaponSchema).max(100).default([]),
  wargear: z.array(abilitySchema).max(100).default([]),
  rules: z.array(abilitySchema).max(100).default([]),
});

export const unitSchema = z.object({
  /** Unique within its list. */
  id: key,
  /** As the army book spells it. */
  name,
  /** The player's own name for it. */
  ownName: name.optional(),
  /** As the source spells it; `chartSlot` reads it. */
  slot: name.optional(),
  /** Without the units that are part of it. */
  points,
  /** Empty when the source does not settle how many there are. */
  models: z.array(modelGroupSchema).max(200).default([]),
  /** Puts no models of its own on the table: a platoon that is all squads, or a tank's commander. */
  modelless: z.boolean().optional(),
  /** A transport, a retinue or a platoon's squad is bought inside another unit, and takes no slot. */
  partOf: z.object({ unit: key, as: z.enum(['transport', 'retinue', 'squad']) }).optional(),
  /** Bought in an allied detachment (CORE-116), of this army. */
  alliedFrom: name.optional(),
  /** Left out when the source does not say. */
  specialCharacter: z.boolean().optional(),
  /** Rules of all its models. */
  rules: z.array(abilitySchema).max(100).default([]),
  notes: paragraph(4000).optional(),
});

/** One model: its unit's id, and its group's place in that unit's `models`. */
const modelRefSchema = z.object({ unit: key, group: z.int().min(0) });

export const armyListSchema = z.object({
  name,
  /** The army book or faction. */
  army: name.optional(),
  /** Set when the list is from an edition without the old stat line, so has no profiles. */
  laterEdition: z.boolean().optional(),
  pointsLimit: z.int().min(1).max(100_000).optional(),
  units: z.array(unitSchema).max(500),
  /** The model that leads the whole force, for rule sets that name one. */
  leader: modelRefSchema.optional(),
  /** Single models with one universal special rule each, for rule sets that allow them. */
  specialists: z
    .array(modelRefSchema.extend({ rule: z.enum(SPECIAL_RULE_IDS) }))
    .max(MAX_SPECIALISTS)
    .default([]),
  /** The army book's own limits that it broke when it was built from a catalogue (CLUB-10). */
  bookFaults: z
    .array(
      z.object({
        unit: key.optional(),
        message: paragraph(1000),
        question: paragraph(1000).optional(),
      }),
    )
    .max(MAX_BOOK_FAULTS)
    .optional(),
  /** The player's yes or no to questions that the source cannot settle, by the question's key. */
  answers: z.record(line(400), z.boolean()).default({}),
});

export type Profile = z.infer<typeof profileSchema>;
export type Weapon = z.infer<typeof weaponSchema>;
export type Ability = z.infer<typeof abilitySchema>;
export type ModelGroup = z.infer<typeof modelGroupSchema>;
export type Unit = z.infer<typeof unitSchema>;
export type ModelRef = z.infer<typeof modelRefSchema>;
export type ArmyList = z.infer<typeof armyListSchema>;
