import { findEntry } from '../../forces/catalogue/book.ts';
import type {
  Allowance,
  BookLimitHooks,
  BookLimits,
  UnitInBook,
} from '../../forces/catalogue/book-limits.ts';
import { entriesOf, type Option } from '../../forces/catalogue/option.ts';
import { MARINES, recogniseArmy } from '../../forces/checks/armies.ts';
import { SPECIAL_RULES } from '../../forces/vocabulary.ts';
import type { Rule } from '../../kernel/hooks.ts';
import { isBoyz, MEK, MOB_WEAPON, mostMeks, mostMobWeapons, takesMeks } from './lists/orks.ts';
import {
  HEAVY_WEAPON,
  isDevastators,
  MOST_HEAVY_WEAPONS,
  mostHeavyWeapons,
  mostSpecialWeapons,
  SPECIAL_WEAPON,
} from './lists/space-marines.ts';

const GUNNER = /gunner|(special|heavy) weapon/i;

function allowance(
  unit: UnitInBook,
  covers: (option: Option) => boolean,
  text: string,
  most: Allowance['most'],
): Allowance[] {
  const options = unit.entries.map(({ option }) => option).filter(covers);
  return options.length > 0 ? [{ options, text, most }] : [];
}

/** Catalogues sell a squad's weapon either by itself, or as a gunner who chooses one. */
function armedWith(weapon: RegExp): (option: Option) => boolean {
  return (option) =>
    weapon.test(option.name) ||
    (GUNNER.test(option.name) &&
      [...entriesOf(option).values()].some((entry) => weapon.test(entry.option.name)));
}

const smallUnits: Rule<BookLimitHooks> = {
  id: 'SF-3',
  // Catalogues give no base sizes, so two models pass here and the verdict asks about their bases.
  size: (bookMinimum) => (bookMinimum > 1 ? { least: 2, start: 3 } : undefined),
};

const warlockHq: Rule<BookLimitHooks> = {
  id: 'SF-51',
  promotions(book) {
    if (recogniseArmy(book.name) !== 'Eldar') return [];
    const entry = findEntry(
      book,
      ({ kind, name, options }) =>
        kind === 'model' && /^warlocks?$/i.test(name) && options.length > 0,
    );
    const rules = [SPECIAL_RULES['independent-character'].name];
    return entry ? [{ entry, slot: 'HQ', rules }] : [];
  },
};

const orkMobs: Rule<BookLimitHooks> = {
  id: 'SF-55',
  allowances(unit) {
    if (recogniseArmy(unit.army) !== 'Orks') return [];
    if (takesMeks(unit)) {
      return allowance(unit, ({ name }) => MEK.test(name), 'one Mek for every 5 models', mostMeks);
    }
    const text = 'one special weapon in a mob of more than 5';
    return isBoyz(unit) ? allowance(unit, armedWith(MOB_WEAPON), text, mostMobWeapons) : [];
  },
};

function marineWeapons(unit: UnitInBook): Allowance[] {
  if (!unit.entries.some(({ option }) => option.kind === 'model')) return [];
  if (isDevastators(unit)) {
    const text = `one heavy weapon a model, up to ${MOST_HEAVY_WEAPONS}`;
    return allowance(unit, armedWith(HEAVY_WEAPON), text, mostHeavyWeapons);
  }
  const text = 'one special weapon in a squad of 5 or more';
  return allowance(unit, armedWith(SPECIAL_WEAPON), text, mostSpecialWeapons);
}

const marineSquads: Rule<BookLimitHooks> = {
  id: 'SF-56',
  allowances(unit) {
    const army = recogniseArmy(unit.army);
    if (!army || !MARINES.includes(army)) return [];
    const isGate = ({ name }: Option): boolean => /gate of infinity/i.test(name);
    return [...marineWeapons(unit), ...allowance(unit, isGate, 'no Gate of Infinity', () => 0)];
  },
};

export const strikeForceBookLimits: BookLimits = [smallUnits, warlockHq, orkMobs, marineSquads];
