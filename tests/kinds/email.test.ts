import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { providersOf } from '../../contract/providers.ts';
import { decode } from '../../electron/imaging/images.ts';
import { prepareTools } from '../../electron/runs/run-tools.ts';
import { exportWorkspace, importBundle } from '../../electron/studio/bundles.ts';
import { saveMarkedBlock, saveSkill } from '../../electron/studio/export-genome.ts';
import { Studio } from '../../electron/studio/studio.ts';
import { verifyWorkspace } from '../../electron/studio/verify.ts';
import { pageView } from '../../electron/studio/views/page.ts';
import { writeJson } from '../../electron/workspace/files.ts';
import { report } from '../arena/support.ts';
import { cultivar } from '../support/command.ts';
import { actor, briefOf, partOf, RULES } from '../support/models/actor.ts';
import { hostFor } from '../support/models/rig.ts';
import { type Heard, startModelServer } from '../support/models/server.ts';
import { scratchFolder, scratchWorkspace } from '../support/scratch.ts';
import { ask, openStudio } from '../support/window.ts';
import { EMAIL, emailWorkspace, V0 } from './email.ts';

const ROLES = {
  generator: 'moonshot:kimi-k3',
  proposer: 'anthropic:claude-fable-5',
  judge: 'openai:gpt-5.6-sol',
  content: 'google:gemini-2.5-flash',
};

/** Its ground is light when the genome has the good rule. */
const email = (heard: Heard) => `<!doctype html><html lang="en">
<body style="margin:0;padding:40px;height:1120px;font-family:sans-serif;background:${heard.text.includes(RULES[0]) ? '#fff' : '#bbb'}">
<h1>${briefOf(heard)}</h1><p>Ten per cent off until Sunday.</p></body></html>`;

/** The stand-in judge passes six items of a light page, and two of a grey one. */
async function respond(heard: Heard) {
  const answer = await actor(email)(heard);
  if (partOf(heard) !== 'score' || (await decode(heard.images[0], 8)).data[0] > 230) return answer;
  let item = 0;
  return { text: answer.text.replace(/"pass"/g, (pass) => (item++ < 2 ? pass : '"fail"')) };
}

const server = await startModelServer(respond);
const host = await hostFor(server.url);
afterAll(async () => {
  server.close();
  await host.close();
});

