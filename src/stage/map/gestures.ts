import type { Pair } from './viewpoint.ts';

/** What hands do to a map, in CSS pixels from the canvas's corner. */
export interface Gestures {
  /** The map under `from` goes to `to`, growing by `zoom` and turning clockwise by `turn` about it. */
  move(from: Pair, to: Pair, zoom: number, turn: number): void;
  tap(at: Pair): void;
  hover(at: Pair | undefined): void;
  /** Whether a plain drag draws. */
  draws(): boolean;
  draw(at: Pair): void;
  endDrawing(): void;
}

const TAP_SLOP_PX = { mouse: 4, touch: 9 };
const ZOOM_PER_WHEEL_PX = 0.0022;
/** A trackpad's pinch arrives as small turns of the wheel with the control key down. */
const ZOOM_PER_PINCH_PX = 0.01;
const PX_PER_WHEEL_UNIT = [1, 32, 400];
const MOST_ZOOM_AT_ONCE = 0.6;
/** Nearer the middle than this, a small movement would spin the map. */
const TURNING_HUB_PX = 24;
/** Fingers that pinch also twist a little, which should not turn the map. */
const TWIST_SLOP = 0.15;

const gap = (a: Pair, b: Pair) => Math.hypot(b[0] - a[0], b[1] - a[1]);
const between = (a: Pair, b: Pair): Pair => [(a[0] + b[0]) / 2, (a[1] + b[1]) / 2];

function turnAbout(hub: Pair, from: Pair, to: Pair): number {
  const [ax, ay, bx, by] = [from[0] - hub[0], from[1] - hub[1], to[0] - hub[0], to[1] - hub[1]];
  return Math.atan2(ax * by - ay * bx, ax * bx + ay * by);
}

/** Reads mouse, pen and fingers on a canvas until `signal` aborts. */
export function listenForGestures(canvas: HTMLElement, gestures: Gestures, signal: AbortSignal): void {
  const held = new Map<number, Pair>();
  let doing: 'pressing' | 'panning' | 'turning' | 'drawing' = 'pressing';
  let twist = 0;
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name], at: Pair) => void,
  ) => {
    const located = (event: HTMLElementEventMap[Name]) =>
      listener(event, [(event as MouseEvent).offsetX, (event as MouseEvent).offsetY]);
    canvas.addEventListener(name, located, { signal, passive: false });
  };
  const switchTo = (next: typeof doing) => {
    if (doing === 'drawing') gestures.endDrawing();
    doing = next;
  };

  canvas.style.touchAction = 'none';
  on('contextmenu', (event) => event.preventDefault());
  on('pointerleave', (event) => event.pointerType !== 'touch' && gestures.hover(undefined));

  on('pointerdown', (event, at) => {
    if (held.size === 2) return;
    canvas.setPointerCapture(event.pointerId);
    held.set(event.pointerId, at);
    twist = 0;
    if (held.size === 2 || event.button === 1) switchTo('panning');
    else switchTo(event.button === 2 || event.shiftKey ? 'turning' : 'pressing');
  });

  on('pointermove', (event, at) => {
    const from = held.get(event.pointerId);
    if (!from) return held.size === 0 && gestures.hover(at);
    if (doing === 'pressing') {
      if (gap(from, at) < TAP_SLOP_PX[event.pointerType === 'touch' ? 'touch' : 'mouse']) return;
      switchTo(gestures.draws() ? 'drawing' : 'panning');
      if (gestures.draws()) gestures.draw(from);
    }
    gestures.hover(undefined);
    held.set(event.pointerId, at);
    const other = [...held].find(([id]) => id !== event.pointerId)?.[1];
    if (other) {
      const turn = turnAbout(other, from, at);
      if (Math.abs(twist) < TWIST_SLOP) twist += turn;
      const zoom = Math.max(1, gap(other, at)) / Math.max(1, gap(other, from));
      gestures.move(between(other, from), between(other, at), zoom, Math.abs(twist) < TWIST_SLOP ? 0 : turn);
    } else if (doing === 'turning') {
      const hub: Pair = [canvas.clientWidth / 2, canvas.clientHeight / 2];
      const isClear = Math.min(gap(hub, from), gap(hub, at)) > TURNING_HUB_PX;
      if (isClear) gestures.move(hub, hub, 1, turnAbout(hub, from, at));
    } else if (doing === 'drawing') gestures.draw(at);
    else gestures.move(from, at, 1, 0);
  });

  const release = (event: PointerEvent, at: Pair) => {
    if (!held.delete(event.pointerId)) return;
    const tapped = doing === 'pressing' && event.type === 'pointerup';
    switchTo('panning');
    if (!tapped) return;
    gestures.hover(at);
    gestures.tap(at);
  };
  on('pointerup', release);
  on('pointercancel', release);
  on('lostpointercapture', release);

  on('wheel', (event, at) => {
    event.preventDefault();
    const rate = event.ctrlKey ? ZOOM_PER_PINCH_PX : ZOOM_PER_WHEEL_PX;
    const steps = -event.deltaY * PX_PER_WHEEL_UNIT[event.deltaMode] * rate;
    gestures.move(at, at, Math.exp(Math.max(-MOST_ZOOM_AT_ONCE, Math.min(MOST_ZOOM_AT_ONCE, steps))), 0);
    gestures.hover(at);
  });
}
