import { FrameMeter } from '../ui/frame-meter.ts';

export interface Frame {
  /** `seconds` is the real time since the last frame, which is long after a hidden tab. */
  advance(seconds: number): void;
  draw(): void;
}

/** With `?probe` in its address a page draws only when asked, since software rendering is slow. */
export const isProbed = (): boolean => new URLSearchParams(location.search).has('probe');

/** Runs a frame at each of the browser's, until `lifetime` ends. */
export function runFrames(frame: Frame, lifetime: AbortSignal, meter = new FrameMeter()): void {
  const draws = !isProbed();
  let before: number | undefined;
  requestAnimationFrame(function next(now) {
    if (lifetime.aborted) return;
    requestAnimationFrame(next);
    const seconds = Math.max(0, now - (before ?? now)) / 1000;
    before = now;
    const began = performance.now();
    frame.advance(seconds);
    if (draws && !lifetime.aborted) frame.draw();
    meter.add(1000 * seconds, performance.now() - began);
  });
}
