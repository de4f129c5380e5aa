import type { Mission } from '../../battle/field.ts';
import { listTermsOf } from '../../battle/lobby/list-checks.ts';
import { muster } from '../../battle/lobby/muster.ts';
import { changesOf } from '../../battle/lobby/variants.ts';
import type { Kit } from '../../battle/state/kit.ts';
import { settingsSchema } from '../../battle/state/settings.ts';
import type { Muster } from '../../battle/state/unit.ts';
import { VARIANT_FORMAT, type Variant } from '../../battle/state/variant.ts';
import { COVERAGE } from '../../battle/terrain/themes.ts';
import type { ArmyList } from '../../forces/army-list.ts';
import { checkList } from '../../forces/checks/verdict.ts';
import { series } from '../../forces/checks/wording.ts';
import { SAMPLE_ARMIES } from '../../forces/samples/sample-armies.ts';
import { sampleArmy, sampleAt, sampleOfSize } from '../../forces/samples/sample-force.ts';
import { REGISTRY } from '../../games/battle.ts';
import { type Scenario, scenarioSchema } from '../../games/heroic/scenario/scenario.ts';
import { must, refuse } from '../../kernel/refusal.ts';
import { BOTS, USUAL_BOT } from '../battle/bots.ts';
import { Bout, MAX_TURNS } from '../battle/bout.ts';
import { type Matchup, sampleForce, setupOf } from '../battle/matchup.ts';
import { stage } from '../battle/staging.ts';
import type { Setting } from './dials.ts';
import { fieldsFor } from './schema-dials.ts';
import type { Design } from './study.ts';
import type { Entrant, Trial } from './trial.ts';

export const BATTLE_METHOD = `Bots play by the same rules as people do, except for those that are not automated.
The contestants change sides, and the terrain changes, from game to game.
A battle that is still going after ${MAX_TURNS} game turns is unfinished.`;

export const SCENARIO_METHOD = `A bot plays each of a side's players, and knows only what that player would.
There is no game master, so nobody tries a feat, and an objective that must be judged is not met.`;

type Settings = Record<string, Setting>;

function botsFor(named: string[], sides: number): string[] {
  const stranger = named.find((id) => !Object.hasOwn(BOTS, id));
  if (stranger)
    refuse('bad-input', `The bots are ${series(Object.keys(BOTS))}. None is called "${stranger}".`);
  if (named.length > 1 && named.length !== sides)
    refuse('bad-input', `Name one bot, or one for each of the ${sides} sides.`);
  return Array.from({ length: sides }, (_, side) => named[side] ?? named[0] ?? USUAL_BOT);
}

function entrantOf(name: string, bot: string, kits: Kit[], units: Muster[]): Entrant {
  const carried = units.flatMap(({ models }) => models.map(({ kit }) => must(kits[kit], 'kit')));
  const rules = carried.flatMap(({ unautomated }) => unautomated.map((rule) => rule.name));
  return {
    name,
    bot: must(BOTS[bot], 'bot').name,
    units: units.map((unit) => ({ name: unit.name, points: unit.points })),
    unautomated: [...new Set(rules)].sort(),
  };
}

/** A figure that is set goes into the club's variant, or into one made for it. */
function variantWith(
  mission: Mission,
  own: Variant | undefined,
  set: Settings,
): Variant | undefined {
  const figures = Object.entries(set)
    .filter(([name]) => mission.figures?.[name])
    .map(([name, value]) => [name, Number(value)]);
  if (figures.length === 0) return own;
  const of = must(mission.lists, 'list rules');
  const variant = own ?? {
    ...VARIANT_FORMAT,
    of,
    name: 'The lab',
    limits: {},
    figures: {},
    orders: [],
  };
  return { ...variant, figures: { ...variant.figures, ...Object.fromEntries(figures) } };
}

