import { distance } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import type { Link } from '../../../../stage/net/link.ts';
import { boxAround } from '../../../../world/format/plane.ts';
import { pack } from '../../../../world/ground/commands.ts';
import type { Ground } from '../../../../world/ground/ground.ts';
import { RUN_SPEED, STEP_SECONDS } from '../../../../world/ground/walker.ts';
import { gazeAt } from '../../bot/way-finding.ts';
import { QUICK_BATCH_STEPS, stepsPerBatch } from '../../rules/pacing.ts';
import type { BearingProtocol } from '../../rules/protocol.ts';
import { TARGET_HEIGHT_M } from '../../rules/reach.ts';
import type { Veteran } from './veterans.fixture.ts';

const STEPS_PER_TICK = QUICK_BATCH_STEPS;
export const TICK_MS = 1000 * STEPS_PER_TICK * STEP_SECONDS;
const STROKES_KEPT = 20;
const SURVEYS_WITHIN_M = 400;

export interface RoamerOptions {
  /** With it, two actions in three are the marks of a survey. Without it, all are pencil strokes. */
  ground?: Ground;
  job?: Veteran['job'];
  actEverySeconds?: number;
  /** It stays about this near to where it came in. */
  rangeM?: number;
}

/**
 * A player for load: it runs about, looks around and acts, and sends what a page would. It predicts nothing and
 * steers by the server's news, so that one process can run a thousand. Call `tick` every `TICK_MS`.
 */
export class Roamer {
  /** How long each answer took, in ms. */
  readonly waits: number[] = [];
  readonly counts = { welcomes: 0, unanswered: 0, surveys: 0, caught: 0, metres: 0, mostPassersby: 0 };
  /** What the server had confirmed, and then lacked at a rejoin. */
  readonly lost: string[] = [];
  /** The latest that the server has told. */
  known;
  private readonly confirmed = { step: 0, surveysDone: 0, stroke: -1 };
  private readonly random: Random;
  private isWelcome = false;
  private unsent = [];
  private step = 0;
  private ticks: number;
  private nextActTick: number;
  private acts = 0;
  private home;
  private goal;
  private reckoned;

  constructor(
    readonly link: Link<BearingProtocol>,
    seed: number,
    private readonly options: RoamerOptions = {},
  ) {
    this.random = new Random(seed);
    this.ticks = this.acts = seed;
    this.nextActTick = this.ticks + this.random.between(0, this.ticksPerAct);
    link.onJoin(() => (this.isWelcome = false));
    link.on('welcome', (welcome) => this.begin(welcome));
    link.on('saved', (news) => this.hear(news));
    link.on('live', (live) => (this.known.live = live));
    link.on('nearby', (changed) => Object.assign(this.known.nearby, changed));
    link.on('passersby', (passersby) => {
      this.known.passersby = passersby;
      this.counts.mostPassersby = Math.max(this.counts.mostPassersby, passersby.length);
    });
  }

  get isPlaying(): boolean {
    return this.isWelcome && this.link.status.peek() === 'online';
  }

  get isGuarded(): boolean {
    return this.isPlaying && this.known.progress.attempt?.job === (this.options.job?.id ?? -1);
  }

  tick(): void {
    if (!this.isPlaying) return;
    const isOutOfWork = this.options.job && !this.isGuarded;
    const heading = this.steer();
    for (let i = 0; i < STEPS_PER_TICK; i++) {
      const [sway, pitch] = [this.random.between(-0.1, 0.1), this.random.between(-0.2, 0.2)];
      const legs = { forward: isOutOfWork ? 0 : 1, right: 0, run: true, jump: false, stance: 'stand' };
      this.unsent.push(pack({ heading: heading + sway, pitch, ...legs }));
    }
    if (this.unsent.length >= stepsPerBatch(this.reckoned, this.known.live, this.known.passersby))
      this.flush();
    this.ticks++;
    if (isOutOfWork && this.ticks % 10 === 0) void this.takeJob();
    else if (this.ticks >= this.nextActTick) void this.act();
  }

  private get ticksPerAct(): number {
    return (1000 * (this.options.actEverySeconds ?? 10)) / TICK_MS;
  }

  private begin(welcome): void {
    const stored = {
      step: welcome.step,
      surveysDone: welcome.progress.surveysDone,
      stroke: Math.max(-1, ...welcome.pencil.map(({ points }) => points[0])),
    };
    for (const [name, value] of Object.entries(stored)) {
      if (value < this.confirmed[name]) this.lost.push(`${name} ${this.confirmed[name]}, now ${value}`);
    }
    Object.assign(this.confirmed, stored);
    this.known = { ...welcome, passersby: [] };
    this.home ??= welcome.walker;
    this.goal = this.reckoned = { ...welcome.walker };
    [this.step, this.unsent, this.isWelcome] = [welcome.step, [], true];
    this.counts.welcomes++;
  }

