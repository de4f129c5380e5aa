import { assault, melee } from '../../../../forces/samples/armoury.ts';
import { cavalry, infantry, leader, variant } from '../../../../forces/samples/recruits.ts';
import { type Scenario, scenarioSchema } from '../scenario.ts';
import { cast, scenery, secret, spot } from './props.ts';

const sword = melee('Sword');
const spear = melee('Spear');
const seax = melee('Seax');
const flail = melee('Threshing flail');
const longAxe = { ...melee('Long axe', 'two-handed'), strengthBonus: 2 };
const heirloom = melee('Pattern-welded sword', 'master-crafted', 'rending');
const bow = assault(1)('Bow', [24, 3]);
const javelin = assault(1)('Javelin', [8, 4, 6]);
const throwingAxe = assault(1)('Throwing axe', [6, 4, 5]);
const sling = assault(1)('Sling', [18, 2]);

const jarl = infantry('Jarl Ketil', 0, [5, 3, 4, 3, 3, 4, 3, 9, 4]);
const housecarl = infantry('Housecarl', 0, [4, 3, 3, 3, 1, 4, 2, 8, 4], seax);
const oarsman = infantry('Oarsman', 0, [3, 3, 3, 3, 1, 3, 1, 7, 5], spear);
const steersman = leader(oarsman, 'Steersman', 0, sword);
const bowman = infantry('Bowman', 0, [3, 4, 3, 3, 1, 4, 1, 7, 6], bow, seax);

const thegn = cavalry('Thegn Aldred', 0, [5, 3, 4, 3, 3, 4, 3, 9, 4]);
const rider = cavalry('Hearth rider', 0, [4, 3, 3, 3, 1, 3, 2, 8, 4], sword);
const levy = infantry('Levy man', 0, [3, 3, 3, 3, 1, 3, 1, 7, 5], spear);
const reeve = leader(levy, 'Reeve', 0, sword);
const villager = infantry('Villager', 0, [2, 3, 3, 3, 1, 3, 1, 6], flail);
const watchman = variant(villager, 'Watchman', 0, spear);
const prior = leader(villager, 'Prior Wystan', 0, melee('Staff'));

const bearShirt = secret(
  'Bear-shirt',
  'When the fit takes him, he does not feel iron.',
  { effect: 'bonus', to: 'attacks', by: 2 },
  { effect: 'special-rule', rule: 'feel-no-pain' },
);
const fowler = secret('Fowler', 'He can take a goose on the wing.', {
  effect: 're-roll',
  roll: 'shoot',
});
const geese = secret('Geese', 'They hear what she cannot: she spots 4" further.', {
  effect: 'spots',
  by: 4,
});
const oldSoldier = secret(
  'Not always a monk',
  'He carried a king’s banner for twenty years.',
  { effect: 'modifier', roll: 'strike', by: 1 },
  { effect: 'bonus', to: 'strength', by: 1 },
);
const oath = secret(
  'Foster-brothers',
  'He and the Jarl grew up under one roof. Once, tell the game master that he calls a parley.',
);

