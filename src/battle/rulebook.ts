import { keyBy } from 'es-toolkit';
import type { ListRules } from '../forces/checks/verdict.ts';
import type { Game } from '../kernel/game.ts';
import { must } from '../kernel/refusal.ts';
import type { ExtraRule } from './briefing.ts';
import type {
  Field,
  Forbiddable,
  Hooks,
  Mission,
  NamedSteps,
  Prohibition,
  Rule,
  Rulebook,
} from './field.ts';
import type { Battle } from './state/battle.ts';
import { castOf, type Trait } from './state/cast.ts';
import type { BattleEvent } from './state/events.ts';

/** Everything that a battle can name. It is put together above, so that this layer names no rule set. */
export interface Registry {
  rules: Rule[];
  procedures: NamedSteps[];
  missions: Record<string, Mission>;
  /** Those that missions name, by id. */
  lists?: Record<string, ListRules>;
  /** A briefing's extra rules, by id. One that is missing here is for the players to apply. */
  extras: Record<string, (extra: ExtraRule) => Rule[]>;
  /** Those that a rule set adds. */
  commands?(fieldOf: (battle: Battle) => Field): Game<Battle, BattleEvent>['commands'];
  questions?(fieldOf: (battle: Battle) => Field): Game<Battle, BattleEvent>['questions'];
}

interface Additions extends Partial<Pick<Registry, 'rules' | 'procedures' | 'extras'>> {
  missions?: readonly Mission[];
}

/** Its rules are in force in every battle, and act after those that were there. */
export function extended(
  registry: Registry,
  { rules = [], procedures = [], missions = [], extras }: Additions,
): Registry {
  return {
    ...registry,
    rules: [...registry.rules, ...rules],
    procedures: [...registry.procedures, ...procedures],
    missions: { ...registry.missions, ...keyBy(missions, ({ id }) => id) },
    extras: { ...registry.extras, ...extras },
  };
}

function noHooks(): Rulebook['on'] {
  const none: Record<keyof Hooks, never[]> = {
    mustered: [],
    beforeDeployment: [],
    afterDeployment: [],
    gameTurnStarts: [],
    turnStarts: [],
    phaseStarts: [],
    phaseCloses: [],
    phaseEnds: [],
    turnEnds: [],
    gameTurnEnds: [],
    setsUp: [],
    ordersPlay: [],
    givesZones: [],
    confinesObjective: [],
    offers: [],
    acted: [],
    moved: [],
    coherency: [],
    pace: [],
    compels: [],
    halts: [],
    stops: [],
    precedes: [],
    arrives: [],
    callsAgain: [],
    mayArrive: [],
    guides: [],
    testsAgain: [],
    marchesOn: [],
    dark: [],
    lit: [],
    steady: [],
    arms: [],
    attack: [],
    shotsLand: [],
    strikes: [],
    bursts: [],
    deflects: [],
    resists: [],
    cast: [],
    ignores: [],
    shelter: [],
    coverBonus: [],
    defence: [],
    reprieves: [],
    bled: [],
    slain: [],
    destroyed: [],
    divides: [],
    assaulted: [],
    fought: [],
    nerve: [],
    faithTest: [],
    standsAloof: [],
    scores: [],
    goals: [],
    bulletins: [],
    auras: [],
    facts: [],
    forfeits: [],
    winsTies: [],
    records: [],
    decides: [],
  };
  return none;
}

function bind(mission: Mission, rules: ReadonlySet<Rule>): Rulebook {
  const on: Record<string, Rule[]> = noHooks();
  const forbidding: Rulebook['forbidding'] = new Map();
  for (const rule of rules) {
    for (const hook of Object.keys(rule)) on[hook]?.push(rule);
    for (const [deed, why] of Object.entries(rule.forbids ?? {}) as [Forbiddable, Prohibition][]) {
      forbidding.set(deed, [...(forbidding.get(deed) ?? []), { rule, why }]);
    }
  }
  return { mission, on: on as Rulebook['on'], forbidding };
}

function rulesIn(registry: Registry, mission: Mission, { extraRules }: Battle): Rule[] {
  const without = mission.without ?? [];
  return [
    ...registry.rules.filter((rule) => !without.includes(rule.id) && !without.includes(rule.name)),
    ...mission.rules,
    ...extraRules.flatMap((extra) => registry.extras[extra.rule]?.(extra) ?? []),
  ];
}

function areSame(some: readonly Rule[], others: readonly Rule[]): boolean {
  return some.length === others.length && some.every((rule, at) => rule === others[at]);
}

/** Gives the rules that can bear on any battle. At a real table all can, since lists are optional. */
export function rulebooks(registry: Registry): (battle: Battle) => Rulebook {
  const bound = new WeakMap<ReadonlySet<Trait>, Rulebook>();
  /** A run of like battles shares one rulebook. */
  let latest: { awake: Rule[]; rulebook: Rulebook } | undefined;
  return (battle) => {
    const cast = castOf(battle);
    const known = bound.get(cast);
    if (known) return known;
    const mission = must(registry.missions[battle.mission], `mission ${battle.mission}`);
    const awake = rulesIn(registry, mission, battle).filter(
      ({ needs }) => !needs || battle.table.real || needs.some((trait) => cast.has(trait)),
    );
    if (latest?.rulebook.mission !== mission || !areSame(latest.awake, awake))
      latest = { awake, rulebook: bind(mission, new Set(awake)) };
    bound.set(cast, latest.rulebook);
    return latest.rulebook;
  };
}

export function proceduresOf({ rules, procedures, missions }: Registry): NamedSteps[] {
  const all = Object.values(missions);
  const owners = [...rules, ...all, ...all.flatMap((mission) => mission.rules)];
  return [...new Set([...procedures, ...owners.flatMap((owner) => owner.procedures ?? [])])];
}

/** One of the mission's numbers, as this battle's variant has it. */
export function figureOf({ battle, rules }: Field, name: string): number {
  return battle.variant?.figures[name] ?? must(rules.mission.figures?.[name], name).usual;
}
