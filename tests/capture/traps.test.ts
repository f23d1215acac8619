import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { appRoot } from '../../electron/base/paths.ts';
import { difference, expected, TRAPS } from './support.ts';

const folder = mkdtempSync(join(tmpdir(), 'cultivar-traps-'));
const names = Object.keys(expected.pages);
const results = new Map();

beforeAll(() => {
  const pages = names.map((name) => join(TRAPS, `${name}.html`));
  const flags = ['--json', '--brief', expected.brief, '--out', folder, '--workspace', folder];
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [join(appRoot, 'scripts/cultivar.mjs'), 'check', ...pages, ...flags],
    { encoding: 'utf8' },
  );
  expect(status, stderr).toBe(1);
  for (const [index, line] of stdout.trim().split('\n').entries())
    results.set(names[index], JSON.parse(line));
});
afterAll(() => rmSync(folder, { recursive: true }));

test.each(names)('cultivar check is right about %s', async (name) => {
  const { pass, gate, hasText, lacksText, finding, sameShotAs } = expected.pages[name];
  const result = results.get(name);
  expect(result.pass, JSON.stringify(result.failures)).toBe(pass);
  if (gate) expect(result.failures).toContainEqual(expect.objectContaining({ gate }));
  if (finding) expect(result.findings).toContainEqual(expect.objectContaining({ kind: finding }));
  if (hasText) expect(result.text).toContain(hasText);
  if (lacksText) expect(result.text).not.toContain(lacksText);
  if (sameShotAs) {
    const shotOf = (page: string) => readFileSync(results.get(page).shots.full);
    expect(await difference(shotOf(name), shotOf(sameShotAs))).toBeLessThan(0.0005);
  }
});