describe('a 600 px email, defined in data alone', { shuffle: false }, () => {
  const folder = emailWorkspace({ roles: ROLES, gauntlet: 'classic' });
  const open = async (workspace = folder) => {
    const studio = await Studio.open(host, workspace);
    onTestFinished(() => studio.close());
    (await host.providers()).settings.agree(studio.files.folder, providersOf(Object.values(ROLES)));
    return studio;
  };

  test('evolves, and every role hears of emails alone', async () => {
    const studio = await open();
    const run = await (await studio.runner.start('evolve', { iterations: 1 }, { seed: 1 })).ended;
    expect(run).toMatchObject({ status: 'finished' });
    expect(studio.files.baseline().get('system.md')).toBe(V0);
    expect(studio.files.current().get('system.md')).toContain(RULES[0]);
    expect(await verifyWorkspace(studio)).toMatchObject({ ok: true, problems: [] });

    const view = pageView(studio.ledger, 1, null);
    expect(view).toMatchObject({ heights: { inbox: 1200 }, failures: [], score: { passes: 2, assessed: 6 } });
    expect(Object.keys(view.shots)).toEqual(['inbox', 'full']);

    const { score, proposer, content } = Object.groupBy(server.heard, partOf);
    expect(score[0].text).toMatch(/judges marketing emails.*600 pixels wide.*page-inbox-tile-1-of-1/s);
    expect(score[0].images).toHaveLength(3);
    expect(proposer[0].text).toMatch(/makes marketing emails.*sideways on an inbox/s);
    expect(content[0].text).toContain('whether an email contains');
    expect(server.heard.filter(({ text }) => /landing|desktop|phone|visitor/i.test(text))).toEqual([]);
  });

  test('is exported as a prompt for emails', async () => {
    const [studio, parent] = [await open(), scratchFolder()];
    const skill = saveSkill(studio, parent, {});
    expect(skill).toBe(join(parent, 'marketing-emails', 'SKILL.md'));
    expect(readFileSync(skill, 'utf8')).toContain('Use when asked to design or build an email');
    expect(readFileSync(saveMarkedBlock(studio, join(parent, 'AGENTS.md')), 'utf8')).toContain(
      '## Marketing emails\n\nThe instructions up to the end of this block apply only when you are asked to make an email.\n\nYou write',
    );
  });

  test('travels in a bundle, as the same set-up', async () => {
    const [studio, bundle, copy] = [await open(), join(scratchFolder(), 'emails.zip'), scratchFolder()];
    await exportWorkspace(studio, bundle, null);
    await importBundle(bundle, copy);
    const imported = await open(copy);
    expect((await prepareTools(imported, {})).setup.id).toBe(studio.ledger.activeLine().setupId);
    expect(await verifyWorkspace(imported)).toMatchObject({ ok: true });
  });

  test('at another size is another set-up, and its old pages still verify', async () => {
    writeJson(`${folder}/kinds/email/kind.json`, {
      ...EMAIL,
      viewports: [{ name: 'wide', width: 700, height: 500 }],
    });
    const studio = await open();
    const before = studio.ledger.lines.setup(studio.ledger.activeLine().setupId);
    const { setup } = await prepareTools(studio, {});
    expect(setup.capture).not.toBe(before.capture);
    expect(setup.generator).toBe(before.generator);
    expect(await verifyWorkspace(studio)).toMatchObject({ ok: true });
  });

  test('shows in the window as it was captured, and takes a pin', async () => {
    const studio = await openStudio(folder);
    onTestFinished(() => studio.close());
    const { page } = studio;
    await studio.show('Annotate');
    await page.getByRole('radio', { name: 'Inbox' }).click();
    expect(await page.getByLabel('View', { exact: true }).getByRole('radio').allInnerTexts()).toEqual([
      'Inbox',
      'Full length',
    ]);
    const shot = page.locator('.canvas img');
    await expect
      .poll(() => shot.evaluate((image) => [image.naturalWidth, image.naturalHeight]))
      .toEqual([600, 800]);
    const pin = {
      pageId: 1,
      box: { x: 60, y: 80, width: 0, height: 0 },
      sentiment: 'like',
      comment: '',
      rubricItem: null,
    };
    expect(await ask(studio, 'pin.add', { ...pin, device: 'inbox' })).toMatchObject({
      where: 'the headline',
    });
    await expect(ask(studio, 'pin.add', { ...pin, device: 'mobile' })).rejects.toThrow(/not captured on/);

    // Its pages meet in the arena at their own size, though the kind has since changed it.
    const { ticket, viewports } = await ask(studio, 'arena.pair', { pool: 'genomes' });
    expect(viewports).toMatchObject([{ name: 'inbox', width: 600, height: 800 }]);
    const pins = [{ x: 60, y: 80, sentiment: 'like', comment: '' }];
    const ballot = { ticket, choice: 'a', sides: [report({ pins }), report()] };
    await expect(ask(studio, 'arena.vote', { ...ballot, device: 'mobile' })).rejects.toThrow(/no viewport/);
    expect((await ask(studio, 'arena.vote', { ...ballot, device: 'inbox' })).sort()).toEqual([
      'Original prompt',
      'Version 1',
    ]);
    expect(studio.errors).toEqual([]);
  });
});

test('a landing workspace’s captures have the bare version, as those of release 0.1.0 do', async () => {
  const studio = await Studio.open(host, scratchWorkspace());
  onTestFinished(() => studio.close());
  expect((await prepareTools(studio, {})).setup.capture).toMatch(/^\d+$/);
});

test('`check` goes over three viewports, and looks for overflow on the narrowest', async () => {
  const viewports = [
    { name: 'wide', width: 1000, height: 700 },
    { name: 'pane', label: 'reading pane', width: 600, height: 500 },
    { name: 'tablet', width: 820, height: 1100, touch: true },
  ];
  const [folder, file] = [emailWorkspace({}, { ...EMAIL, viewports }), join(scratchFolder(), 'offer.html')];
  writeFileSync(
    file,
    '<!doctype html><h1>Offer</h1><table width="700" style="margin-top:900px"><td>Ten per cent off</table>',
  );
  const [result] = (await cultivar('check', file, '--workspace', folder, '--json')).json;
  expect(Object.keys(result.shots)).toEqual(['wide', 'pane', 'tablet', 'full', 'paneFull', 'tabletFull']);
  expect(result.failures).toMatchObject([
    { gate: 'mobile-overflow', detail: expect.stringContaining('108 px sideways on the reading pane') },
  ]);
  expect(result.findings).toMatchObject([
    { kind: 'missing-viewport', detail: expect.stringContaining('the tablet') },
  ]);
});

test('a workspace of the game kind plays its pages', async () => {
  const [folder, file] = [scratchFolder(), join(scratchFolder(), 'still.html')];
  writeJson(`${folder}/cultivar.json`, { kind: 'game' });
  writeFileSync(file, '<!doctype html><h1>A game that only stands there</h1>');
  const [result] = (await cultivar('check', file, '--workspace', folder, '--json')).json;
  expect(result).toMatchObject({ failures: [{ gate: 'input' }], findings: [{ kind: 'no-touch' }] });
});
