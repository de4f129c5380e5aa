import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rock, tabletop, tank, trooper } from '../../../../test/support/tabletop.ts';
import { gapToPoint, gapToPolygon } from '../../geometry/footprint.ts';
import { along, isWithin } from '../../geometry/point.ts';
import { contains } from '../../geometry/polygon.ts';
import { boundsAround } from '../../terrain/bounds.ts';
import { survey } from './survey.ts';

function lay(targets, { terrain = [], others = [], settings = {} } = {}) {
  const [battle, red, blue] = tabletop(terrain, [trooper(10, 10)], targets, ...others);
  Object.assign(battle.settings, settings);
  return survey.layTemplate(battle, red, red.models[0], blue);
}

test('CORE-28: the template is 8" by 3" from the edge of the base, or as the settings say', () => {
  expect(boundsAround(lay([trooper(19, 10)]).outline)).toMatchObject({
    left: 10.5,
    right: 18.5,
    top: 8.5,
    bottom: 11.5,
  });
  expect(lay([trooper(19.02, 10)])).toBeUndefined();
  const { outline } = lay([trooper(21, 10)], {
    settings: { templateLength: 10, templateWidth: 2 },
  });
  expect(boundsAround(outline)).toMatchObject({ right: 20.5, top: 9, bottom: 11 });
});

test('CORE-28: it covers as many as it can, even if that points at none of them', () => {
  const targets = [trooper(10, 13), trooper(17, 8.2), trooper(17, 11.8)];
  expect(lay(targets).struck).toEqual([{ unit: 1, models: 2 }]);
});

test('CORE-28: it is turned aside to spare a friend, and hits other enemies under it', () => {
  const past = (side, y) =>
    lay([trooper(17, 10)], { others: [{ side, models: [trooper(12, y)] }] })?.struck;
  expect(past(0, 10.6)).toEqual([{ unit: 1, models: 1 }]);
  expect(past(0, 9.4)).toEqual([{ unit: 1, models: 1 }]);
  expect(past(0, 10)).toBeUndefined();
  expect(past(1, 10)).toHaveLength(2);
});

test('TABLE-9: the firer must see the unit, but terrain shields nobody under the template', () => {
  const terrain = [rock(13, 9.4, 14, 10.6)];
  expect(lay([trooper(16, 10)], { terrain })).toBeUndefined();
  expect(lay([trooper(16, 10), trooper(16, 12)], { terrain }).struck[0].models).toBe(2);
});

test('TABLE-9: a rider lays it from the hull, which it does not hit', () => {
  const [battle, , blue, riders] = tabletop([], [tank(10, 10)], [tank(24, 10)], {
    models: [trooper(60, 40)],
    side: 0,
    where: 'aboard',
    host: 0,
  });
  expect(survey.layTemplate(battle, riders, riders.models[0], blue).struck).toEqual([
    { unit: 1, models: 1, hulls: [{ facing: 'rear', centred: true }] },
  ]);
});

test('CORE-28: those struck are those under the outline that is drawn, and never friends', () => {
  const place = fc.tuple(fc.nat(16), fc.nat(16)).filter(([x, y]) => Math.hypot(x - 8, y - 8) > 4);
  const some = (maxLength) =>
    fc.array(
      place.map(([x, y]) => trooper(x + 2, y + 2)),
      { minLength: 1, maxLength },
    );
  let laid = 0;
  fc.assert(
    fc.property(
      fc.constantFrom(trooper, tank),
      fc.nat(359),
      some(4),
      some(10),
      (make, facing, friends, foes) => {
        const [battle, red, blue] = tabletop([], [make(10, 10, facing)], foes, {
          side: 0,
          models: friends,
        });
        const template = survey.layTemplate(battle, red, red.models[0], blue);
        if (!template) return;
        laid++;
        const touched = (models) =>
          models.filter((model) => isWithin(gapToPolygon(model, template.outline), 0));
        expect(touched(friends)).toEqual([]);
        expect(template.struck).toEqual([{ unit: 1, models: touched(foes).length }]);
        expect(gapToPoint(red.models[0], template.outline[0])).toBeCloseTo(0);
      },
    ),
  );
  expect(laid).toBeGreaterThan(50);
});

test.each([37, 135, 225, 300])(
  'CORE-28: laid on a heading of %i, it is the same teardrop',
  (degrees) => {
    const from = { x: 10, y: 10 };
    const at = (inches, aside = 0) => along(along(from, degrees, inches), degrees + 90, aside);
    const { x, y } = at(8.9);
    const { outline } = lay([trooper(x, y)]);
    const isUnder = (point) => contains(outline, point);
    // Its round end has its centre 7" out, and its sides run straight from the tip to there.
    const inside = [at(0.6), at(8.4), at(7, 1.45), at(7, -1.45), at(4, 0.8), at(4, -0.8)];
    const outside = [at(0.4), at(8.6), at(7, 1.55), at(7, -1.55), at(4, 0.86), at(4, -0.86)];
    expect([inside.filter(isUnder), outside.filter(isUnder)]).toEqual([inside, []]);
  },
);

test.each([1, -1])('TABLE-9: it is turned to either side (%i) to miss a friend', (side) => {
  const friend = { side: 0, models: [trooper(17, 10 - 1.6 * side)] };
  const { outline } = lay([trooper(17, 10)], { others: [friend] });
  expect(gapToPolygon(friend.models[0], outline)).toBeGreaterThan(0);
});
