import type { Field } from '../../../battle/field.ts';
import { distance as between, middle, type Point } from '../../../battle/geometry/point.ts';
import { compulsion } from '../../../battle/movement/move.ts';
import { coherencyOf, moverOf, paceOf } from '../../../battle/movement/pace.ts';
import { endangered, isSlowed } from '../../../battle/movement/terrain-tests.ts';
import { infiltrates } from '../../../battle/set-up/arranging.ts';
import { whyNotDeploy } from '../../../battle/set-up/deployment.ts';
import type { Act, Deploy } from '../../../battle/state/acts.ts';
import { presenceOf, type Trail, unitOf } from '../../../battle/state/battle.ts';
import type { Change, Choice } from '../../../battle/state/choice.ts';
import type { Aim, Area, Move, Pace, Step } from '../../../battle/state/places.ts';
import { posesOf, standingAt, type Unit } from '../../../battle/state/unit.ts';
import { centreOf, strip } from '../../../battle/table/edges.ts';
import type { Stride } from '../../../battle/terms.ts';
import { counted } from '../../../forces/checks/wording.ts';
import { must, Refusal, refuse } from '../../../kernel/refusal.ts';
import { andList } from '../../../season/words.ts';
import { inches } from '../words.ts';
import { type Errand, pointOf, shifted } from './errand.ts';

const ifOnTable = (unit: Unit): Unit | undefined => (unit.where === 'table' ? unit : undefined);

/** What any move at a pace shares, whether it starts on the table or comes on from an edge. */
function paced(
  { battle }: Field,
  mover: Unit,
  pace: Pace,
): Omit<Errand, 'verb' | 'hint' | 'rehearse'> {
  if (!pace.entersBy) return { mover, standing: mover, reach: pace.reach };
  const area = strip(battle.table, pace.entersBy, pace.reach);
  return { mover, area, start: middle(area.inside) };
}

export function rollFor(field: Field, unit: Unit, move: Move, stride: Stride): string | undefined {
  const rolls = [
    isSlowed(stride, move) && 'Difficult terrain: rolls for distance',
    endangered(field, unit, move, stride).length > 0 && 'Dangerous terrain: takes a test',
  ];
  return rolls.filter(Boolean).join(' · ') || undefined;
}

export function marching(
  field: Field,
  unit: Unit,
  way: 'move' | 'run' | 'walk' | 'turbo-boost',
): Errand {
  const pace = paceOf(field, unit, way);
  const mover = moverOf(field.battle, unit);
  const act = (aim: Aim): Act =>
    way === 'run'
      ? { do: 'run', unit: unit.id, aim }
      : { do: 'move', unit: unit.id, aim, way: way === 'move' ? undefined : way };
  return {
    ...paced(field, mover, pace),
    turns: way !== 'run',
    verb: way === 'run' ? 'Roll and run' : 'Move',
    hint: pace.entersBy
      ? `${unit.name} arrives. Tap where it comes on, in the shaded strip.`
      : `Drag ${unit.name}, or tap where it should go: up to ${inches(pace.reach)}.`,
    rehearse(aim) {
      const move = field.ground.march(
        field.battle,
        mover,
        compulsion(field, mover, way) ?? aim,
        pace,
      );
      const roll = [
        way === 'run' && 'Rolls for distance',
        rollFor(field, mover, move, pace),
      ].filter(Boolean);
      return { ...move, roll: roll.join(' · ') || undefined, answer: act(aim) };
    },
  };
}

/** In inches: less than this is no move that a player could have meant. */
const BUDGE = 0.1;

/** A unit that is sent somewhere and can get no nearer would spend its move for nothing. */
export function purposeful(march: Errand): Errand {
  const { standing } = march;
  if (!standing) return march;
  return {
    ...march,
    rehearse(aim) {
      const plan = march.rehearse(aim);
      const isSent = 'to' in aim && between(middle(standing.models), aim.to) > 2 * BUDGE;
      if (isSent && (plan.distance ?? 0) < BUDGE)
        refuse('blocked', `${standing.name} can get no nearer to there. Pick somewhere else.`);
      return plan;
    },
  };
}

/** A move that ends in ranks. It is shown on the spot at first, and waits to be confirmed. */
export function reforming(field: Field, unit: Unit): Errand {
  const march = marching(field, unit, 'move');
  return {
    ...march,
    hint: `${unit.name} forms ranks. Tap where it should go, then Move.`,
    usual: { to: middle(unit.models) },
    rehearse: (aim) => march.rehearse({ to: pointOf(aim), reform: true }),
  };
}

export function adjusting({ battle, ground }: Field, unit: Unit, trail: Trail): Errand {
  const mover = standingAt(unit, trail.from);
  const isAlone = unit.models.length === 1;
  const drag = isAlone ? 'Drag it to adjust' : 'Drag single models to adjust';
  return {
    verb: 'Adjust',
    turns: true,
    hint: `${unit.name} has moved. ${trail.turnsOnly ? 'Turn it if you like' : drag}, or go on to the next unit.`,
    mover: trail.pace.entersBy ? { ...mover, where: 'reserve' } : mover,
    standing: unit,
    reach: trail.pace.entersBy ? undefined : trail.pace.reach,
    singly: isAlone ? undefined : 'first',
    rehearse(aim) {
      if (trail.turnsOnly && 'to' in aim)
        refuse('dice-rolled', `The move stands, so ${unit.name} can only be turned.`);
      const { steps, distance } = ground.march(battle, mover, aim, trail.pace);
      const answer: Act = { do: 'adjust', poses: posesOf(standingAt(mover, steps)) };
      return { steps, distance, answer };
    },
  };
}

