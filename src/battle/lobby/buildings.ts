import type { ArmyList, ModelGroup } from '../../forces/army-list.ts';

/** CORE-74. Ruling: the rules give no figures for a building that nobody bought. */
const BLOCKHOUSE: ModelGroup = {
  name: 'Blockhouse',
  count: 1,
  type: 'building',
  profile: { armour: { front: 12, side: 12, rear: 12 } },
  weapons: [],
  wargear: [],
  rules: [{ name: 'Transport', rule: 'transport', text: 'Carries 20 models, with 4 fire points.' }],
};

export function neutralBuildings(count: number): ArmyList {
  const units = Array.from({ length: count }, (_, place) => ({
    id: `building-${place + 1}`,
    name: BLOCKHOUSE.name,
    points: 0,
    models: [BLOCKHOUSE],
    rules: [],
  }));
  return { name: 'Buildings', units, specialists: [], answers: {} };
}
