import { LruCache } from '../../../../kit/lru-cache.ts';
import type { Account } from '../../../../kit/net/protocol.ts';
import { loadMessages } from '../../../../loader/message-files.ts';
import { catalogue } from '../../../../loader/messages.ts';
import type { ServedWorld, Services } from '../../../../server/game-server.ts';
import { Refusal } from '../../../../server/http/refusal.ts';
import { newDocumentId, type DocumentListing } from '../../../../server/storage/documents.ts';
import { refuseNewer } from '../../../../server/storage/newer.ts';
import { controlsOf, lengthOf, titleOf, type Course } from '../../../../world/course/course.ts';
import type { Points } from '../../../../world/format/features.ts';
import { DRILLS } from '../../rules/event.ts';
import { rankingOf } from '../../rules/record.ts';
import type { Difficulty } from '../../rules/setting/levels.ts';
import {
  boardOf,
  type BoardFigures,
  type CourseSummary,
  type Front,
  type RunListing,
  type RunSummary,
  type StoredCourse,
  type StoredRun,
} from '../../rules/setting/listings.ts';
import { COURSE_LENGTHS_M, type CourseRequest } from '../../rules/setting/set-course.ts';
import type { RunStore } from '../run-room.ts';
import { standingIds, standingRequest } from './standing.ts';
import { Workshop } from './workshop.ts';

/** Of a stored course or run. One that names none is of the first. */
const VERSION = 1;

type CourseValue = Pick<StoredCourse, 'world' | 'course'> & { version?: number };
type RunValue = Pick<StoredRun, 'world' | 'course' | 'record'> & { version?: number };
type FinishedRun = Parameters<RunStore['keep']>[0];

function opened<Value extends CourseValue>({ version, ...value }: Value) {
  refuseNewer(version, VERSION);
  return value;
}

const CLUB = 'club';
const coursesOn = (worldId: string) => `course:${worldId}`;
const runsOn = (worldId: string) => `run:${worldId}`;

const listed = <Summary>(
  { id, author, at, accountId, summary }: DocumentListing<Summary>,
  viewer?: Account,
) => ({
  ...summary,
  id,
  author,
  at,
  isYours: accountId === viewer?.id,
});

/** Courses and runs as documents, and the boards that rank the runs. */
export class DeskStore implements RunStore {
  readonly workshop = new Workshop();
  private readonly say = catalogue(loadMessages());
  /** A failure stays, since the same request would fail again. */
  private readonly beingSet = new Map<string, Promise<unknown>>();
  /** So that a run is kept even if its course is deleted meanwhile. */
  private readonly beingRun = new LruCache<string, CourseValue>(500);
  private readonly corridors = new LruCache<string, Points[]>(100);

  constructor(private readonly services: Pick<Services, 'documents' | 'boards' | 'storage'>) {}

  async course(id: string, world: ServedWorld): Promise<Course | undefined> {
    const course = (await this.storedCourse(id, world))?.course;
    return course && this.beingRun.set(id, { world: world.id, course }).course;
  }

  async corridor(id: string, course: Course, world: ServedWorld): Promise<Points[]> {
    return (
      this.corridors.get(id) ?? this.corridors.set(id, await this.workshop.order(world, 'corridor', course))
    );
  }

  async storedCourse(id: string, world: ServedWorld, viewer?: Account): Promise<StoredCourse | undefined> {
    const read = () => this.services.documents.get<CourseValue, CourseSummary>(id);
    const found = (await read()) ?? (await this.setStanding(id, world).then(read));
    return found?.kind === coursesOn(world.id)
      ? { ...listed(found, viewer), ...opened(found.value) }
      : undefined;
  }

  add(
    course: Course,
    world: string,
    by: Account | null,
    more: { id?: string; difficulty?: Difficulty } = {},
  ) {
    const summary: CourseSummary = {
      name: titleOf(course),
      format: course.format,
      lengthM: lengthOf(course),
      controls: controlsOf(course).length,
      difficulty: more.difficulty,
    };
    return this.services.documents.add({
      id: more.id,
      kind: coursesOn(world),
      shelf: by?.owner ? CLUB : '',
      accountId: by?.id ?? null,
      summary,
      value: { version: VERSION, world, course } satisfies CourseValue,
    });
  }

