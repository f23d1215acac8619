import { renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../contract/errors.ts';
import type { Files } from '../../contract/files.ts';
import type { GenomeDiff } from '../genome/diff.ts';
import { diffGenomes } from '../genome/diff.ts';
import { filesOf, holdsRules, PROMPT_FILE } from '../genome/genome.ts';
import type { Ledger } from '../ledger/ledger.ts';
import {
  genomePaths,
  readGenomeFile,
  readPromptIn,
  unknownPaths,
  writeGenomeFolder,
} from './genome-folder.ts';
import { parsePrompt } from './parse-prompt.ts';
import { CURRENT, type WorkspaceFiles } from './workspace-files.ts';

/** `genome/current/`: a mirror of the incumbent's files, unless a person has edited one. */
export class CurrentGenome {
  readonly #folder: string;
  readonly #ledger: Ledger;

  constructor(files: WorkspaceFiles, ledger: Ledger) {
    this.#folder = files.path(CURRENT);
    this.#ledger = ledger;
  }

  /** What to call it in a message: the prompt's file, or the folder of several. */
  get name(): string {
    return this.#isOnePrompt ? `${CURRENT}/${PROMPT_FILE}` : CURRENT;
  }

  get isEdited(): boolean {
    return this.#editedPaths().length > 0;
  }

  /** Never overwrites a person's edit. */
  mirror(): void {
    if (this.isEdited) return;
    const { incumbentId } = this.#ledger.activeLine();
    const files = filesOf(this.#ledger.variants.genome(incumbentId));
    // A prompt that was only saved again, with other line endings, stays as it was saved.
    const isResaved = this.#isOnePrompt && unknownPaths(files, [readPromptIn(this.#folder)]).length === 0;
    if (!isResaved) writeGenomeFolder(this.#folder, files);
    if (this.#ledger.facts.get('mirroredVariantId') !== incumbentId) {
      this.#ledger.facts.set('mirroredVariantId', incumbentId);
    }
  }

  /** What the person changed, against the genome that the folder held when they opened it. */
  async edits(): Promise<GenomeDiff | null> {
    const paths = this.#editedPaths();
    if (paths.length === 0) return null;
    const baseId = this.#ledger.facts.get('mirroredVariantId') ?? this.#ledger.activeLine().incumbentId;
    const base = this.#ledger.variants.genome(baseId);
    const edited = new Map([...filesOf(base), ...paths.flatMap((path) => [...this.#read(path)])]);
    const diff = diffGenomes(base, await parsePrompt(edited));
    return { ...diff, fixedTextChanged: diff.fixedTextChanged || !paths.every(holdsRules) };
  }

  /** Moves each edited file aside, under a name with the time in it, and mirrors again. */
  setAside(): void {
    const time = new Date().toISOString().replace(/[:.]/g, '-');
    for (const path of this.#editedPaths()) {
      const aside = path.replace(/(\.[^./]+)?$/, `.edited-${time}$1`);
      renameSync(join(this.#folder, path), join(this.#folder, aside));
    }
    this.mirror();
  }

  /** For when what it mirrors is about to leave the ledger, and would then pass for an edit. */
  forget(): void {
    const edited = new Set(this.#editedPaths());
    for (const path of this.#paths()) if (!edited.has(path)) rmSync(join(this.#folder, path));
  }

  /** Each file is judged alone, so a mirror that a crash left half written is no edit. */
  #editedPaths(): string[] {
    const unreadable: string[] = [];
    const found = this.#paths().flatMap((path) => {
      try {
        return [...this.#read(path)];
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        // The app writes only what it can read back.
        unreadable.push(path);
        return [];
      }
    });
    return [...unreadable, ...unknownPaths(new Map(found), this.#incumbents())];
  }

  /** The one in force comes first, since it is nearly always the only one needed. */
  *#incumbents(): Iterable<Files> {
    const { variants } = this.#ledger;
    yield filesOf(variants.genome(this.#ledger.activeLine().incumbentId));
    for (const hash of variants.incumbentHashes()) yield filesOf(variants.genomeContent(hash));
  }

  #paths(): string[] {
    const paths = genomePaths(this.#folder);
    return this.#isOnePrompt ? paths.filter((path) => path === PROMPT_FILE) : paths;
  }

  #read(path: string): Files {
    if (this.#isOnePrompt) return readPromptIn(this.#folder);
    return new Map([[path, readGenomeFile(this.#folder, path)]]);
  }

  get #isOnePrompt(): boolean {
    return this.#ledger.variants.isOnePrompt();
  }
}
