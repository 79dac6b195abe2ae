import { signal } from '@preact/signals';
import { FixedStep } from '../../../../kit/sim/fixed-step.ts';
import type { Link } from '../../../../stage/net/link.ts';
import type { AircraftType } from '../../rules/flight/aircraft-type.ts';
import { airframeOf, type Airframe } from '../../rules/flight/airframe.ts';
import { newControls, packControls, type Controls } from '../../rules/flight/controls.ts';
import { Flight, STEP_S, STEPS_PER_SECOND } from '../../rules/flight/flight.ts';
import { workGuns } from '../../rules/flight/guns.ts';
import { SECTIONS } from '../../rules/flight/sections.ts';
import type { Order } from '../../rules/missions/commands.ts';
import { unpackMotion } from '../../rules/motion.ts';
import { LEAVING_S } from '../../rules/pilots/task.ts';
import type { Arrival, Board, Dogfight, News } from '../../rules/protocol.ts';
import { Prediction, type Truth } from './prediction.ts';
import { Remote } from './remote.ts';
import type { Happening, Shown, ShownAircraft } from './shown.ts';

/** What is left of a section in each of `SECTION_STATES`, as good as a page needs to know. */
const SECTION_LEFT = [1, 0.8, 0.5, 0.2, 0];
const FADING_S = 5;
/** A slow frame is made up for, as long as it is no longer than this. */
const MOST_CATCH_UP_S = 1;
/** With this many inputs unanswered, the link has stalled, and flying on would only have to be undone. */
const MOST_PENDING = 1.5 * STEPS_PER_SECOND;
/** A page that draws no frames, as in a hidden tab, keeps only the latest. */
const MOST_HAPPENINGS = 2000;

/**
 * One player's view of a match, for each game in it. Make it as the match is joined. Call `advance` each frame once
 * the picture is ready: until the first call a lone player's mission waits, and a late joiner's seat stays the AI's.
 */
export class Session {
  readonly board = signal<Board | undefined>(undefined);
  /** All that is in the sky, the player's own aircraft included. */
  readonly bodies = new Map<number, Shown>();
  /** Who is who, kept after they are gone. */
  readonly entries = new Map<number, Shown['entry']>();
  /** The aircraft that the player flies. Once it is beaten, it stays in `bodies` until it crashes. */
  own: ShownAircraft | undefined;
  seat = 0;
  /** The mission's time, as it is drawn. */
  seconds = 0;
  private readonly remotes = new Map<number, Remote>();
  private readonly leavesAtS = new Map<number, number>();
  private readonly steps = new FixedStep(STEP_S, MOST_CATCH_UP_S);
  private happenings: Happening[] = [];
  private prediction?: Prediction;
  private isPaused = false;
  private hasSent = false;

  constructor(
    readonly link: Link<Dogfight>,
    private readonly types: readonly AircraftType[],
  ) {
    link.on('opening', (opening) => this.open(opening));
    link.on('board', (board) => (this.board.value = board));
    link.on('tick', ([step, motion, own, news]) => {
      for (const item of news ?? []) this.hear(item, step);
      this.move(step, motion);
      this.prediction?.hear({ step, own: own ? this.truthOf(...own) : undefined });
    });
  }

  /** `choose` is asked for the controls of each step that is due, given the aircraft as the last step left it. */
  advance(seconds: number, choose: (flight: Flight, airframe: Airframe) => Controls): void {
    const { prediction } = this;
    if (!prediction) return;
    const { isHeld, canPause } = this.board.peek()!;
    const isStill =
      (isHeld && this.hasSent) || (this.isPaused && canPause) || prediction.pending > MOST_PENDING;
    const passed = isStill ? 0 : seconds;
    prediction.tick(passed);
    this.steps.advance(passed, () => {
      const { own, flight } = prediction;
      prediction.send(packControls(own ? choose(flight, own.airframe) : newControls()));
      this.hasSent = true;
      this.workOthersGuns();
    });
    const own = this.bodies.get(prediction.own?.id ?? 0);
    this.own = own?.kind === 'aircraft' ? own : undefined;
    this.seconds = prediction.show(this.own?.flight) * STEP_S;
    for (const body of this.bodies.values()) {
      if (body !== this.own) this.remotes.get(body.id)!.pose(body.flight, 1000 * this.seconds);
      if (body.kind === 'aircraft' && this.leavesAtS.has(body.id))
        body.opacity = Math.min(1, Math.max(0, (this.leavesAtS.get(body.id)! - this.seconds) / FADING_S));
    }
  }

