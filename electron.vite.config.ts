import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';

export default defineConfig({
  main: {
    build: { rolldownOptions: { input: { main: 'electron/main.ts' } } },
  },
  preload: {
    // A sandboxed preload cannot be an ES module.
    build: { rolldownOptions: { input: { bridge: 'preload/bridge.ts' }, output: { format: 'cjs' } } },
  },
  renderer: {
    root: 'renderer',
    plugins: [react()],
    build: { minify: true, rolldownOptions: { input: 'renderer/index.html' } },
  },
});
