import type { Manoeuvres } from '../ground.ts';
import { charge, closeIn, mightCharge } from './charge.ts';
import { isOneChain } from './coherency.ts';
import { land } from './deep-strike.ts';
import { roughGoing, standsIn } from './going.ts';
import { march } from './march.ts';
import { fighters, spare, touching } from './melee.ts';
import { place, rejoin, spot } from './placement.ts';
import { retreat } from './retreat.ts';
import { drive } from './tank-shock.ts';
import { alight, canBoard } from './transports.ts';

/** Moving and placing on the virtual table. */
export const manoeuvres: Manoeuvres = {
  isCoherent: (_battle, unit, coherency) => isOneChain(unit.models, coherency),
  march,
  charge,
  mightCharge,
  closeIn,
  retreat,
  drive,
  touching,
  fighters,
  spare,
  place,
  spot,
  land,
  inTerrain({ table }, { models }) {
    const { difficult } = roughGoing(table);
    return models.filter((model) => standsIn(difficult, model)).map(({ id }) => id);
  },
  canBoard,
  alight,
  rejoin,
};
