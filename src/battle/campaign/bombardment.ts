import { counted } from '../../forces/checks/wording.ts';
import type { Frame } from '../../kernel/frame.ts';
import { ask, askWhether, askWhich } from '../asking.ts';
import type { ExtraRule } from '../briefing.ts';
import type { NamedSteps, Referee, Rule } from '../field.ts';
import { middle } from '../geometry/point.ts';
import { contains } from '../geometry/polygon.ts';
import { seatOf } from '../lobby/seats.ts';
import { pinningTest } from '../morale/pinning.ts';
import {
  type Guns,
  preliminaryBombardment,
  type Shelling,
  type Target,
} from '../preliminary-bombardment.ts';
import { procedure, task } from '../procedure.ts';
import { show, Tray } from '../rolls.ts';
import { type Battle, unitOf } from '../state/battle.ts';
import { homesOf, type SideId, type Unit, type UnitId } from '../state/unit.ts';
import type { Piece } from '../terrain/piece.ts';
import { isPresent, isVehicle } from '../units.ts';
import { survivingUnits } from '../wounds/casualties.ts';
import { woundsFrom } from '../wounds/hits.ts';
import { harm } from './harm.ts';

type Battery = Guns & { side: SideId };

const OBSTACLES: Piece['look'][] = ['wire', 'wall', 'hedge', 'fortification'];
const MOST_SECTIONS = 30;

/** Ruling: an obstacle section is a length of wire, wall, hedge or defence line in an enemy's zone. */
function obstaclesOf({ table, sides }: Battle, side: SideId): Piece[] {
  const zones = sides.flatMap(({ id, zone }) => (id !== side && zone ? [zone.inside] : []));
  return table.terrain.filter(
    ({ look, height, outline, builder }) =>
      OBSTACLES.includes(look) &&
      height === 'low' &&
      (builder === undefined
        ? zones.some((zone) => contains(zone, middle(outline)))
        : builder !== side),
  );
}

/** The wounds that it takes, or none. An obstacle that is hit takes one. */
function shell(referee: Referee, { side, ...guns }: Battery, target: Target): number {
  const tray = new Tray(referee.dice);
  const [{ hit = false, wounds } = {}] = preliminaryBombardment(tray, [target], guns);
  const result = !hit
    ? 'a miss'
    : wounds
      ? `a hit, for ${counted(wounds, 'wound')}`
      : 'it is removed';
  const what = `to bombard ${target.name}`;
  show(referee, tray, { side, what, needed: guns.hitsOn, result, rule: 'CORE-120' });
  return hit ? (wounds ?? 1) : 0;
}

/** Ruling: "normal saves" are armour and invulnerable saves. Riders cannot be pinned. */
const hitUnit = procedure<{ unit: UnitId; wounds: number; party?: UnitId[] }>('hit-by-shells', {
  wound(referee, locals) {
    const unit = unitOf(referee.battle, locals.unit);
    const lots = [woundsFrom('Preliminary bombardment', 'CORE-120', locals.wounds)];
    harm(referee, { target: unit.id, lots }, 'CORE-120');
    return { go: 'pin', locals: { ...locals, party: homesOf(unit.models) } };
  },
  pin(referee, { party = [] }) {
    for (const { id } of survivingUnits(referee.battle, party))
      referee.queue(pinningTest({ unit: id }));
    return 'done';
  },
});

const shellUnit = task<Battery & { unit: UnitId }>(
  'shell-unit',
  (referee, { unit, ...battery }) => {
    const wounds = shell(referee, battery, { name: unitOf(referee.battle, unit).name });
    if (wounds > 0) referee.queue(hitUnit({ unit, wounds }));
  },
);

const shellObstacles = task<Battery>('shell-obstacles', (referee, battery) => {
  const { battle } = referee;
  const known = obstaclesOf(battle, battery.side);
  const title = 'How many obstacle sections has the enemy: wire, walls, hedges and defence lines?';
  const question = { side: battery.side, title, rule: 'CORE-120', type: 'count' } as const;
  const most = Math.max(MOST_SECTIONS, known.length);
  const count = battle.table.real
    ? ask(battle, { ...question, most, usual: known.length })
    : known.length;
  for (let at = 0; at < count; at++) {
    const piece = known[at];
    const name = `${piece?.name ?? 'an obstacle'} (${at + 1} of ${count})`;
    if (shell(referee, battery, { name, obstacle: true }) > 0 && piece)
      referee.announce({ type: 'terrain-changed', id: piece.id, piece: null });
  }
});

