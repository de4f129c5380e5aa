import type { ExtraRule } from '../../../battle/briefing.ts';
import { missionRule, sizeRule } from '../../../season/sizes/sizing.ts';
import type { Ground, Size } from '../map/star-map.ts';
import type { Field, Mission } from './battle.ts';

/** STAR-42. */
export function tableFor(size: Size, largeTable: boolean): string {
  if (size === 'small') return "4' x 4'";
  return size === 'large' && largeTable ? "8' x 8'" : "4' x 6'";
}

/** STAR-43. */
export const TERRAINS: Record<Ground, { name: string; table: string }> = {
  rural: { name: 'Rural', table: 'At least half of the terrain is trees.' },
  city: { name: 'City', table: 'At least half of the terrain is buildings, intact if possible.' },
  ruin: { name: 'Ruin', table: 'At least half of the terrain is ruins.' },
  crystal: { name: 'Crystal fields', table: 'At least half of the terrain is crystal.' },
  water: { name: 'Water', table: 'At least a quarter of the terrain is water.' },
  dead: { name: 'Dead land', table: 'A barren moonscape.' },
};

const MARCH: ExtraRule = {
  rule: 'STAR-31',
  title: 'Marching in',
  text: "The defender sets the terrain and picks the attacker's edge. Roll for first turn as usual. Objectives go as near to facilities as the mission allows.",
};

const MISSIONS: Record<Exclude<Mission, 'staged'>, ExtraRule[]> = {
  'seize-ground': [
    {
      rule: 'STAR-31',
      title: 'Seize Ground',
      text: 'D3+2 objectives, over 12" from the edges and each other. Your score is the objectives that you hold.',
    },
    MARCH,
  ],
  'capture-and-control': [
    {
      rule: 'STAR-31',
      title: 'Capture and Control',
      text: 'Each side has one objective in its own zone, over 24" from any other. Your score is the objectives that you hold.',
    },
    MARCH,
  ],
  annihilation: [
    {
      rule: 'STAR-31',
      title: 'Annihilation',
      text: 'Your score is one kill point for each enemy unit destroyed. Independent characters and transports count separately.',
    },
    MARCH,
  ],
  planetfall: [
    {
      rule: 'STAR-30',
      title: 'Planetfall',
      text: 'The defender lays out the terrain, names three objectives and deploys. The attacker picks a drop-zone edge. Each side has one stratagem point for each objective.',
    },
    {
      rule: 'STAR-30',
      title: 'Firestorm',
      text: 'After deployment: D6 strikes, plus one for each objective. Each is an S9 AP3 ordnance barrage. The attacker goes first, wholly from reserve: on a 3+ in turn 1, a 2+ in turn 2, and at once in turn 3.',
    },
    {
      rule: 'STAR-30',
      title: 'To score',
      text: 'The attacker holds each objective that any attacking model touches. The defender holds the rest.',
    },
  ],
};

/** `defender` is the place of that side, which comes last. */
export function missionOf(field: Field, defender: number): ExtraRule[] {
  const { sizing } = field;
  if (!sizing) return ownMission(field, defender);
  const { mission, skirmish } = sizing;
  if (!mission) return [sizeRule(sizing), ...ownMission(field, defender)];
  const rolled = { ...field, mission: mission.id as Mission, missionDie: mission.die };
  if (!skirmish) return [sizeRule(sizing), ...ownMission(rolled, defender)];
  const text = 'A draw goes to the defender, and so does a battle that is not reported in time.';
  const draws = { parameters: { defender }, title: 'If nobody wins', text };
  return [sizeRule(sizing), missionRule(mission), { rule: 'STAR-32', ...draws }];
}

function ownMission({ mission, missionDie, terms = '' }: Field, defender: number): ExtraRule[] {
  const [first, ...rest]: ExtraRule[] =
    mission === 'staged'
      ? [{ rule: 'STAR-38', title: 'Boarding action', text: terms }]
      : MISSIONS[mission];
  const named = first
    ? [{ ...first, parameters: { mission, ...(missionDie && { die: missionDie }) } }]
    : [];
  return [
    ...named,
    ...rest.map((extra) => (extra === MARCH ? { ...extra, parameters: { defender } } : extra)),
    {
      rule: 'STAR-32',
      parameters: { defender },
      title: 'To win',
      text: 'Have the highest score. A tie goes to the defender, and so does a battle that is not reported in time.',
    },
  ];
}
