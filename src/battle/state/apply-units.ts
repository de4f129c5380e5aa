import { mapped, plus } from '../../kernel/arrays.ts';
import { must } from '../../kernel/refusal.ts';
import { type Battle, bodyOf, headcount, unitOf } from './battle.ts';
import { recast } from './cast.ts';
import type { BattleEvent } from './events.ts';
import type { Mark, Model, Muster, Pose, Unit, UnitId, Until } from './unit.ts';

type UnitEvent = Exclude<
  Extract<BattleEvent, { unit: UnitId }>,
  { type: 'fired' | 'burst' | 'rolled' | 'remarked' | 'detached' | 'reunited' }
>;

export function enlist(muster: Muster): Unit {
  return {
    id: muster.id,
    name: muster.name,
    listedAs: muster.listedAs,
    side: muster.side,
    seat: muster.seat,
    slot: muster.slot,
    carries: muster.carries,
    bought: muster.bought,
    points: muster.points,
    models: mapped(muster.models, ({ id, home, kit, wounds, x, y, facing, radius, hull }) => {
      return { id, home, kit, wounds, x, y, facing, radius, hull };
    }),
    fallen: [],
    mustered: muster.models.length,
    musteredKit: must(muster.models[0], 'model').kit,
    where: 'waiting',
    host: undefined,
    arrival: undefined,
    marks: [],
    fallingBack: false,
    fled: false,
    escaped: undefined,
    destroyedBy: undefined,
    foes: [],
    losses: { melee: 0, other: 0 },
  };
}

type Passing = Extract<Until, 'phase-end' | 'turn-end' | 'own-turn'>;

function expires({ until }: Mark, passing: Passing): boolean {
  return (
    until === passing || until === 'phase-end' || (until === 'turn-end' && passing === 'own-turn')
  );
}

/** As a phase ends, or a player turn, or the unit's own turn begins. */
export function expireMarks({ marks }: Unit, passing: Passing): void {
  let kept = 0;
  for (const mark of marks) {
    const wanes = passing === 'own-turn' && mark.until === 'next-turn-end';
    if (!expires(mark, passing)) marks[kept++] = wanes ? { ...mark, until: 'turn-end' } : mark;
  }
  while (marks.length > kept) marks.pop();
}

function modelIn(models: Model[], id: number): Model {
  return must(
    models.find((model) => model.id === id),
    'model',
  );
}

function pose(unit: Unit, poses: readonly Pose[]): void {
  for (const { model: id, x, y, facing } of poses) {
    const model = modelIn(unit.models, id);
    model.x = x;
    model.y = y;
    model.facing = facing;
  }
}

function disengage(battle: Battle, unit: Unit, foes: readonly UnitId[]): void {
  for (const id of foes) {
    const foe = unitOf(battle, id);
    foe.foes = foe.foes.filter((each) => each !== unit.id);
  }
  unit.foes = unit.foes.filter((id) => !foes.includes(id));
}

/** A character brings their own marks along, on their own models. */
function join(character: Unit, host: Unit): void {
  for (const { id } of character.models) {
    // One that was put on the unit and then on the model is the same mark.
    const own = character.marks.filter(({ model = id }) => model === id);
    const latest = new Map(own.map((mark) => [mark.id, { ...mark, model: id }]));
    host.marks.push(...latest.values());
  }
  host.models.push(...character.models);
  Object.assign(character, { models: [], marks: [], where: 'joined', host: host.id });
}

/** A character leaves in whatever plight the unit is in, but without its lasting gifts. */
function leave(battle: Battle, character: Unit, host: Unit): void {
  const models = host.models.filter(({ home }) => home === character.id);
  const isTheirs = (mark: Mark): boolean => models.some(({ id }) => id === mark.model);
  const { where, arrival, fallingBack, foes } = host;
  Object.assign(character, { models, where, host: host.host, arrival, fallingBack });
  const own = host.marks.filter(isTheirs);
  const shared = host.marks.filter(
    ({ id, model, until }) =>
      model === undefined && until !== 'battle-end' && !own.some((mark) => mark.id === id),
  );
  character.marks = [...shared, ...own].map(({ model: _, ...mark }) => mark);
  character.foes = [...foes];
  // CORE-52: the last of a unit has seen all its losses.
  if (!host.models.some(({ home }) => home === host.id)) character.losses = { ...host.losses };
  for (const foe of foes) unitOf(battle, foe).foes.push(character.id);
  host.models = host.models.filter(({ home }) => home !== character.id);
  host.marks = host.marks.filter((mark) => !isTheirs(mark));
}

