import { build, runNode } from './set-up.js';

build();
// Imported only now, since it needs what has just been installed.
const { findBrowser } = await import('./browser.js');
findBrowser({ whole: true });
runNode(['node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)]);
