import { signal } from '@preact/signals';
import { clamp, smoothstep, TAU } from '../../kit/sim/exact-math.ts';
import type { Random } from '../../kit/sim/random.ts';
import type { Eye } from '../terrain/detail.ts';

/** What a show needs of a `Landscape`. */
export interface Scene {
  preload(eyes: readonly Eye[]): void;
  readonly isLoaded: boolean;
}

export interface ShowOptions {
  /** Where the camera goes back to. It is kept built, so that ending the show is instant. */
  home: Eye;
  /** The first view. Without one the show opens at home, with no fade. */
  opening?: Eye;
  holdSeconds: number;
  sways?: boolean;
  hasBars?: boolean;
}

const FADE_SECONDS = 0.9;
/** An opening view is shown after this long, built or not. */
const MOST_WAIT_SECONDS = 3;
/** Nothing more is fetched until a view has been whole for this long, so a player who is off at once pays nothing. */
const QUIET_SECONDS = 3;
const SWAY = { radians: 0.075, seconds: 34, easeSeconds: 3 };

/** Shows camera views one after another: shuffled, none again until all were seen, and each built before it shows. */
export class ViewShow {
  readonly eye: Eye;
  /** How far the picture is faded out, from 0 to 1. */
  readonly shade = signal(0);
  readonly hasBars: boolean;
  private views: readonly Eye[] = [];
  private unseen: Eye[] = [];
  private current: Eye;
  private next: Eye | undefined;
  private preloaded: Eye[];
  private age = 0;
  private wholeSeconds = 0;
  private isLeaving = false;
  private swayWay = 1;

  constructor(
    private readonly scene: Scene,
    private readonly random: Random,
    private readonly options: ShowOptions,
  ) {
    this.current = options.opening ?? options.home;
    this.eye = { ...this.current };
    this.hasBars = options.hasBars ?? false;
    this.shade.value = options.opening ? 1 : 0;
    this.preloaded = [options.home];
  }

  /** Whether more may be fetched now without slowing what is on the screen. */
  get isIdle(): boolean {
    return this.wholeSeconds > QUIET_SECONDS;
  }

  /** Gives it the views to go on to. The opening one may be among them. */
  queue(views: readonly Eye[]): void {
    this.views = views;
    this.unseen = this.random.shuffled(views.filter((view) => view !== this.current));
  }

  /** Call it each frame, and then look through `eye`. */
  update(seconds: number): void {
    const { scene, shade, options } = this;
    const isLoaded = this.age > 0 && scene.isLoaded;
    this.age += seconds;
    if (isLoaded || this.wholeSeconds > 0) this.wholeSeconds += seconds;
    if (this.next) this.isLeaving ||= isLoaded && this.age > options.holdSeconds;
    else if (this.isIdle && this.views.some((view) => view !== this.current))
      this.preloaded = [options.home, (this.next = this.draw())];

    if (this.isLeaving && shade.peek() === 1) this.cut();
    else {
      const isHidden =
        this.isLeaving || (this.wholeSeconds === 0 && this.age < MOST_WAIT_SECONDS && shade.peek() === 1);
      shade.value = clamp(shade.peek() + (isHidden ? seconds : -seconds) / FADE_SECONDS, 0, 1);
    }
    scene.preload(this.preloaded);
    Object.assign(this.eye, this.current);
    if (!options.sways) return;
    const sway = SWAY.radians * smoothstep(0, SWAY.easeSeconds, this.age);
    this.eye.heading += this.swayWay * sway * Math.sin((TAU * this.age) / SWAY.seconds);
    this.eye.pitch += 0.15 * sway * Math.sin((0.6 * TAU * this.age) / SWAY.seconds);
  }

  /** Lets go of all that it kept built. */
  end(): void {
    this.scene.preload([]);
  }

  private draw(): Eye {
    if (this.unseen.length === 0) {
      this.unseen = this.random.shuffled(this.views);
      if (this.unseen.at(-1) === this.current) this.unseen.reverse();
    }
    return this.unseen.pop()!;
  }

  private cut(): void {
    this.current = this.next!;
    this.next = undefined;
    this.preloaded = [this.options.home];
    this.age = this.wholeSeconds = 0;
    this.isLeaving = false;
    this.swayWay = this.random.pick([-1, 1]);
  }
}
