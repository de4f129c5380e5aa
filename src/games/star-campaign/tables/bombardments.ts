import { z } from 'zod';
import { key, line } from '../../../kernel/input.ts';

export const bombardmentSchema = z.strictObject({
  id: key,
  name: line(40),
  strength: z.int().min(1).max(10),
  ap: z.int().min(1).max(6),
  type: line(200),
});

export type Bombardment = z.infer<typeof bombardmentSchema>;

const BARRAGE = 'Ordnance Barrage 1';

/** STAR-57. */
export const BOMBARDMENTS: Bombardment[] = [
  { id: 'space-marines', name: 'Space Marine', strength: 10, ap: 1, type: BARRAGE },
  { id: 'eldar', name: 'Eldar', strength: 9, ap: 2, type: 'Blast 1, Lance, Pinning' },
  {
    id: 'tau',
    name: 'Tau',
    strength: 9,
    ap: 3,
    type: `${BARRAGE}; on a hit, may drop the higher scatter die`,
  },
  { id: 'standard', name: 'Standard', strength: 9, ap: 3, type: BARRAGE },
];
