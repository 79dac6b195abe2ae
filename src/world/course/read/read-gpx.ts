import { InputError } from '../../../kit/input-error.ts';
import type { TrackFile } from '../track.ts';
import { groundIn, nameIn } from './fields.ts';
import { parseXml, quoted, type Element } from '../../format/xml.ts';

/** A day and a night at a fix a second, with heart rate and cadence. */
const MOST_BYTES = 50e6;
const TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?) ?(Z|[+-]\d\d(?::?\d\d)?)?$/i;

/** GPX times are UTC unless they say otherwise. */
function timeIn(element: Element): number {
  const [, day, clock, zone = 'Z'] = TIME.exec(element.text) ?? [];
  const offset = zone
    .toUpperCase()
    .replace(/^([+-]\d\d):?(\d\d)?$/, (_, hours: string, minutes = '00') => `${hours}:${minutes}`);
  const time = day ? Date.parse(`${day}T${clock.replace(',', '.')}${offset}`) : NaN;
  if (Number.isNaN(time))
    throw element.fault(`${quoted(element.text)} is not a time like 2026-05-17T10:30:00Z`);
  return time;
}

/** Reads GPX 1.0 or 1.1. All of its tracks and segments become one, in order of time. */
export function readGpx(bytes: Uint8Array, label: string): TrackFile {
  const fixes: { time: number; at: number[]; height?: number }[] = [];
  let count = 0;
  const take = (element: Element) => {
    if (element.name !== 'trkpt') return element.name === 'extensions';
    count++;
    const at = groundIn(element, 'lon', 'lat');
    if (at && (Math.abs(at[0]) > 180 || Math.abs(at[1]) > 90))
      throw element.fault(`${at[1]}, ${at[0]} is not a latitude and a longitude`);
    if (at && element.textOf('time'))
      fixes.push({ time: timeIn(element.one('time')!), at, height: element.one('ele')?.number() });
    return true;
  };
  const root = parseXml(bytes, label, { roots: ['gpx'], kind: 'a GPX file', mostBytes: MOST_BYTES, take });
  if (count < 2)
    throw new InputError(`${label} holds no recorded track. Export the activity, not a route or waypoints.`);
  const kept = fixes
    .sort((a, b) => a.time - b.time)
    .filter(({ time }, index) => time !== fixes[index - 1]?.time);
  if (kept.length < 2)
    throw new InputError(
      `${label} has a track with no times. Export your own activity, as copies of other people's leave them out.`,
    );
  const startedAt = kept[0].time;
  return {
    name: nameIn(root.one('trk'), 'name') ?? nameIn(root.one('metadata'), 'name') ?? '',
    startedAt,
    degrees: kept.flatMap(({ at }) => at),
    seconds: kept.map(({ time }) => (time - startedAt) / 1000),
    ...(kept.every(({ height }) => height !== undefined) && { heights: kept.map(({ height }) => height!) }),
    notes:
      kept.length < count
        ? [`Points with no position, no time or a repeated time are left out: ${count - kept.length}.`]
        : [],
  };
}
