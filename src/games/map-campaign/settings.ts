import { z } from 'zod';
import { key, line, paragraph } from '../../kernel/input.ts';
import { alliesMatrixSchema } from '../../season/allies-setting.ts';
import { experienceSettingsSchema } from '../../season/experience-settings.ts';
import { sizesSchema } from '../../season/sizes/sizes.ts';

const vp = z.int().min(0).max(100);
const points = z.int().min(1).max(100_000);

const terrainSchema = z.strictObject({
  id: key,
  name: line(40),
  /** How to set up the table, and any rules that come with it. */
  table: paragraph(1000),
  colour: z.string().regex(/^#[0-9a-f]{6}$/i, 'must be a colour such as #7a9a5b'),
});

const specialSchema = z.strictObject({
  id: key,
  name: line(40),
  /** Who guards it (MAP-25). Left out, it has no guard. */
  guard: line(100).optional(),
  /** Earned by beating the guard, and kept for good. */
  bountyVp: vp.default(0),
  /** What it scores while held, in place of a sector's usual VP. */
  heldVp: vp,
  /** The terrains that it is found in (MAP-26). Rolled anywhere else, it overgrows its sector. */
  habitats: z.array(key).max(50).optional(),
  /** What its defender has on the table. */
  defences: paragraph(1000).optional(),
  /** What the table builds for that. Left out, the players see to it. */
  works: z.enum(['firebase', 'gun-bunker']).optional(),
  /** What it gives its controller (MAP-29 to MAP-31). */
  benefit: z.enum(['pin-anywhere', 'bombardment', 'teleporter']).optional(),
});

/** MAP-30. Ruling: all but its armour. */
export const gunBunkerSchema = z.strictObject({
  armour: z.int().min(9).max(14).default(14),
  bs: z.int().min(1).max(10).default(3),
  range: z.int().min(1).max(240).default(48),
  strength: z.int().min(1).max(10).default(9),
  ap: z.int().min(1).max(6).default(2),
  shots: z.int().min(1).max(20).default(1),
});

export type Terrain = z.infer<typeof terrainSchema>;
export type Special = z.infer<typeof specialSchema>;

/** MAP-2. */
export const TERRAINS: Terrain[] = [
  {
    id: 'plains',
    name: 'Plains',
    colour: '#b9c48a',
    table: 'An ordinary mix of hills, small woods and ruins.',
  },
  {
    id: 'desert',
    name: 'Desert',
    colour: '#e3cd96',
    table: 'Sparse: large rocks and hills only, no woods.',
  },
  {
    id: 'forest',
    name: 'Forest',
    colour: '#88ab77',
    table: 'Several small woods, perhaps a hill.',
  },
  {
    id: 'dense-forest',
    name: 'Dense forest',
    colour: '#5f8a62',
    table: 'The whole table is forest, apart from marked clearings.',
  },
  { id: 'barren', name: 'Barren', colour: '#bfa995', table: 'No terrain at all.' },
  {
    id: 'arctic',
    name: 'Arctic',
    colour: '#e4edf0',
    table:
      'Rocks and hills only. All movement on foot is through difficult terrain; vehicles and skimmers are unaffected.',
  },
  { id: 'ruins', name: 'Ruins', colour: '#aaa597', table: 'Ruined buildings and little else.' },
  { id: 'city', name: 'City', colour: '#9498a3', table: 'City-fight rules, with dense buildings.' },
];

/** MAP-24 and MAP-26 to MAP-32, in the order of the die that picks them. */
const SPECIALS: Special[] = [
  {
    id: 'mechanicus-complex',
    name: 'Mechanicus complex',
    bountyVp: 0,
    heldVp: 0,
    benefit: 'teleporter',
  },
  {
    id: 'tyranid-hive',
    name: 'Tyranid hive',
    guard: 'Tyranids',
    bountyVp: 1,
    heldVp: 1,
    habitats: ['forest', 'dense-forest', 'swamp'],
  },
  {
    id: 'firebase',
    name: 'Imperial firebase',
    guard: 'Space Marines, Sisters of Battle or Imperial Guard',
    bountyVp: 0,
    heldVp: 2,
    defences: 'At least two bunkers, or a firebase.',
    works: 'firebase',
  },
  { id: 'chaos-warband', name: 'Chaos warband', guard: 'Chaos', bountyVp: 1, heldVp: 1 },
  { id: 'spaceport', name: 'Spaceport', bountyVp: 0, heldVp: 0, benefit: 'pin-anywhere' },
  {
    id: 'gun-emplacement',
    name: 'Gun emplacement',
    guard: 'Space Marines',
    bountyVp: 0,
    heldVp: 0,
    defences: 'A gun bunker: a building with one heavy gun.',
    works: 'gun-bunker',
    benefit: 'bombardment',
  },
];

const hasUniqueIds = (rows: { id: string }[]): boolean =>
  new Set(rows.map((row) => row.id)).size === rows.length;

/** Every default is the rulebook's. */
export const settingsSchema = z
  .strictObject({
    /** MAP-23. */
    turns: z.int().min(1).max(100).default(10),
    /** MAP-5. */
    placement: z.enum(['sealed', 'open']).default('sealed'),
    /** MAP-14. At 0 nobody may fortify. */
    fortificationLevels: z.int().min(0).max(10).default(3),
    /** MAP-16. The minimum is also the size when players agree none. */
    minPoints: points.default(1500),
    maxPoints: points.default(3000),
    /** CLUB-28. They replace the sizes above, and a guard's. */
    sizes: sizesSchema.optional(),
    /** MAP-17. */
    victoryMargin: points.default(200),
    /** MAP-25. */
    guardPoints: points.default(1750),
    /** MAP-21. */
    sectorVp: vp.default(1),
    /** MAP-22. */
    hiveVp: vp.default(2),
    /** CORE-120: the roll with which a preliminary bombardment hits. */
    bombardmentHitsOn: z.int().min(2).max(6).default(6),
    /** CORE-120: the wounds that a unit takes from each hit. */
    bombardmentWounds: z.enum(['D6', 'D3']).default('D6'),
    gunBunker: gunBunkerSchema.prefault({}),
    /** How far army lists are checked, if they are used at all. */
    lists: z.enum(['none', 'points', 'full']).default('points'),
    /** CORE-117, where lists are checked in full. */
    alliesMatrix: alliesMatrixSchema,
    experience: experienceSettingsSchema.prefault({}),
    terrains: z
      .array(terrainSchema)
      .min(1)
      .max(50)
      .refine(hasUniqueIds, 'has an id twice')
      .default(TERRAINS),
    /** One die, with a face for each row, picks an unknown special's kind. */
    specials: z
      .array(specialSchema)
      .min(1)
      .max(20)
      .refine(hasUniqueIds, 'has an id twice')
      .default(SPECIALS),
  })
  .refine((settings) => settings.minPoints <= settings.maxPoints, {
    path: ['maxPoints'],
    message: 'cannot be below the smallest battle size',
  });

export type Settings = z.infer<typeof settingsSchema>;

export function defaultSettings(): Settings {
  return structuredClone(settingsSchema.parse({}));
}
