import { signal } from '@preact/signals';
import { clamp } from '../../../../kit/sim/exact-math.ts';
import type { Emitter } from '../../../../stage/audio/sound.ts';
import type { Eye } from '../../../../stage/view/landscape.ts';
import { boxAround } from '../../../../world/format/plane.ts';
import { tilesIn } from '../../../../world/format/tile.ts';
import { STEP_SECONDS } from '../../../../world/ground/walk.ts';
import { lengthOf, stationAlong } from '../../rules/transport/course.ts';
import type { Ride } from '../../rules/transport/state.ts';
import type { Game } from '../game.ts';
import { RideCamera } from './ride-camera.ts';

/** Ground is fetched this far ahead, in strides of this much road and this far to each side. */
const FETCH = { aheadM: 800, strideM: 100, besideM: 160 };
/** The engine labours by this much of its pitch for each unit of gradient. */
const LABOUR = 1.6;

/** One ride as the page shows it, from boarding until it is over or left. */
export class Rider {
  /** How far the ride has come, in whole strides of a few metres, for the bar. */
  readonly shownM = signal(0);
  alongM = 0;
  eye!: Eye;
  private readonly camera: RideCamera;
  private readonly engine: Emitter;
  private readonly ticker = new Worker(new URL('./ticker.worker.ts', import.meta.url), { type: 'module' });
  private fetchedM = 0;
  private advancedAt = performance.now();

  constructor(
    private readonly game: Game,
    readonly ride: Ride,
  ) {
    this.camera = new RideCamera(ride, game.session.field.tuning.transport);
    game.sounds.play('truckStart');
    this.engine = game.sounds.engine.play('truckEngine');
    this.ticker.addEventListener('message', () => {
      if (document.hidden) game.advance((performance.now() - this.advancedAt) / 1000);
    });
  }

  update(): void {
    const { game, ride } = this;
    const { speed } = game.session.field.tuning.transport.ride;
    const seconds = Math.max(0, game.clockSeconds - ride.startedAt * STEP_SECONDS);
    this.advancedAt = performance.now();
    this.alongM = Math.min(lengthOf(ride), speed * seconds);
    const passed = (metres: number) => ride.calls.filter(({ alongM }) => alongM <= metres).length;
    const shownM = this.alongM === lengthOf(ride) ? this.alongM : Math.floor(this.alongM / 4) * 4;
    if (passed(shownM) > passed(this.shownM.peek())) game.sounds.play('truckBell');
    this.shownM.value = shownM;
    this.eye = { ...this.camera.eyeAt(seconds), fovDegrees: game.camera.eye.fovDegrees };
    game.camera.heading = this.eye.heading;
    const gradient = (stationAlong(ride, this.alongM + speed).z - stationAlong(ride, this.alongM).z) / speed;
    this.engine.rate = clamp(1 - LABOUR * gradient, 0.8, 1.15);
    this.fetchAhead();
  }

  dispose(): void {
    this.ticker.terminate();
    this.game.sounds.engine.stop(this.engine);
  }

  private fetchAhead(): void {
    const { tiles } = this.game;
    for (; this.fetchedM < this.alongM + FETCH.aheadM; this.fetchedM += FETCH.strideM) {
      const { x, y } = stationAlong(this.ride, this.fetchedM);
      for (const key of tilesIn(tiles.header, 0, boxAround(x, y, FETCH.besideM))) void tiles.load(key);
    }
  }
}
