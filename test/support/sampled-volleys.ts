import { expect } from 'vitest';
import { rectangle } from '../../src/battle/geometry/polygon.ts';
import { chargeChance, volleyOdds } from '../../src/battle/odds/table-odds.ts';
import { assault, heavy, ordnance, rapidFire } from '../../src/forces/samples/armoury.ts';
import { leader, times, vehicle } from '../../src/forces/samples/recruits.ts';
import { SPECTATOR } from '../../src/kernel/audience.ts';
import { seededDice } from '../../src/kernel/dice.ts';
import { Match } from '../../src/kernel/match.ts';
import { skirmish, trooper } from './skirmish.ts';

const rifle = rapidFire('Rifle', [24, 4, 5]);
const wood = {
  id: 'wood',
  name: 'Wood',
  look: 'wood',
  height: 'tall',
  cover: 4,
  going: 'difficult',
  outline: rectangle(5, 17, 30, 22),
};
const gunners = (count, weapon, ...rules) => times(count, trooper({}, weapon, ...rules));
// Wounds to spare, so that each unsaved wound can be counted as it is taken.
const tough = (profile, ...rules) => trooper({ w: 10, t: 4, ...profile }, ...rules);
const squad = times(4, tough({}));
const mixed = [
  leader(tough({ save: 2 }), 'Sergeant', 20),
  times(2, tough({ save: 5 }, 'feel-no-pain')),
  tough({ invulnerable: 4 }),
];
const tank = (...rules) => vehicle('Tank', 100, [3, 12, 11, 10], rifle, rifle, rifle, ...rules);

export const VOLLEYS = {
  'rapid fire, some of it close': { firers: gunners(8, rifle), target: squad },
  'mixed weapons on mixed saves, in cover': {
    firers: [
      gunners(3, rifle),
      gunners(1, heavy(4)('Shredder', [24, 6, 4], 'rending')),
      gunners(1, assault(2)('Relic', [18, 5, 3], 'master-crafted')),
    ],
    target: mixed,
    terrain: [wood],
  },
  'snipers at night': {
    firers: gunners(4, heavy(1)('Long rifle', [36, 0, 6], 'sniper'), 'night-vision'),
    target: mixed,
    settings: { night: true },
    from: 45,
  },
  'blasts on a swarm': {
    firers: gunners(2, heavy(1)('Launcher', [36, 4, 6], 'blast')),
    target: times(5, tough({}, 'swarms')),
  },
  'a twin-linked blast that gets hot': {
    firers: gunners(1, heavy(1)('Plasma', [36, 7, 2], 'large-blast', 'twin-linked', 'gets-hot')),
    target: mixed,
  },
  'a template': {
    firers: gunners(1, assault(1)('Flamer', [0, 4, 5], 'template', 'twin-linked')),
    target: squad,
    from: 25,
    terrain: [wood],
  },
  'a psychic power': {
    firers: trooper({ w: 3 }, assault(3)('Bolt', [24, 5, 3], 'psychic'), 'psyker'),
    target: squad,
  },
  'meltas on a tank': {
    firers: gunners(2, assault(1)('Melta', [24, 8, 1], 'melta'), 'tank-hunters'),
    target: tank('open-topped'),
  },
  'ordnance on a tank': { firers: gunners(1, ordnance('Cannon', [48, 10, 2])), target: tank() },
};

/** Runs one command many times from the same position, through the whole engine. */
function sample(game, act, runs, count) {
  const { events, rehearsal, prompt } = game;
  const action = { type: 'answer', prompt: prompt.id, answer: act };
  const circumstances = {
    person: null,
    viewer: { ...SPECTATOR, seats: prompt.seats },
    dice: seededDice('odds'),
    now: 0,
  };
  const tally = new Map();
  for (let run = 0; run < runs; run++) {
    const match = Match.reopen(rehearsal.match.game, events, rehearsal.match.frames);
    const happened = match.run(action, circumstances).map(({ event }) => event);
    for (const outcome of count(happened)) tally.set(outcome, (tally.get(outcome) ?? 0) + 1);
  }
  return (outcome, chance) => {
    const error = Math.sqrt((chance * (1 - chance)) / runs);
    expect(Math.abs((tally.get(outcome) ?? 0) / runs - chance), `${outcome}`).toBeLessThan(
      4.5 * error + 3 / runs,
    );
  };
}

export function checkVolley({ firers, target, from = 31, ...position }, runs) {
  const game = skirmish({
    ...position,
    phase: 'shooting',
    red: { firers: { models: firers, at: [10, from] } },
    blue: {
      target: { models: target, at: [10, 20], facing: 90 },
      spare: { models: trooper(), at: [70, 2] },
    },
  });
  const [unit, foe] = [game.unit('firers').id, game.unit('target').id];
  const { wounds, hull, exact } = volleyOdds(game.field, game.unit('firers'), game.unit('target'));
  expect(exact).toBe(true);
  const agrees = sample(game, { do: 'shoot', unit, target: foe }, runs, (events) => {
    if (wounds)
      return [events.filter((event) => event.type === 'wounded' && event.unit === foe).length];
    const said = (pattern) =>
      events.some(({ type, result }) => type === 'rolled' && pattern.test(result));
    return [
      said(/[1-9] glancing/) && 'glance',
      said(/[1-9] penetrating/) && 'penetrate',
      said(/wrecked|explodes/) && 'destroy',
    ];
  });
  expect(wounds?.mean ?? hull.destroy).toBeGreaterThan(0.05);
  for (const [outcome, chance] of wounds ? wounds.distribution.entries() : Object.entries(hull))
    agrees(outcome, chance);
}

/** It needs a 4 on either of two dice, which is 3 in 4. */
export function checkCharge(runs) {
  const game = skirmish({
    terrain: [wood],
    phase: 'assault',
    red: { chargers: { models: trooper(), at: [10, 24.5] } },
    blue: { target: { models: trooper(), at: [10, 20] } },
  });
  const chance = chargeChance(game.field, game.unit('chargers'), game.unit('target'));
  expect(chance).toBeCloseTo(0.75, 12);
  const act = { do: 'assault', unit: game.unit('chargers').id, target: game.unit('target').id };
  sample(game, act, runs, (events) => [events.some(({ type }) => type === 'engaged')])(
    true,
    chance,
  );
}
