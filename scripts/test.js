import { build, runNode } from './set-up.js';
import { V8_FLAGS } from './v8-flags.js';

build();
// Imported only now, since it needs what has just been installed.
const { findBrowser } = await import('./browser.js');
findBrowser({ whole: true });
runNode([...V8_FLAGS, 'node_modules/vitest/vitest.mjs', 'run', ...process.argv.slice(2)]);
