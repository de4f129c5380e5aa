import { counted } from '../../forces/checks/wording.ts';
import type { Frame } from '../../kernel/frame.ts';
import { ask, askWhether } from '../asking.ts';
import type { ExtraRule } from '../briefing.ts';
import type { NamedSteps, Referee, Rule } from '../field.ts';
import { middle } from '../geometry/point.ts';
import { contains } from '../geometry/polygon.ts';
import { seatOf } from '../lobby/seats.ts';
import { pinningTest } from '../morale/pinning.ts';
import { type Guns, preliminaryBombardment, type Target } from '../preliminary-bombardment.ts';
import { procedure, task } from '../procedure.ts';
import { show, Tray } from '../rolls.ts';
import { type Battle, unitOf } from '../state/battle.ts';
import { homesOf, type SideId, type UnitId } from '../state/unit.ts';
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
const shellUnit = procedure<Battery & { unit: UnitId; party?: UnitId[] }>('shell-unit', {
  roll(referee, locals) {
    const unit = unitOf(referee.battle, locals.unit);
    const wounds = shell(referee, locals, { name: unit.name });
    if (wounds === 0) return 'done';
    const lots = [woundsFrom('Preliminary bombardment', 'CORE-120', wounds)];
    harm(referee, { target: unit.id, lots }, 'CORE-120');
    return { go: 'pin', locals: { ...locals, party: homesOf(unit.models) } };
  },
  pin(referee, { party = [] }) {
    for (const { id } of survivingUnits(referee.battle, party))
      referee.queue(pinningTest({ unit: id }));
    return 'done';
  },
});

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

const openFire = task<Battery>('preliminary-bombardment', (referee, battery) => {
  const { battle } = referee;
  const { side } = battery;
  const title = 'Open the battle with a preliminary bombardment?';
  if (!askWhether(battle, { side, title, rule: 'CORE-120' }, true)) return;
  const targets = battle.units.filter(
    (unit) =>
      (unit.side ?? side) !== side &&
      unit.where !== 'joined' &&
      isPresent(battle, unit) &&
      !isVehicle(battle, unit),
  );
  referee.queue(
    ...targets.map(({ id }) => shellUnit({ ...battery, unit: id })),
    shellObstacles(battery),
  );
});

export const BOMBARDMENT_PROCEDURES: NamedSteps[] = [openFire, shellUnit, shellObstacles];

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
      afterDeployment: ({ battle }): Frame[] => [
        openFire({ ...guns, side: seatOf(battle, seat).side }),
      ],
    },
  ];
}
