import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** Test workers are ended without their exit handlers, so their scratch folders go under one that is removed here. */
export default function setUp() {
  const root = mkdtempSync(join(tmpdir(), 'cultivar-'));
  process.env.CULTIVAR_SCRATCH = root;
  return () => rmSync(root, { recursive: true, force: true, maxRetries: 3 });
}
