import type { Files } from '../../../contract/files.ts';
import { type CaptureTools, capturePage, type GatedCapture, notRendered, type Purpose } from '../inspect.ts';
import type { PageBuild } from './page-build.ts';
import { BuildFailure } from './source.ts';

/** Builds a page and captures it. One that does not compile has no files, and fails as a page that did not render. */
export async function captureBuild(
  tools: CaptureTools,
  build: () => PageBuild,
  signal: AbortSignal,
  purpose?: Purpose,
): Promise<{ files: Files; captured: GatedCapture }> {
  try {
    const page = build();
    return { captured: await capturePage(tools, page, signal, purpose), files: page.files };
  } catch (error) {
    if (!(error instanceof BuildFailure)) throw error;
    return { files: new Map(), captured: notRendered(tools.kind, error.message) };
  }
}
