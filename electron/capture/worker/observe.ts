import type {
  BlockedRequest,
  Box,
  DeadControl,
  Overflow,
  PageError,
  View,
} from '../../../contract/capture.ts';
import { intersect, rounded } from '../../gates/geometry.ts';
import { LIMITS, RenderFailure } from '../limits.ts';
import type { Control } from '../page/controls.ts';
import type { Survey } from '../page/survey.ts';
import { readPaintedText } from '../paint/painted-text.ts';
import { Shot, widenToBlocks } from './shot.ts';
import { SCREENS, type Tab } from './tab.ts';

const MAX_ERRORS = 20;

/** What one device saw. */
export interface Observation {
  view: View;
  firstScreen: Uint8Array;
  fullLength: Uint8Array;
  errors: PageError[];
  blocked: BlockedRequest[];
  overflows: Overflow[];
  /** Below 1 when the page is laid out wider than the screen and shrunk to fit. */
  scale: number;
  controls: Control[];
}

function refuse(pastLimit: string | null): void {
  if (pastLimit) throw new RenderFailure(pastLimit);
}

function scaled(box: Box, scale: number): Box {
  return { x: box.x * scale, y: box.y * scale, width: box.width * scale, height: box.height * scale };
}

/** From CSS pixels to those of the shot. */
function scaleSurvey(survey: Survey, scale: number): void {
  for (const block of survey.blocks) block.target &&= scaled(block.target, scale);
  for (const { fragments, font } of survey.runs) {
    for (const fragment of fragments) fragment.box = scaled(fragment.box, scale);
    for (const size of ['fontSize', 'lineHeight', 'letterSpacing'] as const) {
      font[size] = Math.round(font[size] * scale * 100) / 100;
    }
  }
}

async function settle(tab: Tab): Promise<{ errors: PageError[]; folded: boolean; screen: Box }> {
  const { device, page, site } = tab;
  const errors: PageError[] = [];
  let during: PageError['during'] = 'load';
  const note = (error: Error): void => {
    const message = site.withoutOrigin([error.name, error.message].filter(Boolean).join(': ')).slice(0, 300);
    const line = /page\.invalid\/:(\d+)/.exec(error.stack ?? '')?.[1];
    if (errors.length < MAX_ERRORS)
      errors.push({ message, during, device, ...(line && { line: Number(line) }) });
  };
  page.on('pageerror', note);
  try {
    await tab.loaded();
    during = 'timer';
    refuse(await tab.inspect('arrive', device));
    during = 'scroll';
    const { past, folded, screen } = await tab.inspect('browse', device);
    refuse(past);
    return { errors, folded, screen };
  } finally {
    page.off('pageerror', note);
  }
}

async function locateBlocked(tab: Tab, scale: number): Promise<BlockedRequest[]> {
  const requests = [...tab.site.blocked];
  const visible = requests.some(({ type }) => type === 'image' || type === 'frame' || type === 'media');
  const boxes = visible
    ? await tab.inspect(
        'locate',
        requests.map(({ url }) => url),
      )
    : [];
  return requests.map(({ url, type }, index) => {
    const box = boxes[index];
    return {
      url: tab.site.withoutOrigin(url),
      type,
      ...(box && { place: { device: tab.device, box: rounded(scaled(box, scale)) } }),
    };
  });
}

/** Settles the page that the tab has begun to load, takes its shots and reads its text. */
export async function observe(tab: Tab): Promise<Observation> {
  const { device } = tab;
  const { errors, folded, screen } = await tab.within(LIMITS.scriptSeconds, () => settle(tab));
  return tab.within(LIMITS.paintSeconds, async () => {
    const { width, height: screenHeight } = SCREENS[device];
    const scale = width / screen.width;
    const firstScreen = { x: 0, y: 0, width, height: screenHeight };
    const shoot = (box: Box): Promise<Buffer> => tab.shoot(scaled(box, 1 / scale), scale);

    const beforeUnfolding = folded ? await shoot(firstScreen) : null;
    if (folded) refuse(await tab.inspect('unfold', device));
    const { survey, controls } = await tab.inspect('survey', device);
    scaleSurvey(survey, scale);
    const height = Math.max(screenHeight, Math.round(survey.height * scale));
    const whole = { ...firstScreen, height };
    const fullLength = await shoot(whole);
    const shot = new Shot(fullLength, whole);

    const { text, unreadable } = await readPaintedText(survey, shot, async (runs, area) => {
      await tab.inspect('eraseRuns', runs);
      const box = intersect(widenToBlocks(area), whole);
      return new Shot(await shoot(box), box);
    });
    const cutText = survey.runs.flatMap((run) => (run.cutOff && !unreadable.has(run) ? [run.cutOff] : []));
    return {
      view: { width, height, text },
      firstScreen: beforeUnfolding ?? shot.toJpeg(firstScreen),
      fullLength,
      errors,
      blocked: await locateBlocked(tab, scale),
      overflows: [...survey.overflows, ...cutText].map((each) => ({
        ...each,
        pixels: Math.round(each.pixels * scale),
        box: rounded(scaled(each.box, scale)),
      })),
      scale,
      controls: controls.map((control) => ({ ...control, box: rounded(scaled(control.box, scale)) })),
    };
  });
}

/** Presses the chosen controls. This comes last, since it changes the page and may freeze it. */
export async function findDeadControls(
  tab: Tab,
  controls: Control[],
  chosen: (control: Control) => boolean,
): Promise<DeadControl[]> {
  const dead: DeadControl[] = [];
  for (const [index, control] of controls.entries()) {
    if (!chosen(control)) continue;
    const [reason] = await tab
      .within(LIMITS.scriptSeconds, () => tab.inspect('tryControls', [index]))
      .catch((error) => {
        if (!(error instanceof RenderFailure)) throw error;
        return [tab.closed ? 'freezes' : null] as const;
      });
    if (reason) dead.push({ label: control.label, reason, place: { device: tab.device, box: control.box } });
    if (tab.closed) break;
  }
  return dead;
}
