import { request } from '@octokit/request';
import { type Attempt, CHECKS, QUESTIONS, titleOf } from '../../../contract/arena.ts';
import { describeError, InputError } from '../../../contract/errors.ts';
import { httpFetch } from '../../providers/api/http.ts';
import { orNull } from '../git/git.ts';
import { pushBranches } from '../git/remote.ts';
import type { Repository } from '../git/repository.ts';
import type { Parent } from './parent.ts';

const TIMEOUT_MS = 120_000;

export interface GitHub {
  token: string;
  api: string;
  owner: string;
  repo: string;
  pushUrl: string;
}

/** Refuses, before any agent is paid, what could not end in a pull request. The API's address never comes from the repository. */
export async function findGitHub(repository: Repository, env: NodeJS.ProcessEnv): Promise<GitHub> {
  const token = env.GITHUB_TOKEN?.trim();
  if (!token) throw new InputError('--auto-pr needs a token in GITHUB_TOKEN.');
  const url = await repository.text(['config', '--get', 'remote.origin.url']).catch(orNull);
  const [, host, owner, repo] =
    /^(?:(?:\w+:\/\/)?(?:[^/]*@)?([\w.-]+)[:/])?.*?([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/.exec(url ?? '') ?? [];
  if (!owner || !repo || (host !== 'github.com' && !env.GITHUB_API_URL)) {
    throw new InputError(
      '--auto-pr needs a remote `origin` on github.com, or GITHUB_API_URL for another GitHub server.',
    );
  }
  const pushUrl = await repository.text(['remote', 'get-url', '--push', 'origin']);
  return {
    token,
    owner,
    repo,
    pushUrl,
    api: (env.GITHUB_API_URL ?? 'https://api.github.com').replace(/\/+$/, ''),
  };
}

/** Pushes the child, and its parent if the remote lacks it. Gives the pull request's address, or why there is none. */
export async function openPullRequest(
  repository: Repository,
  { token, api, owner, repo, pushUrl }: GitHub,
  { attempt, commit, parent }: { attempt: Attempt; commit: string; parent: Parent },
): Promise<{ url: string } | { skipped: string }> {
  if (parent.branch === null)
    return { skipped: 'the parent is a bare commit, so there is no branch to open it against' };
  const signal = AbortSignal.timeout(TIMEOUT_MS);
  const basic = Buffer.from(`x-access-token:${token}`).toString('base64');
  // In the environment, where no list of processes shows it, and for that one host.
  const site = new URL(api).origin.replace('//api.github.com', '//github.com');
  const env = {
    GIT_CONFIG_COUNT: '1',
    GIT_CONFIG_KEY_0: `http.${site}/.extraHeader`,
    GIT_CONFIG_VALUE_0: `Authorization: Basic ${basic}`,
  };
  try {
    await pushBranches(
      repository,
      pushUrl,
      [
        { name: parent.branch, commit: parent.build.commit },
        { name: attempt.name, commit },
      ],
      { env, signal },
    );
    const { data } = await request('POST /repos/{owner}/{repo}/pulls', {
      ...{ owner, repo, baseUrl: api, head: attempt.name, base: parent.branch },
      title: `${attempt.name}: ${titleOf(attempt.plan)}`,
      body: describe(attempt),
      headers: { authorization: `Bearer ${token}` },
      request: { fetch: httpFetch, signal },
    });
    return typeof data.html_url === 'string'
      ? { url: data.html_url }
      : { skipped: 'GitHub gave no address for it' };
  } catch (error) {
    return { skipped: describeError(error).replaceAll(token, '[token]') };
  }
}

/** The plan is a model's text: fenced, it can mention nobody and close no issue. */
function describe({ plan, look }: Attempt): string {
  const fence = '`'.repeat(Math.max(3, ...(plan.match(/`+/g) ?? []).map((run) => run.length + 1)));
  return [
    `## Plan\n\n${fence}text\n${plan}\n${fence}`,
    `## Checked\n\n${(look?.checks ?? []).map(({ id }) => `- [x] ${CHECKS[id]}`).join('\n')}`,
    `## For a person, in order of weight\n\n${QUESTIONS.map((question) => `- [ ] ${question}`).join('\n')}`,
  ].join('\n\n');
}
