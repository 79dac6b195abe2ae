import { signal } from '@preact/signals';
import type { Say } from '../../../../loader/messages.ts';
import { SoundEngine } from '../../../../stage/audio/engine.ts';
import { Outdoors } from '../../../../stage/audio/outdoors/outdoors.ts';
import { Speakers } from '../../../../stage/audio/speakers.ts';
import { FirstPersonCamera, fovFor } from '../../../../stage/camera/first-person.ts';
import { Shell } from '../../../../stage/shell/shell.ts';
import { GroundFetcher } from '../../../../stage/terrain/ground-fetcher.ts';
import type { TileStore } from '../../../../stage/terrain/tile-store.ts';
import { Landscape } from '../../../../stage/view/landscape.ts';
import type { Track } from '../../../../world/course/track.ts';
import { boxAround } from '../../../../world/format/plane.ts';
import { tilesIn } from '../../../../world/format/tile.ts';
import { BINDINGS, type Action } from './bindings.ts';
import { coach } from './coach.ts';
import { Crier } from './crier.ts';
import { HeldMap } from './held-map.ts';
import { Needle } from './needle.ts';
import { Pilot } from './pilot.ts';
import { probeOf } from './probe.ts';
import { Furniture } from './scene/furniture.ts';
import { Others } from './scene/others.ts';
import type { RunSession } from './session.ts';
import { SOUNDS, type SoundName } from './sounds.ts';

/** The ground is fetched well ahead, so that a slow or dropped link does not stop the runner. */
const FETCHED_M = 500;
const MOST_TURN_SECONDS = 0.25;

export interface Company {
  ghosts: Track[];
  seat: number;
  nameOf(seat: number): string;
}

const startWorker = () => new Worker(new URL('./sound.worker.ts', import.meta.url), { type: 'module' });

/** Ties a session, the controls and the picture together, and runs them frame by frame. */
export class Run {
  readonly shell: Shell<Action>;
  readonly landscape: Landscape;
  readonly camera = new FirstPersonCamera();
  readonly map: HeldMap;
  readonly pilot = new Pilot(this);
  readonly crier: Crier;
  readonly furniture: Furniture;
  readonly sounds: SoundEngine<SoundName>;
  readonly isLoaded = signal(false);
  /** The compass needle, clockwise from straight ahead. */
  readonly needleAngle = signal(0);
  /** Changes a few times a second, for screens that read the session. */
  readonly beat = signal('');
  private readonly needle: Needle;
  private readonly others: Others;
  private readonly outdoors: Outdoors;
  private readonly fetcher: GroundFetcher;
  private round = -1;
  private time = 0;

  /** Throws `NoWebGlError` if there is no WebGL 2. */
  constructor(
    readonly session: RunSession,
    readonly tiles: TileStore,
    readonly company: Company,
    readonly say: Say,
  ) {
    const { pilot, camera } = this;
    const shell = (this.shell = new Shell<Action>({
      say,
      game: 'orienteering',
      bindings: BINDINGS,
      hooks: {
        press: (action) => pilot.press(action),
        look: (right, down) => pilot.look(right, down),
        wheel: (notches) => pilot.wheel(notches),
        tap: () => pilot.escape(),
        escape: () => session.runner.ending !== null || pilot.escape(),
      },
    }));
    const { lifetime } = shell;
    try {
      this.landscape = new Landscape(shell.canvas, tiles, { quality: shell.quality });
    } catch (error) {
      shell.close();
      throw error;
    }
    const { walker } = session.runner;
    this.map = new HeldMap(tiles, session, lifetime);
    this.needle = new Needle(this.map.north, walker.heading);
    this.furniture = new Furniture(this.landscape, session, say, lifetime);
    this.others = new Others(this.landscape, session, company, lifetime);
    this.sounds = new SoundEngine(SOUNDS, camera.eye, new Speakers(startWorker, lifetime));
    this.outdoors = new Outdoors(this.sounds, session.solids, walker, camera.eye);
    this.crier = new Crier(this);
    this.fetcher = new GroundFetcher(tiles);
    lifetime.addEventListener('abort', () => this.landscape.dispose());
    this.advance(0);
    shell.run({ advance: (seconds) => this.advance(seconds), draw: () => this.draw() }, probeOf(this));
    void this.load();
  }

  /** Whether the player's hands are on the runner, and not on a card. */
  get isAfoot(): boolean {
    const { isReady, isCalled, runner } = this.session;
    return (isReady.peek() || isCalled.peek()) && !runner.ending;
  }

  /** Puts the thumb where the runner last knew for sure that they were. */
  thumbKnownPlace(): void {
    const { layout, runner } = this.session;
    this.map.moveTo(
      layout.drops.at(runner.round.number)?.circle ?? layout.course.stops[runner.passed.at(-1)!],
    );
  }

  draw(): void {
    this.landscape.draw(this.time);
  }

  private async load(): Promise<void> {
    const { layout, runner } = this.session;
    const keys = [runner.walker, ...layout.drops].flatMap(({ x, y }) =>
      tilesIn(this.tiles.header, 0, boxAround(x, y, 60)),
    );
    await Promise.all([this.landscape.settled(), ...keys.map((key) => this.tiles.load(key))]);
    this.isLoaded.value = true;
  }

  private advance(seconds: number): void {
    const { session, camera, shell, map, pilot } = this;
    const { runner } = session;
    const { walker } = runner;
    const { fovDegrees, reducedMotion, volume } = shell.settings.peek();
    this.time += seconds;
    this.fetcher.follow(walker, FETCHED_M);
    if (this.round !== runner.round.number) this.arrive();
    shell.holdMouse(this.isAfoot && shell.controls.device.peek() === 'keys');
    if (runner.ending) shell.pause(false);
    pilot.update(Math.min(seconds, MOST_TURN_SECONDS));
    const blend = session.advance(() => {
      camera.remember(walker);
      return pilot.nextCommand();
    });
    const bobs = !reducedMotion && !runner.ending;
    camera.follow(walker, blend, seconds, { fovDegrees: fovFor(shell.canvas, fovDegrees), bobs });
    this.landscape.setEye(camera.eye);
    this.furniture.update(seconds, reducedMotion);
    this.others.update(seconds);
    if (runner.isAided && !map.isRaised.peek()) map.moveTo(camera.eye);
    map.update(camera.heading);
    this.needleAngle.value = this.needle.update(seconds, camera.heading, bobs ? walker.speed : 0);
    this.crier.update();
    coach(this);
    this.sounds.volume = volume / 100;
    this.outdoors.update(seconds);
    this.sounds.update(seconds);
    this.beat.value = [
      Math.floor(4 * session.seconds),
      runner.passed.length,
      runner.guesses.length,
      this.round,
      runner.ending,
    ].join();
  }

  /** At the start, after a reload, or at a new drop. */
  arrive(): void {
    const { runner, layout } = this.session;
    const drop = layout.drops.at((this.round = runner.round.number));
    Object.assign(this.camera, { heading: runner.walker.heading, pitch: 0 });
    this.thumbKnownPlace();
    this.map.isRaised.value = false;
    if (drop) this.map.fit(drop.circle.radiusM);
  }
}
