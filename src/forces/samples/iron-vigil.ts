import { assault, heavy, melee, ordnance, pistol, rapidFire } from './armoury.ts';
import { aboard, alone, elites, fastAttack, heavySupport, muster, troops } from './muster.ts';
import {
  infantry,
  jumpInfantry,
  largeInfantry,
  leader,
  seats,
  times,
  variant,
  vehicle,
  walker,
} from './recruits.ts';

const rifle = rapidFire('Vigil rifle', [24, 4, 4]);
const sidearm = pistol('Vigil pistol', [12, 4, 6]);
const sword = melee('Oath blade', 'power-weapon');
const hammer = melee('Gate hammer', 'thunder-hammer');
const claw = melee('Rake', 'lightning-claw');
const fist = melee('Siege fist', 'power-fist');
const brazier = assault(1)('Brazier', [0, 4, 4], 'template');
const furnace = assault(1)('Furnace gun', [15, 7, 1], 'melta');
const repeater = heavy(3)('Wall repeater', [30, 5, 5], 'twin-linked');
const ballista = heavy(1)('Rail ballista', [42, 9, 3]);
const bombard = ordnance('Bombard', [30, 8, 4], 'large-blast');

const castellan = infantry(
  'Castellan',
  85,
  [5, 4, 4, 4, 2, 4, 4, 10, 3, 5],
  sword,
  sidearm,
  'independent-character',
  'stubborn',
);
const warden = infantry('Warden', 18, [4, 4, 4, 4, 1, 3, 2, 9, 3], rifle, 'stubborn');
const keyholder = leader(warden, 'Keyholder', 28, sword, sidearm);
const torchbearer = variant(warden, 'Torchbearer', 22, brazier);
const breaker = variant(warden, 'Breaker', 26, furnace);
const arbalester = variant(warden, 'Arbalester', 38, ballista);
const bulwark = largeInfantry('Bulwark', 44, [4, 3, 4, 5, 2, 2, 2, 9, 2, 5], hammer, 'deep-strike');
const vaulter = jumpInfantry('Vaulter', 26, [4, 3, 4, 4, 1, 3, 3, 9, 3], claw, 'assault-grenades');
const gatekeeper = walker('Gatekeeper', 110, [4, 4, 5, 12, 11, 10, 3, 3], fist, repeater);
const carrier = vehicle('Portcullis Carrier', 60, [3, 12, 11, 10], repeater, 'tank', seats(10));
const donjon = vehicle(
  'Donjon Tank',
  170,
  [4, 14, 12, 11],
  bombard,
  repeater,
  'tank',
  'smoke-launchers',
);

const torchWatch = troops('Torch Watch', keyholder, times(3, warden), torchbearer);
const gateWatch = troops('Gate Watch', keyholder, times(2, warden), breaker);

export const ironVigil = muster({
  id: 'iron-vigil',
  name: 'Iron Vigil',
  style: 'Elite armour: few, slow to die and slower to run.',
  choices: {
    200: [torchWatch, elites('Gate Veterans', ...gateWatch.recruits)],
    400: [alone('HQ', castellan), torchWatch, gateWatch, alone('Elites', gatekeeper)],
    500: [alone('HQ', castellan), torchWatch, gateWatch, elites('Bulwarks', times(5, bulwark))],
    1500: [
      alone('HQ', castellan),
      aboard(carrier, troops('First Watch', keyholder, times(8, warden), breaker)),
      aboard(carrier, troops('Second Watch', keyholder, times(8, warden), torchbearer)),
      torchWatch,
      elites('Bulwarks', times(5, bulwark)),
      alone('Elites', gatekeeper),
      fastAttack('Vaulters', times(5, vaulter)),
      heavySupport('Wall Watch', keyholder, warden, times(3, arbalester)),
      alone('Heavy Support', donjon),
    ],
  },
  leader: castellan,
  specialists: [
    [keyholder, 'feel-no-pain'],
    [torchbearer, 'fleet'],
    [breaker, 'tank-hunters'],
  ],
});
