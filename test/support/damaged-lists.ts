import fc from 'fast-check';
import { zipSync } from 'fflate';
import { expect } from 'vitest';
import { type ArmyList, armyListSchema } from '../../src/forces/army-list.ts';
import { importList } from '../../src/forces/import/import-list.ts';
import { listFromYaml, listToYaml } from '../../src/forces/list-file.ts';
import { Refusal } from '../../src/kernel/refusal.ts';
import { bytes, rosterJson, rosterXml, wardens } from './selections.ts';

const xml = rosterXml([{ selections: [wardens()] }], { total: 83 });

export const SOUND_FILES = [
  bytes(xml),
  zipSync({ 'patrol.ros': bytes(xml) }, { mtime: '2020-01-01' }),
  bytes(rosterJson([wardens()], { total: 83 })),
  bytes(listToYaml(importList(bytes(xml)).list)),
  bytes('++ Patrol (Wardens) [83pts] ++\n+ Troops +\nWardens [83pts]\n. 4x Warden: Carbine\n'),
];

const SCRAPS = ['', '0', '-1', '99999', '1e99', '.5', 'x', '"', '(', '\n', ': ', '4(5)', 'D6', 'é'];

/** One of the files with a few stretches replaced, or cut short. */
export const damaged = (files) =>
  fc
    .tuple(
      fc.constantFrom(...files),
      fc.array(
        fc.tuple(
          fc.noBias(fc.nat()),
          fc.constantFrom(0, 1, 1, 2, 8, 1e7),
          fc.constantFrom(...SCRAPS),
        ),
        { minLength: 1, maxLength: 3 },
      ),
    )
    .map(([file, edits]) =>
      edits.reduce((before, [place, length, scrap]) => {
        const at = place % (before.length + 1);
        return Buffer.concat([before.subarray(0, at), bytes(scrap), before.subarray(at + length)]);
      }, file),
    );

/** Any file gives either a one-line refusal, or a valid list that survives export. */
export function expectListOrRefusal(file) {
  let list: ArmyList;
  try {
    list = importList(file).list;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    expect(error.message).toMatch(/^.{1,600}$/);
    return;
  }
  expect(armyListSchema.parse(list)).toEqual(list);
  expect(listFromYaml(listToYaml(list))).toEqual(list);
}
