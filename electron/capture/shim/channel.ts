// The shim lives among the page's scripts, and the inspector in a world that they cannot touch.
// Events cross between worlds at once, and `performance` keeps its listeners through `document.open`.

export interface ClockState {
  now: number;
  /** Null when no timer is waiting. */
  nextTimer: number | null;
  ran: 'timer' | 'frame' | null;
}

export interface Activity {
  /** Things that it does which leave the document as it was, such as storing or asking something. */
  effects: number;
  /** Those effects that are an answer in themselves, such as an alert, a scroll or a sound. */
  answers: number;
  errors: number;
  /** Animations that its scripts have begun. */
  animations: number;
  alerts: number;
  prompts: number;
  /** The latest `mailto:` address that it tried to open. */
  mailed: string;
  leftFor: string | null;
  watchesScroll: boolean;
  /** It asked for WebGL, and the runtime has none. */
  lacksWebgl: boolean;
}

export interface ShimCalls {
  /** Runs the next timer or animation frame that is due by `until`, or else moves the clock there. */
  step(request: { until: number; frameGap: number; isUnseen?: boolean }): ClockState;
  activity(request: null): Activity;
  /** Whether WebGL was kept from drawing in a step that `isUnseen`. */
  hasSkippedFrames(request: null): boolean;
  /** What is typed into the page's `prompt()` boxes from now on. */
  answerPrompts(reply: string): null;
  /** Sets aside the waiting timers, so that whatever happens next is the work of a click. */
  dropTimers(request: null): null;
  /** Whether the page hears of scrolling and resizing, which taking a shot can cause. */
  mute(muted: boolean): null;
  /** How far down the screen lies each element that the page still waits to see come into view. */
  unseen(request: null): number[];
}

type Name = keyof ShimCalls;

export function answerCalls(calls: ShimCalls): void {
  const { parse, stringify } = JSON;
  const [line, Message] = [performance, CustomEvent];
  line.addEventListener('cultivar-call', (event) => {
    const [name, request] = parse((event as CustomEvent<string>).detail) as [Name, never];
    line.dispatchEvent(new Message('cultivar-answer', { detail: stringify(calls[name](request)) }));
  });
}

export function callShim<N extends Name>(
  frame: Window,
  name: N,
  request: Parameters<ShimCalls[N]>[0],
): ReturnType<ShimCalls[N]> | null {
  let answer = 'null';
  const hear = (event: Event): void => {
    answer = (event as CustomEvent<string>).detail;
  };
  frame.performance.addEventListener('cultivar-answer', hear);
  frame.performance.dispatchEvent(
    new CustomEvent('cultivar-call', { detail: JSON.stringify([name, request]) }),
  );
  frame.performance.removeEventListener('cultivar-answer', hear);
  return JSON.parse(answer);
}
