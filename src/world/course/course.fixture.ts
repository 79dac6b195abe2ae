/** Small course files and courses for tests. */
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Course, Stop } from './course.ts';
import type { Site } from './place/site.ts';
import { readCourses } from './read/read-courses.ts';

export const DATA = process.env.TRIGPOINT_DATA || '../shared/data';
export const hasData = (folder: string): boolean => existsSync(join(DATA, folder));

export const read = (text: string | Uint8Array) =>
  readCourses(typeof text === 'string' ? Buffer.from(text) : text, 'race.xml');

/** `places` gives each code's position tags. The course runs through them in order, from S1 to F1. */
export function iof3(places: Record<string, string>, head = ''): string {
  const codes = Object.keys(places).sort(
    (a, b) => 'S_F'.indexOf(a[0].replace(/\d/, '_')) - 'S_F'.indexOf(b[0].replace(/\d/, '_')),
  );
  return `<?xml version="1.0" encoding="UTF-8"?>
<CourseData xmlns="http://www.orienteering.org/datastandard/3.0" iofVersion="3.0">
<Event><Name>Night cup</Name></Event>
<RaceCourseData>${head}
${codes.map((code) => `<Control><Id>${code}</Id>${places[code]}</Control>`).join('\n')}
<Course><Name>Grön</Name>
${codes.map((code) => `<CourseControl><Control>${code}</Control></CourseControl>`).join('\n')}
</Course>
</RaceCourseData>
</CourseData>`;
}

export const onGround = (lng: number, lat: number) => `<Position lng="${lng}" lat="${lat}"/>`;
export const onPaper = (x: number, y: number) => `<MapPosition x="${x}" y="${y}"/>`;
export const atScale = (scale: number) => `<Map><Scale>${scale}</Scale></Map>`;

/** From a start at the first point to a finish at the last. Controls at one point share a code. */
export function courseThrough(points: number[][], more: Partial<Course> = {}): Course {
  const stops = points.map(([x, y], index): Stop => {
    const kind = index === 0 ? 'start' : index === points.length - 1 ? 'finish' : 'control';
    const first = points.findIndex((point, at) => at > 0 && point[0] === x && point[1] === y);
    return { kind, code: kind === 'control' ? String(30 + first) : `${kind[0].toUpperCase()}1`, x, y };
  });
  return { name: 'Blue', format: 'line', stops, ...more };
}

export const INVENTED: Site = { hash: 'abc', widthM: 2000, heightM: 2000, projection: null };
/** Its middle is at 51° N, 9° E, on the central meridian of UTM zone 32. */
export const REAL: Site = {
  ...INVENTED,
  projection: '+proj=tmerc +lat_0=51 +lon_0=9 +k=1 +x_0=1000 +y_0=1000 +datum=WGS84 +units=m',
};
/** A map at 1:5,000 whose top points east. */
export const CLUB: Site = {
  ...INVENTED,
  clubMap: { scale: 5000, placement: { x: 1000, y: 1000, metresPerMm: 5, north: Math.PI / 2 } },
};
