import type { Run } from './run.ts';

/** What `?probe` puts at `window.orienteering`, for tests and screenshots. It can look and draw, but not play. */
export function probeOf(run: Run) {
  const { session, camera, map, landscape, shell } = run;
  return {
    layout: () => session.layout,
    state: () => ({
      link: session.link.status.peek(),
      seconds: session.seconds,
      runner: session.runner,
      heading: camera.heading,
      pitch: camera.pitch,
      isCaptured: shell.controls.pointer.isCaptured.peek(),
      flag: run.pilot.flag.peek(),
      thumb: map.thumb,
      mapView: map.view.view,
      needle: run.needleAngle.peek(),
      rivals: session.rivals.peek(),
      ghosts: run.company.ghosts.length,
      ended: session.ended.peek(),
    }),
    /** Draws one frame, with everything loaded. */
    async draw() {
      await Promise.all([landscape.settled(), map.view.settled()]);
      run.draw();
      return landscape.stats;
    },
  };
}

export type Probe = ReturnType<typeof probeOf>;
