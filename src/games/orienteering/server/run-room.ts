import type { Account } from '../../../kit/net/protocol.ts';
import type { ServedWorld, Services } from '../../../server/game-server.ts';
import type { Course } from '../../../world/course/course.ts';
import type { RunRecord } from '../rules/record.ts';

/** Where runs come from and go to. */
export interface RunStore {
  course(id: string, world: ServedWorld): Promise<Course | undefined>;
  /** Gives the stored run's id. */
  keep(run: { courseId: string; account: Account; startedAt: number; record: RunRecord }): Promise<string>;
}

export function defineRuns(_services: Services, _store: RunStore): void {}