export function landing({ battle, ground }: Field, unit: Unit): Errand {
  return {
    verb: 'Deep strike',
    hint: `${unit.name} arrives by deep strike. Tap where it should land.`,
    mover: unit,
    start: centreOf(battle.table),
    rehearse(aim) {
      const to = pointOf(aim);
      const steps = ground.land(battle, unit, to, 'there')?.steps;
      const answer: Act = { do: 'move', unit: unit.id, aim: { to } };
      const roll = steps ? 'Rolls to scatter' : 'A mishap, unless it scatters clear';
      return { steps: steps ?? [], marker: steps ? undefined : to, roll, answer };
    },
  };
}

export function alighting({ battle, ground }: Field, unit: Unit): Errand {
  const vehicle = must(presenceOf(battle, unit)[0], 'transport');
  return {
    verb: 'Disembark',
    hint: `Tap the side on which ${unit.name} gets out.`,
    mover: unit,
    start: vehicle,
    rehearse(aim) {
      const to = pointOf(aim);
      const { steps, stranded } = ground.alight(battle, unit, vehicle, { to });
      if (stranded.length > 0)
        refuse('no-room', `No room for ${counted(stranded.length, 'model')}.`);
      const answer: Act = { do: 'disembark', unit: unit.id, to };
      return { steps, answer, roll: 'Cannot be taken back' };
    },
  };
}

export function ramming(field: Field, unit: Unit): Errand {
  const { battle, ground } = field;
  const pace = paceOf(field, unit, 'move', { straight: true });
  return {
    ...paced(field, unit, pace),
    verb: 'Tank shock',
    hint: `Drag ${unit.name} through the enemy, or tap where it should stop.`,
    rehearse(aim) {
      const to = pointOf(aim);
      const { steps, distance, reached } = ground.drive(battle, unit, to, pace);
      const names = reached.map((each) => unitOf(battle, each.unit).name);
      const answer: Act = { do: 'tank-shock', unit: unit.id, to };
      return { steps, distance, answer, roll: `Shocks ${andList(names) || 'nobody'}` };
    },
  };
}

function placed(field: Field, unit: Unit, aim: Aim, area: Area): Step[] {
  return (
    field.ground.place(field.battle, unit, aim, area, coherencyOf(field, unit)) ??
    refuse('no-room', `There is no room for ${unit.name} in the shaded area.`)
  );
}

export function deploying(field: Field, unit: Unit, area: Area): Errand {
  const mover = moverOf(field.battle, unit);
  const later = infiltrates(field.battle, unit) ? ', or leave it to infiltrate after Done' : '';
  const otherwise = unit.where === 'table' ? ', or drag it' : later;
  return {
    verb: 'Deploy',
    turns: true,
    hint: `Tap the shaded zone to put ${unit.name} there${otherwise}.`,
    mover: { ...mover, where: 'waiting' },
    standing: ifOnTable(unit),
    start: middle(area.inside),
    area,
    singly: unit.where === 'table' && unit.models.length > 1 ? 'may' : undefined,
    rehearse(aim) {
      const answer: Deploy = { do: 'deploy', unit: unit.id, aim };
      const barred = whyNotDeploy(field, answer);
      if (barred) throw new Refusal(barred);
      return { steps: placed(field, mover, aim, area), answer };
    },
  };
}

/** For the choices that are answered on the table. */
export function choosing(field: Field, choice: Choice): Errand | undefined {
  const { battle, ground } = field;
  const words = {
    verb: 'Confirm',
    hint: `${choice.title.replace(/(?<![.?])$/, '.')} Confirm it, or tap or drag to change it.`,
  };
  if (choice.type === 'point') {
    return {
      ...words,
      area: choice.area,
      usual: { to: choice.usual },
      rehearse(aim) {
        const marker: Point = ground.spot(battle, choice.area, pointOf(aim)) ?? choice.usual;
        const outlines = choice.shape?.map((corners) =>
          corners.map((corner) => shifted(corner, marker)),
        );
        return { steps: [], marker, outlines, answer: marker };
      },
    };
  }
  if (choice.type !== 'place' && choice.type !== 'move') return undefined;
  const mover = moverOf(battle, unitOf(battle, choice.unit));
  const shared = {
    ...words,
    turns: true,
    usual: choice.usual,
    singly: mover.models.length > 1 ? ('may' as const) : undefined,
  };
  if (choice.type === 'place') {
    const { area } = choice;
    return {
      ...shared,
      mover,
      area,
      rehearse: (aim) => ({ steps: placed(field, mover, aim, area), answer: aim }),
    };
  }
  return {
    ...shared,
    ...paced(field, mover, choice.pace),
    rehearse: (aim) => ({ ...ground.march(battle, mover, aim, choice.pace), answer: aim }),
  };
}

/** A move by hand may go anywhere that there is room. */
export function handling(field: Field, unit: Unit): Errand {
  const { battle, ground } = field;
  const { width, depth } = battle.table;
  const pace: Pace = { reach: width + depth, coherency: width + depth, flies: true, keepOff: 0 };
  return {
    verb: 'Propose',
    turns: true,
    hint: `Drag ${unit.name}, or tap where it should be, then propose the move.`,
    mover: unit,
    standing: unit,
    usual: { poses: posesOf(unit) },
    singly: unit.models.length > 1 ? 'may' : undefined,
    rehearse(aim) {
      const { steps, distance } = ground.march(battle, unit, aim, pace);
      const answer: Change = {
        what: 'move',
        unit: unit.id,
        poses: posesOf(standingAt(unit, steps)),
      };
      return { steps, distance, answer };
    },
  };
}
