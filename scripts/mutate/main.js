// Breaks the rules code in a random sample of places, one at a time, and counts how often a test fails.
import { createRequire } from 'node:module';
import { parseArgs } from 'node:util';
import { createContext, runInContext } from 'node:vm';
import { drawMutants } from './mutants.js';
import { ruleFiles, testFiles } from './scope.js';
import { loadSuite } from './suite.js';

const { values: options } = parseArgs({
  options: {
    // A sample that has prompted new tests measures nothing, so each run draws another.
    seed: { type: 'string', default: `${Date.now()}` },
    size: { type: 'string', default: '150' },
    // Of processor time for each mutant, spent on the quickest tests first.
    seconds: { type: 'string', default: '30' },
    // A pattern for the test files, to try a new test on the same sample.
    tests: { type: 'string', default: '' },
  },
});

/** A test hangs if it takes this many times its usual processor time, and these seconds more. */
const HANG = { times: 4, seconds: 3 };
/** Only code that is run through a context can be stopped when it hangs. */
const timed = createContext();

createRequire(import.meta.url)('fast-check').configureGlobal({ seed: 40_000, endOnFailure: true });

const { drawn, possible } = drawMutants(ruleFiles, Number(options.size), options.seed);
const startAnew = await loadSuite(
  testFiles.filter((file) => file.match(options.tests)),
  drawn,
);

const processorTime = () => process.cpuUsage().user / 1e6;

function secondsOf(work) {
  const before = processorTime();
  work();
  return processorTime() - before;
}

/** Runs every test unbroken, for its cost and the mutants that it reaches. */
function survey() {
  const tests = [];
  const atLoading = new Set();
  let reached;
  function visit(items, trail) {
    for (const [place, { name, open, run }] of items.entries()) {
      const path = [...trail.path, place];
      const file = trail.file ?? name;
      reached = open ? atLoading : new Set();
      if (open) visit(open(), { path, file });
      else tests.push({ name, file, path, reached, seconds: secondsOf(run) });
    }
  }
  reached = atLoading;
  visit(
    startAnew((lot) => void reached.add(lot)),
    { path: [] },
  );
  return { tests, atLoading };
}

/** The rules started anew with that mutant, or with none. Gives whether a test then fails or hangs. */
function trialOf(mutant) {
  let loaded;
  return function fails(test, patience = 1) {
    const [file, ...within] = test.path;
    function run() {
      loaded ??= startAnew((lot) => lot === mutant?.lot);
      within.reduce((group, place) => group.open()[place], loaded[file]).run();
    }
    const allowed = HANG.times * test.seconds + HANG.seconds;
    const before = processorTime();
    try {
      const timeout = Math.ceil(2000 * allowed * patience);
      runInContext('run()', Object.assign(timed, { run }), { timeout });
      return false;
    } catch (error) {
      if (error?.code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') return true;
      if (processorTime() - before > allowed) return true;
      // The time-out goes by the clock, so a busy machine can bring it on.
      loaded = undefined;
      return fails(test, 2 * patience);
    }
  };
}

const { tests, atLoading } = survey();

/** A constant is read once, so no test is seen to reach it. Those in its folder go first. */
function testsFor({ lot, file }) {
  const folders = file.split('/');
  const distance = (test) =>
    test.file.startsWith('test/')
      ? 2
      : folders.filter((_, depth) => !test.file.startsWith(folders.slice(0, depth).join('/')))
          .length;
  const price = (test) => (test.seconds + 0.001) * 3 ** distance(test);
  let left = Number(options.seconds);
  return tests
    .filter(({ reached }) => reached.has(lot) || atLoading.has(lot))
    .sort((one, other) => price(one) - price(other))
    .filter(({ seconds }) => {
      if (seconds > left) return false;
      left -= seconds;
      return true;
    });
}

const brief = (code) => code.replaceAll(/\s+/g, ' ').slice(0, 100);

const failsUnbroken = trialOf();
let caught = 0;
for (const mutant of drawn) {
  const tried = testsFor(mutant);
  const fails = trialOf(mutant);
  const failed = tried.find((test) => fails(test));
  if (failed && failsUnbroken(failed)) throw new Error(`Fails alone, unbroken: ${failed.name}`);
  if (failed) caught += 1;
  const { file, line, was, becomes } = mutant;
  const fate = failed ? `caught by ${failed.file}` : `SURVIVED ${tried.length} tests`;
  console.log(`${file}:${line}  ${brief(was)}  ->  ${brief(becomes) || 'nothing'}  ${fate}`);
}
const rate = Math.round((100 * caught) / drawn.length);
console.log(
  `Caught ${caught} of ${drawn.length} (${rate}%), drawn from ${possible} by seed ${options.seed}.`,
);
