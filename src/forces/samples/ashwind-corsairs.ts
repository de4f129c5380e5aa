import { assault, heavy, melee, pistol } from './armoury.ts';
import { aboard, alone, elites, fastAttack, muster, troops } from './muster.ts';
import {
  infantry,
  jetbike,
  jumpInfantry,
  leader,
  seats,
  times,
  variant,
  vehicle,
} from './recruits.ts';

const carbine = assault(2)('Cinder carbine', [15, 3, 5]);
const dartPistol = pistol('Dart pistol', [12, 3, 6]);
const hook = melee('Venom hook', 'poisoned');
const cutlass = melee('Glass cutlass', 'power-weapon', 'master-crafted');
const harpoon = assault(1)('Sun harpoon', [18, 7, 2], 'lance');
const swivel = assault(3)('Swivel gun', [18, 5, 6]);
const chaser = heavy(2)('Bow chaser', [30, 7, 3], 'lance');

const captain = infantry(
  'Wind Captain',
  75,
  [6, 5, 3, 3, 2, 6, 4, 9, 4, 5],
  cutlass,
  dartPistol,
  'independent-character',
  'fleet',
);
const corsair = infantry('Corsair', 9, [4, 3, 3, 3, 1, 5, 1, 8, 5], carbine, 'fleet');
const mate = leader(corsair, 'First Mate', 16, hook, dartPistol);
const harpooner = variant(corsair, 'Harpooner', 16, harpoon);
const duellist = infantry(
  'Duellist',
  14,
  [5, 3, 3, 3, 1, 5, 2, 8, 6, 5],
  hook,
  dartPistol,
  'fleet',
  'assault-grenades',
);
const kite = jumpInfantry('Kite', 16, [4, 3, 3, 3, 1, 5, 2, 8, 5], hook, dartPistol, 'hit-and-run');
const outrider = jetbike('Gale Rider', 27, [4, 4, 3, 3, 1, 5, 1, 8, 4], swivel, 'skilled-rider');
const skiff = vehicle(
  'Dune Skiff',
  55,
  [4, 10, 10, 9],
  swivel,
  'fast',
  'skimmer',
  'open-topped',
  seats(11),
);
const cutter = vehicle('Storm Cutter', 105, [4, 11, 11, 9], chaser, swivel, 'fast', 'skimmer');

const boat = [mate, times(4, corsair), harpooner];
const crew = [mate, times(7, corsair), times(2, harpooner)];

export const ashwindCorsairs = muster({
  id: 'ashwind-corsairs',
  name: 'Ashwind Corsairs',
  style: 'Fast raiders: pick the fight, strike first and cannot take a punch.',
  choices: {
    200: [
      troops('Port Crew', ...boat),
      troops('Starboard Crew', ...boat),
      fastAttack('Kites', times(4, kite)),
    ],
    400: [
      alone('HQ', captain),
      aboard(skiff, troops('Port Crew', ...boat)),
      aboard(skiff, troops('Starboard Crew', ...boat)),
      fastAttack('Kites', times(4, kite)),
    ],
    500: [
      alone('HQ', captain),
      troops('Port Crew', ...crew),
      troops('Starboard Crew', ...crew),
      fastAttack('Kites', times(4, kite)),
      fastAttack('Gale Riders', times(5, outrider)),
    ],
    1500: [
      alone('HQ', captain),
      aboard(skiff, troops('Port Crew', ...crew)),
      aboard(skiff, troops('Starboard Crew', ...crew)),
      aboard(skiff, troops('Prize Crew', ...crew)),
      aboard(skiff, elites('Duellists', times(10, duellist))),
      fastAttack('Kites', times(9, kite)),
      fastAttack('Dawn Riders', times(5, outrider)),
      fastAttack('Dusk Riders', times(5, outrider)),
      alone('Heavy Support', cutter),
      alone('Heavy Support', cutter),
      alone('Heavy Support', cutter),
    ],
  },
  leader: captain,
  specialists: [
    [mate, 'furious-charge'],
    [harpooner, 'tank-hunters'],
    [kite, 'preferred-enemy'],
  ],
});
