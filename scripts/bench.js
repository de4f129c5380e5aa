import { build, runNode } from './set-up.js';

build();
runNode(['--import', 'tsx', 'bench/run.ts', ...process.argv.slice(2)]);
