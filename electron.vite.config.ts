import react from '@vitejs/plugin-react';
import { defineConfig } from 'electron-vite';
import { build, type Plugin } from 'vite';

/** `import source from './entry.ts?script'` gives that module and its imports as one classic script. */
function scriptAsString(): Plugin {
  return {
    name: 'script-as-string',
    enforce: 'pre',
    async load(id: string): Promise<string | undefined> {
      if (!id.endsWith('?script')) return;
      const entry = id.slice(0, -'?script'.length);
      const built = await build({
        configFile: false,
        logLevel: 'warn',
        build: { write: false, minify: false, lib: { entry, formats: ['iife'], name: 'script' } },
      });
      const [bundle] = [built].flat();
      if (!bundle || !('output' in bundle)) throw new Error(`${entry} did not build.`);
      return `export default ${JSON.stringify(bundle.output[0].code)};`;
    },
  };
}

export default defineConfig({
  main: {
    plugins: [scriptAsString()],
    build: { rolldownOptions: { input: { main: 'electron/main.ts' } } },
  },
  preload: {
    // A sandboxed preload cannot be an ES module.
    build: { rolldownOptions: { input: { bridge: 'preload/bridge.ts' }, output: { format: 'cjs' } } },
  },
  renderer: {
    root: 'renderer',
    plugins: [react()],
    // It loads from disk, where one large script is faster than several.
    build: {
      minify: true,
      chunkSizeWarningLimit: 2000,
      rolldownOptions: { input: { index: 'renderer/index.html', player: 'renderer/player.html' } },
    },
  },
});
