/** A course as plain data. Each is complete in itself, so that it can be stored, sent and run alone. */
import { z } from 'zod';
import { lineLength } from '../format/plane.ts';
import { descriptionSchema, type Description } from './description.ts';

export const COURSE_LIMITS = { courses: 2000, stops: 500, points: 1000, shapes: 200, name: 200, code: 32 };

/** In the land's metres. */
export interface Position {
  x: number;
  y: number;
}

/** A control that is visited twice is two stops with one code. A later start is where maps are exchanged. */
export type Stop<Where = Position> = Where & {
  kind: 'start' | 'control' | 'crossing' | 'finish';
  code: string;
  description?: Description;
  /** What it is worth on a score course. */
  points?: number;
  /** Neighbouring controls that have this may be taken in any order. */
  isAnyOrder?: boolean;
  /** Other controls, any one of which will do in its place. */
  alternatives?: (Where & { code: string })[];
  /** Where the line of the leg to this stop turns. */
  bends?: Where[];
  /** The leg to this stop follows tapes. */
  isTaped?: boolean;
};

export interface Course<Where = Position> {
  name: string;
  /** Tells apart the variations that share a name. */
  fork?: string;
  /** Groups the forks of a relay that have names of their own. */
  family?: string;
  format: 'line' | 'score';
  /** Who runs it and, in a relay, on which legs. */
  classes?: { name: string; legs?: number[] }[];
  /** As the planner states it. See `lengthOf`. */
  lengthM?: number;
  climbM?: number;
  stops: Stop<Where>[];
  /** What the planner has closed for the day: an area, or a line not to be crossed. */
  closures?: { kind: 'area' | 'line'; points: Where[] }[];
}

const { stops, points, shapes, name, code } = COURSE_LIMITS;
const metres = z.number().min(-1e6).max(1e6);
const position = z.strictObject({ x: metres, y: metres });
const coded = position.extend({ code: z.string().min(1).max(code) });
const label = z.string().min(1).max(name);

/** Checks a placed course that comes from outside, such as from a browser. */
export const courseSchema: z.ZodType<Course> = z.strictObject({
  name: label,
  fork: label.optional(),
  family: label.optional(),
  format: z.enum(['line', 'score']),
  classes: z
    .array(z.strictObject({ name: label, legs: z.array(z.int().min(0)).max(shapes).optional() }))
    .max(shapes)
    .optional(),
  lengthM: metres.min(0).optional(),
  climbM: metres.min(0).optional(),
  stops: z
    .array(
      coded.extend({
        kind: z.enum(['start', 'control', 'crossing', 'finish']),
        description: descriptionSchema.optional(),
        points: z.number().min(0).max(1e6).optional(),
        isAnyOrder: z.boolean().optional(),
        alternatives: z.array(coded).max(shapes).optional(),
        bends: z.array(position).max(shapes).optional(),
        isTaped: z.boolean().optional(),
      }),
    )
    .min(2)
    .max(stops)
    .refine(
      (all) => all[0]?.kind === 'start' && all.at(-1)!.kind === 'finish',
      'A course must begin with a start and end with a finish',
    ),
  closures: z
    .array(z.strictObject({ kind: z.enum(['area', 'line']), points: z.array(position).min(2).max(points) }))
    .max(shapes)
    .optional(),
});

export const titleOf = ({ name, fork }: Pick<Course, 'name' | 'fork'>): string =>
  fork ? `${name} ${fork}` : name;

/** What must be punched: no start, finish or crossing point. */
export const controlsOf = <Where>(course: Course<Where>): Stop<Where>[] =>
  course.stops.filter(({ kind }) => kind === 'control');

/** The line of the leg that ends at a stop. */
export function legTo({ stops }: Pick<Course, 'stops'>, index: number): number[] {
  return [stops[index - 1], ...(stops[index].bends ?? []), stops[index]].flatMap(({ x, y }) => [x, y]);
}

/** The stated length, or else that of its lines. A score course has no lines. */
export function lengthOf(course: Course): number | null {
  if (course.lengthM) return course.lengthM;
  if (course.format === 'score') return null;
  return Math.round(
    course.stops.slice(1).reduce((sum, _, leg) => sum + lineLength(legTo(course, leg + 1)), 0),
  );
}
