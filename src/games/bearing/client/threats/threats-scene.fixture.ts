import { SoundEngine } from '../../../../stage/audio/engine.ts';
import { Effects } from '../../../../stage/effects/effects.ts';
import { loadEffects } from '../../server/content.ts';
import { SOUNDS } from '../sound/sounds.ts';
import { ThreatsScene } from './threats-scene.ts';

/** Threats as a page shows them, with no screen or speakers. `played` lists each sound and its emitter. */
export function sceneOn(field) {
  const eye = { x: 0, y: 0, z: 0, heading: 0 };
  const effects = new Effects(loadEffects(), { lights: 1 });
  const engine = new SoundEngine(SOUNDS, eye, { mixer: undefined });
  const played = [];
  const play = (name, options) =>
    played[played.push({ name, emitter: engine.play(name, options) }) - 1].emitter;
  const scene = new ThreatsScene({ field, effects, engine: { play, stop: (it) => engine.stop(it) } });
  const moment = { seconds: 1 / 60, clockSeconds: 0, eye, pylons: [], live: undefined, isCalm: false };
  function frame(clock, live) {
    moment.clockSeconds = clock / 30;
    moment.live = live;
    scene.update(moment);
    effects.update(moment.seconds, eye);
    engine.update(moment.seconds);
  }
  return { scene, eye, moment, played, frame };
}
