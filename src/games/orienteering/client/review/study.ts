import { computed, signal } from '@preact/signals';
import { sayAuthor } from '../../../../stage/ui/leaderboard.tsx';
import type { Course } from '../../../../world/course/course.ts';
import type { Track } from '../../../../world/course/track.ts';
import type { Route } from '../../../../world/routes/route-finder.ts';
import { trackBetween, type Fixes } from '../../rules/analysis/along-track.ts';
import { asRun, punchesOn, raceIn, type Leg } from '../../rules/analysis/as-run.ts';
import { compareSplits, type Punches } from '../../rules/analysis/splits.ts';
import { timeLost } from '../../rules/analysis/time-lost.ts';
import type { Drill } from '../../rules/event.ts';
import { trackOf, type Guess } from '../../rules/record.ts';
import type { RunListing, StoredRun } from '../../rules/setting/listings.ts';
import { byMerit } from '../desk/course.tsx';
import type { Desk } from '../desk/desk.ts';

export interface Runner {
  id: string;
  name: string;
  colour: string;
  punches: Punches;
  /** Of a stored run. A watch's track and the fastest routes have none. */
  run?: RunListing;
  /** A stored run's is fetched when it is first shown. */
  track?: Track;
  guesses?: Guess[];
}

export interface Subject {
  courseId: string;
  course: Course;
  drill: Drill;
  /** The run that was asked for, if any. */
  run?: StoredRun;
  field: RunListing[];
}

export const IDEAL = 'ideal';
const COLOURS = ['#d1341f', '#0b62c4', '#14803c', '#7a3fc4', '#b45f00', '#007f86', '#c2267d', '#556b00'];

/** The runs on one course, and which of them, and which leg, is being looked at. */
export class Study {
  readonly legs: Leg[];
  /** For each leg, as they are found. */
  readonly routes = signal<Route[][]>([]);
  readonly runners = signal<Runner[]>([]);
  readonly shownIds = signal<string[]>([]);
  readonly focusId = signal<string | undefined>(undefined);
  /** Undefined for the whole course. */
  readonly leg = signal<number | undefined>(undefined);

  readonly focus = computed(() => this.runners.value.find(({ id }) => id === this.focusId.value));
  readonly shown = computed(() =>
    this.runners.value.filter(({ id, track }) => track && this.shownIds.value.includes(id)),
  );
  readonly isRouted = computed(() => this.routes.value.length === this.legs.length);
  readonly losses = computed(() => {
    const yardstick = this.routes.value.map(([best]) => best?.seconds);
    return this.focus.value && this.isRouted.value
      ? timeLost(this.focus.value.punches, yardstick)
      : undefined;
  });
  /** By runner's id. The fastest routes take no place. */
  readonly splits = computed(() => {
    const people = this.runners.value.filter(({ id }) => id !== IDEAL);
    return new Map(
      compareSplits(people.map(({ punches }) => punches)).map((splits, i) => [people[i].id, splits]),
    );
  });

  constructor(
    private readonly desk: Desk,
    readonly subject: Subject,
  ) {
    const { course, drill, run, field } = subject;
    const others = field.filter(({ id, result }) => result.drill === drill && id !== run?.id);
    const runs = byMerit([...(run ? [run] : []), ...others]);
    const focus = run ?? runs[0];
    this.legs = drill === 'locate' ? [] : asRun(course, focus?.result).legs;
    for (const each of runs) {
      const punches = drill === 'locate' ? [] : punchesOn(this.legs, course, each.result);
      const colour = each === focus ? COLOURS[0] : undefined;
      this.add({ id: each.id, name: sayAuthor(desk.page.say, each.author), punches, run: each }, colour);
    }
    if (run) this.take(run);
    this.focusId.value = focus?.id;
    const rival = runs.find((each) => each !== focus && each.result.verdict === 'ok');
    for (const each of [focus, rival]) if (each) this.show(each.id, true);
    void this.route();
  }

  show(id: string, isShown: boolean): void {
    this.shownIds.value = [...this.shownIds.value.filter((each) => each !== id), ...(isShown ? [id] : [])];
    if (!isShown || this.runners.value.find((runner) => runner.id === id)!.track) return;
    this.desk.page.api<StoredRun>(`/runs/${id}`).then(
      (run) => this.take(run),
      () => this.show(id, false),
    );
  }

  /** A run that took the controls in another order has legs of its own, and so a study of its own. */
  focusOn({ id, run, punches }: Runner): void {
    if (run && punches.length > 0 && punches.every((second) => second === null))
      return this.desk.go({ screen: 'run', run: id });
    this.focusId.value = id;
    this.show(id, true);
  }

  /** Gives how many controls the track came by. */
  join(watched: Track): number {
    const { track, punches } =
      this.legs.length > 0 ? raceIn(watched, this.legs) : { track: watched, punches: [] };
    const id = `watch-${this.runners.value.length}`;
    this.add({ id, name: track.name, track, punches });
    this.show(id, true);
    this.focusId.value ??= id;
    return punches.slice(0, -1).filter((second) => second !== null).length;
  }

  /** The part of a runner's track that is being looked at. A missed punch widens it to the punches on either side. */
  partOf({ track, punches }: Runner, leg = this.leg.value): Fixes | undefined {
    if (!track || leg === undefined) return track;
    if (punches.every((second) => second === null) && this.legs.length > 1 && leg > 0) return undefined;
    const from = punches.slice(0, leg).findLast((second) => second !== null) ?? 0;
    const to = punches.slice(leg).find((second) => second !== null) ?? track.seconds.at(-1)!;
    return trackBetween(track, from, Math.max(from, to));
  }

  private add(runner: Omit<Runner, 'colour'>, colour?: string): void {
    const next = COLOURS[1 + (this.runners.value.length % (COLOURS.length - 1))];
    this.runners.value = [...this.runners.value, { ...runner, colour: colour ?? next }];
  }

  private take({ id, record, startedAt }: StoredRun): void {
    this.runners.value = this.runners.value.map((runner) =>
      runner.id === id
        ? { ...runner, track: trackOf(record, runner.name, startedAt), guesses: record.guesses }
        : runner,
    );
  }

  private async route(): Promise<void> {
    for (const { from, via, to } of this.legs) {
      const routes = await this.desk.surveyor.routesThrough([from, ...via, to], this.subject.course.closures);
      this.routes.value = [...this.routes.value, routes];
    }
    const best = this.routes.value.map(([route]) => route);
    if (best.length === 0 || !best.every(Boolean)) return;
    let elapsed = 0;
    const seconds: number[] = [];
    const punches = best.map((route) => {
      seconds.push(...route.times.map((time) => elapsed + time));
      return (elapsed += route.seconds);
    });
    const name = this.desk.say('review.ideal');
    const track = { name, startedAt: 0, points: best.flatMap(({ points }) => points), seconds };
    this.add({ id: IDEAL, name, track, punches }, '#2b2620');
  }
}