/** As the design names them, with the places of sample armies in any gap. */
function forcesOf({ name, sides }: Mission, design: Design): (ArmyList | number)[] {
  const { forces = [], bots = [], pairing } = design;
  const ids = SAMPLE_ARMIES.map(({ id }) => id);
  const given = forces.map((force) => {
    if (typeof force !== 'string') return force;
    if (ids.includes(force)) return ids.indexOf(force);
    return refuse('bad-input', `The sample armies are ${series(ids)}. None is called "${force}".`);
  });
  const spare = [...ids.keys()].filter((army) => !given.includes(army));
  if (pairing === 'round-robin') {
    if (sides.least > 2) refuse('wrong-sides', `${name} is not for two sides.`);
    return given.length > 1 ? given : [...given, ...spare];
  }
  const length = Math.max(sides.least, forces.length, bots.length);
  if (length > sides.most)
    refuse('wrong-sides', `${name} is for at most ${sides.most} sides, not ${length}.`);
  return Array.from({ length }, (_, side) => {
    const place = pairing === 'mirror' ? 0 : side;
    return given[place] ?? (given.includes(place) ? (spare.shift() ?? place) : place);
  });
}

export function battleTrial(mission: Mission, design: Design, set: Settings): Trial {
  const { variant: own, bots: named = [], pairing } = design;
  const pointsLimit = set.points as number | undefined;
  const variant = variantWith(mission, own, set);
  const terms = listTermsOf(REGISTRY, { mission: mission.id, variant, pointsLimit });
  const forces = forcesOf(mission, design);
  // A sample goes by its army, since its list's name may change with its size.
  const names = forces.map((force) => (typeof force === 'number' ? sampleArmy(force) : force).name);
  const lists = forces.map((force) => {
    if (typeof force !== 'number') return force;
    const usual = sampleForce(mission, force);
    if (terms && (pointsLimit || own)) return sampleAt(sampleArmy(force), usual, terms);
    return pointsLimit ? sampleOfSize(sampleArmy(force), pointsLimit) : usual;
  });
  const bots = botsFor(named, lists.length);
  const playing: Matchup = {
    mission: mission.id,
    contestants: lists.map((list, at) => ({ list, bot: must(bots[at], 'bot') })),
    roundRobin: pairing === 'round-robin',
    coverage: COVERAGE[set.terrain as keyof typeof COVERAGE],
    terms: {
      ...{ variant, pointsLimit, deployment: set.deployment as string | undefined },
      settings: settingsSchema.parse(fieldsFor(settingsSchema, set)),
    },
  };
  // What cannot take the field is refused now, instead of being an error in every game.
  const { table, sides } = new Bout(setupOf(playing, '', 0), '').match.state;
  const contestants = playing.contestants.map(({ list, bot }, at) => {
    const { kits, units } = muster([{ side: 0, list }]);
    const name = must(names[at], 'name');
    const hasNamesake = names.indexOf(name) !== names.lastIndexOf(name);
    return entrantOf(hasNamesake ? `${name} ${at + 1}` : name, bot, kits, units);
  });
  const cautions = [
    ...lists.flatMap((list) => {
      const [fault] = terms ? checkList(list, terms.rules, terms).violations : [];
      return fault ? `${list.name} breaks ${fault.rule}. ${fault.message}` : [];
    }),
    ...(own?.orders ?? []).map(({ name }) => `Bots never give the club's own order, ${name}.`),
  ];
  return {
    playing,
    bill: {
      ...{ label: mission.name, contestants, sides: sides.length, method: BATTLE_METHOD },
      terms: own ? changesOf(REGISTRY, own, mission) : [],
      cautions: [...new Set(cautions)],
      table: { ...table, terrain: [] },
    },
  };
}

export function scenarioTrial(written: Scenario, design: Design, set: Settings): Trial {
  const { bots: named = [] } = design;
  const scenario = { ...written, ...fieldsFor(scenarioSchema, set) };
  const { sides } = scenario;
  const bots = botsFor(named, sides.length);
  const playing = { scenario, bots };
  const { table, kits, units } = stage(playing, '').match.state;
  const contestants = sides.map(({ name }, at) => {
    const own = units.filter(({ side }) => side === at);
    return entrantOf(name, must(bots[at], 'bot'), kits, own);
  });
  return {
    playing,
    bill: {
      ...{ label: scenario.name, contestants, sides: sides.length, method: SCENARIO_METHOD },
      ...{ terms: [], cautions: [], table },
    },
  };
}
