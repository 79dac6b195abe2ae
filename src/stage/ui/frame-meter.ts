import { signal } from '@preact/signals';

const WINDOW_MS = 1000;

/** Averages frames over a second at a time. */
export class FrameMeter {
  readonly reading = signal({ frameMs: 0, worstFrameMs: 0, scriptMs: 0, atMs: 0 });
  private sums = { frames: 0, frameMs: 0, worstFrameMs: 0, scriptMs: 0 };

  add(frameMs: number, scriptMs: number): void {
    const { sums } = this;
    sums.frames++;
    sums.frameMs += frameMs;
    sums.scriptMs += scriptMs;
    sums.worstFrameMs = Math.max(sums.worstFrameMs, frameMs);
    if (sums.frameMs < WINDOW_MS) return;
    this.reading.value = {
      frameMs: sums.frameMs / sums.frames,
      worstFrameMs: sums.worstFrameMs,
      scriptMs: sums.scriptMs / sums.frames,
      atMs: this.reading.peek().atMs + sums.frameMs,
    };
    this.sums = { frames: 0, frameMs: 0, worstFrameMs: 0, scriptMs: 0 };
  }
}
