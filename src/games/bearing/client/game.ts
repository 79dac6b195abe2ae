import { computed, effect, signal } from '@preact/signals';
import { distance, smoothstep } from '../../../kit/sim/exact-math.ts';
import { FixedStep } from '../../../kit/sim/fixed-step.ts';
import type { Say } from '../../../loader/messages.ts';
import { FirstPersonCamera } from '../../../stage/camera/first-person.ts';
import type { TileStore } from '../../../stage/terrain/tile-store.ts';
import { storedSettings } from '../../../stage/ui/settings.ts';
import type { Landscape } from '../../../stage/view/landscape.ts';
import { boxAround } from '../../../world/format/plane.ts';
import { tileBox, tilesIn, type TileKey } from '../../../world/format/tile.ts';
import { STEP_SECONDS } from '../../../world/ground/walk.ts';
import { Errands } from './errands.ts';
import { Hands } from './hands.ts';
import { Pilot } from './pilot.ts';
import { Props } from './scene/props.ts';
import type { Session } from './session.ts';
import { Soundscape } from './sound/soundscape.ts';
import { AIM_RANGE_SHARE, Surveyor } from './surveyor.ts';

/** Even at one frame a second, as in software rendering, the player keeps their speed. */
const MOST_CATCH_UP_SECONDS = 1;
const LOOK_EVERY_SECONDS = 0.1;
const WALKING_RADIUS_M = 160;
const WEATHER_SECONDS = [1100, 470];
/** A phone held upright would otherwise see only a slit. */
const UPRIGHT_SPREAD = 1.6;
const DEGREES = Math.PI / 180;

/** Ties the session, the controls and the picture together, and runs them frame by frame. */
export class Game {
  readonly hands: Hands;
  readonly surveyor: Surveyor;
  readonly errands: Errands;
  readonly pilot: Pilot;
  readonly sounds: Soundscape;
  readonly camera = new FirstPersonCamera();
  readonly settings = storedSettings();
  /** What instruments show, renewed at each frame. */
  readonly heading = signal(0);
  readonly breath = signal(1);
  readonly blackouts = signal(0);
  readonly isWaitingForGround = signal(false);
  /** Seconds since the page was opened. */
  readonly time = signal(0);
  private readonly steps = new FixedStep(STEP_SECONDS, MOST_CATCH_UP_SECONDS);
  private readonly props: Props;
  private lookedAt = -Infinity;
  private fetched = { x: Infinity, y: 0, radiusM: 0 };

  constructor(
    private readonly canvas: HTMLCanvasElement,
    readonly landscape: Landscape,
    readonly tiles: TileStore,
    readonly session: Session,
    readonly say: Say,
    lifetime: AbortSignal,
  ) {
    const { camera, settings } = this;
    const { walker } = session.player;
    const hands = (this.hands = new Hands(say));
    const surveyor = (this.surveyor = new Surveyor(session, hands));
    const errands = (this.errands = new Errands(session, hands, camera));
    this.pilot = new Pilot(canvas, { hands, surveyor, errands, camera, settings, walker }, lifetime);
    this.props = new Props(landscape, session, hands, lifetime);
    const volume = computed(() => settings.value.volume / 100);
    this.sounds = new Soundscape({ session, hands, camera, volume, say }, lifetime);
    camera.heading = walker.heading;
    hands.stance = walker.stance;
    lifetime.addEventListener(
      'abort',
      effect(() => {
        const screen = hands.screen.value;
        const aimed = screen.name === 'aiming' ? surveyor.aimed.value?.structure : undefined;
        landscape.highlight(screen.name === 'marking' ? screen.structure : aimed);
      }),
    );
    canvas.addEventListener('webglcontextlost', () => hands.notify('bad', 'picture-lost'), {
      signal: lifetime,
    });
    document.addEventListener('visibilitychange', () => session.flush(), { signal: lifetime });
    this.advance(0);
  }

