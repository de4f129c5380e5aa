import { ashwindCorsairs } from './ashwind-corsairs.ts';
import { chitinTide } from './chitin-tide.ts';
import { ironVigil } from './iron-vigil.ts';
import { meridianFusiliers } from './meridian-fusiliers.ts';
import type { SampleArmy } from './muster.ts';
import { paleLantern } from './pale-lantern.ts';
import { rustborn } from './rustborn.ts';

/** Armies of our own invention, so that a club can start without any data. */
export const SAMPLE_ARMIES: SampleArmy[] = [
  ironVigil,
  rustborn,
  meridianFusiliers,
  ashwindCorsairs,
  paleLantern,
  chitinTide,
];
