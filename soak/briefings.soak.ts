import { expect, test } from 'vitest';
import { sampleForce } from '../src/bots/battle/matchup.ts';
import { REGISTRY } from '../src/games/battle.ts';
import { boutOf, playSoundly, playTwins } from '../test/support/bot-games.ts';
import { extra } from '../test/support/briefings.ts';

const GAMES = 100;
const BOTS = [
  ['tactician', 'rush'],
  ['random', 'tactician'],
  ['rush', 'random'],
  ['random', 'random'],
];
const ALLIANCES = ['battle-brothers', 'convenience', 'desperate'];
const ABILITIES = ['Infiltrate', 'Scouts', 'Hit & Run', 'Ignores Shaken', '+1 BS', 'Fearless'];

const EFFECTS = [
  extra('CORE-118', 'p1', { kind: 'defence-line', upgrade: 'quad-gun' }),
  extra('CORE-118', 'p2', { kind: 'bastion', upgrade: 'comms-relay' }),
  extra('CORE-118', 'p1', { kind: 'landing-pad' }),
  extra('CORE-118', 'p2', { kind: 'ammunition-dump', count: 2 }),
  extra('CORE-118', 'p1', { kind: 'statue' }),
  extra('CORE-119'),
  extra('CORE-120', 'p1', { hitsOn: 4 }),
  extra('MAP-2', undefined, { terrain: 'arctic' }),
  extra('MAP-3'),
  extra('MAP-14', 'p2', { count: 3 }),
  extra('MAP-28', 'p2', { works: 'firebase' }),
  extra('MAP-30', 'p2', { works: 'gun-bunker' }),
  extra('MAP-31', 'p1'),
];

/** Every other unit is an ally's, and about two effects in three are in force. */
function briefedBout(mission, number) {
  const lists = [0, 1].map((side) => {
    const list = sampleForce(
      { ...REGISTRY.missions[mission], points: number % 4 ? 500 : 1500 },
      number + side,
    );
    const units = list.units.map((unit, at) =>
      at % 2 && !unit.partOf ? { ...unit, alliedFrom: 'Strangers' } : unit,
    );
    return { ...list, units };
  });
  const veterans = lists[number % 2].units.map(({ name }, at) =>
    extra('CORE-115', 'p1', { unit: name, ability: ABILITIES[(number + at) % ABILITIES.length] }),
  );
  const extraRules = [
    extra('CORE-112'),
    extra('CORE-116', 'p2', { alliance: ALLIANCES[number % 3] }),
    ...EFFECTS.filter((_, at) => (at * 5 + number * (at + 1)) % 3 > 0),
    ...veterans,
  ];
  const table = { real: number % 5 === 4 };
  return boutOf(mission, number, { bots: BOTS[number % BOTS.length], lists, extraRules, table });
}

test.each(['planetfall', 'take-the-sector'])(
  '%s ends soundly under every effect, on both kinds of table',
  (mission) => {
    const rules = new Set();
    for (let number = 0; number < GAMES; number++) {
      for (const { rule } of playSoundly(briefedBout(mission, number), `${mission} ${number}`))
        rules.add(rule);
    }
    expect([...rules]).toEqual(
      expect.arrayContaining([
        'CORE-115',
        'CORE-116',
        'CORE-118',
        'CORE-120',
        'MAP-14',
        'MAP-28',
        'MAP-30',
      ]),
    );
  },
);

test.each(['planetfall', 'take-the-sector'])(
  '%s can be saved and reopened at every prompt',
  (mission) => {
    for (let number = 1; number <= GAMES / 10; number++)
      expect(playTwins(briefedBout(mission, number), briefedBout(mission, number))).toBeGreaterThan(
        5,
      );
  },
);
