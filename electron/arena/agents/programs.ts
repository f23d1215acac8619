import { mkdir, readFile, realpath, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import type { ProgramName } from '../../../contract/providers.ts';
import { resourcePath } from '../../base/paths.ts';
import type { Budget } from '../../providers/budget.ts';
import type { Connection, Reply } from '../../providers/connection.ts';
import { dispatch } from '../../providers/dispatch.ts';
import { CLAUDE_FLAGS, claudeEnv, readClaude } from '../../providers/programs/claude.ts';
import { codexLogin, readCodex } from '../../providers/programs/codex.ts';
import { GEMINI_FLAGS, geminiEnv, readGemini } from '../../providers/programs/gemini.ts';
import { PI_FLAGS, PI_SETTINGS, piEnv, readPi } from '../../providers/programs/pi.ts';
import { type Ended, runProcess } from '../../providers/programs/process.ts';
import { type Program, Scratch } from '../../providers/programs/program.ts';
import type { Agent } from './agent.ts';

/** A whole session is one call to the caps, which hold this much against it before it starts. */
const USUAL = { inputTokens: 150_000, outputTokens: 15_000 };
const MAX_TOKENS = 30_000;
const LEAST_TIMEOUT_MS = 45 * 60_000;

interface Setting {
  program: Program;
  model: string;
  folder: string;
  scratch: Scratch;
}

/** How to start one program so that it can edit the worktree, and neither read nor write outside it. */
type Confine = (
  setting: Setting,
) => Promise<{ args: string[]; env: NodeJS.ProcessEnv; read(ended: Ended, env: NodeJS.ProcessEnv): Reply }>;

const CONFINED: Record<ProgramName, Confine> = {
  claude: async ({ program, model }) => ({
    args: [
      ...CLAUDE_FLAGS,
      '--model',
      model,
      '--permission-mode',
      'acceptEdits',
      '--permission-prompts',
      'none',
      '--tools',
      'Read,Edit,Write,Glob,Grep',
    ],
    env: claudeEnv(program),
    read: readClaude,
  }),

  // Its tools are a shell, so its own sandbox is what confines it, and that must be able to read Codex itself.
  async codex({ program, model }) {
    const { args, env } = await codexLogin(program);
    const file = await realpath(program.file);
    const installed = /^.*[\\/]@openai(?=[\\/])/.exec(file)?.[0] ?? file;
    const settings = [
      'default_permissions="worktree"',
      `permissions.worktree.filesystem={":minimal"="read",":workspace_roots"="write",${JSON.stringify(installed)}="read"}`,
      'shell_environment_policy.inherit="core"',
      'project_root_markers=[]',
    ];
    return {
      args: [
        ...args,
        '--disable',
        'view_image',
        ...settings.flatMap((setting) => ['-c', setting]),
        '-m',
        model,
        '-',
      ],
      env,
      read: readCodex,
    };
  },

  gemini: async ({ program, model, scratch }) => ({
    args: ['-m', model, ...GEMINI_FLAGS, '--approval-mode', 'auto_edit'],
    env: await geminiEnv(program, scratch, [
      'read_file',
      'write_file',
      'replace',
      'glob',
      'grep_search',
      'list_directory',
    ]),
    read: readGemini,
  }),

  // It confines nothing by itself, so an extension of ours refuses every path outside.
  async pi({ program, model, folder, scratch }) {
    const guard = await scratch.write('guard.js', await readFile(resourcePath('arena', 'pi-guard.js')));
    // Without one of ours it would send the user's SYSTEM.md.
    const system = await scratch.write(
      'system.md',
      'You edit the files in the current folder, with the tools that you are given.',
    );
    await mkdir(join(folder, '.pi'));
    await writeFile(join(folder, '.pi', 'settings.json'), JSON.stringify(PI_SETTINGS));
    return {
      args: [
        ...PI_FLAGS,
        '--approve',
        '--model',
        model,
        '--tools',
        'read,edit,write,ls',
        '-e',
        guard,
        '--system-prompt',
        system,
      ],
      env: piEnv(program, model),
      read: readPi,
    };
  },
};

export function programAgent(program: Program, connection: Connection, budget: Budget): Agent {
  const patient = { ...connection, timeoutMs: Math.max(connection.timeoutMs, LEAST_TIMEOUT_MS) };
  return {
    name: connection.choice,
    canRepair: true,
    async work({ folder, prompt, reset, signal }) {
      const attempt = (stop: AbortSignal): Promise<Reply> =>
        Scratch.during(async (scratch) => {
          await reset();
          const { args, env, read } = await CONFINED[program.name]({
            program,
            model: connection.model,
            folder,
            scratch,
          });
          // The programs ask git about their folder, and must not find the repository above it, or its config.
          const apart = {
            ...env,
            GIT_CEILING_DIRECTORIES: dirname(folder),
            GIT_DIR: join(scratch.folder, 'none'),
          };
          const ended = await runProcess({
            file: program.file,
            args,
            cwd: folder,
            env: apart,
            input: prompt,
            signal: stop,
          });
          await rm(join(folder, '.pi'), { recursive: true, force: true });
          return read(ended, env);
        });
      await dispatch(
        { role: 'agent', connection: patient, budget, usual: USUAL, maxTokens: MAX_TOKENS, attempt },
        { signal, hold: signal },
      );
    },
  };
}
