/** Builds levels. The same atlas, seed and number give the same level on every machine. */
import { atan2, distance, lerp, sin, smoothstep } from '../../../../kit/sim/exact-math.ts';
import { Random } from '../../../../kit/sim/random.ts';
import { resolve } from '../../../../kit/spawn/index.ts';
import { gridAround } from '../worlds/earthworks.ts';
import { heightAt } from '../worlds/ground.ts';
import { DEGREE } from '../worlds/props.ts';
import { Road, shifted, type Pose } from '../worlds/road.ts';
import { standCover } from './cover.ts';
import { scatter, standLandmarks } from './dressing.ts';
import type { Level } from './level.ts';
import { planLevel, TRACK_LEAD_M, type Chosen, type Plan } from './plan.ts';
import { findRoute } from './route.ts';
import type { Atlas } from './schema.ts';
import { ROOM_M, Site, type Frame } from './site.ts';
import { tableOf } from './tables.ts';
import { planTrial, type TrialOrder } from './trial.ts';

/** There is ground for at least this far around the road. */
const MARGIN_M = 230;
/** The route keeps this near to the middle of the road. */
const ROUTE_M = 22;
const TRACK = { stepM: 4, swayM: 9, stopsShortM: 14, steepest: 0.11 };

/** A piece by the road bends with it, and is turned as the road is. */
function roadFrame(road: Road, { alongM, side }: Chosen, way: number): Frame {
  return (rightM, aheadM, turn) => {
    const pose = road.at(alongM + way * aheadM, side * rightM);
    const heading = way > 0 ? side * turn : Math.PI - side * turn;
    return {
      ...pose,
      heading: pose.heading + heading,
      grade: way * road.nearest(alongM + way * aheadM).grade,
    };
  };
}

function levelFrame(middle: Pose, side: number): Frame {
  return (rightM, aheadM, turn) => ({
    ...shifted(middle, side * rightM, aheadM),
    heading: middle.heading + side * turn,
    grade: 0,
  });
}

/** A piece far from the road faces down a track of its own, which leaves the road before it. */
function placeFarPiece(site: Site, { piece, alongM, side, items }: Chosen, way: number): void {
  const { road, land } = site;
  const from = road.at(alongM - way * TRACK_LEAD_M);
  const middle = road.at(alongM, side * piece.offM);
  const longM = distance(from, middle) - TRACK.stopsShortM;
  const climbM = Math.min(
    heightAt(site.works.terrain, middle.x, middle.y) - from.z,
    TRACK.steepest * (longM - 30),
  );
  middle.z = Math.max(from.z + Math.max(climbM, -4), (land.liquid?.z ?? -Infinity) + 1.5);
  from.heading = middle.heading = atan2(middle.x - from.x, middle.y - from.y);
  const steps = Math.round(longM / TRACK.stepM);
  site.addTrack(
    Array.from({ length: steps + 1 }, (_, step) => {
      const share = step / steps;
      const sway = side * TRACK.swayM * sin(2 * Math.PI * share) * sin(Math.PI * share);
      return {
        ...shifted(from, sway, share * longM),
        z: lerp(from.z, middle.z, smoothstep(0.1, 0.95, share)),
      };
    }),
  );
  site.works.level(middle, piece.roomM, 22);
  site.addItems(piece.id, items, levelFrame(middle, side));
}

/** Builds what a plan has chosen. `cover` is the share of tall cover, from 0 to 1. */
export function buildLevel(atlas: Atlas, plan: Plan, number: number, cover: number): Level {
  const { world, road, spawnM, padM, chosen, budget } = plan;
  const land = atlas.worlds[world];
  const way = Math.sign(padM - spawnM);
  const stretch = road
    .between(Math.min(spawnM, padM), Math.max(spawnM, padM))
    .map(({ x, y, z, heading }) => ({ x, y, z, heading: way > 0 ? heading : heading + Math.PI }));
  if (way < 0) stretch.reverse();

  const site = new Site(atlas, land, road, gridAround(stretch, MARGIN_M));
  site.addSpawn({ ...stretch[0] });
  site.addPad({ ...road.at(padM), grade: road.nearest(padM).grade });
  for (const it of chosen) {
    const facing = it.piece.mirrors ? way : 1;
    if (it.piece.offM === 0) site.addItems(it.piece.id, it.items, roadFrame(road, it, facing));
    else placeFarPiece(site, it, facing);
  }
  site.settle();
  standLandmarks(site);
  const route = findRoute(stretch, {
    terrain: site.works.terrain,
    props: site.props,
    machines: [...site.enemies, ...site.crates],
    widthM: ROUTE_M,
    costAt: (_, rightM) => Math.abs(rightM) / 4,
  });
  site.keepClear(route, ROOM_M.path);
  standCover(site, stretch, route, land.cover, cover, new Random(spawnM, `cover ${number}`));
  scatter(site);
  const staged = chosen.flatMap(({ piece: { id, offM, triggers = [] }, alongM, side }) => {
    const { x, y, z } = road.at(alongM, side * offM);
    return triggers.length > 0 ? { id, x, y, z, triggers } : [];
  });
  return site.finish({ world, number, road: stretch, route, budget, staged });
}

/** Level `number` of the run that has this seed, counted from 1. */
export function makeLevel(atlas: Atlas, seed: number, number: number): Level {
  return buildLevel(atlas, planLevel(atlas, seed, number), number, atlas.plan.cover[number - 1] ?? 0);
}

function makeSite(atlas: Atlas, world: keyof Atlas['sites']): Level {
  const land = atlas.sites[world];
  const road = new Road(land);
  const site = new Site(atlas, land, road, gridAround(road.stations, MARGIN_M));
  const frame: Frame = (x, y, heading) => ({
    x,
    y,
    z: heightAt(site.works.terrain, x, y),
    heading,
    grade: 0,
  });
  for (const [x, y, turn] of land.spawns) {
    const { z } = frame(x, y, 0);
    site.addSpawn({ x, y, z, heading: turn * DEGREE });
  }
  for (const [x, y] of land.pads) site.addPad(frame(x, y, 0));
  site.addItems(world, resolve(tableOf(land.all, atlas.squads, 1), new Random(land.seed)), frame);
  site.settle();
  standLandmarks(site);
  scatter(site);
  const stretch = road.stations.map(({ x, y, z, heading }) => ({ x, y, z, heading }));
  return site.finish({ world, number: 0, road: stretch, route: stretch, budget: 0, staged: [] });
}

/** The arena of melee: eight spawns, cover, and pads to rebuild on. */
export const makeArena = (atlas: Atlas): Level => makeSite(atlas, 'arena');

/** A range with eight fixed turrets, to try a design on. */
export const makeTestGround = (atlas: Atlas): Level => makeSite(atlas, 'test');

function makeTrial(atlas: Atlas, order: TrialOrder): Level {
  const { world, number, at } = order;
  if (world !== 'arena' && world !== 'test')
    return buildLevel(atlas, planTrial(atlas, order), number, atlas.plan.cover[number - 1] ?? 0);
  const site = atlas.sites[world];
  const spawns: typeof site.spawns = at ? [[at.x, at.y, at.heading ?? 0]] : site.spawns;
  return makeSite({ ...atlas, sites: { ...atlas.sites, [world]: { ...site, spawns } } }, world);
}

export type Order = keyof Atlas['sites'] | [seed: number, number: number] | TrialOrder;

export function makeOrdered(atlas: Atlas, order: Order): Level {
  if (typeof order === 'string') return makeSite(atlas, order);
  return Array.isArray(order) ? makeLevel(atlas, ...order) : makeTrial(atlas, order);
}
