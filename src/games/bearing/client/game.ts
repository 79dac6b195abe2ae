import { computed, effect, signal } from '@preact/signals';
import { smoothstep } from '../../../kit/sim/exact-math.ts';
import { FixedStep } from '../../../kit/sim/fixed-step.ts';
import type { Say } from '../../../loader/messages.ts';
import { FirstPersonCamera, fovFor } from '../../../stage/camera/first-person.ts';
import { Effects } from '../../../stage/effects/effects.ts';
import type { ClipAssets } from '../../../mocap/play/moves.ts';
import type { EffectBook } from '../../../stage/effects/schema.ts';
import { GroundFetcher } from '../../../stage/terrain/ground-fetcher.ts';
import type { TileStore } from '../../../stage/terrain/tile-store.ts';
import { storedSettings } from '../../../stage/ui/settings.ts';
import type { Eye, Landscape } from '../../../stage/view/landscape.ts';
import { STEP_SECONDS } from '../../../world/ground/walk.ts';
import type { Gaze } from '../rules/reach.ts';
import type { Activity } from './activity.ts';
import { GuidesActivity } from './guides/activity.tsx';
import { JobsActivity } from './jobs/activity.tsx';
import { PowerActivity } from './power/activity.tsx';
import { StoryActivity } from './story/activity.tsx';
import { ThreatsActivity } from './threats/activity.tsx';
import { TransportActivity } from './transport/activity.tsx';
import { ViewsActivity } from './views/activity.tsx';
import { MapDesk } from './map/map-desk.ts';
import { Reaching } from './reaching.ts';
import { Hands } from './hands.ts';
import { Pilot } from './pilot.ts';
import { Props } from './scene/props.ts';
import type { Session } from './session.ts';
import { Soundscape } from './sound/soundscape.ts';
import { AIM_RANGE_SHARE, Surveyor } from './surveyor.ts';

/** Even at one frame a second, as in software rendering, the player keeps their speed. */
const MOST_CATCH_UP_SECONDS = 1;
const LOOK_EVERY_SECONDS = 0.1;
const WEATHER_SECONDS = [1100, 470];
const DEGREES = Math.PI / 180;

/** Ties the session, the controls and the picture together, and runs them frame by frame. */
export class Game {
  readonly hands: Hands;
  readonly surveyor: Surveyor;
  readonly reaching = new Reaching(() => this.activities);
  readonly desk: MapDesk;
  readonly guides: GuidesActivity;
  readonly jobs: JobsActivity;
  readonly power: PowerActivity;
  readonly story: StoryActivity;
  readonly threats: ThreatsActivity;
  readonly transport: TransportActivity;
  readonly views: ViewsActivity;
  /** In the order in which they are asked what is in reach, and drawn. */
  readonly activities: Activity[] = [];
  readonly pilot: Pilot;
  readonly sounds: Soundscape;
  readonly effects: Effects;
  readonly camera = new FirstPersonCamera();
  readonly settings = storedSettings();
  /** What instruments show, renewed at each frame. */
  readonly heading = signal(0);
  readonly breath = signal(1);
  readonly blackouts = signal(0);
  readonly isWaitingForGround = signal(false);
  /** How much of the sky is cloud, from 0 to 1. */
  overcast = 0;
  /** The player's clock in seconds, smooth between steps. */
  clockSeconds = 0;
  /** Seconds since the page was opened. */
  readonly time = signal(0);
  private readonly steps = new FixedStep(STEP_SECONDS, MOST_CATCH_UP_SECONDS);
  private readonly props: Props;
  private moves: number;
  private lookedAt = -Infinity;
  private readonly fetcher: GroundFetcher;

