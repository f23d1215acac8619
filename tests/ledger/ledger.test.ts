import { appendFileSync, readdirSync, readFileSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Ledger } from '../../electron/ledger/ledger.ts';
import { scratchFolder } from '../support/scratch.ts';

const note = (file: string) => ({ type: 'settings-changed', file }) as const;

test('a change that fails leaves no event, and tells no listener', () => {
  const ledger = new Ledger(scratchFolder());
  const heard: string[] = [];
  ledger.journal.subscribe((events) => heard.push(...events.map((event) => event.file)));
  expect(() =>
    ledger.commit(() => {
      ledger.journal.append(note('lost'));
      throw new Error('No.');
    }),
  ).toThrow('No.');
  ledger.journal.append(note('kept'));
  expect(heard).toEqual(['kept']);
  expect(readFileSync(join(ledger.folder, 'log.jsonl'), 'utf8')).not.toContain('lost');
  ledger.close();
});

test.each([
  ['cut short', (log) => truncateSync(log, 30)],
  ['left with half a line', (log) => appendFileSync(log, '{"id":3,"a')],
  ['deleted', (log) => rmSync(log)],
])('a log that was %s is written again from the ledger', (_name, spoil) => {
  const ledger = new Ledger(scratchFolder());
  const log = join(ledger.folder, 'log.jsonl');
  for (const file of ['one', 'two']) ledger.journal.append(note(file));
  ledger.close();
  const whole = readFileSync(log, 'utf8');
  spoil(log);
  new Ledger(ledger.folder).close();
  expect(readFileSync(log, 'utf8')).toBe(whole);
});

test('a log that knows more than its ledger is never lost', () => {
  const folder = scratchFolder();
  const [path, log] = [join(folder, 'ledger.sqlite'), join(folder, 'log.jsonl')];
  const record = (file: string) => {
    const ledger = new Ledger(folder);
    ledger.journal.append(note(file));
    ledger.close();
    return readFileSync(path);
  };
  const backup = record('one');
  record('two');
  const whole = readFileSync(log, 'utf8');
  rmSync(path);
  expect(() => new Ledger(folder)).toThrow(/ledger.sqlite is missing/);
  writeFileSync(path, backup);
  new Ledger(folder).close();
  const logs = readdirSync(folder).filter((name) => name.endsWith('.jsonl'));
  expect(logs.map((name) => readFileSync(join(folder, name), 'utf8'))).toEqual([
    whole,
    whole.replace(/.*\n$/, ''),
  ]);
});

test('a newer format is refused by name', () => {
  const ledger = new Ledger(scratchFolder());
  ledger.db.run('PRAGMA user_version = 99');
  ledger.close();
  expect(() => new Ledger(ledger.folder)).toThrow(/ledger.sqlite has format 99.*Update Cultivar/);
});

test('an artifact cannot lie outside runs/', async () => {
  const ledger = new Ledger(join(scratchFolder(), 'runs'));
  await expect(ledger.artifacts.write('../prompts.json', 'x')).rejects.toThrow('outside runs/');
  ledger.close();
});
