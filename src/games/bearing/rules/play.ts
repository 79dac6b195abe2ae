import { distance } from '../../../kit/sim/exact-math.ts';
import { Random } from '../../../kit/sim/random.ts';
import { newWalker, type WalkCommand } from '../../../world/ground/walk.ts';
import { ACTIONS, type Act, type ActionName, type Outcome } from './actions.ts';
import { Guides } from './guides/guides.ts';
import type { Happening } from './happenings.ts';
import { Jobs } from './jobs/jobs.ts';
import type { BearingLayer, Station } from './layer.ts';
import type { Action, Mechanic } from './mechanic.ts';
import type { Field, Player } from './player.ts';
import { Power } from './power/power.ts';
import { step } from './step.ts';
import type { StoryBook } from './story/state.ts';
import { Story } from './story/story.ts';
import { Threats } from './threats/threats.ts';
import { Transport } from './transport/transport.ts';
import type { Tuning } from './tuning.ts';
import type { Unlock } from './unlocks.ts';
import { Views } from './views/views.ts';

/** In the order in which they step and hear. The story is last, so that it sees what the others have done. */
const MECHANICS = ['guides', 'jobs', 'transport', 'power', 'views', 'threats', 'story'] as const;
type MechanicName = (typeof MECHANICS)[number];
/** The player moves this far before what is near them is looked up again. Hidden markers show only from close by. */
const NEARBY_STRIDE_M = { seeking: 5, walking: 25 };
/** Any other action is done with both feet on the ground, so it ends a ride. */
const ON_BOARD: ActionName[] = [
  'truckOverview',
  'rideTo',
  'callPickUp',
  'soundHorn',
  'readLog',
  'readEpilogue',
  'scenicViews',
  'cancelSurvey',
  'getUp',
  'abandonJob',
  'reply',
];

type Told<Method extends string> = {
  [Name in MechanicName]?: Play[Name] extends Record<Method, () => infer Value> ? Value : never;
};
export type Nearby = Told<'nearby'>;
/** `isWatched`: a pylon may soon see the player. */
export type Live = Told<'live'> & { isTimed?: boolean; isWatched?: boolean };

/** Bearing's content. */
export interface Rulebook {
  tuning: Tuning;
  story: StoryBook;
}

/** What all the players of one world share. It never changes, so what is derived from it can be kept by it. */
export interface Setting {
  field: Field;
  layer: BearingLayer;
  story: StoryBook;
}

/** What is saved of a play and never sent: its random state, and each mechanic's secrets. */
export type Secrets = { random: number } & Partial<Record<MechanicName, unknown>>;

/** One player's game, with all that is kept from them. The server, `sim` and `replay` all run this. */
export class Play {
  readonly field: Field;
  readonly layer: BearingLayer;
  readonly random: Random;
  readonly guides: Guides;
  readonly jobs: Jobs;
  readonly transport: Transport;
  readonly power: Power;
  readonly views: Views;
  readonly threats: Threats;
  readonly story: Story;
  /** What has happened, oldest first, until whoever runs the play takes it. */
  readonly happenings: Happening[] = [];
  /** Goes up whenever progress or secrets may have changed. */
  revision = 0;
  private readonly mechanics: Mechanic[];
  private readonly unheard: Happening[] = [];
  private looked = { x: Infinity, y: 0, revision: -1, nearby: {} as Nearby };

  constructor(
    readonly setting: Setting,
    readonly player: Player,
    secrets: Secrets,
  ) {
    this.field = setting.field;
    this.layer = setting.layer;
    this.random = new Random(secrets.random);
    const make = <Made>(name: MechanicName, kind: new (play: Play, secrets: never) => Made) =>
      new kind(this, secrets[name] as never);
    this.guides = make('guides', Guides);
    this.jobs = make('jobs', Jobs);
    this.transport = make('transport', Transport);
    this.power = make('power', Power);
    this.views = make('views', Views);
    this.threats = make('threats', Threats);
    this.story = make('story', Story);
    this.mechanics = MECHANICS.map((name) => this[name]);
    for (const mechanic of this.mechanics) mechanic.enter?.();
    this.settle();
  }

  step(command: WalkCommand): void {
    const event = step(this.field, this.player, command);
    if (event === 'blacked-out') this.happen({ type: 'blacked-out' });
    else if (event === 'left-ring') this.touch();
    for (const mechanic of this.mechanics) mechanic.step?.();
    this.settle();
  }

  act<Name extends ActionName>(name: Name, payload: Act<Name>): Outcome<Name> {
    if (!ON_BOARD.includes(name)) this.transport.getOff();
    const outcome = (ACTIONS[name] as unknown as Action<unknown>).run(this, payload);
    this.touch();
    this.settle();
    return outcome as Outcome<Name>;
  }

  /** Mechanics hear of it once the action or step in hand is over. */
  happen(happening: Happening): void {
    this.happenings.push(happening);
    this.unheard.push(happening);
    this.touch();
  }

  /** Says that progress or secrets have changed. */
  touch(): void {
    this.revision++;
  }

  has(unlock: Unlock): boolean {
    return this.player.progress.unlocked.includes(unlock);
  }

  unlock(unlock: Unlock): void {
    if (this.has(unlock)) return;
    this.player.progress.unlocked.push(unlock);
    this.happen({ type: 'unlocked', unlock });
  }

  /** Puts the player somewhere else at once, standing and facing the station's heading. */
  moveTo({ x, y, z, heading }: Station): void {
    Object.assign(this.player.walker, newWalker(x, y, z, heading));
    this.player.progress.firstSighting = null;
    this.player.progress.moves = { count: this.player.progress.moves.count + 1, heading };
    this.touch();
  }

  /** The same object for as long as nothing in it can have changed. */
  nearby(): Nearby {
    const { looked, revision } = this;
    const { x, y } = this.player.walker;
    const strideM = NEARBY_STRIDE_M[looked.nearby.jobs ? 'seeking' : 'walking'];
    if (looked.revision !== revision || distance(looked, this.player.walker) > strideM)
      this.looked = { x, y, revision, nearby: this.gather((mechanic) => mechanic.nearby?.()) };
    return this.looked.nearby;
  }

  live(): Live {
    const live: Live = this.gather((mechanic) => mechanic.live?.());
    if (this.mechanics.some((mechanic) => mechanic.isTimed?.())) live.isTimed = true;
    if (this.threats.isWatching) live.isWatched = true;
    return live;
  }

  secrets(): Secrets {
    return { random: this.random.state, ...this.gather((mechanic) => mechanic.secrets?.()) };
  }

  private gather(ask: (mechanic: Mechanic) => unknown): object {
    const answers: Record<string, unknown> = {};
    for (const name of MECHANICS) {
      const answer = ask(this[name]);
      if (answer !== undefined) answers[name] = answer;
    }
    return answers;
  }

  private settle(): void {
    while (this.unheard.length > 0) {
      const happening = this.unheard.shift()!;
      for (const mechanic of this.mechanics) mechanic.hear?.(happening);
    }
  }
}
