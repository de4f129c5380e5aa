import { BASE_GAME } from '../../src/battle/base-game.ts';
import { whyNot } from '../../src/battle/deeds.ts';
import { battleGame, fieldsOf } from '../../src/battle/game.ts';
import { annihilation } from '../../src/battle/missions/annihilation.ts';
import { task } from '../../src/battle/procedure.ts';
import { bodyOf } from '../../src/battle/state/battle.ts';
import { gameTurns, phase, playerTurn } from '../../src/battle/turn/sequence.ts';
import { destroy } from '../../src/battle/wounds/casualties.ts';
import { infantry } from '../../src/forces/samples/recruits.ts';
import { SPECTATOR } from '../../src/kernel/audience.ts';
import { scriptedDice } from '../../src/kernel/dice.ts';
import { logOf } from '../../src/kernel/history.ts';
import { Rehearsal } from '../../src/kernel/rehearsal.ts';

export const SIDES = ['red', 'blue', 'green', 'gold'];
const PHASES = ['movement', 'shooting', 'assault'];
const FOUNDER = { id: 'founder', name: 'Founder' };

/** It hits, wounds and saves on 4+ against its own kind, with one attack and one Wound. */
export function trooper(profile = {}, ...kit) {
  const recruit = infantry('Trooper', 10, [3, 3, 3, 3, 1, 3, 1, 7, 4], ...kit);
  return { ...recruit, profile: { ...recruit.profile, ...profile } };
}

/** The centres of `count` 25 mm bases in a row to the right, half an inch apart. */
export function row([x, y], count, spacing = 1.5) {
  return Array.from({ length: count }, (_, at) => [x + at * spacing, y]);
}

export function listOf(name, units, army = name) {
  const led = Object.keys(units).find((id) => units[id].commands);
  return {
    name,
    army,
    ...(led && { leader: { unit: led, group: 0 } }),
    units: Object.entries(units).map(
      ([id, { models, slot = 'Troops', points = 100, carries, ally }]) => ({
        id,
        name: id,
        slot,
        points,
        models: [models].flat().map(({ cost: _, ...group }) => group),
        ...(ally && { alliedFrom: ally }),
        ...(carries && { partOf: { unit: carries, as: 'transport' } }),
      }),
    ),
  };
}

/** Units with no models have no list. */
function forceOf(name, units, army) {
  if (Object.values(units).some(({ models }) => models)) return { list: listOf(name, units, army) };
  return { blanks: Object.keys(units).map((id) => ({ name: id, commander: units[id].commands })) };
}

function takePosition(referee, unit, { at, facing = 0, reserve, aboard, joins }, named) {
  const places = typeof at?.[0] === 'number' ? row(at, unit.models.length) : at;
  const steps = unit.models.map(({ id }, place) => {
    const [x, y] = places?.[place] ?? [0, 0];
    return { model: id, x, y, facing };
  });
  if (reserve)
    referee.announce({ type: 'sent', unit: unit.id, where: 'reserve', arrival: reserve });
  else if (aboard)
    referee.announce({ type: 'sent', unit: unit.id, where: 'aboard', host: named(aboard).id });
  else referee.announce({ type: 'moved', unit: unit.id, gait: 'deploys', steps, distance: 0 });
  if (joins) referee.announce({ type: 'joined', unit: unit.id, host: named(joins).id });
}

/** Marks are put on once the turn has begun, which would take some off again. */
function takePlight(referee, unit, plight, named) {
  const { marks = [], fallingBack, foes = [], wounds = [], destroyed } = plight;
  if (destroyed) destroy(referee, unit);
  for (const mark of marks) {
    referee.announce({
      type: 'marked',
      unit: unit.id,
      mark: typeof mark === 'string' ? { id: mark, until: 'turn-end' } : mark,
    });
  }
  if (fallingBack) referee.announce({ type: 'nerve-changed', unit: unit.id, fallingBack });
  for (const foe of foes) referee.announce({ type: 'engaged', unit: unit.id, foe: named(foe).id });
  const models = [...unit.models];
  wounds.forEach((left, at) => {
    referee.announce({ type: 'wounded', unit: unit.id, model: models[at].id, wounds: left });
  });
}

/**
 * A battle in the middle of red's turn, on a bare 72" x 48" table with red's edge at the bottom.
 *
 * Each of `red`, `blue`, `green` and `gold` is units by name: `{ models, at, facing, slot, points,
 * reserve, aboard, joins, carries, ally, marks, fallingBack, foes, wounds, destroyed, commands }`. `at` is a place
 * for each model, or the first of a row. With `fromStart`, the mission is set up in earnest instead.
 */
