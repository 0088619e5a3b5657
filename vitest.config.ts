import { defineConfig } from 'vitest/config';

const shared = { testTimeout: 60_000, hookTimeout: 60_000, isolate: false };

export default defineConfig({
  test: {
    globalSetup: 'test/support/build.ts',
    projects: [
      { test: { ...shared, name: 'main', include: ['test/**/*.test.ts'], exclude: ['test/live/**'] } },
      { test: { ...shared, name: 'live', include: ['test/live/**/*.test.ts'], testTimeout: 240_000 } },
    ],
  },
});
