import { Group } from 'three';
import { STEP_SECONDS } from '../../../../world/ground/walker.ts';
import type { Moment, Theatre } from './moment.ts';
import { Playback } from './playback.ts';
import { ShownGuard } from './shown-guard.ts';
import { ShownPylons } from './shown-pylons.ts';
import { Sketch } from './sketch.ts';
import { ThreatsSound } from './threats-sound.ts';

const MOST_SHARDS = 2048;
const MOST_STROKES = 4096;

/** All that is seen and heard of pylons and the Guard. It needs no session, so it can be shown a recording. */
export class ThreatsScene {
  readonly object = new Group();
  readonly pylons: ShownPylons;
  readonly guard: ShownGuard;
  readonly sound: ThreatsSound;
  private readonly theatre: Theatre;
  private clockSeconds = Infinity;

  constructor(parts: Pick<Theatre, 'field' | 'effects' | 'engine'>) {
    this.theatre = { ...parts, sketch: new Sketch(MOST_SHARDS, MOST_STROKES), playback: new Playback() };
    this.pylons = new ShownPylons(this.theatre);
    this.guard = new ShownGuard(this.theatre);
    this.sound = new ThreatsSound(parts.engine, this.pylons, this.guard);
    this.object.add(this.theatre.sketch.object, this.guard.lens.object);
  }

  update(moment: Moment): void {
    const { sketch, playback } = this.theatre;
    playback.advance(moment.live, Math.max(0, moment.clockSeconds - this.clockSeconds) / STEP_SECONDS);
    this.clockSeconds = moment.clockSeconds;
    sketch.begin(moment.eye);
    this.guard.update(moment);
    this.pylons.update(moment);
    sketch.end();
    this.sound.update(moment);
  }

  dispose(): void {
    this.theatre.sketch.dispose();
    this.guard.lens.dispose();
  }
}
