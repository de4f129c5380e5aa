import { z } from 'zod';
import { armyListSchema, type Unit } from '../../../forces/army-list.ts';
import { expandList } from '../../../forces/import/longhand.ts';
import { chartSlot } from '../../../forces/units.ts';
import { accept } from '../../../kernel/input.ts';
import { idOf } from './names.ts';
import { betweenCommas, interpret, type Phrasebook } from './phrases.ts';

/** Each unit's name, with its slot and points and then its traits: "Elites 150, 8 models, Scouts". */
export const quickList = z.record(z.string(), z.string('needs a slot and points, such as HQ 100'));

export type QuickList = z.infer<typeof quickList>;

interface Traits {
  slot?: string;
  points?: number;
  models?: number;
  wounds?: number;
  vehicle?: boolean;
  leader?: boolean;
  fixed?: boolean;
  specialCharacter?: boolean;
  alliedFrom?: string;
  partOf?: string;
  weapon?: string;
  rule?: string;
}

const TRAITS: Phrasebook<Traits> = [
  [/^(\d+) models?$/, (models) => ({ models: Number(models) })],
  [/^(\d+) wounds?$/, (wounds) => ({ wounds: Number(wounds) })],
  [/^(?:(.+) )?(\d+)$/, (slot, points) => ({ slot: slot || undefined, points: Number(points) })],
  [/^(vehicle|leader|fixed)$/, (trait) => ({ [trait]: true })],
  [/^special character$/, () => ({ specialCharacter: true })],
  [/^allied from (.+)$/, (alliedFrom) => ({ alliedFrom })],
  [/^transport of (.+)$/, (unit) => ({ partOf: idOf(unit), vehicle: true })],
  [/^armed with (.+)$/, (weapon) => ({ weapon })],
  [/^(.+)$/, (rule) => ({ rule })],
];

function traitsOf(text: string): Traits[] {
  return betweenCommas(text).map((phrase) => interpret(TRAITS, phrase));
}

/** As a list file would have it. An HQ or a vehicle is one model, and any other unit five. */
function longhand(name: string, text: string): Record<string, unknown> {
  const each = traitsOf(text);
  const traits: Traits = Object.assign({}, ...each);
  const { slot, points, vehicle, leader, partOf, alliedFrom, wounds = 1 } = traits;
  const { models = vehicle || chartSlot(slot) === 'HQ' ? 1 : 5, specialCharacter = false } = traits;
  const model = {
    type: vehicle ? 'vehicle' : 'infantry',
    profile: vehicle ? 'BS3 AV12/11/10' : `WS3 BS3 S3 T3 W${wounds} I3 A1 Ld8 Sv5+`,
    weapons: each.flatMap(({ weapon }) => weapon ?? []),
  };
  return {
    ...{ id: idOf(name), name, slot, points, partOf, alliedFrom, specialCharacter },
    rules: each.flatMap(({ rule }) => rule ?? []),
    models: [
      ...(leader ? [{ ...model, name: 'Sergeant', leader }] : []),
      { ...model, name, count: leader ? models - 1 : models },
    ],
  };
}

export function unitsIn(list: QuickList): Unit[] {
  const units = Object.entries(list).map(([name, text]) => longhand(name, text));
  return accept(armyListSchema, expandList({ name: 'A list', units })).units;
}

export function namesFixedIn(list: QuickList): string[] {
  return Object.entries(list).flatMap(([name, text]) =>
    traitsOf(text).some(({ fixed }) => fixed) ? name : [],
  );
}
