import { isBlind } from '../../check/views.ts';
import { bestView } from '../view.ts';
import { FOV } from '../views/composition.ts';
import { rounded, sceneryOf, viewsAbout } from '../views/index.ts';
import type { Authoring } from './authoring.ts';
import { radians } from './places.ts';

const CAMERA = { heightM: 20, pitch: -0.1, fov: FOV };

export function changeBenches(authoring: Authoring): void {
  const { plan, places, wishes } = authoring;
  let scenery: ReturnType<typeof sceneryOf> | undefined;
  authoring.change(plan.layer.views.benches, wishes.benches, (wish, before) => {
    const { at, facing } = wish.values;
    const { x, y, z } = before && !at ? before : places.roomy(wish, at, 1, 'at');
    if (at) places.vet(wish, { x, y, z });
    const heading =
      facing === undefined ? bestView(plan.solids.ground, { x, y, z }, []).heading : radians(facing);
    const views = viewsAbout({ x, y, z, heading }, (scenery ??= sceneryOf(plan)));
    if (isBlind(plan.solids, views[0]))
      wish.refuse('Something blocks the view from it. Turn it, or move it.', 'facing');
    return { x, y, z, heading, id: wish.id, views };
  });
}

/** No save names a scenic view, so its id is only its place in the plain list. */
export function changeScenicViews(authoring: Authoring): void {
  const { plan, places, wishes } = authoring;
  const { views } = plan.layer;
  const scenic = views.scenic.map((view, id) => ({ id, view }));
  authoring.change(scenic, wishes.views, (wish, before) => {
    const { x, y } = before && !wish.values.at ? before.view : places.onLand(wish, wish.values.at, 'at');
    const usual = before
      ? { ...before.view, heightM: before.view.z - places.surfaceAt(before.view) }
      : {
          ...CAMERA,
          heading: bestView(plan.solids.ground, { x, y, z: places.surfaceAt({ x, y }) }, []).heading,
        };
    const view = rounded(places.view({ x, y }, wish.values, usual));
    if (isBlind(plan.solids, view)) wish.refuse('Something is right in front of the camera.', 'at');
    return { id: wish.id, view };
  });
  if (scenic.length === 0) wishes.views.at(-1)?.refuse('The title screen needs at least one view.');
  views.scenic = scenic.map(({ view }) => view);
}
