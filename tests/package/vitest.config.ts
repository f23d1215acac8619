import { defineConfig } from 'vitest/config';
import usual from '../../vitest.config.ts';

export default defineConfig({
  test: { ...usual.test, include: ['tests/package/**/*.test.ts'], exclude: [], testTimeout: 900_000 },
});
