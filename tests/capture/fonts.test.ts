import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { bundledFamilies } from '../../electron/capture/library/fonts/catalogue.ts';
import { LOOK_ALIKES } from '../../electron/capture/library/fonts/look-alikes.ts';
import { missingFontPackages } from '../../electron/capture/library/fonts/resolve-font.ts';
import { resolveAddress } from '../../electron/capture/library/library.ts';
import { scratchFolder } from '../support/scratch.ts';
import { pageChecker } from './support.ts';

const GOOGLE = 'https://fonts.googleapis.com';
const NPM = 'https://cdn.jsdelivr.net/npm';

describe('font services', () => {
  /** The Latin faces that a stylesheet declares. Every file that it names must be a font. */
  async function declaredBy(address: string) {
    const css = String(await resolveAddress(new URL(address), [])!.read());
    const rules = [...css.matchAll(/family:"(.+?)";font-style:(\w+);font-weight:([\d ]+);.*url\((.+)\)/g)];
    for (const [, , , , url] of rules)
      expect(String(await resolveAddress(new URL(url), [])!.read()).slice(0, 4)).toBe('wOF2');
    return rules
      .filter(([, , , , url]) => /latin-(?!ext)/.test(url))
      .map(([, name, style, weights, url]) => `${name} ${style} ${weights} ${url.split('-').at(-2)}`);
  }

  test.each([
    [
      `${GOOGLE}/css2?family=Lora&family=Anton&display=swap&text=Hi`,
      'Lora normal 400 400 wght',
      'Anton normal 400 400 400',
    ],
    [
      `${GOOGLE}/css2?family=Open+Sans:wght@400;700`,
      'Open Sans normal 400 400 wght',
      'Open Sans normal 700 700 wght',
    ],
    [
      `${GOOGLE}/css2?family=Inter:ital,opsz,wght@0,14..32,300..700;1,14..32,400`,
      'Inter normal 300 700 standard',
      'Inter italic 400 400 standard',
    ],
    [
      `${GOOGLE}/css2?family=Poppins:wght@500..600`,
      'Poppins normal 500 500 500',
      'Poppins normal 600 600 600',
    ],
    [`${GOOGLE}/css2?family=Bebas+Neue:ital,wght@1,700`, 'Bebas Neue normal 400 400 400'],
    [
      `${GOOGLE}/css?family=Lato:bold,300italic|Oswald&subset=latin`,
      'Lato normal 700 700 700',
      'Lato italic 300 300 300',
      'Oswald normal 400 400 wght',
    ],
    ['https://fonts.bunny.net/css?family=dm-sans:500i', 'dm sans italic 500 500 wght'],
    [`${NPM}/@fontsource/poppins@5.0.8/700.min.css`, 'poppins normal 700 700 700'],
    ['https://unpkg.com/@fontsource-variable/inter', 'inter Variable normal 100 900 wght'],
    ['https://cdn.jsdelivr.net/fontsource/css/lora@latest/index.css', 'lora normal 400 400 wght'],
    [`${GOOGLE}/css2?family=Zilla+Slab`, 'cultivar|zilla-slab|Roboto Slab normal 400 400 wght'],
    [`${GOOGLE}/css2?family=Unheard+Of&family=constructor`],
  ])('%s', async (address, ...faces) => {
    expect(await declaredBy(address)).toEqual(faces);
  });

  test('rsms.me declares Inter under each of its names', async () => {
    expect(await declaredBy('https://rsms.me/inter/inter.css')).toContain('Inter var italic 100 900 wght');
  });

  test('name the packages that are not bundled', () => {
    const url = new URL(`${GOOGLE}/css2?family=Lora&family=Zilla+Slab:wght@700&family=Material+Icons`);
    expect(missingFontPackages(url)).toEqual(['@fontsource/zilla-slab']);
  });
});

