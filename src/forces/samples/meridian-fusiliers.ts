import { heavy, melee, ordnance, pistol, rapidFire } from './armoury.ts';
import { alone, elites, fastAttack, heavySupport, muster, troops } from './muster.ts';
import { cavalry, infantry, largeInfantry, leader, times, variant, vehicle } from './recruits.ts';

const fusil = rapidFire('Long fusil', [30, 3]);
const revolver = pistol('Service revolver', [12, 3, 6]);
const sabre = melee('Sabre');
const arcGun = rapidFire('Arc gun', [18, 7, 2], 'gets-hot');
const crankGun = heavy(4)('Crank gun', [36, 5, 5]);
const mortar = { ...heavy(1)('Trench mortar', [48, 5, 6], 'blast', 'barrage'), minimumRange: 9 };
const fieldGun = heavy(1)('Field gun', [54, 9, 3]);
const howitzer = ordnance('Howitzer', [60, 8, 4], 'large-blast');

const colonel = infantry(
  'Colonel',
  50,
  [3, 4, 3, 3, 2, 3, 2, 10, 4, 6],
  sabre,
  revolver,
  'independent-character',
  'company-orders',
  'stubborn',
);
const fusilier = infantry('Fusilier', 7, [2, 3, 3, 3, 1, 2, 1, 7, 5], fusil, 'defensive-grenades');
const corporal = leader(fusilier, 'Corporal', 10);
const signaller = variant(fusilier, 'Signaller', 10, 'vox-caster');
const arcGunner = variant(fusilier, 'Arc Gunner', 17, arcGun);
const crankTeam = largeInfantry('Crank Gun Team', 28, [2, 3, 3, 3, 2, 2, 1, 7, 5], crankGun);
const mortarTeam = variant(crankTeam, 'Mortar Team', 22, mortar);
const gunTeam = variant(crankTeam, 'Field Gun Team', 32, fieldGun);
const dragoon = cavalry('Dragoon', 13, [3, 3, 3, 3, 1, 4, 2, 8, 5], sabre, revolver, 'scouts');
const monitor = vehicle('Land Monitor', 165, [3, 13, 13, 11], howitzer, crankGun, 'tank');

const section = [corporal, times(6, fusilier), arcGunner, crankTeam];
const platoon = [corporal, signaller, times(10, fusilier), times(2, arcGunner), crankTeam];
const mortars = times(3, mortarTeam);

export const meridianFusiliers = muster({
  id: 'meridian-fusiliers',
  name: 'Meridian Fusiliers',
  style: 'Gun line: stands still, outranges everyone and dreads a charge.',
  choices: {
    200: [troops('First Section', ...section), troops('Second Section', ...section)],
    400: [
      alone('HQ', colonel),
      troops('First Section', ...section),
      troops('Second Section', ...section),
      fastAttack('Dragoons', times(4, dragoon)),
      heavySupport('Field Battery', times(3, gunTeam)),
    ],
    500: [
      alone('HQ', colonel),
      troops('First Platoon', ...platoon),
      troops('Second Platoon', ...platoon),
      elites('Mortar Battery', mortars),
      fastAttack('Dragoons', times(6, dragoon)),
    ],
    1500: [
      alone('HQ', colonel),
      troops('First Platoon', ...platoon),
      troops('Second Platoon', ...platoon),
      troops('Third Platoon', ...platoon),
      troops('Fourth Platoon', ...platoon),
      troops('Reserve Section', ...section),
      elites('Mortar Battery', mortars),
      elites('Crank Battery', times(4, crankTeam)),
      fastAttack('Dragoons', times(8, dragoon)),
      heavySupport('Field Battery', times(4, gunTeam)),
      alone('Heavy Support', monitor),
      alone('Heavy Support', monitor),
    ],
  },
  leader: colonel,
  specialists: [
    [corporal, 'stubborn'],
    [arcGunner, 'feel-no-pain'],
    [crankTeam, 'relentless'],
  ],
});
