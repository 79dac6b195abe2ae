import { TAU } from '../../../../../kit/sim/exact-math.ts';
import { boxOf } from '../../../../../world/format/plane.ts';
import type { World } from '../../../../../world/format/world.ts';
import { LAYER_NAME, type BearingLayer } from '../../../rules/layer.ts';
import type { MapPoint } from '../../../rules/survey.ts';

const place = ({ x, y }: MapPoint) => `{ x: ${x.toFixed(1)}, y: ${y.toFixed(1)} }`;
const facing = ({ heading }: { heading: number }) =>
  `facing ${(Math.round((360 * heading) / TAU) + 720) % 360}`;

/** A line for each thing that a layer can name, with its id and place. */
export function listingOf({ header, layers }: World): string[] {
  const { camp, guides, jobs, transport, views, threats, story } = layers[LAYER_NAME].secret as BearingLayer;
  const inStory = new Set(Object.values(story.tasks).map(({ goal }) => goal.kind === 'job' && goal.job));
  const line = (name: string, at: MapPoint, ...facts: (string | false | null)[]) =>
    `${name.padEnd(14)}${place(at).padEnd(28)}${facts.filter(Boolean).join(', ')}`;
  return [
    `${'land'.padEnd(14)}${header.hash}`,
    line('camp', camp, facing(camp)),
    ...guides.map((it) => line(`guide ${it.id}`, it, it.character, it.setting, it.place)),
    ...jobs.map(({ id, area, guide, handset, isTimed, hazard, brief }) => {
      const { west, south, east, north } = boxOf(area);
      const middle = { x: (west + east) / 2, y: (south + north) / 2 };
      return line(
        `job ${id}`,
        middle,
        `guide ${guide}`,
        brief,
        handset,
        isTimed && 'timed',
        hazard,
        inStory.has(id) && 'story',
      );
    }),
    ...transport.trucks.map((it) => line(`truck ${it.id}`, it, it.name)),
    ...views.benches.map((it) => line(`bench ${it.id}`, it, facing(it))),
    ...views.scenic.map((it, id) => line(`view ${id}`, it, facing(it))),
    ...threats.pylons.map((it) => line(`pylon ${it.id}`, it, it.kind, it.job !== null && `job ${it.job}`)),
  ];
}
