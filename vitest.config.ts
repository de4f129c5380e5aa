import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Generous, because a time-out only guards against a hang; speed is measured in bench/.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    // Loading the engine afresh for every file would take longer than the tests do.
    isolate: false,
    restoreMocks: true,
    // Some browser tests play with live dice and a real clock. A retry is shown in the report.
    retry: process.env.CI ? 2 : 0,
    expect: { poll: { timeout: 20_000 } },
    experimental: { fsModuleCache: true },
    setupFiles: ['test/support/seed.ts'],
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
  },
});
