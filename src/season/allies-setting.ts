import { z } from 'zod';
import { ALLIANCES, ALLIES_MATRIX, type AlliesMatrix } from '../forces/checks/allies-matrix.ts';
import { ARMIES } from '../forces/checks/armies.ts';

const army = z.enum(ARMIES);
const friends: z.ZodType<AlliesMatrix> = z.partialRecord(
  army,
  z.partialRecord(z.enum(ALLIANCES), z.array(army).max(ARMIES.length)),
);

/** CORE-117 is unconfirmed, so an organiser may replace the whole matrix. */
export const alliesMatrixSchema = friends.default(ALLIES_MATRIX);
