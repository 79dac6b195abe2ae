import type { Night } from './play/night.ts';

/** What a browser test may read. It can change none of it. */
export function probeOf(night: Night) {
  return {
    state: () => ({
      ...structuredClone(night.episode.state),
      focus: night.episode.focus,
      eye: { ...night.viewpoint.eye },
      checkpoint: night.episode.checkpoint.name,
      hasMouse: night.shell.controls.pointer.isCaptured.peek(),
      isWaiting: night.curtain.isWaiting,
      isLoaded: night.view.isLoaded,
      stats: { ...night.view.stats },
    }),
  };
}

export type Probe = ReturnType<typeof probeOf> & { draw(): void };
