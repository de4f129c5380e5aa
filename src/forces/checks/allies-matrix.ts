import { type Army, MARINES } from './armies.ts';

export type Alliance = 'battle-brothers' | 'convenience' | 'desperate';

/** Each pair appears once, under either army. A pair that does not appear cannot ally. */
export type AlliesMatrix = Partial<Record<Army, Partial<Record<Alliance, readonly Army[]>>>>;

const marinesBut = (...others: Army[]): Army[] => MARINES.filter((army) => !others.includes(army));

/** CORE-117. It is unconfirmed, so whatever uses it takes the organiser's matrix in its place. */
export const ALLIES_MATRIX: AlliesMatrix = {
  'Space Marines': { 'battle-brothers': marinesBut('Space Marines') },
  'Black Templars': { 'battle-brothers': ['Blood Angels', 'Dark Angels', 'Space Wolves'] },
  'Blood Angels': { 'battle-brothers': ['Dark Angels', 'Space Wolves'] },
  'Dark Angels': { convenience: ['Space Wolves'] },
  'Imperial Guard': {
    'battle-brothers': [...marinesBut('Black Templars'), 'Sisters of Battle'],
    convenience: [
      'Black Templars',
      'Grey Knights',
      'Eldar',
      'Tau',
      'Orks',
      'Necrons',
      'Chaos Space Marines',
      'Chaos Daemons',
    ],
    desperate: ['Dark Eldar'],
  },
  Tau: {
    'battle-brothers': ['Space Marines', 'Eldar'],
    convenience: [
      ...marinesBut('Space Marines'),
      'Grey Knights',
      'Orks',
      'Necrons',
      'Chaos Space Marines',
    ],
    desperate: ['Sisters of Battle', 'Dark Eldar', 'Chaos Daemons'],
  },
  Eldar: {
    'battle-brothers': ['Dark Eldar'],
    convenience: [...MARINES, 'Grey Knights', 'Orks'],
    desperate: ['Sisters of Battle'],
  },
  'Grey Knights': {
    convenience: [...MARINES, 'Sisters of Battle', 'Necrons'],
    desperate: ['Orks', 'Dark Eldar'],
  },
  'Sisters of Battle': {
    convenience: marinesBut('Black Templars'),
    desperate: ['Black Templars', 'Necrons', 'Dark Eldar'],
  },
  'Chaos Space Marines': {
    'battle-brothers': ['Chaos Daemons'],
    convenience: ['Orks', 'Necrons'],
    desperate: ['Dark Eldar'],
  },
  Necrons: {
    convenience: ['Black Templars', 'Orks'],
    desperate: ['Space Marines', 'Blood Angels', 'Dark Angels'],
  },
  Orks: { desperate: [...MARINES, 'Dark Eldar', 'Chaos Daemons'] },
  'Dark Eldar': { desperate: [...MARINES, 'Chaos Daemons'] },
};

export const ALLIANCES: readonly Alliance[] = ['battle-brothers', 'convenience', 'desperate'];

export const ALLIANCE_NAMES: Record<Alliance, string> = {
  'battle-brothers': 'Battle Brothers',
  convenience: 'Allies of Convenience',
  desperate: 'Desperate Allies',
};

/** How two armies get on, or nothing if they cannot ally. */
export function allianceOf(one: Army, other: Army, matrix = ALLIES_MATRIX): Alliance | undefined {
  return ALLIANCES.find(
    (level) => matrix[one]?.[level]?.includes(other) || matrix[other]?.[level]?.includes(one),
  );
}
