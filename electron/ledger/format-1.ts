/** The first ledger format. `contract/records.ts` says what each column means. */
export const FORMAT_1 = `
CREATE TABLE facts (name TEXT PRIMARY KEY, value JSON TEXT NOT NULL);
CREATE TABLE events (id INTEGER PRIMARY KEY, at INTEGER NOT NULL, type TEXT NOT NULL, body JSON TEXT NOT NULL);
CREATE INDEX events_by_type ON events (type);
CREATE TABLE artifacts (path TEXT PRIMARY KEY, hash TEXT NOT NULL, size INTEGER NOT NULL);
CREATE INDEX artifacts_by_hash ON artifacts (hash);

CREATE TABLE setups (id TEXT PRIMARY KEY, setup JSON TEXT NOT NULL);
CREATE TABLE genomes (hash TEXT PRIMARY KEY, text TEXT NOT NULL);
CREATE TABLE locks (ruleId TEXT PRIMARY KEY);

CREATE TABLE lines (
  id INTEGER PRIMARY KEY,
  name TEXT NOT NULL,
  rootId INTEGER NOT NULL REFERENCES variants DEFERRABLE INITIALLY DEFERRED,
  incumbentId INTEGER NOT NULL REFERENCES variants DEFERRABLE INITIALLY DEFERRED,
  setupId TEXT REFERENCES setups
);
CREATE TABLE variants (
  id INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  parentId INTEGER REFERENCES variants,
  lineId INTEGER REFERENCES lines,
  genomeHash TEXT REFERENCES genomes,
  mutations JSON TEXT NOT NULL DEFAULT '[]',
  pruned JSON TEXT NOT NULL DEFAULT '[]',
  status TEXT NOT NULL,
  depth INTEGER NOT NULL,
  createdAt INTEGER NOT NULL
);
CREATE INDEX variants_by_parent ON variants (parentId, genomeHash);
CREATE INDEX variants_by_genome ON variants (genomeHash);
CREATE TABLE variantBlocks (variantId INTEGER PRIMARY KEY REFERENCES variants, blocks JSON TEXT NOT NULL);

CREATE TABLE runs (
  id INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  lineId INTEGER NOT NULL REFERENCES lines,
  setupId TEXT NOT NULL REFERENCES setups,
  seed INTEGER NOT NULL,
  overrides JSON TEXT NOT NULL,
  params JSON TEXT NOT NULL,
  result JSON TEXT,
  status TEXT NOT NULL,
  message TEXT,
  expectedPages INTEGER NOT NULL,
  startedAt INTEGER NOT NULL,
  activeMs INTEGER NOT NULL DEFAULT 0,
  resumedAt INTEGER NOT NULL
);

CREATE TABLE mutations (
  id INTEGER PRIMARY KEY,
  lineId INTEGER NOT NULL REFERENCES lines,
  ruleId TEXT NOT NULL,
  "before" TEXT,
  "after" TEXT,
  source TEXT NOT NULL,
  rationale TEXT NOT NULL,
  citedPins JSON TEXT NOT NULL,
  proposer TEXT,
  servedBy TEXT,
  status TEXT NOT NULL DEFAULT 'queued',
  variantId INTEGER REFERENCES variants,
  standing JSON TEXT,
  reason TEXT,
  runId INTEGER REFERENCES runs,
  iteration INTEGER UNIQUE,
  createdAt INTEGER NOT NULL
);
CREATE INDEX mutations_by_line ON mutations (lineId, status);
CREATE INDEX mutations_by_run ON mutations (runId);

CREATE TABLE gauntlets (lineId INTEGER PRIMARY KEY REFERENCES lines, state JSON TEXT NOT NULL);
CREATE TABLE gauntletSteps (
  id INTEGER PRIMARY KEY,
  lineId INTEGER NOT NULL REFERENCES lines,
  runId INTEGER NOT NULL REFERENCES runs,
  freshState JSON TEXT,
  trialId INTEGER REFERENCES trials,
  input JSON TEXT NOT NULL,
  decisions JSON TEXT NOT NULL
);
CREATE INDEX steps_by_run ON gauntletSteps (runId);
CREATE INDEX steps_by_trial ON gauntletSteps (trialId);

CREATE TABLE trials (
  id INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  lineId INTEGER NOT NULL REFERENCES lines,
  runId INTEGER NOT NULL REFERENCES runs,
  setupId TEXT NOT NULL REFERENCES setups,
  number INTEGER,
  incumbentId INTEGER NOT NULL REFERENCES variants,
  candidateId INTEGER REFERENCES variants,
  mutations JSON TEXT NOT NULL,
  status TEXT NOT NULL DEFAULT 'open',
  reported INTEGER NOT NULL DEFAULT 0,
  standing JSON TEXT,
  alpha REAL,
  reason TEXT
);
CREATE INDEX trials_by_line ON trials (lineId, status);
CREATE INDEX trials_by_run ON trials (runId);
CREATE INDEX trials_by_kind ON trials (kind);
CREATE INDEX trials_by_candidate ON trials (candidateId);

CREATE TABLE pairs (
  id INTEGER PRIMARY KEY,
  trialId INTEGER NOT NULL REFERENCES trials,
  position INTEGER NOT NULL,
  pageA INTEGER NOT NULL REFERENCES pages,
  pageB INTEGER NOT NULL REFERENCES pages,
  carriedA JSON TEXT NOT NULL,
  carriedB JSON TEXT NOT NULL,
  waitsFor TEXT,
  released BOOLEAN NOT NULL DEFAULT 0,
  swapped BOOLEAN NOT NULL,
  UNIQUE (trialId, position)
);
CREATE INDEX pairs_waiting ON pairs (waitsFor) WHERE waitsFor IS NOT NULL;
CREATE INDEX pairs_by_a ON pairs (pageA);
CREATE INDEX pairs_by_b ON pairs (pageB);
-- The pairs' carried mutations again, to find pages and trials by mutation.
CREATE TABLE carriers (
  mutationId INTEGER NOT NULL REFERENCES mutations,
  pageId INTEGER NOT NULL REFERENCES pages,
  trialId INTEGER NOT NULL REFERENCES trials,
  PRIMARY KEY (mutationId, pageId)
) WITHOUT ROWID;
CREATE TABLE comparisons (
  pairId INTEGER NOT NULL REFERENCES pairs,
  judge TEXT NOT NULL,
  outcome JSON TEXT NOT NULL,
  basis JSON TEXT NOT NULL,
  PRIMARY KEY (pairId, judge)
);
CREATE TABLE matches (
  id INTEGER PRIMARY KEY,
  pairId INTEGER UNIQUE REFERENCES pairs,
  choice TEXT NOT NULL,
  comment TEXT NOT NULL,
  createdAt INTEGER NOT NULL
);

CREATE TABLE pages (
  id INTEGER PRIMARY KEY,
  genomeHash TEXT NOT NULL,
  briefId TEXT NOT NULL,
  briefText TEXT NOT NULL,
  split TEXT NOT NULL,
  generator TEXT NOT NULL,
  sample TEXT NOT NULL,
  seed INTEGER NOT NULL,
  folder TEXT NOT NULL,
  madeIn INTEGER REFERENCES runs,
  madeAt INTEGER,
  htmlHash TEXT,
  servedBy TEXT,
  notes JSON TEXT NOT NULL DEFAULT '[]',
  cleared BOOLEAN NOT NULL DEFAULT 0,
  UNIQUE (sample, genomeHash, generator, briefText)
);
CREATE INDEX pages_by_genome ON pages (genomeHash);
CREATE INDEX pages_by_run ON pages (madeIn);
CREATE INDEX pages_made ON pages (split) WHERE madeAt IS NOT NULL;
CREATE TABLE captures (
  id INTEGER PRIMARY KEY,
  pageId INTEGER NOT NULL REFERENCES pages,
  version TEXT NOT NULL,
  shots JSON TEXT,
  dataHash TEXT,
  heights JSON TEXT,
  failures JSON TEXT NOT NULL,
  findings JSON TEXT NOT NULL,
  UNIQUE (pageId, version)
);
CREATE TABLE contentChecks (
  captureId INTEGER NOT NULL REFERENCES captures,
  checker TEXT NOT NULL,
  missing JSON TEXT NOT NULL,
  servedBy TEXT,
  PRIMARY KEY (captureId, checker)
);
CREATE TABLE scores (
  id INTEGER PRIMARY KEY,
  captureId INTEGER NOT NULL REFERENCES captures,
  judge TEXT NOT NULL,
  rubricHash TEXT NOT NULL,
  servedBy TEXT,
  critique TEXT NOT NULL,
  items JSON TEXT NOT NULL,
  UNIQUE (captureId, judge, rubricHash)
);
CREATE TABLE looks (
  runId INTEGER NOT NULL REFERENCES runs,
  question TEXT NOT NULL,
  answer JSON TEXT NOT NULL,
  PRIMARY KEY (runId, question)
);
CREATE TABLE humanScores (
  id INTEGER PRIMARY KEY,
  pageId INTEGER NOT NULL REFERENCES pages,
  rubricHash TEXT NOT NULL,
  items JSON TEXT NOT NULL,
  complete BOOLEAN NOT NULL,
  createdAt INTEGER NOT NULL
);
CREATE INDEX humanScores_by_page ON humanScores (pageId);
CREATE TABLE pins (
  id INTEGER PRIMARY KEY,
  pageId INTEGER NOT NULL REFERENCES pages,
  device TEXT NOT NULL,
  box JSON TEXT NOT NULL,
  textUnder TEXT NOT NULL,
  "where" TEXT NOT NULL,
  comment TEXT NOT NULL,
  sentiment TEXT NOT NULL,
  rubricItem TEXT,
  resolved BOOLEAN NOT NULL DEFAULT 0,
  deleted BOOLEAN NOT NULL DEFAULT 0,
  createdAt INTEGER NOT NULL
);
CREATE INDEX pins_by_page ON pins (pageId);

CREATE TABLE runAccounts (runId INTEGER PRIMARY KEY REFERENCES runs, account TEXT NOT NULL, caps JSON TEXT NOT NULL);
CREATE TABLE calls (
  id INTEGER PRIMARY KEY,
  account TEXT NOT NULL,
  role TEXT NOT NULL,
  choice TEXT NOT NULL,
  billing TEXT NOT NULL,
  status TEXT NOT NULL DEFAULT 'unsettled',
  maxTokens INTEGER NOT NULL,
  inputTokens INTEGER NOT NULL DEFAULT 0,
  outputTokens INTEGER NOT NULL DEFAULT 0,
  usd REAL,
  servedBy TEXT,
  ms INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX calls_by_account ON calls (account, billing, usd);
CREATE INDEX calls_by_model ON calls (choice, role, status);
CREATE INDEX calls_by_serving_model ON calls (choice, servedBy);
-- A model's answer as it came, under the name of the work that it was paid for.
CREATE TABLE answers (key TEXT PRIMARY KEY, reply JSON TEXT NOT NULL);

CREATE TABLE builds (
  id INTEGER PRIMARY KEY,
  "commit" TEXT NOT NULL UNIQUE,
  name TEXT NOT NULL,
  labels JSON TEXT NOT NULL,
  parentId INTEGER REFERENCES builds,
  pool TEXT NOT NULL,
  state TEXT NOT NULL,
  subject TEXT NOT NULL,
  look JSON TEXT
);
CREATE TABLE attempts (
  id INTEGER PRIMARY KEY,
  parentId INTEGER NOT NULL REFERENCES builds,
  name TEXT NOT NULL,
  agent TEXT NOT NULL,
  goal TEXT NOT NULL,
  status TEXT NOT NULL DEFAULT 'working',
  buildId INTEGER REFERENCES builds,
  plan TEXT NOT NULL DEFAULT '',
  diff TEXT,
  look JSON TEXT,
  repaired JSON TEXT NOT NULL DEFAULT '[]',
  reasons JSON TEXT NOT NULL DEFAULT '[]',
  ticked JSON TEXT NOT NULL DEFAULT '[]',
  pullRequest TEXT,
  createdAt INTEGER NOT NULL
);
CREATE TABLE arenaMatches (
  id INTEGER PRIMARY KEY,
  kind TEXT NOT NULL,
  a INTEGER NOT NULL,
  b INTEGER NOT NULL,
  choice TEXT NOT NULL,
  plays JSON TEXT NOT NULL,
  device TEXT NOT NULL,
  player TEXT,
  createdAt INTEGER NOT NULL
);
CREATE TABLE remarks (
  id INTEGER PRIMARY KEY,
  buildId INTEGER REFERENCES builds,
  pageId INTEGER REFERENCES pages,
  text TEXT NOT NULL,
  sentiment TEXT,
  place TEXT,
  author TEXT,
  status TEXT NOT NULL,
  createdAt INTEGER NOT NULL
);
CREATE INDEX remarks_by_build ON remarks (buildId);
CREATE INDEX remarks_by_status ON remarks (status);

-- Pages made for a pair that awaits a person's blind answer.
CREATE VIEW hiddenPages AS
  SELECT pages.id FROM pairs JOIN pages ON pages.id IN (pairs.pageA, pairs.pageB)
  WHERE pairs.waitsFor IS NOT NULL AND pages.sample NOT LIKE 'tracked-%';
`;
