import type { Overlay, Spot } from '../../../editor/plugin.ts';
import { boxAround, boxesTouch, boxOf, simplify } from '../../../world/format/plane.ts';
import { COLOURS, hueOf, type Desk } from './desk.ts';
import { pointOf, spotsOf } from './places.ts';
import { roadOverlays } from './roads.ts';
import { coneOf, reachOf } from './stations.ts';

/** Surveying where a Guard can go is slow, so it is done only for a close view. */
const SURVEYED_WITHIN_M = 1500;
const MOST_SURVEYED = 3;
const MOST_IN_SIGHT = 150;
const SIGHT_M = 150;
/** An outline is drawn to within this share of the view's width. */
const ROUGHNESS = 1 / 600;

export function overlaysOf(desk: Desk): Overlay[] {
  const { editor, word, proofs, survey } = desk;
  const jobsInView = () =>
    proofs.sheet.value.jobs.filter(({ area }) => boxesTouch(boxOf(area), editor.inView.value));
  const widthM = () => editor.inView.value.east - editor.inView.value.west;
  const inSight = <Thing extends Spot>(things: readonly Thing[]) =>
    things
      .filter(({ x, y }) => boxesTouch(boxAround(x, y, SIGHT_M), editor.inView.value))
      .slice(0, MOST_IN_SIGHT);
  return [
    {
      id: 'territories',
      title: word('overlay.territories'),
      shapes: () =>
        jobsInView().map(({ area, guide }) => ({
          kind: 'polygon',
          rings: [spotsOf(simplify(area, ROUGHNESS * widthM())).map(pointOf)],
          role: 'ground',
          colour: hueOf(guide),
        })),
    },
    ...roadOverlays(desk),
    {
      id: 'walkable',
      title: word('overlay.walkable'),
      shapes: () =>
        (widthM() > SURVEYED_WITHIN_M ? [] : jobsInView())
          .filter(({ hazard }) => hazard === 'guard')
          .slice(0, MOST_SURVEYED)
          .flatMap(({ area, guardArea }) => survey.walkable(guardArea ?? area))
          .map((shape) => ({ ...shape, colour: COLOURS.guard })),
    },
    {
      id: 'sight',
      title: word('overlay.sight'),
      shapes() {
        const { guides, threats, views } = proofs.sheet.value;
        return [
          ...inSight(threats.pylons).flatMap((pylon) => reachOf(desk, pylon, pylon)),
          ...inSight(views.scenic).map((view) => coneOf(view, COLOURS.views)),
          ...inSight(guides).map(({ hint }) => coneOf(hint.photo, COLOURS.guides, SIGHT_M / 3)),
        ];
      },
    },
  ];
}
