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
  'three guns of a kind on one tank': { firers: tank(), target: squad },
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
  'a psychic power, in two pairs of hands': {
    firers: [5, 10].map((ld) =>
      trooper({ w: 3, ld }, assault(3)('Bolt', [24, 5, 3], 'psychic'), 'psyker'),
    ),
    target: squad,
  },
  'meltas on a tank': {
    firers: gunners(2, assault(1)('Melta', [24, 8, 1], 'melta'), 'tank-hunters'),
    target: tank('open-topped'),
  },
  'lances on a squadron in smoke': {
    firers: gunners(2, heavy(1)('Lance', [36, 8, 2], 'lance')),
    target: times(2, tank()),
    standing: {
      at: [
        [10, 20],
        [15, 20],
      ],
      marks: ['smoke'],
    },
  },
  'ordnance on a tank': { firers: gunners(1, ordnance('Cannon', [48, 10, 2])), target: tank() },
};

/** Gives a way to run one command from the same position again and again, through the whole engine. */
function replayer({ rehearsal: { match }, prompt }, act) {
  const action = { type: 'answer', prompt: prompt.id, answer: act };
  const viewer = { ...SPECTATOR, seats: prompt.seats };
  const circumstances = { person: null, viewer, dice: seededDice('odds'), now: 0 };
  // What no command changes in place is shared, since copying it would take most of the time.
  const { kits, settings, extraRules, variant, sides, seats, table, ...rest } = match.state;
  const shared = { kits, settings, extraRules, variant, sides, seats };
  const battle = {};
  return () => {
    Object.assign(battle, shared, { table: { ...table } }, copyOf(rest));
    const again = Match.resume(match.game, battle, [], match.frames);
    return again.run(action, circumstances).map(({ event }) => event);
  };
}

/** Of plain data, and many times quicker than `structuredClone`. */
function copyOf(value) {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(copyOf);
  const copy = { ...value };
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = copyOf(copy[key]);
  return copy;
}

/** Gives a check that an outcome came up as often as it should have, within sampling error. */
function sample(game, act, runs, outcomesOf) {
  const replay = replayer(game, act);
  const tally = new Map();
  for (let run = 0; run < runs; run++) {
    for (const outcome of outcomesOf(replay())) tally.set(outcome, (tally.get(outcome) ?? 0) + 1);
  }
  return (outcome, chance) => {
    const seen = (tally.get(outcome) ?? 0) / runs;
    const error = Math.sqrt(Math.max(0, chance * (1 - chance)) / runs);
    const allowed = chance === 0 ? 0 : 4.5 * error + 3 / runs;
    expect(Math.abs(seen - chance), `${outcome}`).toBeLessThanOrEqual(allowed);
  };
}

/** Checks the preview of `firers` shooting at `target` against so many volleys, and gives it. */
export function checkPreview(game, runs) {
  const [unit, foe] = [game.unit('firers'), game.unit('target')];
  const odds = volleyOdds(game.field, unit, foe);
  const { wounds, hull } = odds;
  const agrees = sample(game, { do: 'shoot', unit: unit.id, target: foe.id }, runs, (events) => {
    if (wounds)
      return [events.filter(({ type, unit }) => type === 'wounded' && unit === foe.id).length];
    const said = (part, pattern) =>
      events.some(
        ({ rule, what, result }) =>
          rule === 'CORE-64' && what?.includes(part) && pattern.test(result),
      );
    return [
      said('glancing hit on target', /./) && 'glance',
      said('penetrating hit on target', /./) && 'penetrate',
      said('hit on target', /wrecked|explodes/) && 'destroy',
    ];
  });
  const chances = wounds ? [...wounds.distribution, 0].entries() : Object.entries(hull);
  for (const [outcome, chance] of chances) agrees(outcome, chance);
  return odds;
}

export function checkVolley({ firers, target, from = 31, standing, ...position }, runs) {
  const game = skirmish({
    ...position,
    phase: 'shooting',
    red: { firers: { models: firers, at: [10, from] } },
    blue: {
      target: { models: target, at: [10, 20], facing: 90, ...standing },
      spare: { models: trooper(), at: [70, 2] },
    },
  });
  const { wounds, hull, exact } = checkPreview(game, runs);
  expect(exact).toBe(true);
  expect(wounds?.mean ?? hull.destroy).toBeGreaterThan(0.05);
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
