import { expect, test } from 'vitest';
import { faultsOf } from '../../../../test/support/table-faults.ts';
import {
  apply,
  block,
  grid,
  layout,
  lock,
  stand,
  TANK,
  WALK,
} from '../../../../test/support/table-layouts.ts';
import { gapBetween } from '../../geometry/footprint.ts';
import { distance } from '../../geometry/point.ts';
import { forgetReckonings } from '../../state/reckonings.ts';
import { manoeuvres } from './manoeuvres.ts';

const { charge, closeIn, touching, fighters, spare, isCoherent } = manoeuvres;
const inContact = (unit, other) =>
  unit.models.filter((model) => gapBetween([model], other.models) <= 0.01);

test('CORE-40: a charge reaches exactly as far as its move', () => {
  const from = (x) => {
    const battle = layout();
    return charge(battle, stand(battle, 0, [[x, 10]]), stand(battle, 1, [[17, 10]]), WALK);
  };
  expect(from(10).reached).toEqual([1]);
  expect(from(9.95)).toBeUndefined();
});

test('CORE-40: the closest goes to the closest, and the rest contact as many as they can', () => {
  const battle = layout();
  const unit = stand(battle, 0, [
    [10, 8],
    [11, 10],
    [10, 12],
  ]);
  const target = stand(battle, 1, [
    [15, 8],
    [14, 10],
    [15, 12],
  ]);
  apply(unit, charge(battle, unit, target, WALK).steps);
  expect(distance(unit.models[1], { x: 13, y: 10 })).toBeLessThan(0.01);
  expect(inContact(target, unit)).toHaveLength(3);
});

test('CORE-40: those that cannot make contact come within 2" of one that has', () => {
  const battle = layout();
  const unit = stand(battle, 0, grid(7, 10, 2));
  const target = stand(battle, 1, [[15, 10]]);
  apply(unit, charge(battle, unit, target, WALK).steps);
  lock(unit, target);
  expect(inContact(unit, target)).toHaveLength(1);
  expect(fighters(battle, unit)).toHaveLength(2);
  expect(isCoherent(battle, unit, 2)).toBe(true);
});

test('CORE-40, TABLE-15: it keeps 1" from other enemies, unless they are in the same combat', () => {
  const battle = layout([block('impassable', 0, 0, 30, 8.5), block('impassable', 0, 12.5, 30, 14)]);
  const unit = stand(battle, 0, [[10, 10]]);
  const target = stand(battle, 1, [[16, 10]]);
  const guard = stand(battle, 1, [[13, 10.9]]);
  expect(charge(battle, unit, target, WALK)).toBeUndefined();
  const friend = stand(battle, 0, [[17, 10]]);
  lock(friend, target);
  lock(friend, guard);
  forgetReckonings();
  expect(charge(battle, unit, target, WALK).reached).toEqual([target.id]);
});

test('TABLE-15: the closest model is the one with the shortest way', () => {
  const battle = layout([block('impassable', 11, 0, 11.2, 14)]);
  const unit = stand(battle, 0, [
    [10, 10],
    [10, 12.5],
    [10.5, 15],
  ]);
  const target = stand(battle, 1, [[13, 10]]);
  expect(
    inContact(apply(unit, charge(battle, unit, target, WALK).steps), target).map(({ id }) => id),
  ).toContain(2);
});

test('CORE-40: a hull is contacted along its side, whatever way it faces', () => {
  for (const facing of [0, 33, 45, 270]) {
    const battle = layout();
    const unit = stand(battle, 0, grid(10, 8, 1, 3));
    const tank = stand(battle, 1, [[15, 10, facing]], { hull: TANK });
    apply(unit, charge(battle, unit, tank, WALK).steps);
    expect(inContact(unit, tank)).toHaveLength(3);
    expect(faultsOf(battle)).toEqual([]);
  }
});

test('CORE-42: those in contact stay, and the rest move in, but not near another enemy', () => {
  const battle = layout();
  const unit = stand(battle, 0, [
    [10, 10],
    [8, 10],
    [6, 10],
  ]);
  const foe = stand(battle, 1, [[11, 10]]);
  const bystander = stand(battle, 1, [[10.5, 7.6]]);
  lock(unit, foe);
  const { steps } = closeIn(battle, unit, { ...WALK, keepOff: 0 });
  expect(steps.map(({ model }) => model)).toEqual([1, 2]);
  expect(inContact(apply(unit, steps), foe)).toHaveLength(3);
  expect(gapBetween(unit.models, bystander.models)).toBeGreaterThan(1);
});

