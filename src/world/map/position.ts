import type { Say } from '../../loader/messages.ts';
import { georeference } from '../format/georeference.ts';

/** Where on Earth the middle of a map is, such as "Centre at 43.7380° N, 7.4240° E". */
export function sayCentre(projection: string, x: number, y: number, say: Say): string {
  const [east, north] = georeference(projection).toDegrees(x, y);
  const degrees = (value: number, side: string) =>
    say(`map.degrees.${side}`, { degrees: Math.abs(value).toFixed(4) });
  return say('map.centre', {
    latitude: degrees(north, north < 0 ? 'south' : 'north'),
    longitude: degrees(east, east < 0 ? 'west' : 'east'),
  });
}
