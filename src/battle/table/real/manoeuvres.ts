import { must } from '../../../kernel/refusal.ts';
import { type Battle, unitOf } from '../../state/battle.ts';
import type { Move, Pace } from '../../state/places.ts';
import { isLocked, type Unit } from '../../state/unit.ts';
import { canLock, enemiesOf, foesOf, isBlank, isVehicle, typeOf } from '../../units.ts';
import type { Fighter, Manoeuvres } from '../ground.ts';
import { spot } from '../moves/placement.ts';
import { howMany, whether, which } from './questions.ts';
import { NOWHERE } from './survey.ts';

const STILL: Move = { steps: [], distance: 0, difficult: [], dangerous: [] };

function terrainMet(
  battle: Battle,
  unit: Unit,
  title: string,
): Pick<Move, 'difficult' | 'dangerous'> {
  if (isBlank(battle, unit)) return STILL;
  const going = which(battle, unit, 'CORE-11', title, [
    ['Open ground', 'open'],
    ['Difficult terrain', 'difficult'],
    ['Dangerous terrain', 'dangerous'],
  ]);
  if (going === 'open') return STILL;
  const ids = unit.models.map(({ id }) => id);
  const counts =
    ids.length > 1 &&
    (going === 'dangerous' || !['infantry', 'beast', 'cavalry'].includes(typeOf(battle, unit)));
  const met = ids.slice(
    0,
    counts
      ? howMany(battle, unit, 'CORE-12', `How many of ${unit.name} meet it?`, ids.length)
      : ids.length,
  );
  return { difficult: met, dangerous: going === 'dangerous' ? met : [] };
}

/** Only a vehicle's speed and a turbo-boost's length matter to any rule. */
function inchesMoved(battle: Battle, unit: Unit, { reach }: Pace): number {
  const bands = typeOf(battle, unit) === 'vehicle' ? [6, 12, 24] : reach > 18 ? [17, 24] : [];
  const answers = bands
    .filter((_, at) => (bands[at - 1] ?? 0) < reach)
    .map((inches): [string, number] => [
      `Up to ${Math.min(inches, reach)}"`,
      Math.min(inches, reach),
    ]);
  return which(battle, unit, 'CORE-59', `How far does ${unit.name} move?`, answers) ?? reach;
}

function fighters(battle: Battle, unit: Unit): Fighter[] {
  const enemies = foesOf(battle, unit).flatMap(({ models }) => models.map(({ home }) => home));
  const targets = [...new Set(enemies)];
  const own = unit.models.filter(({ home }) => home === unit.id);
  const title = `How many of ${unit.name} are in contact, or within 2" of one that is?`;
  const count = own.length > 1 ? howMany(battle, unit, 'CORE-43', title, own.length) : 1;
  const characters = unit.models.filter(
    ({ home }) =>
      home !== unit.id &&
      whether(battle, unit, 'CORE-57', `Is ${unitOf(battle, home).name} in base contact?`, true),
  );
  return [...own.slice(0, count), ...characters].map((model) => ({ model, targets }));
}

/** The players move the models, and say only what the rules need to know. */
export const realManoeuvres: Manoeuvres = {
  isCoherent: (battle, unit) =>
    unit.models.length < 2 ||
    whether(battle, unit, 'CORE-9', `Is ${unit.name} in coherency?`, true),

  march: (battle, unit, _aim, pace) => ({
    ...STILL,
    ...terrainMet(
      battle,
      unit,
      pace.flies
        ? `What does ${unit.name} start or end in?`
        : `What does ${unit.name} move through?`,
    ),
    distance: inchesMoved(battle, unit, pace),
  }),

  charge(battle, unit, target, { reach }) {
    if (
      !whether(battle, unit, 'CORE-40', `Can ${unit.name} reach ${target.name} in ${reach}"?`, true)
    )
      return undefined;
    return {
      ...STILL,
      ...terrainMet(battle, unit, `What does ${unit.name} assault through?`),
      distance: reach,
      reached: [target.id],
    };
  },

  retreat: (battle, unit, _edge, { reach }) =>
    which<Move | 'off-table' | 'trapped'>(
      battle,
      unit,
      'CORE-53',
      `${unit.name} falls back ${reach}". Where does it end?`,
      [
        ['On the table', { ...STILL, distance: reach }],
        ['At the table edge', 'off-table'],
        ['It cannot get that far', 'trapped'],
      ],
    ) ?? 'trapped',

  drive(battle, tank, _toward, pace) {
    const distance = inchesMoved(battle, tank, pace);
    const enemies = enemiesOf(battle, tank.side).filter(
      (unit) => !isVehicle(battle, unit) && !isLocked(unit),
    );
    const reached = enemies.filter((unit) =>
      whether(battle, tank, 'CORE-73', `Does ${tank.name} reach ${unit.name}?`, false),
    );
    return {
      ...STILL,
      ...terrainMet(battle, tank, `What does ${tank.name} drive through?`),
      distance,
      shoved: [],
      reached: reached.map(({ id }) => ({ unit: id, after: distance })),
    };
  },

  land(battle, unit, _at, said) {
    const title = `${unit.name} deep strikes: ${said}. Is any of it off the table, on impassable terrain or a friend, or within 1" of an enemy?`;
    return whether(battle, unit, 'CORE-79', title, false)
      ? undefined
      : { ...STILL, ...terrainMet(battle, unit, `What does ${unit.name} land in?`) };
  },

  alight(battle, unit, _vehicle, { to }) {
    const lost = to
      ? 0
      : howMany(
          battle,
          unit,
          'CORE-72',
          `How many of ${unit.name} have no room to get out?`,
          unit.models.length,
          0,
        );
    return { steps: [], stranded: unit.models.slice(0, lost) };
  },

  inTerrain: (battle, unit) =>
    terrainMet(battle, unit, `What does ${unit.name} stand in?`).difficult,

  fighters,
  mightCharge: () => true,
  closeIn: () => STILL,
  touching: (battle, unit) => unit.foes.filter((id) => canLock(battle, unitOf(battle, id))),
  spare: (_battle, _unit, among) => must(among.at(-1), 'model'),
  place: () => [],
  // Only to draw where it might go: the players may have left room that this has not.
  spot: (battle, area, near) => spot(battle, area, near) ?? near,
  canBoard: () => true,
  rejoin: (_battle, _unit, { id }) => ({ ...NOWHERE, model: id, facing: 0 }),
};
