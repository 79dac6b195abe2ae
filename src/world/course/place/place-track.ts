import { InputError } from '../../../kit/input-error.ts';
import { transformPoints } from '../../format/georeference.ts';
import type { Pair } from '../course-file.ts';
import type { Position } from '../course.ts';
import type { Track, TrackFile } from '../track.ts';
import { fitTo, stretchNotes } from './fit.ts';
import { localMetres } from './metres.ts';
import { degreesOf, isOn, PlacingError, sayHowFarOff, type Site } from './site.ts';

/** Where on the land the runner was at a moment of the file's track, as when punching a control. */
export interface TrackPin extends Position {
  seconds: number;
}

/** What comes before the track first reaches the land, and after it last leaves, is cut off. */
export function placeTrack(
  file: TrackFile,
  site: Site,
  pins: TrackPin[] = [],
): { track: Track; notes: string[] } {
  const { points, notes } =
    pins.length > 0
      ? pinned(file, pins)
      : { points: transformPoints(file.degrees, degreesOf(site).toLand), notes: [] };
  const on = file.seconds.map((_, fix) => isOn(site, points[2 * fix], points[2 * fix + 1]));
  const [first, last] = [on.indexOf(true), on.lastIndexOf(true)];
  if (first === last) {
    if (!site.projection && pins.length === 0)
      throw new PlacingError(
        'untied',
        'The track has positions on the Earth, but this world has no place on it.',
      );
    const fix = on.indexOf(false);
    throw new PlacingError(
      'off-the-map',
      `The track lies ${sayHowFarOff(site, points[2 * fix], points[2 * fix + 1])}.`,
    );
  }
  const kept = [...on.keys()].slice(first, last + 1).filter((fix) => Number.isFinite(points[2 * fix]));
  const lost = on.length - kept.length;
  const track = {
    name: file.name,
    startedAt: file.startedAt + Math.round(1000 * file.seconds[first]),
    points: kept.flatMap((fix) => [points[2 * fix], points[2 * fix + 1]]),
    seconds: kept.map((fix) => Math.round(1000 * (file.seconds[fix] - file.seconds[first])) / 1000),
    ...(file.heights && { heights: kept.map((fix) => file.heights![fix]) }),
  };
  return {
    track,
    notes: lost > 0 ? [...notes, `Points off the map at the track's ends are left out: ${lost}.`] : notes,
  };
}

function pinned({ degrees, seconds }: TrackFile, pins: TrackPin[]): { points: number[]; notes: string[] } {
  const metres = transformPoints(degrees, localMetres(degrees));
  const ties = pins.map((pin) => {
    const next = seconds.findIndex((each, fix) => fix > 0 && each >= pin.seconds);
    if (next < 0 || pin.seconds < 0)
      throw new InputError(`The track lasts ${seconds.at(-1)} s, so it has no point at ${pin.seconds} s.`);
    const share = (seconds[next] - pin.seconds) / (seconds[next] - seconds[next - 1]);
    const from = [2 * next, 2 * next + 1].map(
      (at) => metres[at] + share * (metres[at - 2] - metres[at]),
    ) as Pair;
    return { from, to: [pin.x, pin.y] as Pair };
  });
  const { transform, stretch } = fitTo(ties);
  return { points: transformPoints(metres, transform), notes: stretchNotes(stretch, 'track') };
}
