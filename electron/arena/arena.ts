import { rm } from 'node:fs/promises';
import PQueue from 'p-queue';
import type { Build, Look } from '../../contract/arena.ts';
import { InputError } from '../../contract/errors.ts';
import { onCommandLine } from '../../contract/remedies.ts';
import { isPublic, publicFiles } from '../base/files.ts';
import { shortHash } from '../base/hash.ts';
import { writeZip } from '../base/zip.ts';
import type { Browser } from '../capture/browser.ts';
import type { Ledger } from '../ledger/ledger.ts';
import type { WorkspaceFiles } from '../workspace/workspace-files.ts';
import { type Tried, tryInBrowser } from './browser-checks.ts';
import { restoreBuilds } from './git/bundle.ts';
import { fetchBranches } from './git/remote.ts';
import { Repository } from './git/repository.ts';
import { clearUpAfterKills } from './grow/recover.ts';
import { linkedRepository, linkRepository, openLinked, ownRepository } from './link.ts';
import { Matchmaker } from './matchmaker.ts';
import { pageFiles } from './page-files.ts';
import type { Side } from './pools.ts';
import { scan } from './scan.ts';

/** Such as `https://host/x`, or `git@host:x`. */
export function isUrl(source: string): boolean {
  return /^([a-z][a-z0-9+]+:\/\/|[\w.-]+@[\w.-]+:)/i.test(source);
}

/** One workspace's arena: its repository, the builds in it and the matches between them. */
export class Arena {
  readonly ledger: Ledger;
  readonly files: WorkspaceFiles;
  readonly browser: () => Promise<Browser>;
  readonly matchmaker: Matchmaker;
  readonly #scans = new PQueue({ concurrency: 1 });
  readonly #looks = new PQueue({ concurrency: 1 });
  #opened: { path: string; repository: Repository } | undefined;

  constructor(ledger: Ledger, files: WorkspaceFiles, browser: () => Promise<Browser>) {
    this.ledger = ledger;
    this.files = files;
    this.browser = browser;
    this.matchmaker = new Matchmaker(this);
  }

  get repositoryPath(): string | null {
    return linkedRepository(this.ledger.folder);
  }

  async repository(): Promise<Repository> {
    const path = this.repositoryPath;
    if (path === null)
      throw new InputError(
        `The arena has no repository yet. Add games in Arena.${onCommandLine('`cultivar plant DIR`, or name one with --repo')}`,
      );
    if (this.#opened?.path !== path) this.#opened = { path, repository: await openLinked(path) };
    return this.#opened.repository;
  }

  /** Moves the arena to a repository, by path or URL. A URL is cloned into the workspace, or fetched again. */
  async open(source: string, signal?: AbortSignal): Promise<Repository> {
    const path = isUrl(source) ? await this.#clone(source, signal) : source;
    const repository = await Repository.open(path);
    const playable = await repository.playable((await repository.branches()).map(({ commit }) => commit));
    if (playable.size === 0)
      throw new InputError('No branch of that repository has an index.html at its root.');
    linkRepository(this.ledger.folder, repository.folder);
    await this.refresh();
    return repository;
  }

  /** Rereads the branches, and clears up after any iteration that was killed. */
  async refresh(loose: string[] = []): Promise<void> {
    await this.#scans.add(async () => {
      await restoreBuilds(this.ledger.folder);
      if (this.repositoryPath === null) return;
      const repository = await this.repository();
      await scan(this.ledger, repository, loose);
      await clearUpAfterKills(this.ledger, repository);
    });
  }

  build(id: number): Build {
    const build = this.ledger.builds.find(id);
    if (!build) throw new InputError(`There is no build ${id}.`);
    return build;
  }

  /** Takes a build out of matches, rankings and the choice of parents, or puts it back. Its branch and votes stay. */
  async setRemoved(id: number, isRemoved: boolean): Promise<void> {
    this.build(id);
    const others = (this.ledger.facts.get('removedBuilds') ?? []).filter((each) => each !== id);
    this.ledger.facts.set('removedBuilds', isRemoved ? [...others, id] : others);
    await this.refresh();
  }

  /** Those that can be put back, since they still have a branch. */
  removed(): Build[] {
    const builds = (this.ledger.facts.get('removedBuilds') ?? []).flatMap(
      (id) => this.ledger.builds.find(id) ?? [],
    );
    return builds.filter(({ labels }) => labels.length > 0);
  }

  /** What the browser makes of a build. It is looked at once, since a commit never changes. */
  async look(id: number, signal: AbortSignal): Promise<Look> {
    const look = async (): Promise<Look> => {
      const { commit, pool, look: kept } = this.build(id);
      if (kept) return kept;
      const files = await (await this.repository()).files(commit);
      const tried = await tryInBrowser(await this.browser(), files, signal, { isGame: pool === 'games' });
      const seen = await this.store(tried, `build-${id}`);
      this.ledger.builds.revise(({ change }) => change(id, { look: seen }));
      return seen;
    };
    return this.build(id).look ?? this.#looks.add(look, { signal });
  }

  async store({ shots, ...rest }: Tried, name: string): Promise<Look> {
    const saved = Object.entries(shots ?? {})
      .filter(([viewport]) => viewport !== 'full')
      .map(async ([viewport, image]) => [
        viewport,
        await this.ledger.artifacts.write(`arena/${name}/${viewport}.jpg`, image),
      ]);
    return { ...rest, shots: shots && Object.fromEntries(await Promise.all(saved)) };
  }

  /** One file of one side of a match. */
  async read(side: Side, path: string): Promise<Buffer | null> {
    if (!isPublic(path)) return null;
    if ('commit' in side) return (await this.repository()).file(side.commit, path);
    return (await pageFiles(this.ledger, this.files, side.pageId)).get(path) ?? null;
  }

  /** With `index.html` at the root of the zip, as game hosts expect. */
  async exportZip({ commit }: Build, path: string): Promise<void> {
    const files = publicFiles(await (await this.repository()).files(commit));
    await writeZip(
      path,
      [...files].map(([name, content]) => ({ name, content, compress: true })),
    );
  }

  /** Waits for work that would otherwise write to a closed ledger. */
  async settle(): Promise<void> {
    await Promise.all([this.#scans.onIdle(), this.#looks.onIdle()]);
  }

  async #clone(url: string, signal?: AbortSignal): Promise<string> {
    const path = ownRepository(this.ledger.folder, `${shortHash(url)}.git`);
    const existing = await Repository.find(path);
    try {
      await fetchBranches(existing ?? (await Repository.create(path, { bare: true })), url, signal);
    } catch (error) {
      if (!existing) await rm(path, { recursive: true, force: true });
      throw error;
    }
    return path;
  }
}
