import { accept } from '../../kernel/input.ts';
import { refuse } from '../../kernel/refusal.ts';
import { type ArmyList, armyListSchema } from '../army-list.ts';
import { listFromYaml } from '../list-file.ts';
import { defined } from '../profiles/words.ts';
import { totalPoints } from '../units.ts';
import { unpack } from './container.ts';
import { parseJsonTree } from './json.ts';
import { LIST_LIMITS, MAX_TEXT_LENGTH } from './limits.ts';
import { readRoster } from './roster.ts';
import { type ReadList, requireFewUnits } from './source.ts';
import { readTextList } from './text-list.ts';
import { parseXml } from './xml.ts';

export interface ImportedList {
  list: ArmyList;
  warnings: string[];
}

const YAML_KEY = /^(format|units) *:/im;

/** A list copied out of a chat may still be in its code fence. */
function unfenced(text: string): string {
  return /^```\w*\r?\n(.*)```$/s.exec(text.trim())?.[1] ?? text;
}

function checked({ list, statedPoints, warnings }: ReadList): ImportedList {
  requireFewUnits(list.units);
  const held = Math.round(totalPoints(list) * 100) / 100;
  const all = [
    statedPoints !== undefined &&
      Math.abs(statedPoints - held) >= 0.01 &&
      `The file states ${statedPoints} points, but its units add up to ${held}.`,
    held === 0 && 'No unit has a cost in points, so the costs must be typed in.',
    list.laterEdition &&
      'This list is from a later edition, so only its units, slots and points were imported.',
    ...warnings,
  ];
  return {
    list: accept(armyListSchema, defined(list)),
    warnings: [...new Set(all.filter((warning) => typeof warning === 'string'))],
  };
}

/** Reads any file that a player may bring. Its content decides how, never its name. */
export function importList(bytes: Uint8Array): ImportedList {
  const text = unfenced(unpack(bytes, LIST_LIMITS));
  const opening = text.trimStart();
  if (opening.startsWith('<')) return checked(readRoster(parseXml(opening)));
  if (opening.startsWith('{')) return checked(readRoster(parseJsonTree(opening)));
  if (text.length > MAX_TEXT_LENGTH) {
    refuse('too-big', `A list in text can have at most ${MAX_TEXT_LENGTH} characters.`);
  }
  if (YAML_KEY.test(text)) return { list: listFromYaml(text), warnings: [] };
  return checked(readTextList(text));
}