/** HERO-19. */
export const shoreRaid: Scenario = scenarioSchema.parse({
  name: 'Shore raid at Gannet Sands',
  story:
    'The autumn of 871. Two longships have grounded below the priory of Gannet Sands in a dawn mist. The tide will float them again within the hour.\n\nThe priory has silver, a few watchmen and a bell. By luck, it also has the thegn and his levy, who came yesterday to collect the rents.',
  notes:
    'Mist takes 1" off every watchman’s sight. A bow is not silent unless you rule it so.\n\nFeats to allow: firing a thatch (4+, and the smoke blocks sight), stampeding the cattle, or pushing a ship off early (three models, and a Strength test).',
  table: {
    width: 48,
    depth: 48,
    theme: 'plains',
    terrain: scenery(
      ['The tide', 'water', 24, 46, 46, 4],
      ['The Raven', 'scrap', 14, 43, 8, 2.5, 70],
      ['The Otter', 'scrap', 34, 43, 8, 2.5, 110],
      ['West dune', 'hill', 7, 33, 10, 5, 10],
      ['Marram grass', 'grass', 24, 34, 10, 4],
      ['Gannet rock', 'rock', 41, 33, 5, 4],
      ['Salt marsh', 'reeds', 42, 24, 8, 7],
      ['Priory wall', 'wall', 17, 19, 9, 0.8],
      ['Priory wall', 'wall', 31, 19, 9, 0.8],
      ['Chapel', 'ruin', 24, 11, 9, 6],
      ['Tithe barn', 'building', 35, 12, 4, 6],
      ['Dormitory', 'building', 13, 12, 4, 6],
      ['Orchard', 'wood', 5, 20, 7, 9],
      ['Cattle hedge', 'hedge', 42, 14, 8, 0.8, 20],
    ),
  },
  sequence: 'semi-simultaneous',
  turns: 10,
  visibility: -1,
  sides: [
    {
      name: 'The ships',
      edge: 'bottom',
      zone: 10,
      players: [
        {
          name: 'Jarl Ketil',
          briefing: 'The silver is in the chapel. Get it down to the ships before the tide turns.',
          units: [
            {
              id: 'hearth',
              name: 'The Jarl’s hearth',
              heroic: true,
              models: [
                cast(1, { ...jarl, leader: true }, heirloom, longAxe),
                cast(1, { ...housecarl, name: 'Ulf the Quiet' }, longAxe, sword, bearShirt),
                cast(4, housecarl, sword, longAxe),
              ],
            },
            {
              id: 'raven-crew',
              name: 'Crew of the Raven',
              models: [cast(1, steersman), cast(9, oarsman, javelin, throwingAxe)],
            },
          ],
          objectives: [
            {
              name: 'Take the silver',
              points: 3,
              task: {
                to: 'carry-off',
                prize: 'The priory’s silver',
                at: { x: 24, y: 11 },
                edge: 'bottom',
              },
            },
          ],
        },
        {
          name: 'Sigrun of the Otter',
          briefing:
            'The Jarl can have the silver. The thegn hanged your brother, and you still need enough hands to row home.',
          units: [
            {
              id: 'otter-crew',
              name: 'Crew of the Otter',
              models: [
                cast(1, { ...steersman, name: 'Sigrun' }),
                cast(9, oarsman, javelin, throwingAxe),
              ],
            },
            {
              id: 'bowmen',
              name: 'Bowmen',
              heroic: true,
              models: [cast(1, { ...bowman, name: 'Finn' }, fowler), cast(3, bowman)],
            },
          ],
          objectives: [
            { name: 'Hands to row home', task: { to: 'survive', share: 50 } },
            {
              name: 'Blood for blood',
              secret: true,
              points: 2,
              task: { to: 'destroy', units: ['riders'] },
            },
          ],
        },
      ],
    },
    {
      name: 'Gannet Sands',
      edge: 'top',
      zone: 18,
      players: [
        {
          name: 'Thegn Aldred',
          briefing:
            'Throw them back into the sea. Reach their ships, and they will never come again.',
          units: [
            {
              id: 'riders',
              name: 'The thegn’s riders',
              heroic: true,
              models: [cast(1, { ...thegn, leader: true }, heirloom, spear, oath), cast(3, rider)],
              at: spot(42, 6, 90),
            },
            {
              id: 'levy',
              name: 'The levy',
              models: [cast(1, reeve), cast(12, levy, javelin, seax)],
              at: spot(7, 5, 90),
            },
          ],
          objectives: [
            { name: 'Drive them off', points: 2, task: { to: 'destroy', share: 50 } },
            {
              name: 'Burn the Raven',
              secret: true,
              points: 2,
              task: { to: 'reach', at: { x: 14, y: 43 }, within: 3 },
            },
          ],
        },
        {
          name: 'Prior Wystan',
          briefing: 'Silver can be given again. The chapel must stand, and your people must live.',
          units: [
            {
              id: 'watch',
              name: 'The watch',
              models: [cast(1, { ...watchman, name: 'Goose girl' }, geese), cast(3, watchman)],
              posts: [spot(24, 22, 90), spot(12, 26, 90), spot(34, 26, 90), spot(38, 19, 45)],
            },
            {
              id: 'villagers',
              name: 'Brothers and villagers',
              models: [cast(1, prior, oldSoldier), cast(8, villager, sling, seax)],
              at: spot(24, 4, 90),
            },
          ],
          objectives: [
            {
              name: 'Keep the chapel',
              points: 2,
              task: { to: 'hold', at: { x: 24, y: 11 }, within: 5 },
            },
            {
              name: 'Spare the flock',
              secret: true,
              task: { to: 'survive', units: ['villagers'] },
            },
          ],
        },
      ],
    },
  ],
});
