import { rectangle } from '../../src/battle/geometry/polygon.ts';
import { settingsSchema } from '../../src/battle/state/settings.ts';

const KITS = [
  { type: 'infantry', rules: [], radius: 0.5 },
  { type: 'infantry', rules: ['swarms'], radius: 0.8 },
  { type: 'monstrous-creature', rules: [], radius: 1 },
  { type: 'walker', rules: [], radius: 1 },
  { type: 'vehicle', rules: [], radius: Math.hypot(3, 2), hull: { length: 6, width: 4 } },
];

const ofKit =
  (kit) =>
  (x, y, facing = 0) => {
    const { radius, hull } = KITS[kit];
    return { x, y, facing, radius, ...(hull && { hull }), kit, wounds: 1 };
  };

/** Bases are 1", 1.6", 2" and 2" across, and the tank is 6" by 4". All face right unless told. */
export const [trooper, swarm, monster, walker, tank] = KITS.map((_, kit) => ofKit(kit));

const ofKind =
  (name, height, going, cover) =>
  (left, top, right, bottom, changes = {}) => ({
    id: `${name}-${left}-${top}`,
    name,
    look: 'block',
    outline: rectangle(left, top, right, bottom),
    height,
    going,
    cover,
    ...changes,
  });

export const crater = ofKind('Crater', 'flat', 'difficult', 4);
export const wall = ofKind('Wall', 'low', 'difficult', 4);
export const wood = ofKind('Wood', 'tall', 'difficult', 4);
export const hill = ofKind('Hill', 'solid', 'open', 4);
export const rock = ofKind('Rock', 'solid', 'impassable', 4);

/**
 * As much of a battle as measuring and looking need, and then its units. Each is a list of models,
 * or has them with whatever else differs. The first is on side 0, and the rest on side 1.
 */
export function tabletop(terrain, ...musters) {
  let next = 0;
  const units = musters.map((muster, id) => {
    const { models, ...rest } = Array.isArray(muster) ? { models: muster } : muster;
    return {
      id,
      side: Math.min(id, 1),
      where: 'table',
      models: models.map((model) => ({ id: next++, home: id, ...model })),
      ...rest,
    };
  });
  const table = { width: 72, depth: 48, terrain };
  return [{ table, settings: settingsSchema.parse({}), kits: KITS, units }, ...units];
}
