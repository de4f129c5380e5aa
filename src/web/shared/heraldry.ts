/** A player's arms. Paths are drawn about 0,0, in a box 24 across. */
export interface Arms {
  colour: string;
  /** Black or white, whichever shows on the colour. */
  ink: string;
  field: string;
  charge: string;
}

const DARK = '#16181c';
const LIGHT = '#ffffff';

/** Far apart for every common kind of colour blindness. */
const TINCTURES = [
  ['#cf3a0a', LIGHT],
  ['#1560d8', LIGHT],
  ['#ffd91a', DARK],
  ['#6e0f45', LIGHT],
  ['#5fcdfa', DARK],
  ['#00806b', LIGHT],
  ['#f583a8', DARK],
  ['#17181a', LIGHT],
] as const;

const FIELDS = Object.values({
  shield: 'M-10-10.5h20V1Q10 8 0 12Q-10 8-10 1z',
  roundel: 'M0-11a11 11 0 0 0 0 22a11 11 0 0 0 0-22z',
  swallowtail: 'M-9.5-11h19v23L0 8l-9.5 4z',
  lozenge: 'M0-13L13 0L0 13L-13 0z',
  square: 'M-10-10h20v20h-20z',
});

const disc = (x: number, y: number, radius: number): string =>
  `M${x} ${y - radius}a${radius} ${radius} 0 1 0 .01 0z`;

const CHARGES = Object.values({
  star: 'M0-7.5L2-2.6L7-2.3L3.1 1L4.4 6L0 3.2L-4.4 6L-3.1 1L-7-2.3L-2-2.6z',
  cross: 'M-2-7h4v5h5v4h-5v5h-4v-5h-5v-4h5z',
  bolt: 'M2.5-8L-5 1.5h4L-2.5 8L5-1.5H1z',
  ring: disc(0, 0, 6.5) + disc(0, 0, 3.5),
  chevron: 'M0-6L6.5 0v5L0-1L-6.5 5V0z',
  crescent: 'M3-6A6.7 6.7 0 1 0 3 6A6.5 6.5 0 0 1 3-6z',
  tower: 'M-5-6h2.5v2h1.3v-2h2.4v2h1.3v-2H5v4L3.5-1L4.5 6h-9L-3.5-1L-5-2z',
  saltire: 'M-6-3.5L-3.5-6L0-2.5L3.5-6L6-3.5L2.5 0L6 3.5L3.5 6L0 2.5L-3.5 6L-6 3.5L-2.5 0z',
  triangle: 'M0-7L6.5 4.5h-13z',
  bars: 'M-6-5h12v3.5h-12zM-6 1.5h12V5h-12z',
  crown: 'M-6.5-5L-3-.5L0-6.5L3-.5L6.5-5L5 5H-5z',
  drop: 'M0-7.5Q5-1 5 2A5 4.8 0 0 1-5 2Q-5-1 0-7.5z',
  arrow: 'M0-7.5L6 0H2v6.5h-4V0h-4z',
  trefoil: disc(0, -4, 2.8) + disc(-3.8, 2.6, 2.8) + disc(3.8, 2.6, 2.8),
  hourglass: 'M-5-6H5L1 0L5 6H-5L-1 0z',
  hammer: 'M-6-5.5H6v5H1.7V7h-3.4V-.5H-6z',
  checks: 'M-5.5-5.5H0V5.5h5.5V0h-11z',
  pales: 'M-5-6h3.5V6H-5zM1.5-6H5V6H1.5z',
  eye: `M-8 0Q0-9.5 8 0Q0 9.5-8 0z${disc(0, 0, 2.4)}`,
  bend: 'M3-6.5L6.5-3L-3 6.5L-6.5 3z',
  moon: disc(0, 0, 5),
});

function nth<T>(items: readonly T[], index: number): T {
  return items[index % items.length] as T;
}

/** 5 fields and 21 charges share no factor, so 105 players differ even without colour. */
export function armsFor(colour: number): Arms {
  const [tincture, ink] = nth(TINCTURES, colour);
  return { colour: tincture, ink, field: nth(FIELDS, colour), charge: nth(CHARGES, colour) };
}
