import { readdirSync } from 'node:fs';

const FOLDERS = ['src/battle', 'src/games', 'src/season', 'src/forces/checks'];

/** What makes something up, where the rules would be as content with something else. */
const INVENTIONS = [
  /^src\/games\/heroic\/scenario\/shipped\//,
  /^src\/battle\/terrain\/(generate|outlines|plots)\.ts/,
  /^src\/games\/map-campaign\/map\/(cells|climate|frame|generate|land|names|noise|sites)\.ts/,
  /^src\/games\/star-campaign\/map\/(generate|names|routes|star-field|starts|worlds|worth)\.ts/,
  /^src\/season\/place-names\.ts/,
];

const files = FOLDERS.flatMap((folder) =>
  readdirSync(folder, { recursive: true }).map((file) => `${folder}/${file}`),
)
  .filter((file) => file.endsWith('.ts'))
  .sort();

const isTest = (file) => file.endsWith('.test.ts');
// A `cases` folder reads the case files, so it is part of the tests.
const readsCases = (file) => file.includes('/cases/');

export const testFiles = [...files.filter(isTest), 'test/cases.test.ts'];

export const ruleFiles = files.filter(
  (file) => !isTest(file) && !readsCases(file) && !INVENTIONS.some((each) => each.test(file)),
);
