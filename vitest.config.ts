import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { V8_FLAGS } from './scripts/v8-flags.js';
import { boundImports } from './test/support/bound-imports.ts';

export default defineConfig({
  plugins: [boundImports],
  test: {
    // Generous, because a time-out only guards against a hang; speed is measured in bench/.
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 60_000 } },
    // One more than there are cores, since a browser test spends some of its time waiting.
    maxWorkers: availableParallelism() + 1,
    // Loading the engine afresh for every file would take longer than the tests do.
    isolate: false,
    execArgv: [...V8_FLAGS, '--max-semi-space-size=64', '--single-threaded-gc'],
    // No test needs a certificate from outside, and reading them slows each start of Node threefold.
    env: { NODE_EXTRA_CA_CERTS: '' },
    restoreMocks: true,
    experimental: { fsModuleCache: true },
    setupFiles: ['test/support/seed.ts'],
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
  },
});
