import { isYesOrNo, type Limit } from '../../forces/checks/limits.ts';
import type { ListRules } from '../../forces/checks/verdict.ts';
import { refuse } from '../../kernel/refusal.ts';
import type { Mission } from '../field.ts';
import type { Registry } from '../rulebook.ts';
import type { Variant } from '../state/variant.ts';
import type { Figure } from '../terms.ts';

/** What a club may change of one rule set. */
export interface Leeway {
  lists: ListRules;
  missions: Mission[];
  limits: Record<string, Limit>;
  figures: Record<string, Figure>;
}

/** Of each rule set that has any. */
export function leewaysOf(registry: Registry): Leeway[] {
  return Object.values(registry.lists ?? {}).flatMap((lists) => {
    const missions = Object.values(registry.missions).filter((each) => each.lists === lists.id);
    const figures = Object.assign({}, ...missions.map((mission) => mission.figures));
    const limits = lists.variable?.limits ?? {};
    // Where the sides' lists differ, a variant goes by the mission's name.
    const { name } = missions.find(({ listsBySide }) => listsBySide) ?? lists;
    return Object.keys({ ...figures, ...limits }).length > 0
      ? [{ lists: { ...lists, name }, missions, limits, figures }]
      : [];
  });
}

function requireWithin(name: string, value: number | boolean, limit: Limit | undefined): void {
  if (!limit) refuse('bad-input', `There is nothing called "${name}" to change.`);
  const { label, rule } = limit;
  if (!('least' in limit)) {
    if (typeof value !== 'boolean') refuse('bad-input', `"${label}" must be yes or no.`, rule);
  } else if (typeof value !== 'number' || value < limit.least || value > limit.most) {
    refuse('bad-input', `"${label}" must be from ${limit.least} to ${limit.most}.`, rule);
  }
}

export function requireSound(registry: Registry, variant: Variant): void {
  const leeway =
    leewaysOf(registry).find(({ lists }) => lists.id === variant.of) ??
    refuse('unknown-rule-set', `There is no rule set called "${variant.of}" to vary.`);
  for (const part of ['limits', 'figures'] as const) {
    for (const [name, value] of Object.entries(variant[part]))
      requireWithin(name, value, leeway[part][name]);
  }
}

/** The share of the table that its terrain covers. */
export function coverageOf({ table }: Mission, variant: Variant | undefined): number {
  const percent = variant?.figures[table.figure ?? ''];
  return percent === undefined ? table.coverage : percent / 100;
}

/** What a mission is called and asks, in the club's own words if it is theirs. */
export function billOf(mission: Mission, variant?: Variant): { name: string; text: string } {
  if (mission.written && variant?.mission) return variant.mission;
  return { name: mission.name, text: mission.textWith?.(variant?.figures ?? {}) ?? mission.text };
}

function sayChange(limit: Limit, value: number | boolean): string {
  const { label, usual } = limit;
  if (!isYesOrNo(limit)) return `${label}: ${value} (usually ${usual})`;
  return value ? label : `${label}: no (usually yes)`;
}

/** What it changes, in words. With a mission, only the figures that the mission uses. */
export function changesOf(registry: Registry, variant: Variant, mission?: Mission): string[] {
  const leeway = leewaysOf(registry).find(({ lists }) => lists.id === variant.of);
  const told = (changed: Variant['limits'], known: Record<string, Limit> = {}): string[] =>
    Object.entries(known).flatMap(([name, limit]) => {
      const value = changed[name] ?? limit.usual;
      return value === limit.usual ? [] : sayChange(limit, value);
    });
  return [
    ...told(variant.limits, leeway?.limits),
    ...told(variant.figures, (mission ?? leeway)?.figures),
  ];
}
