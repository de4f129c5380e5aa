import { series } from '../../../forces/checks/wording.ts';
import type { Facing } from '../../geometry/footprint.ts';
import { type Battle, bodyOf, kitOf, unitOf } from '../../state/battle.ts';
import type { Model, Unit } from '../../state/unit.ts';
import { isVehicle, ownModels } from '../../units.ts';
import type { Struck, Survey } from '../ground.ts';
import { howMany, whether, which } from './questions.ts';
import { inReach } from './range.ts';

/** Stands in for every position. */
export const NOWHERE = { x: 0, y: 0 };

const FACINGS: [string, Facing][] = [
  ['Front', 'front'],
  ['Side', 'side'],
  ['Rear', 'rear'],
];

function sizeOf(battle: Battle, unit: Unit): number {
  return unit.where === 'joined' ? ownModels(battle, unit).length : unit.models.length;
}

function struckBy(battle: Battle, unit: Unit, what: string, blast: boolean): Struck[] {
  const models = howMany(
    battle,
    unit,
    'CORE-29',
    `${what}. How many of ${unit.name} does it touch?`,
    sizeOf(battle, unit),
    1,
  );
  if (models === 0) return [];
  if (!isVehicle(battle, unit)) return [{ unit: unit.id, models }];
  const centred =
    !blast || whether(battle, unit, 'CORE-61', `${what}. Is its centre on ${unit.name}?`, true);
  const facing =
    which(battle, unit, 'CORE-61', `${what}. Which armour of ${unit.name} faces it?`, FACINGS) ??
    'front';
  return [
    {
      unit: unit.id,
      models,
      hulls: Array.from({ length: models }, (_, at) => ({
        facing,
        centred: centred && (!blast || at === 0),
      })),
    },
  ];
}

/** One unit at a time, until the player says that there are no more. */
function othersStruck(
  battle: Battle,
  asked: Unit,
  known: Unit[],
  what: string,
  blast: boolean,
): Struck[] {
  const rest = battle.units.filter((unit) => unit.where === 'table' && !known.includes(unit));
  const title = `${what}. Does it touch any unit but ${series(known.map(({ name }) => name))}?`;
  const unit = which(battle, asked, 'CORE-29', title, [
    ['No', undefined],
    ...rest.map((each): [string, Unit] => [each.name, each]),
  ]);
  return unit
    ? [
        ...struckBy(battle, unit, what, blast),
        ...othersStruck(battle, asked, [...known, unit], what, blast),
      ]
    : [];
}

function named(battle: Battle, firers: Model[]): string {
  return firers[0] ? kitOf(battle, firers[0]).name : 'firers';
}

/** Measuring and looking, by asking the players. */
export const realSurvey: Survey = {
  reckon: () => undefined,
  mightSee: () => true,
  nearestSeen: () => undefined,
  nearestShelter: () => undefined,
  aimBlast: (battle, unit, firer, target, { barrage, range }) =>
    !barrage ||
    whether(
      battle,
      unit,
      'CORE-30',
      `Is ${target.name} within ${range}" of ${named(battle, [firer])}, and outside any minimum range?`,
      true,
    )
      ? NOWHERE
      : undefined,

  isNear: (battle, unit, others, inches, whom) =>
    others.length > 0 &&
    whether(battle, unit, 'CORE-6', `Is ${whom} within ${inches}" of ${unit.name}?`, false),

  isNearPoint: (battle, { name, radius }, [unit], whom) =>
    unit !== undefined &&
    whether(battle, unit, 'CORE-6', `Is ${whom} within ${radius}" of ${name}?`, false),

  inReach,

  cover: (battle, from, target) =>
    which(
      battle,
      bodyOf(battle, target),
      'CORE-22',
      `What cover has ${target.name} ${'unit' in from ? `from ${from.unit.name}` : "from the marker's centre"}?`,
      [
        ['None', undefined],
        ['4+: woods, ruins, walls, craters or another unit', 4],
        ['5+: hedges, fences or tall grass', 5],
        ['6+: wire', 6],
        ['3+: fortifications', 3],
      ],
    ),

  facing: (battle, unit, _firer, target) =>
    which(battle, unit, 'CORE-61', `Which armour of ${target.name} faces ${unit.name}?`, FACINGS) ??
    'front',

  underBlast: (battle, _blast, target, said) => [
    ...struckBy(battle, target, said, true),
    ...othersStruck(battle, target, [target], said, true),
  ],

  layTemplate(battle, unit, firer, target) {
    const alike = unit.models.filter(({ kit }) => kit === firer.kit);
    const what = `Lay the template of ${named(battle, [firer])}${alike.length > 1 ? ` ${alike.indexOf(firer) + 1}` : ''}`;
    const struck = struckBy(battle, target, what, false);
    return struck.length > 0
      ? { outline: [], struck: [...struck, ...othersStruck(battle, target, [target], what, false)] }
      : undefined;
  },

  aroundHull(battle, vehicle, inches) {
    const unit = unitOf(battle, vehicle.home);
    return othersStruck(battle, unit, [unit], `The explosion reaches ${inches}"`, false);
  },
};
