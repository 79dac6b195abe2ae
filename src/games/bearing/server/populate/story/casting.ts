import { distance } from '../../../../../kit/sim/exact-math.ts';
import type { Guide } from '../../../rules/guides/state.ts';
import type { Job } from '../../../rules/jobs/layer.ts';
import type { Position } from '../../../rules/layer.ts';
import type { Source } from '../../../rules/power/state.ts';
import { isSpecialJob, tasksOf, type TaskEntry, type Wanted } from '../../../rules/story/book.ts';
import type { CastTask } from '../../../rules/story/state.ts';
import { groundOf } from '../job-briefs.ts';
import { giveTerms } from '../job-terms.ts';
import type { Plan } from '../plan.ts';
import { HEADWAY_M, Itinerary, least } from './itinerary.ts';
import { sketchFrom } from './survey-sketch.ts';
import { pointBetween, type Wayside } from './stakes.ts';

/** A truck or a second source farther than this from the route is not worth the walk. */
const FARTHEST_ASIDE_M = 2600;
const VISIT_RADIUS_M = 10;
const VISIT_AWAY_M = { detour: 260, onward: 600 };
/** An errand allows for a jog, and for a search at the end of it. */
const ERRAND = { metresPerSecond: 3, spareSeconds: 150 };

/** A goal, and where it leaves the player. */
export type Part = Omit<CastTask, 'stakes'> & { at: Position };

/** Binds each task in turn to the Guides, jobs, trucks and sources of one land. */
export class Casting {
  readonly roles = new Map<string, Guide>();
  private readonly itinerary: Itinerary;
  private readonly tasks: TaskEntry[];
  private readonly used = new Set<object>();
  private plant: Source | undefined;
  private lastGuide: Guide;
  private surveys = 0;

  constructor(
    private readonly plan: Plan,
    private readonly wayside: Wayside,
  ) {
    const { guides, power } = plan.layer;
    const itinerary = (this.itinerary = new Itinerary(guides));
    this.tasks = tasksOf(plan.rulebook.story);
    this.lastGuide = guides[0];
    for (const [role, { guide = Infinity }] of Object.entries(plan.rulebook.story.roles))
      if (guide < guides.length) this.give(role, guides[guide]);
    const powerAt = this.tasks.findIndex(({ goal }) => goal.kind === 'power');
    const legs = this.legsIn(this.tasks.slice(0, powerAt));
    const farSide = least(guides, (guide) => -distance(guide, guides[0]))!;
    const plants = power.sources.filter(({ kind }) => kind === 'solar');
    // It should be as far off as those legs go, and on the way across.
    this.plant = least(plants, (source) => {
      const [outM, onM] = [guides[0], farSide].map((end) =>
        itinerary.between(end, itinerary.nearest(source)),
      );
      return Math.abs(outM - legs * HEADWAY_M) + (outM + onM) / 2;
    });
    if (this.plant) itinerary.headFor(itinerary.nearest(this.plant), legs);
    else this.headForFarSide(guides[0], this.tasks);
  }

  /** Undefined if the land cannot have it. */
  cast(task: TaskEntry, from: Position): Part | undefined {
    const { goal } = task;
    if ('role' in goal) return this.castWith(this.guideFor(goal.role, from), goal);
    const { trucks } = this.plan.layer.transport;
    switch (goal.kind) {
      case 'truck': {
        const truck = goal.truck === undefined ? this.handiest(trucks, from) : trucks.at(goal.truck);
        if (truck) this.used.add(truck);
        return truck && { goal: { kind: 'truck', truck: truck.id }, at: truck };
      }
      case 'ride':
        return trucks.at(goal.from)?.neighbours.includes(goal.truck)
          ? { goal, at: trucks[goal.truck] }
          : undefined;
      case 'power':
        return this.castPower(task, from);
      case 'tower':
        return this.plant && { goal: { kind: 'tower', source: this.plant.id }, at: this.plant };
      case 'visit':
        return this.castVisit(from, goal);
    }
  }

  private castWith(guide: Guide, wanted: Extract<Wanted, { role: string }>): Part | undefined {
    const sender = this.lastGuide;
    const at = (this.lastGuide = guide);
    switch (wanted.kind) {
      case 'talk':
      case 'chair':
        return { goal: { kind: wanted.kind, guide: guide.id }, at };
      case 'errand': {
        const seconds = Math.round(distance(sender, guide) / ERRAND.metresPerSecond + ERRAND.spareSeconds);
        const goal = { kind: 'talk', guide: guide.id } as const;
        return sender === guide ? { goal, at } : { goal, at, errand: { from: sender.id, seconds } };
      }
      case 'job': {
        const job = this.jobFor(guide, wanted);
        return (
          job && {
            goal: { kind: 'job', guide: job.guide, job: job.id },
            at: this.plan.layer.guides[job.guide],
          }
        );
      }
      case 'survey':
        return this.castSurvey(guide);
    }
  }

