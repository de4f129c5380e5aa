import type { ArmyList, Weapon } from '../../src/forces/army-list.ts';
import {
  assault,
  heavy,
  melee,
  ordnance,
  pistol,
  rapidFire,
} from '../../src/forces/samples/armoury.ts';
import {
  beast,
  bike,
  cavalry,
  infantry,
  jetbike,
  jetPack,
  jumpInfantry,
  leader,
  monster,
  type Recruit,
  seats,
  times,
  vehicle,
  walker,
} from '../../src/forces/samples/recruits.ts';

const lasgun = rapidFire('Lasgun', [24, 3]);
const rifle = rapidFire('Rifle', [24, 4, 5]);
const sidearm = pistol('Sidearm', [12, 4, 5], 'master-crafted');
const plasma = rapidFire('Plasma gun', [24, 7, 2], 'gets-hot');
const plasmaCannon = heavy(1)('Plasma cannon', [36, 7, 2], 'blast', 'gets-hot');
const flamer = assault(1)('Flamer', [0, 4, 5], 'template');
const twinFlamer = assault(1)('Twin flamer', [0, 5, 4], 'template', 'twin-linked');
const melta = assault(1)('Melta', [12, 8, 1], 'melta');
const lance = heavy(1)('Lance', [36, 8, 2], 'lance', 'twin-linked');
const longRifle = heavy(1)('Long rifle', [36, 0, 6], 'sniper', 'pinning');
const needler = assault(2)('Needler', [18, 2, 5], 'poisoned');
const shredder = heavy(4)('Shredder', [24, 6, 4], 'rending');
const mortar = heavy(1)('Mortar', [48, 4, 6], 'blast', 'barrage', 'pinning');
const cannon = ordnance('Cannon', [60, 8, 3], 'large-blast');
const howitzer: Weapon = {
  ...ordnance('Howitzer', [96, 9, 3], 'barrage'),
  minimumRange: 18,
  blastWidth: 7,
};
const bolt = assault(3)('Mind bolt', [18, 5, 3], 'psychic');
const fireball = assault(1)('Mind fire', [18, 5, 4], 'psychic', 'blast');
const fickle: Weapon = {
  ...heavy(1)('Fickle gun', [24, 0]),
  rolled: { strength: '2D6', ap: 'D6', shots: 'D3' },
};
const sword = melee('Sword', 'power-weapon', 'master-crafted');
const fist = melee('Fist', 'power-fist');
const hammer = melee('Hammer', 'thunder-hammer');
const claw = melee('Claw', 'lightning-claw');
const axe: Weapon = {
  ...melee('Great axe', 'two-handed', 'rending'),
  strengthBonus: 2,
  extraAttacks: 1,
};
const sting: Weapon = { ...melee('Sting', 'poisoned'), poison: 2 };

const human = (name, ...kit) => infantry(name, 6, [3, 3, 3, 3, 1, 3, 1, 7, 5], ...kit);
const soldier = (name, ...kit) => infantry(name, 15, [4, 4, 4, 4, 1, 4, 1, 8, 3], ...kit);
const hero = (name, ...kit) =>
  infantry(name, 90, [5, 5, 4, 4, 3, 5, 3, 10, 3, 4], 'independent-character', ...kit);
const tank = (name, ...kit) => vehicle(name, 90, [3, 12, 11, 10], ...kit);

const guard = human('Guard', lasgun);
const vox = human('Signaller', lasgun, 'vox-caster');
const sister = soldier('Sister', rifle, 'acts-of-faith');
const warrior = soldier('Warrior', rifle, 'necron');

type Bought = [slot: string, name: string, ...Recruit[]];

