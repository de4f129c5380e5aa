import type { Dice } from '../../../kernel/dice.ts';
import type { Sector } from './campaign-map.ts';
import { noiseField } from './noise.ts';
import { byId, stepsFrom } from './steps.ts';

/**
 * MAP-2. Ice in the north, desert in the south, woods where it is wet and ruins round the hives.
 * Each terrain takes a share of the sectors that suit it best, so even a small map has them all.
 */
export function growTerrain(dice: Dice, sectors: Sector[]): void {
  const radius = Math.sqrt(sectors.length) * 56;
  const span = Math.min(radius * 1.2, 700);
  const [rain, wind, decay] = [
    noiseField(dice, span),
    noiseField(dice, span),
    noiseField(dice, 220),
  ];
  const warmth = ({ centre }: Sector): number => centre[1] / radius + wind(centre) * 0.25;
  const hives = sectors.filter((sector) => sector.hive);
  const fromHive = stepsFrom(hives, byId(sectors), 2);

  let open = sectors;
  const cover = (terrain: string, count: number, suits: (sector: Sector) => number): void => {
    const ranked = open
      .map((sector) => ({ sector, score: suits(sector) }))
      .sort((a, b) => b.score - a.score)
      .map(({ sector }) => sector);
    for (const sector of ranked.splice(0, Math.max(1, count))) sector.terrain = terrain;
    open = ranked;
  };
  const percent = (share: number): number => Math.round((sectors.length * share) / 100);

  cover('city', hives.length, (sector) => Number(fromHive.get(sector) === 0));
  cover('arctic', percent(11), (sector) => -warmth(sector));
  cover('ruins', percent(7), (sector) => decay(sector.centre) - (fromHive.get(sector) ?? 3));
  cover('desert', percent(13), (sector) => warmth(sector) - rain(sector.centre) * 0.4);
  cover('dense-forest', percent(9), ({ centre }) => rain(centre));
  cover('forest', percent(16), ({ centre }) => rain(centre));
  cover('barren', percent(9), ({ centre }) => -rain(centre));
}
