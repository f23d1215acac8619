import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { create } from 'tar';
import { afterAll, expect, test } from 'vitest';
import { Fault } from '../../contract/errors.ts';
import { onePage } from '../../contract/files.ts';
import { writeFolder } from '../../electron/base/files.ts';
import { capturePage } from '../../electron/evaluate/inspect.ts';
import { paintedText } from '../../electron/gates/gates.ts';
import { Host } from '../../electron/runs/host.ts';
import { exportWorkspace, importBundle } from '../../electron/studio/bundles.ts';
import { allowPackages, packagesView } from '../../electron/studio/packages.ts';
import { Studio } from '../../electron/studio/studio.ts';
import { Packages } from '../../electron/workspace/packages/packages.ts';
import { builtApp } from '../support/app.ts';
import { landing } from '../support/kinds.ts';
import { scratchFolder } from '../support/scratch.ts';

const home = scratchFolder();
const ran = join(home, 'ran');
const touch = `node -e "fs.writeFileSync(process.argv[1], '')" "${ran}"`;
const archives = new Map<string, Buffer>();

async function publish(name: string, manifest: object, files: Record<string, string>) {
  const cwd = scratchFolder();
  const scripts = { prepare: touch, prepack: touch, postinstall: touch };
  const all = { ...files, 'package.json': JSON.stringify({ name, version: '1.2.0', scripts, ...manifest }) };
  await writeFolder(join(cwd, 'package'), new Map(Object.entries(all)));
  archives.set(name, Buffer.concat(await Array.fromAsync(create({ cwd, gzip: true }, ['package']))));
}

const requests: string[] = [];
let isDown = false;
const registry = createServer(({ url = '', headers }, response) => {
  requests.push(url);
  const name = decodeURIComponent(url)
    .slice(1)
    .replace(/\.tgz$/, '');
  const archive = archives.get(name);
  if (isDown || !archive) return response.writeHead(isDown ? 500 : 404).end('{}');
  if (url.endsWith('.tgz')) return response.end(archive);
  const integrity = `sha512-${createHash('sha512').update(archive).digest('base64')}`;
  const release = {
    name,
    version: '1.2.0',
    dist: { tarball: `http://${headers.host}/${name}.tgz`, integrity },
  };
  response.end(JSON.stringify({ name, 'dist-tags': { latest: '1.2.0' }, versions: { '1.2.0': release } }));
}).listen(0, '127.0.0.1');
await once(registry, 'listening');
writeFileSync(
  join(home, '.npmrc'),
  `registry=http://127.0.0.1:${registry.address().port}\nfetch-retries=0\n`,
);

const env = { PATH: process.env.PATH, HOME: home, USERPROFILE: home };
const host = new Host(builtApp, { folder: scratchFolder(), env, keychain: async () => null });
afterAll(async () => {
  registry.close();
  await host.close();
});

async function show(studio: Studio, html: string) {
  const packages = new Packages(studio.files.folder, host.user);
  const tools = { browser: await host.browser(), kind: landing, assets: [], packages };
  const { capture, failures } = await capturePage(
    tools,
    { files: onePage(html) },
    new AbortController().signal,
  );
  return { text: paintedText(capture), gates: failures.map(({ gate }) => gate) };
}

const PAGE = `<meta name="viewport" content="width=device-width"><h1></h1><script type="module">
  import word from 'https://esm.sh/greeter@1?secret=1';
  document.querySelector('h1').textContent = word;
</script>`;

test('packages are fetched once, only with leave, and travel in a bundle without that leave', async () => {
  await publish(
    'greeter',
    { exports: { '.': { import: './a.mjs' } } },
    { 'a.mjs': "export { default } from 'words'" },
  );
  await publish('words', {}, { 'index.js': "export default 'Fetched'" });
  const folder = scratchFolder();
  const studio = await Studio.open(host, folder, { create: true });
  expect((await show(studio, PAGE)).gates).toEqual(['self-contained']);
  expect(requests).toEqual([]);

  allowPackages(studio, true);
  expect(await show(studio, PAGE)).toEqual({ text: 'Fetched', gates: [] });
  expect(new Set(requests.splice(0))).toEqual(new Set(['/greeter', '/greeter.tgz', '/words', '/words.tgz']));
  expect(existsSync(ran)).toBe(false);

  const unknown = '<script src="https://unpkg.com/no-such/private/path.js"></script>';
  expect((await show(studio, unknown)).gates).toEqual(['self-contained']);
  isDown = true;
  await expect(show(studio, unknown)).rejects.toThrow(Fault);
  expect(new Set(requests.splice(0))).toEqual(new Set(['/no-such']));

  const [bundle, copy] = [join(scratchFolder(), 'a.zip'), scratchFolder()];
  await exportWorkspace(studio, bundle, null, {});
  studio.ledger.close();
  await importBundle(bundle, copy, {});
  const opened = await Studio.open(host, copy);
  const { isAllowed, packages } = packagesView(opened);
  expect([isAllowed, packages.length]).toEqual([false, 2]);
  expect(await show(opened, PAGE + unknown)).toEqual({ text: 'Fetched', gates: ['self-contained'] });
  expect(requests).toEqual([]);

  // Someone else's workspace, put where one was allowed to fetch.
  const pins = join(folder, 'packages/pins.json');
  writeFileSync(pins, JSON.stringify({ ...JSON.parse(readFileSync(pins, 'utf8')), id: 'another' }));
  expect(packagesView(studio).isAllowed).toBe(false);

  writeFileSync(join(copy, 'packages', `${packages[0].sha256}.tgz`), 'changed');
  await expect(show(opened, PAGE)).rejects.toThrow('greeter@1.2.0');
  opened.ledger.close();
});

test('a Google font that is not bundled is fetched, and its nearest weight is drawn', async () => {
  isDown = false;
  await publish(
    '@fontsource/zilla-slab',
    {},
    {
      '700.css': "@font-face { font-family: 'Zilla Slab'; font-weight: 700; src: url(./files/700.woff2) }",
      'files/700.woff2': readFileSync('out/fonts/anton-latin-400-normal.woff2'),
    },
  );
  const studio = await Studio.open(host, scratchFolder(), { create: true });
  allowPackages(studio, true);
  const packages = new Packages(studio.files.folder, host.user);
  const tools = { browser: await host.browser(), kind: landing, assets: [], packages };
  const html = `<link rel="stylesheet" href="https://fonts.googleapis.com/css2?family=Zilla+Slab:wght@800&family=Lora">
    <h1 style="font-family:'Zilla Slab'">Fetched</h1>`;
  const { capture } = await capturePage(tools, { files: onePage(html) }, new AbortController().signal);
  expect(capture.views.desktop.text).toMatchObject([{ fontFamily: 'Zilla Slab' }]);
  expect(capture.answered).toContain('https://unpkg.com/@fontsource/zilla-slab@1.2.0/files/700.woff2');
  expect(packagesView(studio).packages).toHaveLength(1);
  studio.ledger.close();
});
