/** Snaps controls to features, and finds and judges routes, off the page's thread. */
import { LruCache } from '../../../../kit/lru-cache.ts';
import { TileStore } from '../../../../stage/terrain/tile-store.ts';
import type { Course, Position } from '../../../../world/course/course.ts';
import { boxAround } from '../../../../world/format/plane.ts';
import {
  tileIndex,
  tileSize,
  tilesIn,
  type Tile,
  type TileKey,
  type WorldManifest,
} from '../../../../world/format/tile.ts';
import { RouteFinder, type Route } from '../../../../world/routes/route-finder.ts';
import { tilesForLeg } from '../../../../world/routes/windows.ts';
import { appraise } from '../../rules/setting/appraise.ts';
import { ControlPlaces } from '../../rules/setting/places.ts';

export type Survey = ReturnType<typeof surveyOf>;

const LEGS_KEPT = 1000;
const SURROUND_M = 200;

function surveyOf(manifest: WorldManifest) {
  const store = new TileStore(manifest);
  const { header } = store;
  // A long leg needs more tiles at once than the store keeps, so those of the job in hand are held here.
  let held = new Map<number, Tile>();
  const tiles = {
    header,
    tile: (...key: [number, number, number]) => held.get(tileIndex(header, ...key)) ?? store.tile(...key),
  };
  const [finder, places] = [new RouteFinder(tiles), new ControlPlaces(tiles)];
  const known = new LruCache<string, Route[]>(LEGS_KEPT);
  const hold = async (keys: TileKey[]) => {
    const loaded = await Promise.all(keys.map((key) => store.load(key)));
    held = new Map(loaded.map((tile) => [tileIndex(header, tile.level, tile.column, tile.row), tile]));
  };
  const around = ({ x, y }: Position) =>
    tilesIn(header, 0, boxAround(x, y, SURROUND_M + tileSize(header, 0)));

  async function routes(from: Position, to: Position, closures: Course['closures']): Promise<Route[]> {
    const key = JSON.stringify([from.x, from.y, to.x, to.y, closures]);
    if (known.get(key)) return known.get(key)!;
    await hold(tilesForLeg(header, from, to));
    return known.set(key, finder.routes(from, to, { closures }));
  }

  return {
    routes,
    async snap(click: Position, withinM: number) {
      await hold(around(click));
      return places.nearest(click, withinM);
    },
    async appraise(course: Course, legs: Route[][]) {
      await hold(course.stops.flatMap(around));
      return appraise(course, legs, places);
    },
  };
}

let survey: Survey;
let lastInLine: Promise<unknown> = Promise.resolve();

addEventListener('message', ({ data }: MessageEvent<WorldManifest | [number, keyof Survey, never[]]>) => {
  if (!Array.isArray(data)) return void (survey = surveyOf(data));
  const [id, job, given] = data;
  const work = survey[job] as (...given: never[]) => Promise<unknown>;
  lastInLine = lastInLine.then(async () => postMessage([id, await work(...given)])).catch(reportError);
});