function remove(battle: Battle, body: Unit, model: Model): void {
  model.wounds = 0;
  body.models = body.models.filter((each) => each !== model);
  unitOf(battle, model.home).fallen.push(model);
}

export function applyToUnit(battle: Battle, unit: Unit, event: UnitEvent): void {
  switch (event.type) {
    case 'moved':
      pose(unit, event.steps);
      unit.where = 'table';
      unit.host = undefined;
      if (event.trail && event.gait !== 'adjusts') battle.trail = plus(battle.trail, event.trail);
      break;
    case 'taken-back': {
      const { from, pace } = must(battle.trail.pop(), 'trail');
      pose(unit, from);
      if (pace.entersBy) unit.where = 'reserve';
      break;
    }
    case 'sent':
      Object.assign(unit, { where: event.where, host: event.host, arrival: event.arrival });
      break;
    case 'joined':
      join(unit, unitOf(battle, event.host));
      break;
    case 'left':
      leave(battle, unit, bodyOf(battle, unit));
      break;
    case 'marked': {
      const { mark } = event;
      const at = unit.marks.findIndex(({ id, model }) => id === mark.id && model === mark.model);
      if (at < 0) unit.marks.push(mark);
      else unit.marks[at] = mark;
      if (mark.grants) recast(battle);
      break;
    }
    case 'unmarked':
      unit.marks = unit.marks.filter(({ id }) => id !== event.id);
      break;
    case 'wounded': {
      const model = modelIn(unit.models, event.model);
      model.wounds = event.wounds;
      if (event.wounds > 0) break;
      remove(battle, unit, model);
      unit.losses[event.melee ? 'melee' : 'other']++;
      break;
    }
    case 'revived': {
      const from = unitOf(battle, event.from);
      const model = modelIn(from.fallen, event.step.model);
      from.fallen = from.fallen.filter((each) => each !== model);
      unit.models.push({ ...model, home: unit.id, wounds: 1 });
      pose(unit, [event.step]);
      Object.assign(unit, { where: 'table', destroyedBy: undefined });
      if (event.slip) {
        const how = unit.losses.melee > 0 ? 'melee' : 'other';
        unit.losses[how] = Math.max(0, unit.losses[how] - 1);
        unit.fled = false;
      }
      break;
    }
    case 'destroyed': {
      const body = bodyOf(battle, unit);
      const own = body.models.filter(({ home }) => home === unit.id);
      unit.escaped = event.fled && headcount(battle, own);
      for (const model of own) remove(battle, body, model);
      disengage(battle, unit, unit.foes);
      unit.where = 'destroyed';
      unit.host = undefined;
      unit.fallingBack = false;
      unit.fled = event.fled ?? false;
      unit.destroyedBy = event.by;
      break;
    }
    case 'refitted': {
      const { kit, model } = event;
      if (typeof kit !== 'number') battle.kits = [...battle.kits, kit];
      modelIn(unit.models, model).kit = typeof kit === 'number' ? kit : battle.kits.length - 1;
      recast(battle);
      break;
    }
    case 'engaged':
      unit.foes.push(event.foe);
      unitOf(battle, event.foe).foes.push(unit.id);
      break;
    case 'disengaged':
      disengage(battle, unit, event.foe === undefined ? unit.foes : [event.foe]);
      break;
    case 'renamed':
      unit.listedAs ??= unit.name;
      unit.name = event.name;
      break;
    case 'nerve-changed':
      unit.fallingBack = event.fallingBack;
      break;
    default:
      event satisfies never;
  }
}
