import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{shared,main,renderer,scripts}/**/*.test.ts'], testTimeout: 60_000 },
});
