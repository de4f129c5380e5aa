import { assault, heavy, melee, pistol, rapidFire } from './armoury.ts';
import { alone, elites, fastAttack, heavySupport, muster, troops } from './muster.ts';
import { infantry, jetPack, leader, times, variant, walker } from './recruits.ts';

const carbine = rapidFire('Hush carbine', [18, 4, 6]);
const holdout = pistol('Sleeve pistol', [12, 3, 5]);
const wire = melee('Razor wire', 'rending');
const staff = melee('Lantern staff', 'power-weapon', 'two-handed');
const longRifle = heavy(1)('Whisper rifle', [42, 0, 5], 'sniper');
const flash = assault(1)('Flash launcher', [18, 4, 6], 'blast', 'pinning');
const torch = assault(1)('Cutting torch', [9, 8, 2], 'melta');
const beam = heavy(2)('Focus beam', [36, 7, 3]);
const glare = assault(2)('Witchlight', [18, 6, 3], 'pinning', 'psychic');

const unseen = ['infiltrate', 'stealth', 'night-vision'] as const;
const seer = infantry(
  'Lantern Seer',
  80,
  [4, 4, 3, 3, 2, 4, 2, 10, 5, 4],
  staff,
  glare,
  'independent-character',
  'psyker',
  ...unseen,
);
const shade = infantry('Shade', 11, [3, 4, 3, 3, 1, 4, 1, 8, 5], carbine, ...unseen);
const guide = leader(shade, 'Guide', 16, wire, holdout, 'melta-bombs');
const dazzler = variant(shade, 'Dazzler', 16, flash);
const marksman = variant(shade, 'Marksman', 15, longRifle);
const strangler = infantry(
  'Strangler',
  18,
  [5, 3, 4, 3, 1, 5, 2, 8, 5],
  wire,
  holdout,
  'move-through-cover',
  ...unseen,
);
const moth = jetPack('Moth', 22, [3, 4, 3, 3, 1, 4, 1, 8, 4], torch, 'deep-strike', 'stealth');
const heron = walker('Heron Strider', 70, [2, 4, 4, 11, 10, 9, 3, 1], beam, 'scouts');

const cell = [guide, times(3, shade), dazzler];
const circle = [guide, times(7, shade), times(2, dazzler)];
const marksmen = times(5, marksman);

export const paleLantern = muster({
  id: 'pale-lantern',
  name: 'Pale Lantern',
  style: 'Infiltrators: start close, keep to cover and pin whatever they cannot kill.',
  choices: {
    200: [
      troops('Wick Cell', ...cell),
      troops('Marksmen', marksmen),
      elites('Stranglers', times(3, strangler)),
    ],
    400: [
      alone('HQ', seer),
      troops('Wick Cell', ...cell),
      troops('Marksmen', marksmen),
      elites('Stranglers', times(6, strangler)),
      alone('Heavy Support', heron),
    ],
    500: [
      alone('HQ', seer),
      troops('Wick Circle', ...circle),
      troops('Marksmen', marksmen),
      elites('Stranglers', times(6, strangler)),
      fastAttack('Moths', times(5, moth)),
    ],
    1500: [
      alone('HQ', seer),
      alone('HQ', seer),
      troops('Wick Circle', ...circle),
      troops('Tallow Circle', ...circle),
      troops('Ember Circle', ...circle),
      troops('Marksmen', times(9, marksman)),
      elites('Left Hand', times(9, strangler)),
      elites('Right Hand', times(9, strangler)),
      fastAttack('Grey Moths', times(5, moth)),
      fastAttack('White Moths', times(5, moth)),
      heavySupport('Near Striders', times(2, heron)),
      heavySupport('Far Striders', times(2, heron)),
    ],
  },
  leader: seer,
  specialists: [
    [guide, 'hit-and-run'],
    [marksman, 'relentless'],
    [strangler, 'furious-charge'],
  ],
});