  /** When every Guide has a part, the nearest who is not the last one stands in. */
  private guideFor(role: string, from: Position): Guide {
    const { guides } = this.plan.layer;
    if (!this.roles.has(role)) {
      const free = guides.filter((guide) => !this.used.has(guide));
      const others = guides.filter((guide) => guide !== this.lastGuide && guide.id > 0);
      const parts = (guide: Guide) => [...this.roles.values()].filter((each) => each === guide).length;
      const standIn = () => least(others, (guide) => distance(guide, from) + HEADWAY_M * parts(guide));
      const { settings } = this.plan.rulebook.story.roles[role];
      this.give(role, this.itinerary.next(from, free, settings) ?? standIn() ?? this.lastGuide);
    }
    return this.roles.get(role)!;
  }

  private give(role: string, guide: Guide): void {
    this.roles.set(role, guide);
    this.used.add(guide);
  }

  /** A Guide who has no job left has a neighbour stand in. The last jobs are kept for those that bring in something new. */
  private jobFor(guide: Guide, wanted: Extract<Wanted, { kind: 'job' }>): Job | undefined {
    const { handset, hazard, size } = wanted;
    const { guides, jobs } = this.plan.layer;
    const free = jobs.filter((job) => !this.used.has(job));
    const ahead = this.tasks.slice(this.tasks.findIndex(({ goal }) => goal === wanted) + 1);
    const isFirst = free[0]?.id === 0;
    if (
      !isFirst &&
      !isSpecialJob(wanted) &&
      free.length <= ahead.filter(({ goal }) => isSpecialJob(goal)).length
    )
      return undefined;
    const giver = least(free, (job) => distance(guides[job.guide], guide))?.guide;
    const own = free.filter((job) => job.guide === giver);
    // A Guard is at its best among doors and windows.
    const inTown = own.filter(
      (job) => hazard === 'guard' && groundOf(this.plan.solids.ground, job) === 'town',
    );
    const fitting = (inTown.length > 0 ? inTown : own).sort((a, b) => a.tourM - b.tourM);
    const job =
      own.find(({ id }) => id === 0) ?? fitting.at({ short: 0, middle: fitting.length >> 1, long: -1 }[size]);
    if (!job) return undefined;
    this.used.add(job);
    if (job.id > 0) giveTerms(this.plan, job, { handset, hazard: hazard ?? null });
    return job;
  }

  /** After the first, the Guide sketches their spot and two landmarks, so that it works however little is mapped. */
  private castSurvey(at: Guide): Part | undefined {
    const goal = { kind: 'survey', guide: at.id, count: ++this.surveys } as const;
    if (goal.count === 1) return { goal, at };
    const sketches = sketchFrom(this.plan.solids, at);
    return sketches && { goal, at, sketches };
  }

  private castPower(task: TaskEntry, from: Position): Part | undefined {
    const { plant } = this;
    const isFirst = plant !== undefined && !this.used.has(plant);
    const source = isFirst ? plant : this.handiest(this.plan.layer.power.sources, from);
    if (!source) return undefined;
    this.used.add(source);
    const rest = this.tasks.slice(this.tasks.findIndex(({ id }) => id === task.id));
    if (isFirst) this.headForFarSide(this.itinerary.nearest(source), rest);
    return { goal: { kind: 'power', source: source.id }, at: source };
  }

  private castVisit(
    from: Position,
    { isDetour, sight }: Extract<Wanted, { kind: 'visit' }>,
  ): Part | undefined {
    const awayM = isDetour ? VISIT_AWAY_M.detour : VISIT_AWAY_M.onward;
    const { guides } = this.plan.layer;
    const onward = this.itinerary.nearest(from).neighbours.map((id) => guides[id]);
    const { widthM, heightM } = this.plan.solids.ground.header;
    const towards = [
      ...onward.sort((a, b) => this.itinerary.toGo(a) - this.itinerary.toGo(b)),
      { x: widthM / 2, y: heightM / 2 },
    ];
    for (const aim of towards) {
      const at = this.wayside.clearingNear(
        pointBetween(from, aim, Math.min(0.5, awayM / distance(from, aim))),
      );
      if (at && distance(at, from) > 4 * VISIT_RADIUS_M)
        return {
          goal: { kind: 'visit', circle: { ...at, radiusM: VISIT_RADIUS_M }, ...(sight && { sight }) },
          at,
        };
    }
    return undefined;
  }

  private handiest<Thing extends Position>(things: Thing[], from: Position): Thing | undefined {
    const near = things.filter((it) => !this.used.has(it) && distance(it, from) < FARTHEST_ASIDE_M);
    return least(near, (it) => distance(it, from) + this.itinerary.toGo(it));
  }

  private headForFarSide(start: Guide, tasks: TaskEntry[]): void {
    const { guides, camp } = this.plan.layer;
    const legs = this.legsIn(tasks);
    const inReach = guides.filter((guide) => this.itinerary.between(start, guide) <= legs * HEADWAY_M);
    this.itinerary.headFor(
      least(inReach, (guide) => -distance(guide, camp) - distance(guide, start)) ?? start,
      legs,
    );
  }

  /** How many of these tasks go to a Guide who is yet to be cast. */
  private legsIn(tasks: TaskEntry[]): number {
    return new Set(
      tasks.flatMap(({ goal }) => ('role' in goal && !this.roles.has(goal.role) ? [goal.role] : [])),
    ).size;
  }
}