  /** Words that depend on whether the player has keys, a gamepad or a touch screen in hand. */
  how(key: string): string {
    return this.say(`bearing.how.${this.pilot.controls.device.value}.${key}`);
  }

  /** Everything in a frame but the drawing. */
  advance(seconds: number): void {
    const { camera, canvas, pilot, session } = this;
    const { walker } = session.player;
    const time = (this.time.value += seconds);
    this.fetchGround();
    pilot.turnByKeys(seconds);
    // The server moves a player only by their own steps, so taking none is a true pause.
    const isPaused = this.hands.isOn('title', 'notebook');
    const blend = this.steps.advance(isPaused ? 0 : seconds, () => this.step());
    if (isPaused) session.flush();

    const { fovDegrees, reducedMotion } = this.settings.peek();
    const isUpright = canvas.clientHeight > canvas.clientWidth && canvas.clientWidth === innerWidth;
    const spread =
      (Math.tan((fovDegrees * DEGREES) / 2) * (isUpright ? UPRIGHT_SPREAD : 1)) / pilot.magnification;
    const zoomedFov = (2 * Math.atan(spread)) / DEGREES;
    camera.follow(walker, blend, seconds, {
      fovDegrees: zoomedFov,
      bobs: !reducedMotion && pilot.magnification === 1,
    });
    if (this.hands.isOn('title') && !reducedMotion) camera.eye.heading += 0.1 * Math.sin(time / 7);
    this.landscape.setEye(camera.eye);
    this.landscape.setOvercast(overcastAt(time));
    this.props.update(seconds, time);
    this.sounds.update(seconds);

    this.heading.value = camera.heading;
    this.breath.value = walker.breath;
    this.isWaitingForGround.value = !session.canWalk;
    if (time - this.lookedAt < LOOK_EVERY_SECONDS) return;
    this.lookedAt = time;
    this.surveyor.aim(camera, zoomedFov * DEGREES);
    this.surveyor.suggest();
    this.errands.lookAround();
  }

  private step(): void {
    const { camera, hands, session } = this;
    const { walker } = session.player;
    camera.remember(walker);
    const event = session.step(this.pilot.nextCommand());
    if (event === 'short-of-breath')
      hands.notify('bad', 'breath.warning', { percent: Math.round(10 * walker.breath) * 10 });
    else if (event === 'left-ring') {
      hands.notify('bad', 'survey.left-ring', { ringM: session.field.tuning.survey.ringM });
      if (hands.isOn('marking')) hands.show({ name: 'aiming' });
    } else if (event === 'blacked-out') {
      Object.assign(camera, { heading: walker.heading, pitch: 0 });
      this.blackouts.value++;
      hands.show({ name: 'walking' });
      hands.notify('plain', 'breath.woke');
    }
  }

  /** Walking needs the finest tiles close by. Aiming needs them as far as a survey reaches. */
  private fetchGround(): void {
    const { player, field } = this.session;
    const { x, y } = player.walker;
    const radiusM = this.hands.isOn('aiming')
      ? field.tuning.survey.rangeM * AIM_RANGE_SHARE
      : WALKING_RADIUS_M;
    if (radiusM === this.fetched.radiusM && distance(this.fetched, { x, y }) < WALKING_RADIUS_M / 4) return;
    this.fetched = { x, y, radiusM };
    const { header } = this.tiles;
    const away = (key: TileKey) => {
      const { west, south, east, north } = tileBox(header, key);
      return Math.hypot(Math.max(0, west - x, x - east), Math.max(0, south - y, y - north));
    };
    const keys = tilesIn(header, 0, boxAround(x, y, radiusM)).filter((key) => away(key) <= radiusM);
    for (const key of keys.sort((a, b) => away(a) - away(b))) void this.tiles.load(key);
  }
}

/** Every visit starts in sunshine, and cloud then comes and goes. */
function overcastAt(seconds: number): number {
  const swell = WEATHER_SECONDS.reduce((sum, period) => sum - Math.cos((2 * Math.PI * seconds) / period), 0);
  return smoothstep(0.5, 1.7, swell);
}
