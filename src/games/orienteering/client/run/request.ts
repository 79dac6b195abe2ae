import type { Track } from '../../../../world/course/track.ts';
import type { Drill } from '../../rules/event.ts';

/** What `run(root, page, request)` in `index.tsx` takes. It gives the id of the stored run, if there is one. */
export type RunRequest =
  | {
      /** A stored course. */
      courseId: string;
      drill: Drill;
      /** Opens a lobby, whose link friends follow. Otherwise the run begins at once. */
      withFriends?: boolean;
      /** Earlier runs to race, from `trackOf` or from a watch. */
      ghosts?: Track[];
    }
  /** The address has `?match=ID`, after a reload or from a friend's link. */
  | { match: string };
