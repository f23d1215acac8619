import type { Brand } from './brand.ts';
import type { Capture, PaintedText, Shots, Views } from './capture.ts';
import type { Digest } from './digest.ts';
import type { Files } from './files.ts';
import type { FindingKind, Gate } from './gates.ts';
import type { ItemEffect } from './gauntlet.ts';
import type { Block, Change, Edit, Reading, Rule, Verdict } from './genome.ts';
import type { ItemVerdict, RubricItem } from './rubric.ts';
import type { Sameness } from './sameness.ts';

// Each request type holds exactly what its role may see; that is the separation of powers.

export type RoleName = 'generator' | 'proposer' | 'judge' | 'content';

/** Those that make and assess a page. */
export type PageRoles = Omit<Roles, 'proposer'>;

export interface RoleIdentity {
  /** `builtin` or `PROVIDER:MODEL`. */
  name: string;
  /** Changes whenever the same request could get a different kind of answer. */
  version: string;
}

export interface Call {
  /** Names this piece of work for good, so that a stored answer is never paid for twice. */
  key: string;
  /** Aborts on Stop: work under way is cut short. */
  signal: AbortSignal;
  /** Aborts on Pause as well: work under way finishes and is kept, but nothing new begins. */
  hold: AbortSignal;
}

export interface Answer {
  /** The model that really answered; null for a built-in role or a provider that does not say. */
  servedBy: string | null;
}

export interface GeneratorRequest {
  genome: string;
  /** The same genome, for a generator that reads files. Left out when it is one `system.md`. */
  genomeFiles?: Files;
  brief: string;
  seed: number;
  /** Addresses that the page may load, as it should write them. */
  assets: string[];
  /** Only for the demo. Any other generator finds it at the end of the brief. */
  brand?: Brand;
}

export interface GeneratedPage extends Answer {
  /** Its `index.html`, and what that loads from beside itself. An answer without one fails `render`. */
  files: Files;
  /** Why there is no page, or which rules could not be read. */
  notes: string[];
  /** The files of the genome, besides the main one, that were read for it. Left out if that is not known. */
  filesRead?: string[];
}

export interface Generator {
  identity: RoleIdentity;
  generate(request: GeneratorRequest, call: Call): Promise<GeneratedPage>;
}

export interface PastMutation {
  change: Change;
  /** Null while it is still in the gauntlet. */
  verdict: Verdict | null;
  /** Mean lead, in rubric points, of the pages that carried it. */
  meanLead: number | null;
  pairs: number;
  aims: string[];
  /** The items that it was seen to raise and lower. */
  effects: ItemEffect[];
  /** It is part of the leading candidate. */
  leads: boolean;
}

/** A train page, as the proposer may see it. */
export interface SamplePage {
  brief: string;
  /** The rules that its prompt had changed, by edits that are not part of the genome. */
  edits: string[];
  failedGates: Gate[];
  /** The whole page on the main viewport; null if that file is gone. Only a proposer that sees reads it. */
  shot(): Uint8Array | null;
}

export interface ReferencePicture extends Pick<SamplePage, 'shot'> {
  liked: boolean;
}

export interface FailingItem {
  item: RubricItem;
  failed: number;
  assessed: number;
  evidence: string[];
}

export interface Defect {
  kind: FindingKind | Gate;
  pages: number;
  example: string;
}

export interface GenomeFile {
  path: string;
  blocks: Block[];
}

export interface ProposerRequest {
  /** The most edits to write. */
  count: number;
  genome: string;
  rules: Rule[];
  /** The same genome by its Markdown files, the main one first. */
  files?: GenomeFile[];
  /** Of train pages. Null if no page has recorded what was read for it. */
  reading?: Reading | null;
  /** Oldest first. */
  history: PastMutation[];
  rubric: RubricItem[];
  /** By item, the share of pages that would pass with the leading edits. Empty until the screen has pages. */
  passShares: Record<string, number>;
  pages: SamplePage[];
  /** Pages and pictures that the user gave as examples, while the rubric holds their taste. */
  references?: ReferencePicture[];
  /** What the generator is told of the brand, a sentence each. */
  brand?: string[];
  /** On the incumbent's train pages, most often failed first. */
  failing: FailingItem[];
  /** Those that some of the pages pass. An item that the judge does not assess is in neither list. */
  passing: RubricItem[];
  defects: Defect[];
  critiques: string[];
  /** Of those pages, one for each brief. Null if there are too few. */
  sameness: Sameness | null;
  digest: Digest;
  /** Earlier answers to this same request, and why each edit was turned down. */
  refused: { edit: Edit; reason: string }[];
  seed: number;
}

export interface Proposal extends Answer {
  edit: Edit;
  rationale: string;
  /** The rubric items that it means to raise. `gates` stands for any gate. */
  aims: string[];
  citedPins: number[];
}

export interface Proposer {
  identity: RoleIdentity;
  /** Empty when it has nothing to try. While mutations are in flight, it is asked again after each round. */
  propose(request: ProposerRequest, call: Call): Promise<Proposal[]>;
}

export interface JudgedPage extends Pick<Capture, 'usage' | 'steps' | 'answers'> {
  shots: Shots;
  /** Painted text geometry, which only the built-in judge reads. */
  views: Views;
}

export interface ScoreRequest {
  brief: string;
  rubric: RubricItem[];
  page: JudgedPage;
}

export interface Scorecard extends Answer {
  /** One for each rubric item, in the rubric's order. */
  items: ItemVerdict[];
  /** A mark out of 10 for the page as a whole. Absent if the judge gave none, as none did in release 0.1.0. */
  overall?: number;
  critique: string;
}

export interface PreferenceRequest {
  brief: string;
  rubric: RubricItem[];
  first: JudgedPage;
  second: JudgedPage;
}

/** One look at two pages, in one order. */
export interface Preference extends Answer {
  choice: 'first' | 'second' | 'tie';
  reason: string;
}

export interface Judge {
  identity: RoleIdentity;
  score(request: ScoreRequest, call: Call): Promise<Scorecard>;
  prefer(request: PreferenceRequest, call: Call): Promise<Preference>;
}

export interface ContentRequest {
  brief: string;
  text: PaintedText[];
  /** Much of what its brief asks for then shows only in use. */
  isApp?: boolean;
}

export interface ContentVerdict extends Answer {
  /** What the brief requires and the page lacks, a sentence each. Empty is a pass. */
  missing: string[];
}

export interface ContentCheck {
  identity: RoleIdentity;
  check(request: ContentRequest, call: Call): Promise<ContentVerdict>;
}

export interface Roles {
  generator: Generator;
  proposer: Proposer;
  judge: Judge;
  content: ContentCheck;
}
