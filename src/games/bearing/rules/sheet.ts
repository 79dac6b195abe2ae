/** What the server tells an owner's editor of a land's secret layer. Both answers are MessagePack. */
import type { Job } from './jobs/layer.ts';
import type { BearingLayer } from './layer.ts';

export type Sheet = Pick<BearingLayer, 'camp' | 'guides' | 'jobs' | 'transport' | 'views' | 'threats'>;

/** A wish that cannot be met. `path` is into the value of its file. */
export interface Refused {
  file: string;
  path: (string | number)[];
  cause: string;
}

/** What some layers make of a land. It leaves out the roads if they are the same, and gives such a job as its id. */
export interface Proof {
  refused: Refused[];
  /** What else had to change. */
  notes: string[];
  sheet?: Omit<Sheet, 'jobs' | 'transport'> & { jobs: (Job | number)[]; transport?: Sheet['transport'] };
}
