const profile = { ws: 4, bs: 4, s: 4, t: 4, w: 1, i: 4, a: 1, ld: 10, save: 3 };
const carbine = { name: 'Carbine', kind: 'assault', shots: 1, range: 48, strength: 3 };

/** Fearless, and too lightly armed to wipe anybody out in one volley. */
export function squad(name, { count = 5, weapons = [carbine], rules = [] } = {}) {
  return {
    id: name.toLowerCase().replaceAll(' ', '-'),
    name,
    slot: 'Troops',
    points: 100,
    models: [{ name: 'Trooper', count, type: 'infantry', profile, weapons }],
    rules: [{ name: 'Fearless', rule: 'fearless' }, ...rules],
  };
}

export const army = (...units) => ({ name: units[0].name, units });

/** Where a point of the table is on the screen. */
export async function onScreen(page, { x, y }) {
  const surface = page.locator('.table-top');
  const box = await surface.boundingBox();
  const scale = box.width / Number(await surface.getAttribute('width'));
  return { x: box.x + x * scale, y: box.y + y * scale };
}

/** Legal for Strike Force but for its jetbikes, its dear unit and its want of a leader. */
export const skyRiders = {
  name: 'Sky Riders',
  units: [
    {
      ...squad('Outriders'),
      points: 130,
      specialCharacter: false,
      models: [
        { name: 'Sergeant', count: 1, leader: true, type: 'jetbike', profile, weapons: [carbine] },
        { name: 'Rider', count: 2, type: 'jetbike', profile, weapons: [carbine] },
      ],
    },
  ],
};

/** A transport for ten, with any further rules. */
export const carrierWith = (...rules) => ({
  id: 'carrier',
  name: 'Carrier',
  slot: 'Heavy Support',
  points: 50,
  models: [
    {
      name: 'Carrier',
      count: 1,
      type: 'vehicle',
      profile: { bs: 3, armour: { front: 12, side: 11, rear: 10 } },
      rules: [
        { name: 'Transport', rule: 'transport', text: 'Transport capacity: 10 models.' },
        ...rules,
      ],
    },
  ],
});