/** A unit in the slot `Transport` is bought with the one before it. */
const BANDS: Record<string, Bought[]> = {
  Regiment: [
    ['HQ', 'Colonel', human('Colonel', sidearm, sword, 'company-orders'), vox, times(3, guard)],
    [
      'Troops',
      'Lieutenant',
      human('Lieutenant', sidearm, 'platoon-orders'),
      human('Gunner', plasma),
      times(2, guard),
    ],
    [
      'Troops',
      'Squad',
      leader(guard, 'Sergeant', 10),
      vox,
      human('Burner', flamer),
      times(5, guard),
    ],
    [
      'Transport',
      'Carrier',
      tank('Carrier', twinFlamer, shredder, 'tank', 'smoke-launchers', seats(12)),
    ],
    [
      'Troops',
      'Convicts',
      times(6, human('Convict', lasgun, 'penal-legion', 'scouts', 'stubborn')),
    ],
    [
      'Elites',
      'Snipers',
      times(3, human('Sniper', longRifle, 'infiltrate', 'stealth', 'night-vision')),
    ],
    [
      'Fast Attack',
      'Lancers',
      times(3, cavalry('Lancer', 12, [3, 3, 3, 3, 1, 3, 1, 7, 5], axe, 'fleet')),
    ],
    ['Heavy Support', 'Mortars', times(3, { ...human('Mortar', mortar), type: 'artillery' })],
    [
      'Heavy Support',
      'Battery',
      times(2, tank('Gun carriage', howitzer, shredder, 'tank', 'open-topped')),
    ],
    ['Heavy Support', 'Battle tank', tank('Battle tank', cannon, lance, plasmaCannon, 'tank')],
  ],
  Crusade: [
    ['HQ', 'Seer', hero('Seer', bolt, fireball, sword, 'psyker', 'know-no-fear')],
    ['HQ', 'Canoness', hero('Canoness', melta, hammer, 'acts-of-faith', 'eternal-warrior')],
    ['Troops', 'Sisters', leader(sister, 'Superior', 20, sidearm, fist), times(6, sister)],
    [
      'Transport',
      'Skiff',
      tank('Skiff', lance, 'fast', 'skimmer', 'open-topped', 'deep-strike', seats(10)),
    ],
    [
      'Troops',
      'Brothers',
      times(
        5,
        soldier('Brother', rifle, sidearm, 'know-no-fear', 'krak-grenades', 'counter-attack'),
      ),
    ],
    [
      'Elites',
      'Veterans',
      times(
        3,
        soldier('Veteran', plasmaCannon, claw, claw, 'relentless', 'deep-strike', 'tank-hunters'),
      ),
    ],
    [
      'Elites',
      'Striders',
      times(
        2,
        walker('Strider', 80, [4, 4, 6, 12, 12, 10, 4, 2], fist, fickle, flamer, 'smoke-launchers'),
      ),
    ],
    [
      'Fast Attack',
      'Angels',
      times(
        4,
        jumpInfantry(
          'Angel',
          22,
          [4, 4, 4, 4, 1, 4, 1, 8, 3],
          sidearm,
          sword,
          'hit-and-run',
          'assault-grenades',
          'melta-bombs',
        ),
      ),
    ],
    [
      'Fast Attack',
      'Outriders',
      times(
        3,
        bike(
          'Outrider',
          25,
          [4, 4, 4, 4, 1, 4, 1, 8, 3],
          rifle,
          'turbo-boosters',
          'skilled-rider',
          'scouts',
        ),
      ),
    ],
  ],
  Tomb: [
    ['HQ', 'Lord', hero('Lord', sword, needler, 'necron', 'resurrection-orb')],
    ['Troops', 'Warriors', times(7, warrior)],
    ['Troops', 'More warriors', times(6, warrior)],
    ['Elites', 'Possessed', times(4, soldier('Possessed', 'possessed', 'fearless'))],
    [
      'Elites',
      'Plodders',
      times(
        3,
        soldier('Plodder', shredder, 'slow-and-purposeful', 'feel-no-pain', 'defensive-grenades'),
      ),
    ],
    [
      'Fast Attack',
      'Reapers',
      times(3, jetbike('Reaper', 40, [4, 4, 4, 4, 1, 2, 1, 10, 3], shredder, 'necron')),
    ],
    [
      'Fast Attack',
      'Suits',
      times(3, jetPack('Suit', 40, [2, 3, 5, 4, 2, 2, 2, 8, 3], plasma, melta, 'deep-strike')),
    ],
  ],
  Brood: [
    [
      'HQ',
      'Tyrant',
      monster('Tyrant', 150, [6, 3, 6, 6, 4, 5, 4, 10, 3], bolt, flamer, 'synapse', 'psyker'),
    ],
    [
      'HQ',
      'Prince',
      monster(
        'Prince',
        120,
        [6, 3, 6, 5, 3, 5, 4, 10, 3, 5],
        'independent-character',
        'preferred-enemy',
      ),
    ],
    ['Troops', 'Spitters', times(8, human('Spitter', needler, 'lurk', 'move-through-cover'))],
    ['Troops', 'Mob', times(14, human('Brawler', sidearm, 'mob-rule', 'furious-charge'))],
    [
      'Troops',
      'Mites',
      times(
        3,
        infantry(
          'Mites',
          10,
          [2, 0, 3, 3, 3, 2, 3, 5, 6],
          'swarms',
          'vulnerable-to-blasts',
          'feed',
        ),
      ),
    ],
    ['Elites', 'Berserkers', times(4, soldier('Berserker', axe, 'rage', 'infiltrate'))],
    [
      'Fast Attack',
      'Hounds',
      times(5, beast('Hound', 12, [4, 0, 4, 3, 1, 5, 2, 6, 6], sting, 'feed', 'fleet')),
    ],
  ],
};

function listOf([name, bought]: [string, Bought[]]): ArmyList {
  const units = bought.map(([slot, name, ...recruits], at) => ({
    id: `unit-${at}`,
    name,
    ...(slot === 'Transport'
      ? { partOf: { unit: `unit-${at - 1}`, as: 'transport' as const } }
      : { slot }),
    points: recruits.reduce((sum, { cost, count }) => sum + cost * count, 0),
    models: recruits.map(({ cost: _, ...group }) => group),
    rules: [],
  }));
  return { name, army: name, units, specialists: [], answers: {} };
}

/** Four armies that between them have every special rule and weapon trait. */
export const MENAGERIE: ArmyList[] = Object.entries(BANDS).map(listOf);
