import { closest } from 'fastest-levenshtein';
import { stringify } from 'yaml';
import { z } from 'zod';
import { accept } from '../kernel/input.ts';
import { Refusal, refuse } from '../kernel/refusal.ts';
import { type FileFormat, readYamlFile } from '../kernel/yaml.ts';
import { type ArmyList, armyListSchema } from './army-list.ts';
import { expandList, isFields } from './import/longhand.ts';
import { shortenList } from './import/shorthand.ts';
import { respelt } from './list-spelling.ts';

const LIST_FILE: FileFormat<Record<string, unknown>> = {
  format: 'warclerk-list',
  version: 1,
  called: 'an army list',
  schema: z.record(z.string(), z.unknown()),
  assumed: { format: 'warclerk-list', version: 1 },
};

/** The schema would drop a key that it does not know, and a mistyped one must not vanish unseen. */
function refuseStrayKeys(schema: unknown, written: unknown, path: PropertyKey[]): void {
  if (schema instanceof z.ZodOptional || schema instanceof z.ZodDefault) {
    refuseStrayKeys(schema.unwrap(), written, path);
  } else if (schema instanceof z.ZodArray && Array.isArray(written)) {
    for (const [index, item] of written.entries()) {
      refuseStrayKeys(schema.element, item, [...path, index]);
    }
  } else if (schema instanceof z.ZodObject && isFields(written)) {
    const known = Object.keys(schema.shape);
    for (const [key, value] of Object.entries(written)) {
      if (!known.includes(key)) {
        const place = z.core.toDotPath([...path, key.slice(0, 60)]);
        refuse('bad-input', `${place}: unknown key. Did you mean "${closest(key, known)}"?`);
      }
      refuseStrayKeys(schema.shape[key], value, [...path, key]);
    }
  }
}

export function refuseBrokenLinks({ units, leader, specialists }: ArmyList): void {
  const byId = new Map(units.map((unit) => [unit.id, unit]));
  for (const unit of units) {
    if (byId.get(unit.id) !== unit) refuse('bad-input', `Two units have the id "${unit.id}".`);
    let owner = unit;
    for (let steps = 0; owner.partOf; steps++) {
      const { name, partOf } = owner;
      if (steps > units.length) refuse('bad-input', `${name} is part of itself.`);
      owner =
        byId.get(partOf.unit) ??
        refuse('bad-input', `${name} is part of a unit that is not in the list.`);
    }
  }
  for (const { unit, group } of leader ? [leader, ...specialists] : specialists) {
    if (!byId.get(unit)?.models[group]) {
      refuse(
        'bad-input',
        `The unit "${unit}" has no group ${group} of models. The first is group 0.`,
      );
    }
  }
}

/** A player finds a unit by its name sooner than by counting from 0. */
function namingUnit(refusal: Refusal, units: unknown): Refusal {
  const place = /^units\[(\d+)\]/.exec(refusal.message)?.[1];
  const unit: unknown = Array.isArray(units) && units[Number(place)];
  if (!isFields(unit) || typeof unit.name !== 'string') return refusal;
  const message = `In ${unit.name.slice(0, 60)}, ${refusal.message}`;
  return new Refusal({ ...refusal.reason, message });
}

export function listFromYaml(text: string): ArmyList {
  const written = expandList(respelt(readYamlFile(LIST_FILE, text)));
  try {
    refuseStrayKeys(armyListSchema, written, []);
    const list = accept(armyListSchema, written);
    refuseBrokenLinks(list);
    return list;
  } catch (error) {
    throw error instanceof Refusal ? namingUnit(error, written.units) : error;
  }
}

export function listToYaml(list: ArmyList): string {
  const { format, version } = LIST_FILE;
  return stringify(
    { format, version, ...shortenList(list) },
    { aliasDuplicateObjects: false, lineWidth: 0 },
  );
}
