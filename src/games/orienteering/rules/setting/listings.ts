/** What the desk's page and its server tell each other of stored courses and runs. */
import type { Author } from '../../../../kit/net/boards.ts';
import type { Course } from '../../../../world/course/course.ts';
import type { Drill } from '../event.ts';
import type { RunRecord } from '../record.ts';
import type { Difficulty } from './levels.ts';

/** The courses that every world has without anyone setting them. Two are new each day. */
export type Standing = 'today' | 'practice' | 'first';

export interface CourseSummary {
  name: string;
  format: Course['format'];
  lengthM: number | null;
  controls: number;
  difficulty?: Difficulty;
}

interface Listing {
  id: string;
  author: Author;
  isYours: boolean;
  /** An ISO date and time. */
  at: string;
}

export type CourseListing = Listing & CourseSummary;
export type StoredCourse = CourseListing & { world: string; course: Course };

export interface RunSummary {
  courseId: string;
  courseName: string;
  startedAt: number;
  result: Omit<RunRecord, 'track' | 'guesses'>;
}

export type RunListing = Listing & RunSummary;
/** It holds its course, so that it can still be studied once that is deleted. */
export type StoredRun = RunListing & { world: string; course: Course; record: RunRecord };

export interface Front {
  standing: Record<Standing, string>;
  /** Those of the server's owners. Anyone else's are found only by their links. */
  club: CourseListing[];
  mine: CourseListing[];
  runs: RunListing[];
}

export interface BoardFigures {
  runId: string;
  seconds: number;
  points: number | null;
}

export interface Printed {
  /** In base 64. */
  pdf: string;
  scale: number;
  paper: string;
}

export const boardOf = (courseId: string, drill: Drill): string => `${courseId}:${drill}`;
