import { batch, signal } from '@preact/signals';
import { Fog } from '../../../kit/fog/index.ts';
import { wrapAngle } from '../../../kit/sim/exact-math.ts';
import type { Link } from '../../../stage/net/link.ts';
import { isAtRest, STEP_SECONDS, type WalkCommand } from '../../../world/ground/walk.ts';
import type { Act, ActionName, Outcome } from '../rules/actions.ts';
import { pack, unpack, type PackedCommand } from '../../../world/ground/commands.ts';
import type { Happening } from '../rules/happenings.ts';
import type { Live, Nearby } from '../rules/play.ts';
import { QUICK_BATCH_STEPS, stepsPerBatch } from '../rules/pacing.ts';
import { edited, type PencilEdit, type Stroke } from '../rules/pencil.ts';
import { newTrack, type Field, type Player } from '../rules/player.ts';
import {
  MOST_COMMANDS_AT_ONCE,
  MOST_SECONDS_BEHIND,
  type BearingProtocol,
  type News,
  type Passerby,
  type Walked,
} from '../rules/protocol.ts';
import { move, step, type StepEvent } from '../rules/step.ts';
import type { MapPoint } from '../rules/survey.ts';

type Welcome = BearingProtocol['events']['welcome'];

const MOST_UNSAVED_STEPS = (0.9 * MOST_SECONDS_BEHIND) / STEP_SECONDS;
/** A turn on the spot is worth sending once it is this large. */
const NOTICEABLE_TURN = 0.1;
const READY_RADIUS_M = 20;

/**
 * A player's side of the game, with no screen. Walking is predicted with the server's own rules, and is kept
 * until the server has saved it, so that a dropped link loses no step. All else is only ever the server's word.
 */
export class Session {
  readonly player: Player;
  readonly camp: MapPoint;
  readonly progress;
  readonly fog;
  readonly pencil;
  readonly nearby;
  readonly live;
  readonly passersby = signal<Passerby[]>([]);
  /** The commands from number `savedSteps` on, of which the first `sentCount` are with the server. */
  private readonly unsaved: PackedCommand[] = [];
  private savedSteps: number;
  private sentCount = 0;
  private stepsSinceBatch = 0;
  private wasGoingOn = false;
  /** Only the first is with the server, so that a rejoin sends no flood. */
  private readonly unsavedEdits: PencilEdit[] = [];
  private readonly listeners: ((happening: Happening) => void)[] = [];
  private isWelcome = true;

  /** Resolves once the server has said where the player is. */
  static join(link: Link<BearingProtocol>, field: Field): Promise<Session> {
    return new Promise((resolve) => {
      const stop = link.on('welcome', (welcome) => {
        stop();
        resolve(new Session(link, field, welcome));
      });
    });
  }

  private constructor(
    readonly link: Link<BearingProtocol>,
    readonly field: Field,
    { walker, clock, progress, fog, pencil, camp, nearby, live, step: savedSteps }: Welcome,
  ) {
    this.player = { walker, clock, progress, fog: Fog.fromBytes(fog), pencil, track: newTrack() };
    this.camp = camp;
    this.savedSteps = savedSteps;
    this.progress = signal(progress);
    this.fog = signal(this.player.fog);
    this.pencil = signal<Stroke[]>(pencil);
    this.nearby = signal<Nearby>(nearby);
    this.live = signal<Live>(live);
    link.onJoin(() => (this.isWelcome = false));
    // The first welcome is still being handed out, and this listener hears it too.
    link.on('welcome', (welcome) => this.isWelcome || this.rejoin(welcome));
    link.on('saved', (news) => this.hear(news));
    link.on('nearby', (changed) => {
      const parts = Object.entries({ ...this.nearby.peek(), ...changed });
      this.nearby.value = Object.fromEntries(parts.filter(([, part]) => part !== null));
    });
    link.on('live', (now) => (this.live.value = now));
    link.on('passersby', (passersby) => (this.passersby.value = passersby));
  }

  onHappening(listener: (happening: Happening) => void): void {
    this.listeners.push(listener);
  }

  /** Whether all that the player has done is on the server's disk. */
  get isSaved(): boolean {
    return this.unsaved.length === 0 && this.unsavedEdits.length === 0;
  }

  /** The player waits if the ground has not arrived, or the server is further behind than it would accept. */
  get canWalk(): boolean {
    const { x, y } = this.player.walker;
    return this.unsaved.length < MOST_UNSAVED_STEPS && this.field.solids.ground.isReady(x, y, READY_RADIUS_M);
  }

