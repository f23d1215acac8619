import { type Capture, type CaptureResult, type Device, PHONE } from '../../../contract/capture.ts';
import { runGates } from '../../gates/gates.ts';
import { LIMITS, RenderFailure } from '../limits.ts';
import { type PageSource, unrendered } from '../messages.ts';
import { findDeadControls, type Observation, observe } from './observe.ts';
import type { Tab } from './tab.ts';
import type { TabPool } from './tab-pool.ts';

/** The first of each kind, in an order that does not depend on timing. */
function distinct<T>(items: T[], key: (item: T) => string): T[] {
  return [...Map.groupBy(items, key).values()].flatMap((group) => group.slice(0, 1));
}

const byUrl = (a: { url: string }, b: { url: string }): number =>
  Number(a.url > b.url) - Number(a.url < b.url);

/** A page that will not leave its tab is not the fault of the next one, which gets a new tab. */
async function startLoading(
  pool: TabPool,
  device: Device,
  source: PageSource,
  borrowed: Tab[],
): Promise<Tab> {
  for (let tab = await pool.take(device); ; tab = await pool.open(device)) {
    borrowed.push(tab);
    try {
      await tab.within(LIMITS.scriptSeconds, () => tab.visit(source));
      return tab;
    } catch (error) {
      tab.close();
      if (tab.uses <= 1) throw error;
    }
  }
}

function combine(
  desktop: Observation,
  mobile: Observation,
  deadControls: Capture['deadControls'],
): CaptureResult {
  const capture: Capture = {
    views: { desktop: desktop.view, mobile: mobile.view },
    errors: distinct([...desktop.errors, ...mobile.errors], (error) => error.message),
    blocked: distinct([...desktop.blocked, ...mobile.blocked], (request) => request.url).sort(byUrl),
    overflows: mobile.overflows,
    deadControls,
    icons: mobile.icons,
    fitsViewport: mobile.scale > 0.9,
  };
  const marksLowerPhone = runGates(capture).failures.some(
    ({ place }) => place?.device === 'mobile' && place.box.y + place.box.height > PHONE.height,
  );
  const shots = { desktop: desktop.firstScreen, mobile: mobile.firstScreen, full: desktop.fullLength };
  return { capture, shots: marksLowerPhone ? { ...shots, mobileFull: mobile.fullLength } : shots };
}

/** Captures the page on both devices at once. Throws when the browser may be at fault. */
export async function capturePage(
  pool: TabPool,
  source: PageSource,
  signal: AbortSignal,
): Promise<CaptureResult> {
  const borrowed: Tab[] = [];
  const closeAll = (): void => {
    for (const tab of borrowed) tab.close();
  };
  const look = async (device: Device): Promise<{ tab: Tab; seen: Observation }> => {
    const tab = await startLoading(pool, device, source, borrowed);
    signal.throwIfAborted();
    return { tab, seen: await observe(tab) };
  };
  signal.addEventListener('abort', closeAll);
  const looks = [look('desktop'), look('mobile')] as const;
  try {
    // In this order, so that the same failure is reported whichever device meets it first.
    looks[1].catch(() => {});
    const desktop = await looks[0];
    const mobile = await looks[1];
    const onDesktop = new Set(desktop.seen.controls.map((control) => control.label));
    const dead = await Promise.all([
      findDeadControls(desktop.tab, desktop.seen.controls, () => true),
      findDeadControls(mobile.tab, mobile.seen.controls, (control) => !onDesktop.has(control.label)),
    ]);
    return combine(desktop.seen, mobile.seen, dead.flat());
  } catch (error) {
    const site = borrowed.findLast((tab) => tab.device === 'desktop')?.site;
    const blocked = site?.blocked.map(({ url, type }) => ({ url: site.withoutOrigin(url), type })) ?? [];
    closeAll();
    await Promise.allSettled(looks);
    closeAll();
    if (!(error instanceof RenderFailure)) throw error;
    return unrendered(error.message, distinct(blocked, (request) => request.url).sort(byUrl));
  } finally {
    signal.removeEventListener('abort', closeAll);
    for (const tab of borrowed) pool.giveBack(tab);
  }
}
