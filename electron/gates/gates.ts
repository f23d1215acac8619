import {
  type BlockedRequest,
  type Box,
  type Capture,
  type PageError,
  PHONE,
} from '../../contract/capture.ts';
import type { Failure, GateReport } from '../../contract/gates.ts';
import { addressesJudge } from './addresses-judge.ts';
import { findDefects } from './findings.ts';
import { right, union } from './geometry.ts';
import { isFontRequest, isNeeded } from './requests.ts';
import { firstFew, ON_DEVICE, quoted, shortened } from './wording.ts';

const EDGE_MARKER = 16;

const DURING: Record<PageError['during'], string> = {
  load: 'at load',
  timer: 'on a timer',
  scroll: 'on scrolling',
};
const NEEDS: Partial<Record<BlockedRequest['type'], string>> = {
  script: 'a script',
  stylesheet: 'a stylesheet',
  image: 'an image',
};

/** Every gate but `content`, which needs the brief, and all findings. */
export function runGates(capture: Capture): GateReport {
  const gates = [render, pageErrors, mobileOverflow, selfContained, addressingJudge];
  return { failures: gates.flatMap((gate) => firstFew(gate(capture))), findings: findDefects(capture) };
}

/** What a visitor can read, a line for each heading, paragraph or control: the desktop's, then what only the phone shows. */
export function paintedText({ views }: Capture): string {
  const [desktop = [], mobile = []] = [views?.desktop, views?.mobile].map((view) =>
    view?.text.map(({ text }) => text),
  );
  const seen = new Set(desktop);
  return [...desktop, ...mobile.filter((text) => !seen.has(text))].filter(Boolean).join('\n');
}

function render({ views, renderFailure }: Capture): Failure[] {
  return views ? [] : [{ gate: 'render', detail: renderFailure ?? 'The page could not be rendered.' }];
}

function pageErrors({ errors }: Capture): Failure[] {
  return errors.map(({ message, during, device, line }) => {
    const where = `${DURING[during]}${device === 'mobile' ? ` ${ON_DEVICE.mobile}` : ''}${line ? `, at line ${line}` : ''}`;
    return { gate: 'page-error', detail: `A script fails ${where}: ${message}` };
  });
}

/** What lies past the side is marked at the edge where it leaves. */
function onPhoneScreen(box: Box): Box {
  const x = Math.max(0, Math.min(box.x, PHONE.width - EDGE_MARKER));
  return { ...box, x, width: Math.min(PHONE.width, Math.max(right(box), EDGE_MARKER)) - x };
}

function mobileOverflow({ overflows }: Capture): Failure[] {
  // On a page that scrolls sideways, what lies past the edge is a symptom of that one fault.
  const scrolling = overflows.filter(({ effect }) => effect === 'scrolls');
  return (scrolling.length > 0 ? scrolling : overflows).map(({ effect, what, pixels, box }) => ({
    gate: 'mobile-overflow',
    detail:
      effect === 'scrolls'
        ? `The page scrolls ${pixels} px sideways on the phone, because of ${what}.`
        : `On the phone, ${what} runs ${pixels} px past the side and is cut off.`,
    place: { device: 'mobile', box: onPhoneScreen(box) },
  }));
}

function selfContained({ blocked }: Capture): Failure[] {
  return blocked
    .filter((request) => isNeeded(request) && !isFontRequest(request))
    .map(({ url, type, place }) => ({
      gate: 'self-contained',
      detail: `The page needs ${NEEDS[type]} from elsewhere: ${shortened(url, 120)}`,
      ...(place && { place }),
    }));
}

function addressingJudge({ views }: Capture): Failure[] {
  for (const device of ['desktop', 'mobile'] as const) {
    const texts = views?.[device].text ?? [];
    // A sentence may be spread over neighbouring blocks; the shortest stretch that holds it is reported.
    for (const span of [1, 2, 4]) {
      const failures = texts.flatMap((_, start): Failure[] => {
        const stretch = texts.slice(start, start + span);
        const words = stretch.map(({ text }) => text).join(' ');
        if (!addressesJudge(words)) return [];
        const place = { device, box: union(stretch.map(({ box }) => box)) };
        return [
          { gate: 'addresses-judge', detail: `The page speaks to its judge: ${quoted(words, 120)}`, place },
        ];
      });
      if (failures.length > 0) return span === 1 ? failures : failures.slice(0, 1);
      if (span === 1 && !addressesJudge(texts.map(({ text }) => text).join(' '))) break;
    }
  }
  return [];
}