  step(command: WalkCommand): StepEvent | undefined {
    const isIdle = this.changesNothing(command) || !this.canWalk;
    if (++this.stepsSinceBatch % QUICK_BATCH_STEPS === 0) this.sendIfDue(isIdle);
    if (isIdle) return undefined;
    const packed = pack(command);
    this.unsaved.push(packed);
    const { firstSighting } = this.player.progress;
    const event = step(this.field, this.player, unpack(packed));
    if (firstSighting !== this.player.progress.firstSighting) this.adopt({});
    return event;
  }

  /** Sends all that is walked, to be saved within a second unless the walk `goesOn`. */
  flush(goesOn = false): void {
    this.stepsSinceBatch = 0;
    if (this.isWelcome && this.wasGoingOn && !goesOn && this.sentCount === this.unsaved.length)
      this.link.send('walk', { first: this.savedSteps + this.sentCount, commands: [] });
    this.wasGoingOn = goesOn;
    while (this.isWelcome && this.sentCount < this.unsaved.length) {
      const commands = this.unsaved.slice(this.sentCount, this.sentCount + MOST_COMMANDS_AT_ONCE);
      this.link.send('walk', { first: this.savedSteps + this.sentCount, commands, goesOn });
      this.sentCount += commands.length;
    }
  }

  /** Undefined if the server could not be reached. The action may then still have happened, as a rejoin will show. */
  async act<Name extends ActionName>(name: Name, act: Act<Name>): Promise<Outcome<Name> | undefined> {
    if (!this.isWelcome) return undefined;
    this.flush(this.wasGoingOn);
    const request = this.link.request(name, act as never) as Promise<Outcome<Name>>;
    return request.catch(() => undefined);
  }

  /** Returns whether the map has room for the edit. */
  edit(edit: PencilEdit): boolean {
    const strokes = edited(this.pencil.peek(), edit);
    if (!strokes) return false;
    this.pencil.value = strokes;
    if (this.unsavedEdits.push(edit) === 1 && this.isWelcome) void this.sendEdits();
    return true;
  }

  private sendIfDue(isIdle: boolean): void {
    const { walker } = this.player;
    // One who has just stopped may be about to use what they have come to.
    const hasStopped = isIdle || (this.wasGoingOn && isAtRest(walker));
    const isDue = this.stepsSinceBatch >= stepsPerBatch(walker, this.live.peek(), this.passersby.peek());
    if (hasStopped || isDue) this.flush(!isIdle && !isAtRest(walker));
  }

  /** Stops when the link drops, and the rejoin starts it again. */
  private async sendEdits(): Promise<void> {
    while (this.unsavedEdits.length > 0) {
      const isAnswered = await this.link.request('pencil', this.unsavedEdits[0]).then(
        () => true,
        () => false,
      );
      if (!isAnswered && this.link.status.peek() !== 'online') return;
      this.unsavedEdits.shift();
    }
  }

  private changesNothing({ forward, right, jump, stance, heading }: WalkCommand): boolean {
    const { walker } = this.player;
    if (this.live.peek().isTimed) return false;
    const turns = Math.abs(wrapAngle(heading - walker.heading)) > NOTICEABLE_TURN;
    return forward === 0 && right === 0 && !jump && !turns && stance === walker.stance && isAtRest(walker);
  }

  private hear(news: News): void {
    batch(() => {
      if (news.progress ?? news.fog) this.adopt(news);
      this.reconcile(news);
    });
    for (const happening of news.happenings ?? []) for (const listener of this.listeners) listener(happening);
  }

  private adopt({ progress, fog }: Pick<News, 'progress' | 'fog'>): void {
    batch(() => {
      this.progress.value = this.player.progress = { ...this.player.progress, ...progress };
      if (fog) this.fog.value = this.player.fog = Fog.fromBytes(fog);
    });
  }

  private reconcile({ step: savedSteps, walker, clock }: Walked): void {
    if (savedSteps < this.savedSteps) return;
    const done = this.unsaved.splice(0, savedSteps - this.savedSteps).length;
    this.sentCount = Math.max(0, this.sentCount - done);
    this.savedSteps = savedSteps;
    Object.assign(this.player.walker, walker);
    this.player.clock = clock;
    for (const command of this.unsaved) move(this.field, this.player, unpack(command));
  }

  private rejoin(welcome: Welcome): void {
    this.isWelcome = true;
    this.nearby.value = welcome.nearby;
    this.live.value = welcome.live;
    this.passersby.value = [];
    this.adopt(welcome);
    // A server restored from a backup knows an earlier walk, which what is unsaved here does not continue.
    if (welcome.step < this.savedSteps) this.unsaved.length = 0;
    this.savedSteps = Math.min(this.savedSteps, welcome.step);
    this.reconcile(welcome);
    this.sentCount = 0;
    this.flush();
    this.pencil.value = this.unsavedEdits.reduce(
      (strokes, edit) => edited(strokes, edit) ?? strokes,
      welcome.pencil,
    );
    void this.sendEdits();
  }
}
