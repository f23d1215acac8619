import type { Activity } from './channel.ts';

const MAX_REPORTS = 200;

type Method = (...args: unknown[]) => unknown;

/** Calls `notice` before each call of the named methods. */
function watch(owner: object, names: string[], notice: (...args: unknown[]) => void): void {
  const methods = owner as Record<string, Method>;
  for (const name of names) {
    const original = methods[name];
    if (!original) continue;
    methods[name] = function (this: unknown, ...args: unknown[]): unknown {
      notice(...args);
      return original.apply(this, args);
    };
  }
}

/** Keeps the page where it is, and counts what it does besides changing its document. */
export function trackActivity(replyToPrompts: () => string): Activity {
  const activity: Activity = {
    effects: 0,
    answers: 0,
    errors: 0,
    animations: 0,
    alerts: 0,
    prompts: 0,
    mailed: '',
    leftFor: null,
    watchesScroll: false,
    lacksWebgl: false,
  };
  const noticeEffect = (): void => void activity.effects++;
  const noticeAnswer = (): void => {
    activity.answers++;
    noticeEffect();
  };
  const answering =
    <T>(answer: T, notice = noticeAnswer) =>
    (): T => {
      notice();
      return answer;
    };

  Object.assign(window, {
    alert: (): void => {
      activity.alerts++;
      noticeAnswer();
    },
    confirm: answering(true, noticeEffect),
    prompt: (): string => {
      activity.prompts++;
      noticeEffect();
      return replyToPrompts();
    },
    print: answering(undefined),
    open: answering(null),
    close: answering(undefined),
  });
  Object.assign(history, { back: noticeAnswer, forward: noticeAnswer, go: noticeAnswer });
  Object.assign(navigator.clipboard ?? {}, {
    write: answering(Promise.resolve()),
    writeText: answering(Promise.resolve()),
  });
  watch(Element.prototype, ['animate'], () => activity.animations++);
  const scrolling = ['scroll', 'scrollTo', 'scrollBy', 'scrollIntoView'];
  watch(window, [...scrolling, 'fetch'], noticeAnswer);
  watch(Element.prototype, [...scrolling, 'animate', 'requestFullscreen'], noticeAnswer);
  watch(HTMLElement.prototype, ['focus', 'click', 'showPopover', 'togglePopover'], noticeAnswer);
  watch(HTMLMediaElement.prototype, ['play', 'pause'], noticeAnswer);
  watch(AudioScheduledSourceNode.prototype, ['start'], noticeAnswer);
  watch(CanvasRenderingContext2D.prototype, ['clearRect', 'fillRect', 'drawImage'], noticeEffect);
  watch(Document.prototype, ['execCommand'], noticeAnswer);
  watch(Storage.prototype, ['setItem', 'removeItem'], noticeEffect);
  for (const name of ['scrollLeft', 'scrollTop']) {
    const property = Object.getOwnPropertyDescriptor(Element.prototype, name) ?? {};
    watch(property, ['set'], noticeAnswer);
    Object.defineProperty(Element.prototype, name, property);
  }
  // The page's own listeners come later, and get no chance to hush an error.
  for (const type of ['error', 'unhandledrejection']) {
    addEventListener(
      type,
      (event) => {
        if (event.target !== window) return;
        activity.errors++;
        event.stopImmediatePropagation();
        // Every report crosses to the worker, which a flood of them would stall.
        if (activity.errors > MAX_REPORTS) event.preventDefault();
      },
      true,
    );
  }

  navigation.addEventListener('navigate', (event) => {
    if (event.destination.sameDocument || window !== top) return;
    noticeAnswer();
    event.preventDefault();
    if (event.destination.url.startsWith('mailto:')) activity.mailed = event.destination.url;
    if (/^(https?|file|about|blob|data):/.test(event.destination.url) && event.downloadRequest === null) {
      activity.leftFor ??= event.destination.url;
    }
  });

  watch(IntersectionObserver.prototype, ['observe'], () => {
    activity.watchesScroll = true;
  });
  watch(EventTarget.prototype, ['addEventListener'], (type) => {
    if (type === 'scroll' || type === 'scrollend') activity.watchesScroll = true;
  });
  const { getContext } = OffscreenCanvas.prototype;
  let hasWebgl: boolean | undefined;
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    watch(prototype, ['getContext'], (type) => {
      if (!/webgl/.test(String(type))) return;
      hasWebgl ??= Reflect.apply(getContext, new OffscreenCanvas(1, 1), ['webgl']) !== null;
      activity.lacksWebgl = !hasWebgl;
    });
  }
  return activity;
}
