import { distance, wrapAngle } from '../../../../../kit/sim/exact-math.ts';
import type { Station } from '../../../rules/layer.ts';
import { VIEWS_PER_BENCH, type View } from '../../../rules/views/state.ts';
import { overlandOf } from '../guides/overland.ts';
import { isBehindLoneTree } from '../guides/screening.ts';
import type { Plan } from '../plan.ts';
import { siteBenches, SITTING_EYE_M } from './benches.ts';
import { FOV } from './composition.ts';
import { findScenes, selection, type Scene } from './scenes.ts';

const SCENIC = { inFull: 188, least: 10 };
/** A bench's views are of what lies about it, so a scene this far off counts for half. */
const BENCH_REACH_M = 1100;
const LEAST_HEIGHT_M = 4;
const FEWEST_SCENES = 60;

export function placeViews(plan: Plan): void {
  const land = overlandOf(plan);
  const scenery = sceneryOf(plan);
  const { scenes, count, isSound } = scenery;
  plan.layer.views = {
    scenic: selection(scenes, count, Math.sqrt(land.walkableM2 / count) / 2, isSound).map(rounded),
    benches: siteBenches(plan, land).map((bench, id) => ({
      ...bench,
      id,
      views: viewsAbout(bench, scenery),
    })),
  };
}

/** All that views are chosen from, and how many scenic ones the land gets. */
export function sceneryOf(plan: Plan) {
  const count = plan.inProportion(SCENIC.inFull, SCENIC.least);
  const { ground } = plan.solids;
  const scenes = findScenes(
    overlandOf(plan),
    ground.header,
    Math.max(FEWEST_SCENES, count),
    plan.random('views'),
  );
  const isSound = ({ view, subject }: Scene) =>
    view.z > ground.roughHeightAt(view.x, view.y) + LEAST_HEIGHT_M &&
    !isBehindLoneTree(ground, view, subject);
  return { scenes, count, isSound };
}

export function viewsAbout(bench: Station, { scenes, isSound }: ReturnType<typeof sceneryOf>): View[] {
  const own = { ...bench, z: bench.z + SITTING_EYE_M, pitch: 0, fov: FOV };
  const near = scenes
    .map((scene) => {
      const away = distance(scene.view, bench) / BENCH_REACH_M;
      return { ...scene, merit: scene.merit / (1 + away * away * away) };
    })
    .sort((a, b) => b.merit - a.merit)
    .slice(0, FEWEST_SCENES);
  return [own, ...selection(near, VIEWS_PER_BENCH - 1, 200, isSound)].map(rounded);
}

/** Short numbers, since the title screen fetches the whole list. */
export function rounded({ x, y, z, heading, pitch, fov }: View): View {
  const short = (value: number) => Math.round(100 * value) / 100;
  return {
    x: short(x),
    y: short(y),
    z: short(z),
    heading: short(wrapAngle(heading)),
    pitch: short(pitch),
    fov,
  };
}
