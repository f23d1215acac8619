import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    globalSetup: 'tests/support/global-setup.ts',
    // These need the real model CLIs; `npm run test:providers` installs and runs them.
    exclude: ['tests/providers/**'],
    // Generous, since a limit here is for hangs: speed is measured in bench/.
    testTimeout: 180_000,
    hookTimeout: 180_000,
    maxWorkers: 2,
  },
});
