import { assault, heavy, melee, pistol, rapidFire } from '../../../../forces/samples/armoury.ts';
import { infantry, largeInfantry, leader, variant } from '../../../../forces/samples/recruits.ts';
import { type Scenario, scenarioSchema } from '../scenario.ts';
import { cast, scenery, secret, spot } from './props.ts';

const rifle = rapidFire('Vigil rifle', [24, 4, 4]);
const sidearm = pistol('Vigil pistol', [12, 4, 6]);
const knife = melee('Long knife');
const blade = melee('Oath blade', 'power-weapon');
const hammer = melee('Gate hammer', 'thunder-hammer');
const brazier = assault(1)('Brazier', [0, 4, 4], 'template');
const repeater = heavy(3)('Wall repeater', [30, 5, 5]);
const lobber = assault(1)('Cinder lobber', [24, 4, 6], 'blast');
const hushRifle = heavy(1)('Hush rifle', [36, 0, 6], 'sniper');

const warden = infantry('Warden', 0, [5, 4, 4, 4, 1, 4, 2, 9, 3], rifle, knife, 'stubborn');
const keyholder = leader(warden, 'Keyholder', 0, sidearm);
const armsman = variant(warden, 'Armsman', 0, sidearm);
const castellan = infantry('Castellan Oda Verrin', 0, [6, 5, 4, 4, 3, 5, 4, 10, 3, 5], sidearm);
const stalker = infantry(
  'Stalker',
  0,
  [4, 5, 4, 3, 1, 5, 2, 9, 5],
  hushRifle,
  knife,
  'night-vision',
);

const popgun = pistol('Pipe pistol', [12, 3]);
const cleaver = melee('Cleaver');
const shears = melee('Hull shears', 'power-fist');
const girder = melee('Girder', 'rending', 'two-handed');
const nailgun = assault(3)('Nailgun', [18, 4, 6]);
const rocket = assault(1)('Drainpipe rocket', [18, 8, 4], 'gets-hot');
const tarSprayer = assault(1)('Tar sprayer', [0, 5, 6], 'template');

const brute = infantry('Brute', 0, [3, 2, 3, 4, 1, 2, 1, 6], cleaver, popgun, 'mob-rule');
const foreman = leader(brute, 'Foreman', 0, popgun);
const gunner = variant(brute, 'Gunner', 0, cleaver);
const lookout = infantry('Lookout', 0, [3, 2, 3, 3, 1, 3, 1, 6, 6], cleaver, popgun);
const baron = largeInfantry('Baron Gullet', 0, [5, 2, 5, 5, 3, 3, 4, 9, 4], popgun);
const hauler = largeInfantry('Hauler', 0, [3, 1, 5, 4, 2, 2, 2, 7, 5], girder);

const squad = [cast(1, keyholder, blade, hammer), cast(1, armsman, brazier, repeater, lobber)];
const mob = [
  cast(1, foreman, girder, shears),
  cast(1, gunner, nailgun, rocket, tarSprayer),
  cast(14, brute),
];

const sharpshooter = secret(
  'Never twice',
  'She has not needed a second shot in eleven years.',
  { effect: 're-roll', roll: 'shoot' },
  { effect: 'modifier', roll: 'wound', by: 1 },
);
const shadow = secret('Soot and patience', 'Lookouts must be 2" nearer to spot him.', {
  effect: 'is-spotted',
  by: -2,
});
const duellist = secret('Master of the blade', 'She re-rolls her misses in close combat.', {
  effect: 're-roll',
  roll: 'strike',
});
const berserker = secret(
  'The red hour',
  'He lost a brother at this place, and has told nobody.',
  { effect: 'bonus', to: 'attacks', by: 2 },
  { effect: 'bonus', to: 'strength', by: 1 },
);
const unkillable = secret('Mostly rivets', 'There is little left of him that can bleed.', {
  effect: 'special-rule',
  rule: 'feel-no-pain',
});
const hound = secret('Slag hound', 'His dog smells strangers 4" further off.', {
  effect: 'spots',
  by: 4,
});
const drunk = secret('At the still again', 'He spots 3" less far.', { effect: 'spots', by: -3 });
const tunnel = secret(
  'The old drain',
  'Once, tell the game master that she takes the drain. She comes up beside any hut.',
);

