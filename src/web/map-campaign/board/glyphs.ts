import type { Point, Sector } from '../../../games/map-campaign/map/campaign-map.ts';

/** A map-maker's sign for each terrain, about 18 across, drawn from wherever the pen is. */
const GLYPHS: Record<string, string> = {
  plains: 'm0 4v-8m-3 8l-3-6m9 6l3-6',
  desert: 'm-10 3q6-1 10-8q3 6 10 8m-10-8q1 5-2 8',
  forest: 'm0 8v-5c-9 1-8-7-4-7c0-6 8-6 8 0c4 0 5 8-4 7',
  'dense-forest': 'm0 9v-4h-7l5-6h-3l5-8l5 8h-3l5 6h-7',
  barren: 'm-9 1l5-2l3 3l5-3l5 2m-10 1l-1 4m6-7l-1-4',
  arctic: 'm-10 6l7-13l5 9l3-4l5 8m-16-7l3 2l2-3',
  ruins: 'm-9 6h18m-15 0v-12l4 3v9m4 0v-5l4-2v7',
  city: 'm-9 7v-9h5v9v-15h7v15v-11h6v11z',
};

const SPOTS: Point[] = [
  [-27, -17],
  [0, -31],
  [27, -17],
];

/** The sign for a terrain at one point. A club's own terrain has none. */
export function glyphAt(terrain: string, [x, y]: Point): string {
  const glyph = GLYPHS[terrain];
  return glyph ? `M${x} ${y}${glyph}` : '';
}

/** One path of signs for all these sectors, each nudged so that they do not look stamped. */
export function glyphsOf(sectors: readonly Sector[]): string {
  return sectors
    .flatMap(({ terrain, centre: [x, y] }) =>
      SPOTS.map(([across, down], spot) => {
        const nudge = (Math.abs(x * 3 + y * 5 + spot * 4) % 7) - 3;
        return glyphAt(terrain, [x + across - nudge / 2, y + down + nudge]);
      }),
    )
    .join('');
}
