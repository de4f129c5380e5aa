import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { cruise } from 'dependency-cruiser';

/** Imports run down this list only. */
const LAYERS = [
  'cli',
  'web',
  'server',
  'store',
  'bots',
  'games',
  'season',
  'battle',
  'forces',
  'kernel',
];
const PURE = LAYERS.slice(LAYERS.indexOf('bots'));
const layers = (names) => `^src/(${names.join('|')})/`;

const forbidden = [
  ...LAYERS.slice(1).map((layer, above) => ({
    name: `${layer}-imports-upwards`,
    from: { path: layers([layer]) },
    to: { path: layers(LAYERS.slice(0, above + 1)) },
  })),
  {
    name: 'game-imports-game',
    from: { path: '^src/games/([^/]+)/' },
    to: { path: '^src/games/', pathNot: '^src/games/$1/' },
  },
  { name: 'rules-do-io', from: { path: layers(PURE) }, to: { dependencyTypes: ['core'] } },
  {
    name: 'page-runs-server-code',
    from: { path: layers(['web']) },
    to: { path: layers(['server', 'store']), dependencyTypesNot: ['type-only'] },
  },
  { name: 'cycle', from: {}, to: { circular: true } },
].map((rule) => ({ ...rule, severity: 'error' }));

const { output } = await cruise(['src'], {
  validate: true,
  ruleSet: { forbidden },
  exclude: '\\.test\\.tsx?$',
  doNotFollow: 'node_modules',
  tsPreCompilationDeps: true,
});

const faults = output.summary.violations.map(
  ({ rule, from, to }) => `${rule.name}: ${from} -> ${to}`,
);
// Given a TypeScript that it does not know, the cruiser reads nothing and finds nothing wrong.
const read = new Set(output.modules.map(({ source }) => join(source)));
const sources = readdirSync('src', { recursive: true }).filter((file) =>
  /(?<!\.test)\.tsx?$/.test(file),
);
faults.push(
  ...sources.filter((file) => !read.has(join('src', file))).map((file) => `not read: ${file}`),
);

console.log(faults.join('\n') || `Imports run downwards in all ${sources.length} source files.`);
process.exitCode = faults.length > 0 ? 1 : 0;
