import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Generous, because a time-out only guards against a hang; speed is measured in bench/.
    testTimeout: 60_000,
    hookTimeout: 60_000,
    setupFiles: ['test/support/seed.ts'],
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
  },
});