  /** What has happened since the last call. `bodies` already has it. */
  takeHappenings(): Happening[] {
    return this.happenings.splice(0);
  }

  order(order: Order, target?: number): void {
    this.link.send('play', target === undefined ? { order } : { order, target });
  }

  /** Time stops only while the board says `canPause`. */
  pause(isPaused: boolean): void {
    if (isPaused !== this.isPaused) this.link.send('play', { isPaused });
    this.isPaused = isPaused;
  }

  private open({ seat, step, board, arrivals, motion }: Dogfight['events']['opening']): void {
    for (const kept of [this.bodies, this.entries, this.remotes, this.leavesAtS]) kept.clear();
    Object.assign(this, {
      seat,
      own: undefined,
      happenings: [],
      hasSent: false,
      isPaused: false,
      seconds: step * STEP_S,
    });
    for (const arrival of arrivals) this.admit(arrival);
    this.move(step, motion);
    for (const { id, flight } of this.bodies.values())
      this.remotes.get(id)!.pose(flight, 1000 * this.seconds);
    this.prediction?.dispose();
    this.prediction = new Prediction(this.link.room!, { step }, (id, mount) =>
      this.tell({ kind: 'fired', id, mount }),
    );
    this.board.value = board;
  }

  private truthOf(id: number, bytes: Uint8Array): Truth['own'] {
    const { airframe } = this.bodies.get(id) as ShownAircraft;
    return { id, airframe, numbers: new Float32Array(new Uint8Array(bytes).buffer) };
  }

  private move(step: number, packed: Uint8Array): void {
    for (const motion of unpackMotion(packed))
      this.remotes.get(motion.id)?.hear(1000 * step * STEP_S, motion);
  }

  private admit({ entry, health, sections, isFiring, fall }: Arrival): void {
    const common = { id: entry.id, health, flight: new Flight() };
    this.entries.set(entry.id, entry);
    this.remotes.set(entry.id, new Remote());
    if (entry.kind === 'target') return void this.bodies.set(entry.id, { kind: 'target', entry, ...common });
    for (const [index, section] of SECTIONS.entries())
      common.flight.sections[section] = SECTION_LEFT[sections[index]];
    const airframe = airframeOf(this.types.find(({ id }) => id === entry.type)!);
    this.bodies.set(entry.id, { kind: 'aircraft', entry, ...common, airframe, isFiring, fall, opacity: 1 });
  }

  private hear(news: News, step: number): void {
    if (news.kind === 'arrived') {
      if (this.entries.has(news.entry.id)) return;
      this.admit(news);
    }
    this.tell(news);
    const body = 'id' in news && typeof news.id === 'number' ? this.bodies.get(news.id) : undefined;
    if (!body) return;
    if (news.kind === 'hit' || news.kind === 'weakened') body.health = news.health;
    else if (news.kind === 'destroyed') body.health = 0;
    else if (news.kind === 'leaving') this.leavesAtS.set(body.id, step * STEP_S + LEAVING_S);
    else if (news.kind === 'sectionChanged') body.flight.sections[news.section] = SECTION_LEFT[news.state];
    else if (news.kind === 'crashed' || news.kind === 'departed')
      for (const kept of [this.bodies, this.remotes, this.leavesAtS]) kept.delete(body.id);
    if (body.kind === 'target') return;
    if (news.kind === 'destroyed') body.fall = news.fall;
    else if (news.kind === 'openedFire' || news.kind === 'ceasedFire')
      body.isFiring = news.kind === 'openedFire';
  }

  private workOthersGuns(): void {
    for (const body of this.bodies.values()) {
      if (body.kind === 'target' || body === this.own) continue;
      const { id, flight } = body;
      // The server says when guns jam.
      flight.heat = 0;
      flight.isOverheated = false;
      workGuns(flight, body.airframe.guns, body.isFiring);
      if (flight.firedMount >= 0) this.tell({ kind: 'fired', id, mount: flight.firedMount });
    }
  }

  private tell(happening: Happening): void {
    if (this.happenings.push(happening) > MOST_HAPPENINGS) this.happenings.splice(0, MOST_HAPPENINGS / 2);
  }
}
