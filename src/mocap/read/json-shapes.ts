/** Brings the other ways that JSON holds a take to a list of frames. */
import { MOST_POINTS } from '../take.ts';
import { isFrameName, isPointName, isTimeName } from './columns.ts';

export type Bag = Record<string, unknown>;
export const isBag = (value: unknown): value is Bag =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
export const isScalar = (value: unknown): boolean => value === null || typeof value !== 'object';
export const FEWEST_POINTS = 8;
const NUMBERED = /^(?:frame[ _]?)?(\d+(?:\.\d+)?)$/i;

/** The object that has the frames, if that is one level down. */
export function unwrapped(root: unknown): unknown {
  if (!isBag(root) || 'frames' in root) return root;
  return Object.values(root).find((each) => isBag(each) && Array.isArray(each.frames)) ?? root;
}

/** The frames of an object that has a series for each point, or that has them under their numbers or times. */
export function framesIn(value: unknown): unknown[] | undefined {
  const entries = Object.entries(isBag(value) ? value : {});
  if (entries.length > 1 && entries.every(([name, each]) => NUMBERED.test(name) && !isScalar(each))) {
    return entries.map(([name, each]) => ({
      frame: Number(NUMBERED.exec(name)![1]),
      ...(isBag(each) ? each : { points: each }),
    }));
  }
  const series = entries.filter(([, each]) => Array.isArray(each) && !each.every(isScalar)) as [
    string,
    unknown[],
  ][];
  if (series.length < FEWEST_POINTS || series.length > MOST_POINTS) return undefined;
  if (series.some(([, each]) => each.length !== series[0][1].length)) return undefined;
  return series[0][1].map((_, frame) =>
    Object.fromEntries(series.map(([name, each]) => [name, each[frame]])),
  );
}

/** A list with a record for each point of each frame, as frames. Any other is left as it is. */
export function gathered(list: unknown[]): unknown[] {
  const keys = Object.keys(isBag(list[0]) ? list[0] : {});
  const time = keys.find(isTimeName) ?? keys.find(isFrameName);
  if (!time || !keys.some(isPointName) || !keys.some((key) => /^x$/i.test(key)) || !list.every(isBag))
    return list;
  const frames = new Map<unknown, Bag[]>();
  for (const record of list) {
    if (!frames.has(record[time])) frames.set(record[time], []);
    frames.get(record[time])!.push(record);
  }
  return Array.from(frames, ([stamp, points]) => ({ [time]: stamp, points }));
}
