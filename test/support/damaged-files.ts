import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { zipSync } from 'fflate';
import { parse } from 'yaml';
import { dialectNamed } from '../../src/cli/case.ts';
import { openBook } from '../../src/forces/catalogue/book.ts';
import { emptyBuild } from '../../src/forces/catalogue/build.ts';
import { readDataFile } from '../../src/forces/catalogue/read-data-file.ts';
import { unitsOnOffer } from '../../src/forces/catalogue/units-on-offer.ts';
import { importList } from '../../src/forces/import/import-list.ts';
import {
  scenarioFromYaml,
  scenarioToYaml,
} from '../../src/games/heroic/scenario/file/scenario-file.ts';
import { SHIPPED_SCENARIOS } from '../../src/games/heroic/scenario/shipped/shipped.ts';
import { namesInSheet, namesPasted } from '../../src/games/kill-team/league/sign-up-sheet.ts';
import * as mapFile from '../../src/games/map-campaign/campaign-file.ts';
import { squareMap } from '../../src/games/map-campaign/map/squares.ts';
import { defaultSettings as mapSettings } from '../../src/games/map-campaign/settings.ts';
import * as starFile from '../../src/games/star-campaign/campaign-file.ts';
import { generateStarMap } from '../../src/games/star-campaign/map/generate.ts';
import { defaultSettings as starSettings } from '../../src/games/star-campaign/settings.ts';
import { readCaseFile } from '../../src/kernel/cases/case-file.ts';
import { runCase } from '../../src/kernel/cases/run-case.ts';
import { Refusal } from '../../src/kernel/refusal.ts';
import {
  bytesOf,
  catalogueXml,
  cost,
  group,
  link,
  max,
  min,
  model,
  shared,
  system,
  unit,
  upgrade,
} from './catalogues.ts';
import { damaged, SOUND_FILES } from './damaged-lists.ts';
import { junk, spoil } from './junk.ts';

const steps = fc.array(fc.noBias(fc.nat()), { minLength: 1, maxLength: 9 });

/** Damage to the bytes seldom gets past the YAML library, so half is junk in place of a value. */
function damagedYaml(texts) {
  const spoiled = fc
    .tuple(fc.constantFrom(...texts.map((text) => parse(text))), steps, junk)
    .map((damage) => JSON.stringify(spoil(...damage)) ?? '');
  return fc.oneof(damaged(texts.map((text) => Buffer.from(text))).map(String), spoiled);
}

function caseFiles() {
  const folder = new URL('../../cases/', import.meta.url);
  const names = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith('.yaml'));
  return names.sort().flatMap((name) => {
    const { cases, ...file } = parse(readFileSync(new URL(name, folder), 'utf8'));
    return JSON.stringify({ ...file, cases: cases.slice(0, 1) }, null, 1);
  });
}

const CATALOGUE = bytesOf(
  catalogueXml(
    'Host',
    shared(upgrade('Axe', cost(5))),
    unit('Band', model('Raider', min(2), max(5), cost(8), group('Arms', max(1), link('Axe')))),
  ),
);
const SHEET = Buffer.from('Sign-ups\nFirst name;Surname;Email\nAnn;"Lee; Jr";a@b.test\nBob;Ó;\n');

/** Each reader of a file: what to give it, and all that is done with the file before anybody sees it. */
export const READERS = {
  'army list': () => [
    fc.oneof(
      damaged(SOUND_FILES),
      damagedYaml([`${Buffer.from(SOUND_FILES[3])}`]).map((text) => Buffer.from(text)),
    ),
    importList,
  ],
  catalogue: () => [
    damaged([CATALOGUE, zipSync({ 'host.cat': CATALOGUE }, { mtime: '2020-01-01' })]),
    (bytes) => {
      const file = readDataFile(bytes);
      unitsOnOffer(openBook(file.id, [system, file]), emptyBuild(file.id), []);
    },
  ],
  'map campaign': () => [
    damagedYaml([mapFile.campaignToYaml({ settings: mapSettings(), map: squareMap(2, 2) })]),
    mapFile.readCampaignFile,
  ],
  'star campaign': () => [
    damagedYaml([
      starFile.campaignToYaml({
        settings: starSettings(),
        map: generateStarMap({ players: 2, seed: 1 }),
      }),
    ]),
    starFile.readCampaignFile,
  ],
  scenario: () => [
    damagedYaml(Object.values(SHIPPED_SCENARIOS).map(scenarioToYaml)),
    scenarioFromYaml,
  ],
  case: () => [
    damagedYaml(caseFiles()),
    (text) => {
      const { rules, cases } = readCaseFile(text);
      for (const each of cases) runCase(dialectNamed(rules), each);
    },
  ],
  'sign-up sheet': () => [damaged([SHEET]), namesInSheet],
  'pasted names': () => [
    damaged([SHEET]).map((bytes) => `${bytes}`.replaceAll(';', '\t')),
    namesPasted,
  ],
};

/** Each file is read, or refused in words. Returns how many were read. */
export function fuzzReader(name, seed, numRuns) {
  const [files, read] = READERS[name]();
  return fc.sample(fc.noBias(files), { seed, numRuns }).filter((file, run) => {
    try {
      read(file);
      return true;
    } catch (cause) {
      if (cause instanceof Refusal) return false;
      throw new Error(`Seed ${seed}, file ${run}`, { cause });
    }
  }).length;
}