  private hear({ step, walker, progress, happenings = [] }): void {
    const { known, counts, confirmed } = this;
    const seconds = (step - confirmed.step) * STEP_SECONDS;
    const metres = distance(walker, known.walker);
    if (metres < 2 * RUN_SPEED * seconds) counts.metres += metres;
    counts.caught += happenings.filter(({ type }) => type === 'caught').length;
    Object.assign(known.progress, progress);
    Object.assign(confirmed, { step, surveysDone: known.progress.surveysDone });
    known.walker = walker;
    this.reckoned = { x: walker.x, y: walker.y };
    const isHeldUp = seconds > 0.5 && metres < seconds;
    if (isHeldUp || walker.medium === 'water') this.goal = this.reckoned;
  }

  private steer(): number {
    const { random, reckoned, home } = this;
    const { rangeM = 2000 } = this.options;
    const strideM = RUN_SPEED * STEPS_PER_TICK * STEP_SECONDS;
    if (distance(reckoned, this.goal) < 2 * strideM) {
      const markers = this.isGuarded ? this.known.progress.attempt.markers : [];
      const { x, y } = markers.length > 0 ? random.pick(markers) : home;
      const spreadM = markers.length > 0 ? 10 : rangeM;
      this.goal = { x: x + random.between(-spreadM, spreadM), y: y + random.between(-spreadM, spreadM) };
    }
    const heading = Math.atan2(this.goal.x - reckoned.x, this.goal.y - reckoned.y);
    this.reckoned = {
      x: reckoned.x + strideM * Math.sin(heading),
      y: reckoned.y + strideM * Math.cos(heading),
    };
    return heading;
  }

  private flush(): void {
    if (this.unsent.length === 0) return;
    this.link.send('walk', { first: this.step, commands: this.unsent, goesOn: true });
    this.step += this.unsent.length;
    this.unsent = [];
  }

  private async act(): Promise<void> {
    const sights = this.acts++ % 2 === 0 ? this.sights() : [];
    this.nextActTick += this.ticksPerAct * (sights.length === 2 ? 2 : 1);
    if (sights.length < 2) return this.draw();
    for (const { id, x, y } of sights) {
      const outcome = await this.ask('mark', { structure: { id, x, y }, mark: { x, y } });
      if (outcome?.survey) this.counts.surveys++;
    }
  }

  private sights() {
    const { walker } = this.known;
    const size = (it) => it.height / Math.max(60, distance(it, walker));
    const near = this.options.ground?.structuresIn(boxAround(walker.x, walker.y, SURVEYS_WITHIN_M)) ?? [];
    const [first, ...others] = near.sort((a, b) => size(b) - size(a));
    return [first, others.find((it) => distance(it, first) > 60)].filter(Boolean);
  }

  /** Strokes are numbered by their first coordinate. */
  private async draw(): Promise<void> {
    const { x, y } = this.known.walker;
    const number = this.confirmed.stroke + 1;
    const add = { id: number % STROKES_KEPT, kind: 'bearing', points: [number, 0, x, y] };
    if (await this.ask('pencil', { add })) this.confirmed.stroke = Math.max(this.confirmed.stroke, number);
  }

  /** Whoever is caught wakes before the Guide. */
  private async takeJob(): Promise<void> {
    const { id, guide } = this.options.job;
    const at = this.known.nearby.guides.find((each) => each.id === guide);
    if (!at) return;
    await this.ask('takeJob', {
      job: id,
      gaze: gazeAt(this.known.walker, { ...at, z: at.z + TARGET_HEIGHT_M }),
    });
  }

  private async ask(name, payload) {
    const asked = performance.now();
    this.flush();
    try {
      const answer = await this.link.request(name, payload);
      this.waits.push(performance.now() - asked);
      return answer;
    } catch {
      this.counts.unanswered++;
    }
  }
}

/** Ticks a list of roamers, which may grow, each at its own moment. Returns a function that stops. */
export function drive(roamers: Pick<Roamer, 'tick'>[], tickMs = TICK_MS): () => void {
  const turns = tickMs / 5;
  const started = performance.now();
  let turn = 0;
  const timer = setInterval(() => {
    for (const due = (turns * (performance.now() - started)) / tickMs; turn < due; turn++) {
      for (let i = turn % turns; i < roamers.length; i += turns) roamers[i].tick();
    }
  }, tickMs / turns);
  return () => clearInterval(timer);
}