test('CORE-42: a unit that cannot reach its foe moves toward it', () => {
  const battle = layout();
  const unit = stand(battle, 0, [[10, 10]]);
  lock(unit, stand(battle, 1, [[20, 10]]));
  expect(closeIn(battle, unit, WALK).steps).toMatchObject([{ x: 16, y: 10 }]);
  expect(touching(battle, unit)).toEqual([]);
});

test('CORE-43: a model fights in contact, or within 2" of one of its unit that is', () => {
  const battle = layout();
  const unit = stand(battle, 0, [
    [10, 10],
    [7, 10],
    [10, 13.1],
  ]);
  const foe = stand(battle, 1, [[11, 10]]);
  lock(unit, foe);
  expect(touching(battle, unit)).toEqual([foe.id]);
  expect(fighters(battle, unit)).toEqual(
    unit.models.slice(0, 2).map((model) => ({ model, targets: [foe.id] })),
  );
});

test('CORE-57: a joined character fights only in contact, supports nobody, and is struck apart', () => {
  const battle = layout();
  const unit = stand(battle, 0, [
    [10, 10],
    [8, 10],
  ]);
  const foe = stand(battle, 1, [[11, 10]]);
  lock(unit, foe);
  const fighting = (side) =>
    fighters(battle, side).map(({ model, targets }) => [model.id, targets]);
  unit.models[1].home = 7;
  expect(fighting(unit)).toEqual([[0, [foe.id]]]);
  [unit.models[0].home, unit.models[1].home] = [7, unit.id];
  expect(fighting(unit)).toEqual([[0, [foe.id]]]);
  expect(fighting(foe)).toEqual([[2, [7]]]);
});

test('TABLE-20: the casualty is out of contact, not needed for the chain, and far from the threat', () => {
  const battle = layout();
  const unit = stand(battle, 0, grid(10, 10, 4, 1, 2.5));
  const threat = stand(battle, 1, [[9, 10]]);
  const [first, second, third, last] = unit.models;
  expect(spare(battle, unit, unit.models, threat)).toBe(last);
  expect(spare(battle, unit, [first, second, third], threat)).toBe(first);
  lock(unit, threat);
  expect(spare(battle, unit, [first, second, third], threat)).toBe(third);
});

test('TABLE-15: a model that is in contact already leads the assault, and stays where it is', () => {
  const battle = layout();
  const unit = stand(battle, 0, [
    [16, 10],
    [14, 10],
  ]);
  const { steps } = charge(battle, unit, stand(battle, 1, [[17, 10]]), WALK);
  expect(apply(unit, steps).models[0]).toMatchObject({ x: 16, y: 10 });
});

test('TABLE-15: a file that can barely reach follows its leader, and keeps its chain', () => {
  const battle = layout();
  const unit = stand(battle, 0, grid(4, 10, 6, 1, 2.95));
  const foe = stand(battle, 1, [[25.7, 10]]);
  apply(unit, charge(battle, unit, foe, WALK).steps);
  expect([inContact(unit, foe).length, isCoherent(battle, unit, 2)]).toEqual([1, true]);
});

/** A model at (10, 10) is walled in. */
const pen = [
  block('impassable', 8, 8, 11.5, 9),
  block('impassable', 8, 11, 11.5, 12),
  block('impassable', 8, 9, 9, 11),
  block('impassable', 11, 9, 11.5, 11),
];

test('TABLE-15: a unit that cannot both make contact and keep its chain does not assault', () => {
  const from = (x) => {
    const battle = layout(pen);
    return charge(
      battle,
      stand(battle, 0, [
        [12.5, 10],
        [10, 10],
      ]),
      stand(battle, 1, [[x, 10]]),
      WALK,
    );
  };
  expect([from(14.2)?.reached, from(18)]).toEqual([[1], undefined]);
});

test('TABLE-15: a model that piles in goes only as far as leaves the chain whole', () => {
  const battle = layout(pen);
  const [unit, foe] = [
    stand(battle, 0, [
      [12.5, 10],
      [10, 10],
    ]),
    stand(battle, 1, [[18, 10]]),
  ];
  lock(unit, foe);
  apply(unit, closeIn(battle, unit, WALK).steps);
  expect([inContact(unit, foe), isCoherent(battle, unit, 2)]).toEqual([[], true]);
});

test('CORE-40: an enemy in the same combat is reached only if a model touches it', () => {
  const battle = layout();
  const [unit, target, other] = [
    stand(battle, 0, [[12, 10]]),
    stand(battle, 1, [[17, 10]]),
    stand(battle, 1, [[17, 11.5]]),
  ];
  const friend = stand(battle, 0, [[17.7, 10.75]]);
  for (const foe of [target, other]) lock(friend, foe);
  expect(charge(battle, unit, target, WALK).reached).toEqual([target.id]);
});
