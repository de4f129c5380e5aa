import type { Ground } from '../../../games/star-campaign/map/star-map.ts';

interface Look {
  /** The whole of a planet whose chief location has this ground. */
  deep: string;
  land: string;
  ink: string;
  /** A map-maker's sign, about 5 across, drawn from wherever the pen is. */
  motif: string;
}

export const LOOKS: Record<Ground, Look> = {
  rural: {
    deep: '#3f7f58',
    land: '#8cbf68',
    ink: '#24553a',
    motif: 'm0-3l2.2 4h-1.7v1.4h-1v-1.4h-1.7z',
  },
  city: {
    deep: '#46536b',
    land: '#76849c',
    ink: '#ffe08a',
    motif: 'm-2.6 2v-2.6h1.4v2.6zm1.9 0v-4.8h1.5v4.8zm2 0v-3.4h1.4v3.4z',
  },
  ruin: {
    deep: '#a65f38',
    land: '#dba56c',
    ink: '#67331c',
    motif: 'm-2.5 2.2v-4.6l1.3.8v2.9h1.2v-1.6l1.2-.7v2.3h1.3v.9z',
  },
  crystal: {
    deep: '#6b4cae',
    land: '#a88be0',
    ink: '#f3ebff',
    motif: 'm-.5-3.2l1.4 3l-1.4 3l-1.4-3zm2.8 1.8l.2 2l-1.6 1.6v-2z',
  },
  water: {
    deep: '#24659f',
    land: '#4fa6cf',
    ink: '#e2f6ff',
    motif: 'm-3 0q1.5-1.8 3-.4t3-.4v1q-1.5 1.8-3 .4t-3 .4z',
  },
  dead: {
    deep: '#85817c',
    land: '#b9b4aa',
    ink: '#5b5753',
    motif: 'm0-2a2.3 2 0 1 0 .01 0zm.3 1a1.6 1.3 0 1 1-.01 0z',
  },
};