test('every look-alike is bundled, and the docs name every family', () => {
  for (const { family } of Object.values(LOOK_ALIKES))
    expect([...bundledFamilies().keys()]).toContain(family);
  const docs = readFileSync('docs/pages.md', 'utf8');
  for (const { name } of bundledFamilies().values()) expect(docs).toContain(name);
});

test("a stand-in's wildcard does not catch the bundled faces", async () => {
  const { url } = bundledFamilies().get('arimo').faces[0];
  const own = { name: 'own.css', path: 'package.json', standsInFor: ['https://fonts.gstatic.com/*'] };
  expect(resolveAddress(new URL(url), [own]).type).toBe('font/woff2');
});

describe('a page that asks for fonts in many ways', () => {
  const html = readFileSync('tests/fixtures/fonts.html', 'utf8');
  const [check, checkWithoutFonts] = [pageChecker(), pageChecker()];
  let seen: Awaited<ReturnType<typeof check>>;
  beforeAll(async () => {
    seen = await check(html);
  });
  const textOf = (start: string) =>
    seen.capture.views!.desktop.text.find(({ text }) => text.startsWith(start))!;

  test.each([
    ['Linked', 'Fraunces'],
    ['Imported', 'Space Mono'],
    ['Not linked', 'Poppins'],
    ['System face', 'Georgia'],
    ['Interface', 'system-ui'],
    ['Own face that fails', 'Lora'],
    ['By a variable', 'Arial Narrow'],
    ['Switched later', 'cursive'],
    ['Drawing', 'Verdana'],
    ['In a shadow', 'Menlo'],
  ])('“%s” is in %s', (start, family) => {
    expect(textOf(start).fontFamily).toBe(family);
  });

  test('other writing systems are drawn, whenever their text comes, from only the files that it needs', () => {
    expect(textOf('毎朝').text).toBe('毎朝のパン 欢迎光临 매일 아침');
    expect(textOf('สวัสดี')).toBeDefined();
    const families = seen.capture.answered!.flatMap((url) => /noto-sans-(\w+)/.exec(url)?.[1] ?? []);
    expect(new Set(families)).toEqual(new Set(['jp', 'sc', 'kr', 'thai']));
    expect(families.length).toBeLessThan(20);
  });

  test('its own face wins over a look-alike', () => {
    // 65 px in the condensed face that it declares, and over 80 px in the look-alike.
    expect(textOf('Own face').box.width).toBeLessThan(75);
  });

  test('a script measures bundled faces at once, and code keeps its smaller size', () => {
    // Arial's H and i are 0.722 and 0.222 em wide.
    expect(textOf('94')).toBeDefined();
    expect(textOf('Code').fontSize).toBe(13);
  });

  test('each face that fell back is a finding, and none fails a gate', () => {
    expect(seen.findings.filter(({ kind }) => kind === 'fallback-font').map(({ detail }) => detail)).toEqual([
      'The font “Pacifico” is not available, so “Substituted” is drawn in “Dancing Script”.',
      'The font “Unheard Of” is not available, so “Unknown” is drawn in “monospace”.',
      'The font “DejaVu Serif” is not available, so “Only on this machine” is drawn in “sans-serif”.',
    ]);
    expect(seen.failures.filter(({ gate }) => gate !== 'content')).toEqual([]);
  });

  test.runIf(process.platform === 'linux')(
    "its shots are the same with the system's fonts hidden",
    async () => {
      const noFonts = join(scratchFolder(), 'fonts.conf');
      writeFileSync(noFonts, '<fontconfig></fontconfig>');
      vi.stubEnv('FONTCONFIG_FILE', noFonts);
      onTestFinished(() => void vi.unstubAllEnvs());
      const { capture, shots } = await checkWithoutFonts(html);
      expect(capture).toEqual(seen.capture);
      for (const name of ['full', 'mobile']) expect(Buffer.compare(shots[name], seen.shots[name])).toBe(0);
    },
  );
});
