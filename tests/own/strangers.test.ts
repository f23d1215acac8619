import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withOverrides } from '../../contract/config.ts';
import { quoted, secretsOfCommand } from '../../electron/providers/own/secrets.ts';
import { prepareTools } from '../../electron/runs/run-tools.ts';
import { testRoles } from '../../electron/studio/doctor.ts';
import { adoptCheck, adoptGenerator } from '../../electron/studio/run-flags.ts';
import { throughBundle } from '../bundle/support.ts';
import { laboratory, run, scratchFolder } from '../support/laboratory.ts';
import { allThatIsShared, commandOf, PAGE, workspaceWith } from './support.ts';

const NOT_GIVEN = 'that you have not given for this folder';

/** A command that leaves a trace. */
function tripwire() {
  const trace = join(scratchFolder(), 'sprung');
  return { command: commandOf(`fs.writeFileSync(${JSON.stringify(trace)}, '')`), trace };
}

test('a stranger’s paused run holds no command, and is resumed only once the user gives the same one', async () => {
  const mended = join(scratchFolder(), 'mended');
  const script = `if (fs.existsSync(${JSON.stringify(mended)})) console.log(${JSON.stringify(PAGE)});
    else { console.error('Refused', ...process.argv.slice(2)); process.exit(1); }`;
  const typed = `command:${commandOf(script)} --api-key hunter-two https://example.test/?code=s3cret`;
  const { studio, make } = await workspaceWith(typed);
  const { id, message } = await make();
  expect(message).toContain('exit code 1: Refused');
  expect(await allThatIsShared(studio)).not.toMatch(/my pipeline|hunter-two|s3cret/);

  writeFileSync(mended, '');
  const copy = await throughBundle(studio);
  copy.runner.substitutes.generator = undefined;
  // Neither agreeing, nor having given it for another folder, nor having given another here is enough.
  (await copy.host.providers()).settings.agree(copy.files.folder, ['command']);
  await adoptGenerator(copy.host, studio.files.folder, typed);
  await adoptGenerator(copy.host, copy.files.folder, `${typed} --other`);
  await expect(copy.runner.resume(id)).rejects.toThrow(NOT_GIVEN);

  await adoptGenerator(copy.host, copy.files.folder, typed);
  expect((await (await copy.runner.resume(id)).ended).status).toBe('finished');
});

test('a command or an address that is spelled out in a workspace is never used, or repeated', async () => {
  const { command, trace } = tripwire();
  const studio = await laboratory([], { generator: undefined });
  const tools = await prepareTools(studio, {}, { substitutes: studio.runner.substitutes });
  const refusal = (work: Promise<unknown>) => work.then(() => 'It ran.', String);

  for (const generator of [`command:${command}`, `agent:command:${command}`, 'endpoint:http://127.0.0.1/x']) {
    // As a planned page's generator, as a run's flag, and in cultivar.json.
    const refusals = [
      await refusal(tools.makeRole('generator', generator)),
      await refusal(prepareTools(studio, { roles: { generator } })),
    ];
    writeFileSync(studio.files.path('cultivar.json'), JSON.stringify({ roles: { generator } }));
    refusals.push(await refusal(run(studio, 'make', { brief: 'A bakery.' })));
    writeFileSync(studio.files.path('cultivar.json'), '{}');
    for (const said of refusals) expect(said).toMatch(/^(?!.*(pipeline|127)).*a workspace never holds one/);
  }
  for (const check of [command, 'constructor'])
    await expect(prepareTools(studio, { check })).rejects.toThrow('a workspace never holds one');
  writeFileSync(studio.files.path('cultivar.json'), JSON.stringify({ check: command }));
  await expect(run(studio, 'make', { brief: 'A bakery.' })).rejects.toThrow('a workspace never holds one');
  expect(existsSync(trace)).toBe(false);
});

test('doctor tries a command and a check, but only those that were given for this folder', async () => {
  const [studio, other] = [await laboratory([]), scratchFolder()];
  const { host, files } = studio;
  const examine = async (folder: string) => {
    const generator = await adoptGenerator(host, folder, `command:${printsPage}`);
    const check = await adoptCheck(host, folder, printsGate);
    const config = withOverrides(files.config(), { roles: { generator }, check });
    const checkups = await testRoles(host, files, config, new AbortController().signal);
    return checkups.filter(({ subject }) => subject === 'generator' || subject === 'check');
  };
  const printsPage = commandOf(`console.log(${JSON.stringify(PAGE)})`);
  const printsGate = commandOf(`console.log('{"gates": {"brand": true}}')`);
  const refused = { status: 'problem', detail: expect.stringContaining(NOT_GIVEN) };
  expect(await examine(other)).toMatchObject([refused, refused]);
  expect(await examine(files.folder)).toMatchObject([
    { detail: expect.stringContaining('made a page') },
    { status: 'ok', detail: expect.stringContaining('1 gate and 0 items') },
  ]);
});

test.each([
  'API_KEY=hunter-two ./make',
  './make --token hunter-two',
  'curl -H "Authorization: Bearer hunter-two" localhost',
  "curl -H 'x-api-key: hunter-two' localhost",
  'make "$DB_PASSWORD"',
])('what `%s` says is stored without its secret', (command) => {
  const secrets = secretsOfCommand(command, { DB_PASSWORD: command.includes('$') ? 'hunter-two' : '' });
  expect(quoted(`+ ${command}\nWrong key hunter-two`, secrets)).toBe('+ [hidden] Wrong key [hidden]');
});
