import { expect, test } from 'vitest';
import { inSplit } from '../../contract/brief.ts';
import { parseStep, stakesOf } from '../../contract/steps.ts';
import { wholeWords } from '../../electron/capture/use/matching.ts';
import { requireItems } from '../../electron/evaluate/answers.ts';
import { builtinContentCheck } from '../../electron/roles/content/measured/content-check.ts';
import { RolePrompt } from '../../electron/roles/prompts.ts';
import { requireBuiltin } from '../../electron/runs/builtin-roles.ts';
import { parseBriefs } from '../../electron/workspace/briefs.ts';
import { WorkspaceFiles } from '../../electron/workspace/workspace-files.ts';
import { finish, laboratory, proposer, rules } from '../support/laboratory.ts';
import { scratchFolder } from '../support/scratch.ts';

const withSteps = (steps) =>
  parseBriefs({
    prompts: [
      { id: 'a', category: 'c', split: 'train', prompt: "A field 'Item' and a button 'Add'.", steps },
    ],
  });

function appWorkspace() {
  const files = new WorkspaceFiles(scratchFolder());
  files.scaffold(undefined, 'app');
  return files;
}

test.each([
  [
    'Type “Mum’s list” in the Textbox "Item".',
    { verb: 'type', value: 'Mum’s list', target: { role: 'textbox', name: 'Item' } },
  ],
  ["click on 'Don't save'", { verb: 'click', target: { name: "Don't save" } }],
  ['press ctrl+Z', { verb: 'press', key: 'Control+z' }],
  ['wait 2s', { verb: 'wait', seconds: 2 }],
  [
    "expect no text 'Milk' as a Gate",
    { verb: 'expect', target: { name: 'Milk' }, isAbsent: true, countsAs: 'gate' },
  ],
])('%s is read as a person means it', (sentence, step) => {
  expect(parseStep(sentence)).toEqual(step);
});

test.each([
  [["tap 'Add'"], /brief 1 \("a"\).*step 1 \(tap 'Add'\): a step begins with one of type, click/],
  [['click Add'], /write it like this: click button 'Add'/],
  [["click buton 'Add'"], /no role "buton"/],
  [["expect 'Milk' and 'Eggs'"], /names two things/],
  [['press Entr'], /no key "Entr"/],
  [["click 'Add'"], /the last step must say what comes of the others/],
  [
    ["click 'Save'", "expect 'Saved'"],
    /step 1 needs a control named "Save", and the prompt never asks for one/,
  ],
  [[{ click: 'Add' }], /expected a sentence/],
  ["click 'Add'", /expected a list of sentences/],
  [Array(41).fill("expect 'a'"), /more than 40 steps/],
])('%j is refused with its cause', (steps, message) => {
  expect(() => withSteps(steps)).toThrow(message);
});

test('an expectation counts by where it stands, unless it says otherwise', () => {
  const steps = [
    "click 'a'",
    "expect 'a'",
    "expect 'b' as gate",
    "click 'b'",
    "expect 'c'",
    'reload',
    "click 'c'",
    "expect 'd'",
    "click 'd'",
    "expect 'e'",
  ];
  expect(stakesOf(steps.map(parseStep)).filter(Boolean)).toEqual([
    'main-action',
    'gate',
    'key-actions',
    'keeps-state',
    'key-actions',
  ]);
  expect(() => requireItems(["expect 'a' as main-acton"], appWorkspace().rubric(), '--step')).toThrow(
    /"main-acton", and the rubric has no such item/,
  );
});

test('text is found whole', () => {
  const finds = (wanted, text) => wholeWords(wanted).test(text);
  expect([
    finds('330', '330g'),
    finds('330', '330.0 g'),
    finds('Known: 1', 'KNOWN:1') && finds('Known: 1', 'Known 1') && finds('Text colour', 'Text color'),
    finds('$4 (net)', '$4 (net)'),
  ]).not.toContain(false);
  expect([
    finds('330', '1,330'),
    finds('330', '330.5'),
    finds('Known: 1', 'Known: 10'),
    finds('Add', 'Address'),
  ]).not.toContain(true);
});

test('the app kind has 20 briefs whose steps test the main action and a reload', async () => {
  const files = appWorkspace();
  const briefs = files.briefs();
  expect([inSplit(briefs, 'train').length, inSplit(briefs, 'holdout').length]).toEqual([15, 5]);
  for (const { id, steps, prompt } of briefs) {
    requireItems(steps, files.rubric(), id);
    expect(stakesOf(steps.map(parseStep)), id).toEqual(
      expect.arrayContaining(['main-action', 'keeps-state']),
    );
    // Its name is all that is asked for on arrival.
    const text = [
      {
        text: /'(.+?)'/.exec(prompt)[1],
        kind: 'text',
        fontSize: 20,
        lines: [],
        box: { x: 0, y: 0, width: 9, height: 9 },
      },
    ];
    expect((await builtinContentCheck.check({ brief: prompt, text, isApp: true })).missing, id).toEqual([]);
  }
  expect(() => requireBuiltin('generator', files.kind())).toThrow(/knows only landing pages.*makes web apps/);
  expect(new RolePrompt('judge', files.kind()).fill('system')).toContain('not advertisements');
});

test('steps that are taken off a brief stay off', () => {
  const files = appWorkspace();
  files.saveBriefs(files.briefs().map(({ steps: _, ...brief }) => brief));
  expect(files.briefs().filter(({ steps }) => steps)).toEqual([]);
});

test('a run gives the browser each brief’s steps, and shows the proposer none of a holdout brief', async () => {
  const requests = [];
  const inner = proposer(rules('adds 3'));
  const propose = (request, call) => requests.push(JSON.stringify(request)) && inner.propose(request, call);
  const studio = await laboratory([], { proposer: { ...inner, propose } });
  studio.files.saveBriefs(
    studio.files.briefs().map((brief) => ({ ...brief, steps: [`expect '${brief.split}-only'`] })),
  );
  const browser = await studio.host.browser();
  studio.host.browser = async () => ({
    ...browser,
    async capture(page) {
      const result = await browser.capture(page);
      result.capture.steps = page.steps.map((step) => ({
        step,
        countsAs: 'focal-point',
        result: 'fail',
        why: 'no',
      }));
      return result;
    },
  });
  await finish(studio, 'evolve', { iterations: 2 });
  expect(requests.join()).toContain("Step 1 (expect 'train-only') fails");
  expect(requests.join()).not.toContain('holdout-only');
});
