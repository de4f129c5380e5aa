import fc from 'fast-check';
import { expect, test } from 'vitest';
import { faultsIn, modelIdsOf } from '../../../test/support/battle-invariants.ts';
import { belated, brawl, dummy, remarksOf, rollsOf } from '../../../test/support/brawl.ts';
import { belt, carrier, hero, rifle } from '../../../test/support/footwork.ts';
import { row, skirmish, trooper } from '../../../test/support/skirmish.ts';
import { melee } from '../../forces/samples/armoury.ts';
import { times, walker } from '../../forces/samples/recruits.ts';
import { pick, seededDice } from '../../kernel/dice.ts';
import { actsOfFaith } from '../army-rules/acts-of-faith.ts';
import { targetsOf } from '../deeds.ts';
import { ROUTINES } from '../state/choice.ts';

const kit = fc.subarray(
  [
    ...['counter-attack', 'furious-charge', 'feel-no-pain', 'fearless', 'hit-and-run', 'rage'],
    ...['know-no-fear', 'synapse', 'feed', 'lurk', 'necron', 'resurrection-orb', 'acts-of-faith'],
    ...['melta-bombs', 'defensive-grenades', 'slow-and-purposeful'],
    ...[rifle, melee('Sword', 'power-weapon'), melee('Fist', 'power-fist')],
  ],
  { maxLength: 5 },
);

const troops = fc.record({
  form: fc.constantFrom('squad', 'led', 'led', 'walker', 'carried'),
  size: fc.integer({ min: 1, max: 4 }),
  profile: fc.record({ a: fc.integer({ min: 1, max: 4 }), i: fc.integer({ min: 2, max: 4 }) }),
  own: kit,
  leaders: kit,
});

function muster(name, [x, y], { form, size, profile, own, leaders }) {
  const models = times(size, trooper(profile, ...own));
  if (form === 'walker') {
    const strider = walker('Strider', 90, [3, 3, 5, 10, 10, 10, 3, 2], melee('Pincer'));
    return { [name]: { models: strider, at: [x + 2, y] } };
  }
  if (form === 'carried')
    return {
      [name]: { models: carrier(), at: [x + 2, y] },
      [`${name}-riders`]: { models, aboard: name },
    };
  const led = { [`${name}-hero`]: { models: hero(...leaders), at: [x - 1.1, y], joins: name } };
  return { [name]: { models, at: row([x, y], size, 1.1) }, ...(form === 'led' && led) };
}

/** Every unit assaults what it can, and every question gets any of its answers. */
function playOn(game, dice) {
  const { battle, field, prompt } = game;
  const { choice } = battle;
  if (choice?.type === 'pick') return game.answer(pick(dice, 'answer', choice.options).value, dice);
  if (choice?.type === 'count') return game.answer(dice.roll('answer', choice.most + 1) - 1, dice);
  if (choice) return game.usual(dice);
  const [charge] = battle.units.flatMap((unit) =>
    targetsOf(field, unit, 'assault').map((target) => [unit.name, target.name]),
  );
  return charge && prompt.kind === 'phase' ? game.assault(...charge, dice) : game.done(dice);
}

const PLACES = { a: [20, 24], b: [28, 24], c: [21, 18], d: [29, 18], e: [14, 20.5] };
const scrum = fc.record({
  units: fc.tuple(troops, troops, troops, troops, troops),
  real: fc.boolean(),
  asks: fc.constantFrom([], Object.keys(ROUTINES)),
  going: fc.constantFrom('open', 'difficult', 'dangerous'),
  seed: fc.nat(),
});

test('CORE-43: three sides of any kind fight three turns, at either table, and nothing is left amiss', () => {
  let rounds = 0;
  const fight = ({ units, real, asks, going, seed }) => {
    const [a, b, c, d, e] = Object.entries(PLACES).map(([name, at], place) =>
      muster(name, at, units[place]),
    );
    const dice = seededDice(seed);
    const game = skirmish({
      ...{ red: { ...a, ...b }, blue: { ...c, ...d }, green: e },
      ...{ table: { real }, terrain: [belt(going, 20.6, 21.4)], asks, dice },
      rules: [belated(actsOfFaith, 'beforeDeployment')],
    });
    const mustered = modelIdsOf(game.battle);
    for (let commands = 0; !game.battle.result && game.battle.turn <= 3; commands++) {
      expect(commands).toBeLessThan(1000);
      expect(faultsIn(playOn(game, dice).battle, mustered)).toEqual([]);
    }
    expect(game.rehearsal.reopened().state).toEqual(game.battle);
    rounds += rollsOf(game, /at Initiative/).length;
  };
  fc.assert(fc.property(scrum, fight), {
    endOnFailure: true,
    numRuns: 12,
  });
  expect(rounds).toBeGreaterThan(50);
});

test('CLUB-13: a combat whose casualties were entered is judged, and not rolled again', () => {
  const game = brawl(trooper(), dummy({ a: 1 }), { table: { real: true } }).done();
  const [{ id: model, home: unit }] = game.models('blues');
  game.command({ type: 'wounds', unit, model, left: 3 }, {}, game.prompt.seats[0]);
  expect(remarksOf(game.done({ leadership: [2, 3] }))).toContain('red won the combat by 2');
});
