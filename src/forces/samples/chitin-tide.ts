import { assault, melee } from './armoury.ts';
import { alone, elites, fastAttack, muster, troops } from './muster.ts';
import { beast, infantry, largeInfantry, monster, times } from './recruits.ts';

const mandibles = melee('Mandibles');
const sickles = melee('Sickle limbs', 'rending');
const sting = melee('Sting', 'poisoned');
const quills = assault(2)('Quills', [12, 3, 6]);
const bile = assault(1)('Bile sac', [24, 5, 5], 'blast');
const spray = assault(1)('Acid spray', [0, 5, 4], 'template');
const spike = assault(2)('Bone spike', [30, 8, 4]);

const mind = ['synapse', 'fearless'] as const;
const queen = monster('Tide Queen', 175, [5, 3, 6, 6, 4, 4, 4, 10, 3], sickles, spray, ...mind);
const regent = largeInfantry(
  'Brood Regent',
  70,
  [5, 3, 5, 5, 2, 4, 3, 10, 4],
  sickles,
  quills,
  'independent-character',
  ...mind,
);
const shepherd = largeInfantry(
  'Shepherd',
  30,
  [4, 3, 4, 4, 2, 3, 2, 10, 4],
  bile,
  mandibles,
  ...mind,
);
const skitter = infantry('Skitter', 5, [3, 0, 3, 2, 1, 4, 2, 5], mandibles, 'fleet', 'feed');
const quillback = infantry('Quillback', 6, [2, 2, 3, 3, 1, 4, 1, 5], quills, 'lurk');
const mites = largeInfantry(
  'Mite Swarm',
  12,
  [2, 0, 2, 2, 3, 3, 3, 5],
  sting,
  'swarms',
  'fearless',
);
const courser = beast('Courser', 16, [4, 0, 4, 4, 1, 5, 2, 6, 5], sickles, 'feed');
const behemoth = monster(
  'Behemoth',
  150,
  [3, 3, 8, 7, 5, 2, 4, 7, 3],
  spike,
  mandibles,
  'fearless',
  'feed',
);

const shepherds = times(3, shepherd);

export const chitinTide = muster({
  id: 'chitin-tide',
  name: 'Chitin Tide',
  style: 'Swarm with synapse: fearless near its shepherds, and feral without them.',
  choices: {
    200: [
      troops('Skitters', times(12, skitter)),
      troops('Quillbacks', times(8, quillback)),
      elites('Shepherds', shepherds),
    ],
    400: [
      alone('HQ', regent),
      troops('Left Horn', times(10, skitter)),
      troops('Right Horn', times(10, skitter)),
      troops('Quillbacks', times(10, quillback)),
      elites('Shepherds', shepherds),
      fastAttack('Coursers', times(5, courser)),
    ],
    500: [
      alone('HQ', regent),
      troops('Skitters', times(24, skitter)),
      troops('Quillbacks', times(15, quillback)),
      troops('Mite Swarms', times(4, mites)),
      elites('Shepherds', shepherds),
      fastAttack('Coursers', times(5, courser)),
    ],
    1500: [
      alone('HQ', queen),
      alone('HQ', regent),
      troops('Left Horn', times(24, skitter)),
      troops('Right Horn', times(24, skitter)),
      troops('Quillbacks', times(20, quillback)),
      troops('Mite Swarms', times(6, mites)),
      elites('Elder Shepherds', times(4, shepherd)),
      elites('Shepherds', shepherds),
      fastAttack('Coursers', times(10, courser)),
      alone('Heavy Support', behemoth),
      alone('Heavy Support', behemoth),
      alone('Heavy Support', behemoth),
    ],
  },
  leader: regent,
  specialists: [
    [shepherd, 'feel-no-pain'],
    [skitter, 'furious-charge'],
    [quillback, 'infiltrate'],
  ],
});