  keep(run: FinishedRun): Promise<string> {
    const id = newDocumentId();
    return this.services.storage.untilStored(() => this.keepAs(id, run));
  }

  private async keepAs(id: string, { courseId, account, startedAt, record }: FinishedRun): Promise<string> {
    const { documents, boards } = this.services;
    const { world, course } =
      this.beingRun.get(courseId) ?? (await documents.get<CourseValue>(courseId))!.value;
    const { track: _track, guesses: _guesses, ...result } = record;
    const runId = await documents.add({
      id,
      kind: runsOn(world),
      shelf: courseId,
      accountId: account.id,
      summary: { courseId, courseName: titleOf(course), startedAt, result } satisfies RunSummary,
      value: { version: VERSION, world, course, record } satisfies RunValue,
    });
    const ranking = rankingOf(record);
    const figures: BoardFigures = { runId, seconds: record.seconds, points: record.points };
    if (ranking !== undefined)
      await boards.submit(boardOf(courseId, record.drill), account.id, { score: -ranking, figures });
    return runId;
  }

  async run(id: string, viewer: Account): Promise<StoredRun | undefined> {
    const found = await this.services.documents.get<RunValue, RunSummary>(id);
    return found?.kind.startsWith(runsOn(''))
      ? { ...listed(found, viewer), ...opened(found.value) }
      : undefined;
  }

  /** The newest runs on a course, the viewer's own, and the best however old. */
  async field(courseId: string, world: string, viewer: Account): Promise<RunListing[]> {
    const { documents, boards } = this.services;
    const match = { kind: runsOn(world), shelf: courseId };
    const found = [
      ...(await documents.list<RunSummary>(match)),
      ...(await documents.list<RunSummary>({ ...match, accountId: viewer.id })),
    ];
    const runs = new Map(found.map((run) => [run.id, listed(run, viewer)]));
    for (const drill of DRILLS) {
      for (const { figures } of (await boards.view<BoardFigures>(boardOf(courseId, drill))).top) {
        const run = !runs.has(figures.runId) && (await documents.get<RunValue, RunSummary>(figures.runId));
        if (run) runs.set(run.id, listed(run, viewer));
      }
    }
    return [...runs.values()];
  }

  async front(world: string, viewer: Account): Promise<Front> {
    const list = async <Summary>(match: Parameters<Services['documents']['list']>[0]) =>
      (await this.services.documents.list<Summary>(match)).map((each) => listed(each, viewer));
    const club = await list<CourseSummary>({ kind: coursesOn(world), shelf: CLUB });
    return {
      standing: standingIds(world, Date.now()),
      club,
      mine: await list<CourseSummary>({ kind: coursesOn(world), shelf: '', accountId: viewer.id }),
      runs: await list<RunSummary>({ kind: runsOn(world), accountId: viewer.id }),
    };
  }

  /** A course or a run, by whoever made it or by an owner. The standing courses are nobody's, and stay. */
  async remove(id: string, by: Account): Promise<void> {
    const { documents } = this.services;
    const found = await documents.get(id);
    if (!found) return;
    if (found.accountId !== by.id && !(by.owner && found.accountId)) throw new Refusal(403, 'not-yours');
    await documents.remove(id);
  }

  private async setStanding(id: string, world: ServedWorld): Promise<void> {
    const request = standingRequest(id, world.world.header, Date.now(), this.say);
    if (!request) return;
    if (!this.beingSet.has(id)) {
      const setting = this.setAsLongAsFits(request, world).then((course) =>
        this.add(course, world.id, null, { id, difficulty: request.difficulty }),
      );
      this.beingSet.set(id, setting);
      setting.then(
        () => this.beingSet.delete(id),
        (error: unknown) => isUnsettable(error) || this.beingSet.delete(id),
      );
    }
    await this.beingSet.get(id);
  }

  private setAsLongAsFits(request: CourseRequest, world: ServedWorld): Promise<Course> {
    return this.workshop.order(world, 'set', request).catch((error: unknown) => {
      const { least } = COURSE_LENGTHS_M;
      if (!isUnsettable(error) || request.lengthM <= least) throw error;
      return this.setAsLongAsFits({ ...request, lengthM: Math.max(least, 0.6 * request.lengthM) }, world);
    });
  }
}

const isUnsettable = (error: unknown) => error instanceof Refusal && error.status === 422;
