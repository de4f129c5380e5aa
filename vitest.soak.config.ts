import { defineConfig } from 'vitest/config';
import usual from './vitest.config.ts';

export default defineConfig({
  ...usual,
  test: {
    ...usual.test,
    testTimeout: 1_800_000,
    include: ['soak/**/*.soak.ts'],
    // A soak runs long enough to repay V8's optimising, and one installs from a registry.
    execArgv: [],
    env: {},
  },
});
