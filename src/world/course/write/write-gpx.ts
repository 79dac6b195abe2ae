import { degreesOf, type Site } from '../place/site.ts';
import type { Track } from '../track.ts';
import { fileOf, isoTime, leaf, tag } from './tags.ts';

const NOWHERE =
  'This land has no place on Earth. Its south-west corner is put at 0° N, 0° E, so that distances and speeds are true.';

/** GPX 1.1. */
export function writeGpx({ name, startedAt, points, seconds, heights }: Track, site: Site): string {
  const { toDegrees } = degreesOf(site);
  const fixes = seconds.map((second, fix) => {
    const [lon, lat] = toDegrees(points[2 * fix], points[2 * fix + 1]).map((degrees) => degrees.toFixed(7));
    // The schema's longitudes stop just short of 180.
    return tag('trkpt', { lat, lon: lon.replace(/^180/, '-180') }, [
      leaf('ele', heights?.[fix].toFixed(1)),
      leaf('time', isoTime(startedAt + Math.round(1000 * second))),
    ]);
  });
  return fileOf(
    tag('gpx', { xmlns: 'http://www.topografix.com/GPX/1/1', version: '1.1', creator: 'Trigpoint' }, [
      tag('metadata', {}, [leaf('time', isoTime(startedAt))]),
      tag('trk', {}, [
        leaf('name', name),
        site.projection ? [] : leaf('desc', NOWHERE),
        leaf('type', 'orienteering'),
        tag('trkseg', {}, fixes),
      ]),
    ]),
  );
}