  constructor(
    readonly canvas: HTMLCanvasElement,
    readonly landscape: Landscape,
    readonly tiles: TileStore,
    readonly session: Session,
    readonly say: Say,
    readonly lifetime: AbortSignal,
    effects: EffectBook,
    readonly clips: ClipAssets,
  ) {
    const { camera, settings } = this;
    const { walker } = session.player;
    const hands = (this.hands = new Hands(say));
    const surveyor = (this.surveyor = new Surveyor(session, hands));
    const { reaching, activities } = this;
    const parts = { hands, surveyor, reaching, activities, camera, settings, walker };
    this.pilot = new Pilot(canvas, parts, lifetime);
    this.fetcher = new GroundFetcher(tiles);
    this.props = new Props(landscape, session, lifetime);
    this.desk = new MapDesk(this, lifetime);
    this.moves = session.player.progress.moves.count;
    const volume = computed(() => settings.value.volume / 100);
    this.sounds = new Soundscape({ session, hands, camera, volume }, lifetime);
    this.effects = new Effects(effects, { lights: 1 });
    landscape.add(this.effects.object);
    lifetime.addEventListener('abort', () => this.effects.dispose());
    activities.push(
      (this.jobs = new JobsActivity(this)),
      (this.story = new StoryActivity(this)),
      (this.guides = new GuidesActivity(this)),
      (this.transport = new TransportActivity(this)),
      (this.power = new PowerActivity(this)),
      (this.views = new ViewsActivity(this)),
      (this.threats = new ThreatsActivity(this)),
    );
    session.onHappening((happening) => activities.forEach((activity) => activity.hear?.(happening)));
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

  get gaze(): Gaze {
    return { heading: this.camera.heading, pitch: this.camera.pitch };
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
    const isPaused = this.hands.traits.pauses;
    const blend = this.steps.advance(isPaused ? 0 : seconds, () => this.step());
    if (isPaused) session.flush();
    this.clockSeconds = (session.player.clock + blend - 1) * STEP_SECONDS;
    if (this.moves !== session.player.progress.moves.count) this.arrive();

    const { fovDegrees, reducedMotion } = this.settings.peek();
    const zoomedFov = fovFor(canvas, fovDegrees, pilot.magnification);
    camera.follow(walker, blend, seconds, {
      fovDegrees: zoomedFov,
      bobs: !reducedMotion && pilot.magnification === 1,
    });
    this.overcast = overcastAt(time);
    this.props.update(seconds, pilot.magnification);
    this.reaching.update(seconds, pilot.controls.isHeld('use'));
    let eye: Eye | undefined;
    for (const activity of this.activities) {
      activity.update?.(seconds, time);
      eye ??= activity.eye?.();
    }
    this.landscape.setEye(Object.assign(camera.eye, eye));
    this.landscape.setOvercast(this.overcast);
    this.effects.isCalm = reducedMotion;
    this.effects.update(seconds, camera.eye);
    this.sounds.update(seconds);

    this.heading.value = camera.heading;
    this.breath.value = walker.breath;
    this.isWaitingForGround.value = !session.canWalk;
    if (time - this.lookedAt < LOOK_EVERY_SECONDS) return;
    this.lookedAt = time;
    this.surveyor.aim(camera, zoomedFov * DEGREES);
    this.surveyor.suggest();
    this.reaching.lookAround();
  }

  /** The server has put the player somewhere else, facing a way of its choosing. */
  private arrive(): void {
    const { progress } = this.session.player;
    this.moves = progress.moves.count;
    Object.assign(this.camera, { heading: progress.moves.heading, pitch: 0 });
    this.hands.stance = 'stand';
  }

  private step(): void {
    const { camera, hands, session } = this;
    const { walker } = session.player;
    camera.remember(walker);
    const event = session.step(this.transport.steer(this.pilot.nextCommand()));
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
    const aimedM = field.tuning.survey.rangeM * AIM_RANGE_SHARE;
    this.fetcher.follow(player.walker, this.hands.isOn('aiming') ? aimedM : undefined);
  }
}

/** Every visit starts in sunshine, and cloud then comes and goes. */
function overcastAt(seconds: number): number {
  const swell = WEATHER_SECONDS.reduce((sum, period) => sum - Math.cos((2 * Math.PI * seconds) / period), 0);
  return smoothstep(0.5, 1.7, swell);
}