export function skirmish({
  phase: first = 'movement',
  turn = 1,
  mission = annihilation,
  fromStart = false,
  registry = BASE_GAME,
  rules = [],
  terrain = [],
  markers = [],
  table = {},
  asks = [],
  armies = {},
  dice = {},
  ...rest
}) {
  const names = SIDES.filter((name) => rest[name]);
  const specs = Object.assign({}, ...names.map((name) => rest[name]));
  const eachUnit = (referee, take) => {
    const named = (name) => referee.battle.units.find((unit) => unit.name === name);
    for (const [name, spec] of Object.entries(specs)) take(referee, named(name), spec, named);
  };
  const drill = task('drill', (referee) => {
    eachUnit(referee, takePosition);
    for (const marker of markers) referee.announce({ type: 'marker-set', marker });
    referee.announce({ type: 'turn-began', turn, side: 0 });
    eachUnit(referee, takePlight);
    referee.queue(
      ...PHASES.slice(PHASES.indexOf(first)).map(phase),
      moment('turnEnds'),
      ...names.slice(1).map((_, at) => playerTurn({ turn, side: at + 1, first: false })),
      moment('gameTurnEnds'),
      gameTurns(),
    );
  });
  const moment = task('drill-moment', (referee, name) => {
    for (const rule of referee.rules.on[name]) referee.queue(...(rule[name](referee) ?? []));
  });
  const played = {
    ...mission,
    rules: [...mission.rules, ...rules],
    ...(!fromStart && { setUp: [], sequence: drill(), sides: { least: 2, most: 4 } }),
  };
  const registered = {
    ...registry,
    procedures: [...registry.procedures, drill, moment],
    missions: { ...registry.missions, [mission.id]: played },
  };
  const fieldOf = fieldsOf(registered);
  const { settings, deployment, pointsLimit, extraRules, variant } = rest;
  const rehearsal = new Rehearsal(
    battleGame(registered, fieldOf),
    {
      ...{ mission: mission.id, settings, deployment, pointsLimit, extraRules, variant },
      tracked: rest.tracked,
      table: { width: 72, depth: 48, terrain: [], ...table },
      sides: names.map((name) => ({
        name,
        ...forceOf(name, rest[name], armies[name]),
        seats: [{ name }],
      })),
    },
    FOUNDER,
  );
  // After founding, so that a test may use terrain that would not be allowed as a table.
  const laid = { type: 'terrain-laid', theme: 'plains', terrain };
  rehearsal.match.game.apply(rehearsal.match.state, laid);
  rehearsal.moments[0].entries.push({ event: laid, audience: 'everyone', turn: 0 });
  const game = new Skirmish(rehearsal, fieldOf);
  for (const { id } of game.battle.seats) game.command({ type: 'set-asks', seat: id, asks });
  while (game.prompt?.kind === 'ready')
    game.answer({}, game.battle.ready.length === names.length - 1 ? dice : {});
  return game;
}

/** Fails if a D6 is rolled that the log does not show. The scatter die is shown as an arrow instead. */
function inTheOpen(dice, run) {
  const rolled = [];
  const roll = (purpose, sides) => {
    if (sides === 6 && !/^scatter( again)?$/.test(purpose)) rolled.push(purpose);
    return dice.roll(purpose, sides);
  };
  const shown = run({ roll }).flatMap(({ event }) =>
    event.type === 'rolled' ? [...event.dice, ...(event.again ?? [])] : [],
  );
  if (shown.length < rolled.length)
    throw new Error(`The log shows ${shown.length} of the dice for ${rolled}`);
}

/** Every die is scripted by its purpose, and one that is missing or unused fails the test. */
class Skirmish {
  constructor(rehearsal, fieldOf) {
    this.rehearsal = rehearsal;
    this.fieldOf = fieldOf;
  }

  get battle() {
    return this.rehearsal.match.state;
  }

  get field() {
    return this.fieldOf(this.battle);
  }

  get prompt() {
    return this.rehearsal.match.openPrompts()[0];
  }

  get log() {
    return logOf(this.rehearsal.match, this.rehearsal.moments, SPECTATOR);
  }

  get events() {
    return this.rehearsal.moments.flatMap(({ entries }) => entries.map(({ event }) => event));
  }

  unit(name) {
    return this.battle.units.find((unit) => unit.name === name);
  }

  /** Those of its own that are standing. */
  models(name) {
    const unit = this.unit(name);
    return bodyOf(this.battle, unit).models.filter(({ home }) => home === unit.id);
  }

  marks(name) {
    return this.unit(name).marks.map(({ id }) => id);
  }

  whyNot(name, deed, target) {
    return whyNot(this.field, this.unit(name), deed, target && this.unit(target));
  }

  /** `script` may also be `Dice`. */
  command(action, script = {}, seat = action.seat) {
    const dice = script.roll ? script : scriptedDice(script);
    const viewer = { ...SPECTATOR, seats: [seat] };
    inTheOpen(dice, (watched) =>
      this.rehearsal.run(action, { person: null, viewer, dice: watched }),
    );
    dice.finish?.();
    return this;
  }

  answer(answer, script) {
    const { id, seats } = this.prompt;
    return this.command({ type: 'answer', prompt: id, answer }, script, seats[0]);
  }

  /** Answers a `pick` by the start of its label. */
  pick(label, script) {
    const { title, options } = this.battle.choice;
    const option = options.find((each) => each.label.startsWith(label));
    if (!option) throw new Error(`"${title}" has no "${label}"`);
    return this.answer(option.value, script);
  }

  /** Takes the open choice's default. */
  usual(script) {
    return this.answer(this.battle.choice.usual, script);
  }

  /** An `Act` or a `Deploy`, with units by name. */
  act(act, script) {
    const ids = ['unit', 'target', 'host']
      .filter((key) => act[key])
      .map((key) => [key, this.unit(act[key]).id]);
    return this.answer({ ...act, ...Object.fromEntries(ids) }, script);
  }

  move(unit, [x, y], script, way) {
    return this.act({ do: 'move', unit, aim: { to: { x, y } }, way }, script);
  }

  run(unit, [x, y], script) {
    return this.act({ do: 'run', unit, aim: { to: { x, y } } }, script);
  }

  shoot(unit, target, script, wish) {
    return this.act({ do: 'shoot', unit, target, ...wish }, script);
  }

  assault(unit, target, script) {
    return this.act({ do: 'assault', unit, target }, script);
  }

  done(script) {
    return this.act({ do: 'done' }, script);
  }
}