/** HERO-20. */
export const nightRaid: Scenario = scenarioSchema.parse({
  name: 'Night raid on Cinder Hollow',
  story:
    'All summer the brutes of Cinder Hollow have stripped the valley’s farms. Tonight they are sleeping off a feast behind a wall of hull plates, and only the lookouts are awake.\n\nTwenty wardens of the Iron Vigil and two stalkers have come through the marsh. They are outnumbered four to one. Every yard that they gain before the alarm is one that they need not fight for.',
  notes:
    'The two brute players are rivals: Mother Clinker scores if the Baron dies. Let them find that out for themselves.\n\nFeats to allow: toppling the fuel tank (a Strength test, then a large blast at Strength 5), barring a hut’s door, or answering a lookout in his own grunts (a Leadership test at -2).',
  table: {
    width: 72,
    depth: 48,
    theme: 'swamp',
    terrain: scenery(
      ['Alder wood', 'wood', 13, 8, 12, 9, 15],
      ['Willow wood', 'wood', 14, 40, 12, 9, -20],
      ['Reed bed', 'reeds', 17, 24, 7, 11],
      ['Black pool', 'water', 7, 29, 7, 5, 30],
      ['Standing stone', 'rock', 22, 15, 4, 3, 40],
      ['Tall grass', 'grass', 24, 34, 6, 7],
      ['Slag tip', 'boulders', 27, 5, 8, 5],
      ['North plates', 'wall', 34, 15, 11, 0.8, 100],
      ['South plates', 'wall', 34, 33, 11, 0.8, 80],
      ['Wire', 'wire', 43, 44, 10, 0.8, 8],
      ['Wire', 'wire', 43, 4, 10, 0.8, -8],
      ['Gate hut', 'building', 40, 19, 4, 4],
      ['Smokehouse', 'building', 40, 30, 4, 4],
      ['Long hut', 'ruin', 47, 11, 10, 7],
      ['Breakers’ yard', 'scrap', 47, 37, 10, 6],
      ['Feast pit', 'crater', 50, 24, 6, 6],
      ['The Baron’s hall', 'ruin', 64, 24, 9, 11],
      ['Fuel tank', 'silo', 57, 5, 4, 4],
      ['Still house', 'works', 63, 41, 9, 7],
      ['Scrap heap', 'scrap', 65, 10, 7, 5, 20],
    ),
  },
  turns: 10,
  night: true,
  sides: [
    {
      name: 'Iron Vigil',
      edge: 'left',
      zone: 14,
      players: [
        {
          name: 'Castellan Verrin',
          briefing:
            'Break them, so that they never raid again. Your orders also name the Baron, and the Vigil would rather that nobody knew how much it fears him.',
          units: [
            {
              id: 'first-watch',
              name: 'First Watch',
              heroic: true,
              models: [
                cast(1, { ...castellan, leader: true }, blade, hammer, duellist),
                cast(1, armsman, brazier, repeater, lobber),
                cast(3, warden),
              ],
            },
            {
              id: 'gate-watch',
              name: 'Gate Watch',
              heroic: true,
              models: [...squad, cast(3, warden)],
            },
          ],
          objectives: [
            { name: 'Break the Hollow', points: 3, task: { to: 'destroy', share: 75 } },
            {
              name: 'Kill the Baron',
              secret: true,
              points: 2,
              task: { to: 'destroy', units: ['baron'] },
            },
          ],
        },
        {
          name: 'Keyholder Brandt',
          briefing:
            'Your stalkers go first: a hush rifle that kills wakes nobody. The brutes also took the bell of your home chapel, and it hangs over their feast pit. The Castellan would forbid you to go for it.',
          units: [
            {
              id: 'stalkers',
              name: 'Stalkers',
              heroic: true,
              models: [
                cast(1, { ...stalker, name: 'Stalker Wren' }, sharpshooter),
                cast(1, { ...stalker, name: 'Stalker Moss' }, shadow),
              ],
            },
            {
              id: 'torch-watch',
              name: 'Torch Watch',
              heroic: true,
              models: [
                ...squad,
                cast(1, { ...warden, name: 'Warden Hale' }, berserker),
                cast(2, warden),
              ],
            },
            {
              id: 'last-watch',
              name: 'Last Watch',
              heroic: true,
              models: [...squad, cast(3, warden)],
            },
          ],
          objectives: [
            { name: 'Bring half of them home', task: { to: 'survive', share: 50 } },
            {
              name: 'Take back the bell',
              secret: true,
              points: 2,
              task: {
                to: 'carry-off',
                prize: 'The chapel bell',
                at: { x: 50, y: 24 },
                edge: 'top',
              },
            },
          ],
        },
      ],
    },
    {
      name: 'Cinder Hollow',
      edge: 'right',
      zone: 36,
      players: [
        {
          name: 'Baron Gullet',
          briefing:
            'This is your town, and you mean to be sitting in your hall at dawn. A Castellan’s helmet would make a fine cup.',
          units: [
            {
              id: 'gate-lookouts',
              name: 'Gate lookouts',
              models: [cast(1, { ...lookout, name: 'Dog boy' }, hound), cast(3, lookout)],
              posts: [spot(32, 24, 180), spot(30, 12, 200), spot(38, 7, 225), spot(44, 24, 180)],
            },
            {
              id: 'baron',
              name: 'Baron Gullet',
              models: [cast(1, baron, shears, girder, unkillable)],
              at: spot(66, 24, 180),
            },
            { id: 'haulers', name: 'Haulers', models: [cast(4, hauler)], at: spot(60, 24, 180) },
            { id: 'hut-mob', name: 'Hut mob', models: mob, at: spot(47, 11, 180) },
            { id: 'heap-mob', name: 'Heap mob', models: mob, at: spot(64, 11, 180) },
          ],
          objectives: [
            {
              name: 'Keep the hall',
              points: 3,
              task: { to: 'hold', at: { x: 64, y: 24 }, within: 6 },
            },
            {
              name: 'A helmet for a cup',
              secret: true,
              points: 2,
              task: { to: 'destroy', units: ['first-watch'] },
            },
          ],
        },
        {
          name: 'Mother Clinker',
          briefing:
            'You brew the drink and mend the guns, and Gullet takes the credit. Keep your still safe. If the Baron should fall tonight, the Hollow will need somebody sensible.',
          units: [
            {
              id: 'yard-lookouts',
              name: 'Yard lookouts',
              models: [cast(1, { ...lookout, name: 'Old Sump' }, drunk), cast(3, lookout)],
              posts: [spot(30, 37, 160), spot(36, 42, 135), spot(37, 27, 180), spot(54, 44, 90)],
            },
            {
              id: 'clinker',
              name: 'Mother Clinker',
              models: [
                cast(1, { ...foreman, name: 'Mother Clinker' }, tarSprayer, nailgun, tunnel),
                cast(5, brute),
              ],
              at: spot(57, 32, 180),
            },
            { id: 'yard-mob', name: 'Yard mob', models: mob, at: spot(47, 37, 180) },
            { id: 'still-mob', name: 'Still mob', models: mob, at: spot(64, 41, 180) },
          ],
          objectives: [
            {
              name: 'Keep the still',
              points: 1,
              task: { to: 'hold', at: { x: 63, y: 41 }, within: 5 },
            },
            {
              name: 'A change of management',
              secret: true,
              points: 2,
              task: { to: 'destroy', units: ['baron'] },
            },
          ],
        },
      ],
    },
  ],
});
