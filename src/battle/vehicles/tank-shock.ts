import { must, Refusal } from '../../kernel/refusal.ts';
import { answeringFor, askWhether } from '../asking.ts';
import type { Field, Referee, Rule } from '../field.ts';
import { cannot } from '../forbidding.ts';
import { type Point, rounded } from '../geometry/point.ts';
import { mark } from '../marks.ts';
import { fallBack } from '../morale/fall-back.ts';
import { checkMorale } from '../morale/morale.ts';
import { paceOf } from '../movement/pace.ts';
import { boggedDown } from '../movement/terrain-tests.ts';
import { procedure } from '../procedure.ts';
import { unitOf } from '../state/battle.ts';
import type { Pace } from '../state/places.ts';
import { isMarked, type ModelId, type Unit, type UnitId } from '../state/unit.ts';
import type { TankShock } from '../table/ground.ts';
import { allHave } from '../units.ts';
import { slay } from '../wounds/casualties.ts';
import { suffer } from '../wounds/hits.ts';
import { isHalted } from './condition.ts';
import { askForLastStand } from './last-stand.ts';

/** What a tank meets, so many inches from where it set out: an enemy unit, or else terrain. */
interface Meeting {
  unit?: UnitId;
  after: number;
}

interface Shock {
  unit: UnitId;
  to: Point;
  /** How far it goes if nothing stops it, and how far it has come. */
  distance?: number;
  covered?: number;
  /** What it has yet to meet, in order. */
  ahead?: Meeting[];
  /** Who is standing in its way. */
  hero?: ModelId;
}

/** CORE-10: it pulls up just over 1" from a model that stands in its way. */
const PULLS_UP = 1.01;

function drive(field: Field, { unit, to }: Shock, pace?: Partial<Pace>): TankShock {
  const tank = unitOf(field.battle, unit);
  const usual = paceOf(field, tank, 'move');
  return field.ground.drive(field.battle, tank, to, { ...usual, straight: true, ...pace });
}

/** Whether a tank shock that way would get anywhere. */
export function canDrive(field: Field, { id }: Unit, to: Point): boolean {
  return field.battle.table.real || drive(field, { unit: id, to }).distance > 0;
}

/** CORE-59 and CORE-68: it tests where the terrain begins, or a skimmer where it lands. */
function meetingsOf(
  field: Field,
  shock: Shock,
  { reached, difficult, distance }: TankShock,
): Meeting[] {
  if (difficult.length === 0) return reached;
  const { battle } = field;
  const tank = unitOf(battle, shock.unit);
  if (paceOf(field, tank, 'move').flies) return [...reached, { after: distance }];
  const clear = battle.table.real ? 0 : drive(field, shock, { shunsDifficult: true }).distance;
  const comesFirst = ({ unit, after }: TankShock['reached'][number]): boolean => {
    if (!battle.table.real) return after <= clear;
    const title = `Does ${tank.name} reach ${unitOf(battle, unit).name} before the terrain?`;
    return askWhether(battle, { ...answeringFor(battle, tank), title, rule: 'CORE-73' }, true);
  };
  const before = reached.filter(comesFirst);
  return [...before, { after: clear }, ...reached.filter((each) => !before.includes(each))];
}

/** Brings it on to so many inches from where it set out. Gives how far it has then come. */
function advance(referee: Referee, shock: Shock, inches: number): number {
  const { distance: declared = 0, covered = 0 } = shock;
  const tank = unitOf(referee.battle, shock.unit);
  const { shoved, steps, distance } = referee.battle.table.real
    ? { shoved: [], steps: [], distance: declared - covered }
    : drive(referee, shock, { reach: Math.max(0, inches - covered) });
  for (const aside of shoved)
    referee.announce({ type: 'moved', ...aside, gait: 'gives way', distance: 0 });
  if (distance > 0)
    referee.announce({ type: 'moved', unit: tank.id, gait: 'moves', steps, distance });
  const come = rounded(covered + distance);
  // Ruling: it counts as moving, however soon it is stopped.
  mark(referee, tank, 'moved', 'own-turn', { value: Math.max(1, come) });
  return come;
}

function pastTheNext(shock: Shock): Shock {
  return { ...shock, ahead: shock.ahead?.slice(1) };
}

function unitInTheWay({ battle }: Field, { ahead }: Shock): Unit {
  return unitOf(battle, must(ahead?.[0]?.unit, 'unit'));
}

/** CORE-73. The tank is moved only when it matters where it stands. */
export const tankShock = procedure<Shock>('tank-shock', {
  declare(referee, shock) {
    const plan = drive(referee, shock);
    if (plan.distance === 0 && !referee.battle.table.real) {
      const tank = unitOf(referee.battle, shock.unit);
      throw new Refusal(cannot(tank, 'tank-shock', 'it cannot drive that way', 'CORE-73'));
    }
    const ahead = meetingsOf(referee, shock, plan);
    referee.announce({
      type: 'remarked',
      unit: shock.unit,
      text: 'made a tank shock',
      rule: 'CORE-73',
    });
    return { go: 'meet', locals: { ...shock, distance: plan.distance, ahead } };
  },

  meet(referee, shock) {
    const next = shock.ahead?.[0];
    if (next) return { go: next.unit === undefined ? 'terrain' : 'shock' };
    advance(referee, shock, shock.distance ?? 0);
    return 'done';
  },

  terrain(referee, shock) {
    const tank = unitOf(referee.battle, shock.unit);
    const hulls = tank.models.map(({ id }) => id);
    if (!boggedDown(referee, tank, hulls)) return { go: 'meet', locals: pastTheNext(shock) };
    advance(referee, shock, shock.ahead?.[0]?.after ?? 0);
    return 'done';
  },

  shock(referee, shock) {
    const unit = unitInTheWay(referee, shock);
    const onward = { go: 'meet', locals: pastTheNext(shock) };
    if (unit.where !== 'table') return onward;
    const testing = { what: 'Morale for tank shock', rule: 'CORE-73' } as const;
    if (checkMorale(referee, unit, 'tank-shock', testing).passed) return { go: 'stand' };
    return { ...onward, call: fallBack({ unit: unit.id }) };
  },

  stand(referee, shock) {
    const { battle } = referee;
    const [unit, tank] = [unitInTheWay(referee, shock), unitOf(battle, shock.unit)];
    const stand = askForLastStand(referee, unit, tank);
    if (!stand) return { go: 'meet', locals: pastTheNext(shock) };
    const covered = advance(referee, shock, (shock.ahead?.[0]?.after ?? 0) - PULLS_UP);
    const call = suffer(battle, { by: unit.id, target: tank.id, lots: [stand.lot] });
    return { go: 'glory', locals: { ...shock, covered, hero: stand.model.id }, call };
  },

  glory(referee, shock) {
    const tank = unitOf(referee.battle, shock.unit);
    if (tank.where !== 'table' || isHalted(tank)) return 'done';
    const hero = unitInTheWay(referee, shock).models.filter(({ id }) => id === shock.hero);
    slay(referee, hero, tank.side ?? undefined);
    return { go: 'meet', locals: pastTheNext(shock) };
  },
});

export const tankShocks: Rule = {
  id: 'CORE-73',
  name: 'Tank shock',
  procedures: [tankShock],
  forbids: {
    'tank-shock'({ battle }, unit) {
      if (!allHave(battle, unit, 'tank')) return 'it is not a tank';
      if (unit.models.length > 1) return 'it is a squadron';
      return isMarked(unit, 'moved') ? 'it has already moved' : undefined;
    },
  },
};
