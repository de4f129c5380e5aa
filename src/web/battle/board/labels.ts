import { middle, type Point } from '../../../battle/geometry/point.ts';
import type { Battle } from '../../../battle/state/battle.ts';
import type { Unit, UnitId } from '../../../battle/state/unit.ts';
import { tokensOf } from '../words.ts';
import type { Lighting } from './lighting.ts';

/** With fewer pixels than this to an inch, names would hide the models. */
export const NAMES_FROM = 9;
/** The ring round a unit that can still act tells these well enough. */
const ROUTINE_MARKS = ['moved', 'shot', 'ran'];
/** In pixels. */
const LETTER = { width: 5.6, height: 12 };

/** One row of words beside a unit. */
export interface Label extends Point {
  unit: UnitId;
  look: '' | 'odds' | 'minor';
  words: string;
}

/** Catalogues qualify a name after a comma: "Dreadnought, Legion 2" is "Dreadnought 2" here. */
export function shortName(name: string): string {
  return name.replace(/(?<=\S)\s*,.*?( \d+)?$/, '$1');
}

function rowsOf(unit: Unit, odds: string, isNamed: boolean): Pick<Label, 'look' | 'words'>[] {
  const marks = unit.marks.filter(({ id }) => !ROUTINE_MARKS.includes(id));
  const rows: Pick<Label, 'look' | 'words'>[] = [
    { look: '', words: isNamed ? shortName(unit.name) : '' },
    ...odds.split(' · ').map((words) => ({ look: 'odds' as const, words })),
    { look: 'minor', words: isNamed ? tokensOf({ ...unit, marks }).join(' · ') : '' },
  ];
  return rows.filter(({ words }) => words);
}

/** Under each unit, or else over it. Where neither is free, the unit that matters less goes without. */
export function labelsOf(battle: Battle, lighting: Lighting, scale: number): Label[] {
  const { selected, target, targets } = lighting;
  const line = LETTER.height / scale;
  const reach = ({ words }: Label): number => (words.length * LETTER.width) / scale / 2;
  const isPicked = ({ id }: Unit): boolean => id === selected || id === target;
  const rank = (unit: Unit): number => (isPicked(unit) ? 2 : Number(targets.has(unit.id)));
  const present = battle.units.filter(({ where, models }) => where === 'table' && models[0]);
  const loners = present.flatMap(({ models }) => (models.length === 1 ? models : []));
  const placed: Label[] = [];
  const isFree = (label: Label): boolean =>
    label.y > 0 &&
    label.y + line < battle.table.depth &&
    !placed.some(
      (other) =>
        Math.abs(other.y - label.y) < line &&
        Math.abs(other.x - label.x) < reach(other) + reach(label),
    ) &&
    // Words over a lone model would hide the whole unit.
    !loners.some(
      ({ x, y, home }) =>
        home !== label.unit &&
        Math.abs(y - label.y) < line / 2 &&
        Math.abs(x - label.x) < reach(label),
    );

  for (const unit of present.toSorted((one, other) => rank(other) - rank(one))) {
    const rows = rowsOf(unit, targets.get(unit.id) ?? '', isPicked(unit) || scale >= NAMES_FROM);
    const { x } = middle(unit.models);
    const below = Math.max(...unit.models.map(({ y, radius }) => y + radius)) + line * 0.8;
    const above = Math.min(...unit.models.map(({ y, radius }) => y - radius)) - rows.length * line;
    const from = (top: number): Label[] =>
      rows.map((row, place) => ({ ...row, unit: unit.id, x, y: top + place * line }));
    const free = [below, above].map(from).find((labels) => labels.every(isFree));
    const regardless = below < battle.table.depth / 2 ? below : above;
    placed.push(...(free ?? (isPicked(unit) ? from(regardless) : [])));
  }
  return placed;
}