function targetsOf(battle: Battle, side: SideId): Unit[] {
  return battle.units.filter(
    (unit) =>
      (unit.side ?? side) !== side &&
      unit.where !== 'joined' &&
      isPresent(battle, unit) &&
      !isVehicle(battle, unit),
  );
}

const openFire = task<Battery>('preliminary-bombardment', (referee, battery) => {
  const { battle } = referee;
  const { side } = battery;
  const title = 'Open the battle with a preliminary bombardment?';
  if (!askWhether(battle, { side, title, rule: 'CORE-120' }, true)) return;
  referee.queue(
    ...targetsOf(battle, side).map(({ id }) => shellUnit({ ...battery, unit: id })),
    shellObstacles(battery),
  );
});

/** The name was typed by a player, so one that the table does not know is asked about. */
const landEarlierHit = task<{ side: SideId; name: string; wounds: number }>(
  'land-earlier-hit',
  (referee, { side, name, wounds }) => {
    const { battle } = referee;
    const targets = targetsOf(battle, side);
    const named = battle.units.find(
      (each) =>
        each.side !== side && (each.listedAs ?? each.name).toLowerCase() === name.toLowerCase(),
    );
    const title = `Your bombardment hit "${name}". Which unit is that?`;
    const unit = named
      ? targets.find((each) => each === named)
      : askWhich(battle, { side, title, rule: 'CORE-120' }, [undefined, ...targets], (each) => ({
          label: each?.name ?? 'None that is deployed',
          unit: each?.id,
        }));
    const outcome = unit
      ? `hits ${unit.name}, for ${counted(wounds, 'wound')}`
      : `finds no ${name}`;
    const text = `The bombardment, as rolled beforehand, ${outcome}`;
    referee.announce({ type: 'remarked', text, rule: 'CORE-120' });
    if (unit) referee.queue(hitUnit({ unit: unit.id, wounds }));
  },
);

const clearObstacles = task<{ side: SideId; count: number }>(
  'clear-obstacles',
  (referee, { side, count }) => {
    if (count === 0) return;
    const text = `The bombardment, as rolled beforehand, removes up to ${counted(count, 'obstacle section')}`;
    referee.announce({ type: 'remarked', text, rule: 'CORE-120' });
    for (const { id } of obstaclesOf(referee.battle, side).slice(0, count))
      referee.announce({ type: 'terrain-changed', id, piece: null });
  },
);

export const BOMBARDMENT_PROCEDURES: NamedSteps[] = [
  openFire,
  shellUnit,
  hitUnit,
  shellObstacles,
  landEarlierHit,
  clearObstacles,
];

/** The briefing's rule, for a bombardment that was rolled before there was a table (TABLE-27). */
export function alreadyRolled(extra: ExtraRule, shellings: readonly Shelling[]): ExtraRule {
  const units = shellings.filter(({ wounds }) => wounds);
  const obstacles = shellings.filter(({ hit, obstacle }) => hit && obstacle).length;
  const hits = units.flatMap(({ name, wounds }, at) => [
    [`unit-${at}`, name.slice(0, 200)],
    [`wounds-${at}`, wounds],
  ]);
  return {
    ...extra,
    parameters: { hits: units.length, obstacles, ...Object.fromEntries(hits) },
    text: `It has been rolled, and hit ${counted(units.length, 'unit')} and ${counted(obstacles, 'obstacle section')}. The hits fall after deployment.`,
  };
}

function asRolled(side: SideId, parameters: NonNullable<ExtraRule['parameters']>): Frame[] {
  const hits = Object.keys(parameters).flatMap((key) => key.split('unit-')[1] ?? []);
  return [
    ...hits.map((at) =>
      landEarlierHit({
        side,
        name: `${parameters[`unit-${at}`]}`,
        wounds: Math.min(Math.floor(Number(parameters[`wounds-${at}`])) || 1, 6),
      }),
    ),
    clearObstacles({ side, count: Number(parameters.obstacles) || 0 }),
  ];
}

/** CORE-120, for the seat's side. It may say what it `hitsOn`, and that its `wounds` are D3. */
export function bombardment({ seat, parameters = {} }: ExtraRule): Rule[] {
  if (!seat) return [];
  const guns: Guns = {
    hitsOn: Number(parameters.hitsOn) || 6,
    wounds: parameters.wounds === 'D3' ? 'D3' : 'D6',
  };
  return [
    {
      id: 'CORE-120',
      name: 'Preliminary bombardment',
      afterDeployment: ({ battle }): Frame[] => {
        const { side } = seatOf(battle, seat);
        return 'hits' in parameters ? asRolled(side, parameters) : [openFire({ ...guns, side })];
      },
    },
  ];
}
