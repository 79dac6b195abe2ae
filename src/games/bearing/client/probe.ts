import type { MapView } from '../../../stage/map/map-view.ts';
import type { Game } from './game.ts';

/** What `?probe` puts at `window.bearing`, for tests and screenshots. It can look and draw, but not play. */
export function probeOf(game: Game, map: MapView, mapCanvas: HTMLElement) {
  const { session, hands, camera, landscape } = game;
  return {
    state: () => ({
      screen: hands.screen.peek().name,
      link: session.link.status.peek(),
      isSaved: session.isSaved,
      isCaptured: game.pilot.controls.pointer.isCaptured.peek(),
      walker: { ...session.player.walker },
      clock: session.player.clock,
      gaze: { heading: camera.heading, pitch: camera.pitch },
      magnification: game.pilot.magnification,
      aimed: game.surveyor.aimed.peek()?.structure.id,
      progress: session.progress.peek(),
      revealedM2: session.fog.peek().revealedArea,
      strokes: session.pencil.peek().length,
      passersby: session.passersby.peek().length,
      mapView: map.view,
    }),
    guideBone: game.guides.troupe.boneOf.bind(game.guides.troupe),
    /** Where a point of the land is in the window, on the open map. */
    async onMap(x: number, y: number): Promise<[number, number]> {
      // A map that has just been opened learns its size after the next frame.
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const { left, top } = mapCanvas.getBoundingClientRect();
      const [px, py] = map.toScreen(x, y);
      return [left + px, top + py];
    },
    /** Draws one frame, with everything loaded. Until then a probed page draws no landscape. */
    async draw() {
      await Promise.all([landscape.settled(), map.settled()]);
      landscape.draw(game.time.peek());
      return landscape.stats;
    },
  };
}

export type Probe = ReturnType<typeof probeOf>;
