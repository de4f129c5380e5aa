import { assault, heavy, melee, pistol } from './armoury.ts';
import { aboard, alone, elites, fastAttack, heavySupport, muster, troops } from './muster.ts';
import {
  bike,
  infantry,
  largeInfantry,
  leader,
  seats,
  times,
  variant,
  vehicle,
  walker,
} from './recruits.ts';

const popgun = pistol('Pipe pistol', [12, 3]);
const cleaver = melee('Cleaver');
const shears = melee('Hull shears', 'power-fist');
const girder = melee('Girder', 'rending', 'two-handed');
const nailgun = assault(3)('Nailgun', [18, 4, 6]);
const rocket = assault(1)('Drainpipe rocket', [18, 8, 4], 'gets-hot');
const tarSprayer = assault(1)('Tar sprayer', [0, 5, 6], 'template');
const catapult = heavy(1)('Junk catapult', [36, 6, 5], 'large-blast', 'barrage');

const baron = largeInfantry(
  'Scrap Baron',
  70,
  [5, 2, 5, 5, 2, 3, 4, 9, 4],
  shears,
  popgun,
  'independent-character',
  'furious-charge',
);
const scrapper = infantry(
  'Scrapper',
  5,
  [3, 2, 3, 3, 1, 2, 1, 6],
  cleaver,
  popgun,
  'mob-rule',
  'furious-charge',
);
const foreman = leader(scrapper, 'Foreman', 15, shears, popgun);
const nailer = variant(scrapper, 'Nailer', 8, nailgun);
const rocketeer = variant(scrapper, 'Rocketeer', 10, rocket);
const hauler = largeInfantry('Hauler', 22, [3, 1, 5, 4, 2, 2, 3, 7, 5], girder, 'rage');
const rattler = bike('Rattler', 18, [3, 2, 4, 3, 1, 3, 2, 7, 5], nailgun, 'furious-charge');
const boiler = walker('Walking Boiler', 65, [3, 2, 5, 11, 10, 10, 2, 3], shears, tarSprayer);
const wagon = vehicle('Slag Wagon', 40, [2, 11, 10, 9], nailgun, 'open-topped', seats(15));
const flinger = vehicle('Junk Flinger', 70, [2, 11, 10, 9], catapult, 'open-topped');

const gang = [foreman, times(7, scrapper), nailer, rocketeer];
const mob = [foreman, times(22, scrapper), times(2, rocketeer)];
const haulers = elites('Haulers', times(4, hauler));

export const rustborn = muster({
  id: 'rustborn',
  name: 'Rustborn',
  style: 'Horde: more bodies than the enemy has bullets, all running forwards.',
  choices: {
    200: [
      troops('Pit Gang', ...gang),
      troops('Yard Gang', foreman, times(10, scrapper)),
      elites('Haulers', times(3, hauler)),
    ],
    400: [
      alone('HQ', baron),
      troops('Pit Gang', ...gang),
      troops('Yard Gang', ...gang),
      haulers,
      alone('Heavy Support', boiler),
      troops('Runts', times(8, scrapper)),
    ],
    500: [
      alone('HQ', baron),
      troops('Pit Mob', ...mob),
      troops('Yard Mob', ...mob),
      elites('Haulers', times(3, hauler)),
      fastAttack('Rattlers', times(4, rattler)),
    ],
    1500: [
      alone('HQ', baron),
      troops('Pit Mob', ...mob),
      troops('Yard Mob', ...mob),
      troops('Tip Mob', ...mob),
      troops('Dock Mob', ...mob),
      aboard(wagon, troops('Wagon Gang', foreman, times(12, scrapper), times(2, nailer))),
      aboard(wagon, elites('Haulers', times(8, hauler))),
      fastAttack('Rattlers', times(9, rattler)),
      heavySupport('Walking Boilers', times(3, boiler)),
      heavySupport('Junk Flingers', times(2, flinger)),
    ],
  },
  leader: baron,
  specialists: [
    [foreman, 'fearless'],
    [rocketeer, 'tank-hunters'],
    [hauler, 'feel-no-pain'],
  ],
});
