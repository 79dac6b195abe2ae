/** What hangs overhead in a room, and what lies under it. Nothing collides with any of it. */
import type { Points } from '../../../format/features.ts';
import { about, TRIM, type Draft, type Span } from '../draft.ts';
import { isClear } from '../rings.ts';
import { indoors, IRON, LAMP, type Style } from '../style.ts';
import { WALL_M, type Wall } from './walls.ts';

const JOIST = indoors(0x6b4a30);
const JOIST_SPACING_M = 1.5;
const MOST_JOISTS = 8;
/** From the outer face of a wall that has stairs along it. */
const PAST_STAIRS_M = 2.55;
const CARPETS = [0x9c3f34, 0x3b6488, 0x56795a].map((colour) => indoors(colour, 'plaster'));
const FRINGE = indoors(0xdcc9a0, 'plaster');

/** Joists, a lamp and a carpet, for a room with four walls. `rings` is its ceiling, with any stair's hole. */
export function dressRoom(draft: Draft, style: Style, walls: Wall[], rings: Points[], ceiling: number): void {
  if (walls.length !== 4) return;
  const [{ side, span }, { span: deep }] = walls[0].span > walls[1].span ? walls : walls.slice(1);
  const at = (x: number, y: number) => draft.locate(side, x, y);
  const isOpen = (x: number, from: number, to: number, margin: number) =>
    isClear(rings, at(x, from), at(x, to), margin);
  const runs: Span[] = [
    [WALL_M, deep - WALL_M],
    [PAST_STAIRS_M, deep - WALL_M],
    [WALL_M, deep - PAST_STAIRS_M],
  ];
  const bays = Math.min(MOST_JOISTS + 1, Math.round(span / JOIST_SPACING_M));
  const cutAt = new Set<number>();
  for (let joist = 1; joist < bays; joist++) {
    const x = (span * joist) / bays;
    const run = runs.find(([from, to]) => to > from && isOpen(x, from, to, 0.1));
    if (!run) continue;
    if (run !== runs[0]) cutAt.add(run === runs[1] ? run[0] : run[1]);
    side.box(about(0.16, x), run, [ceiling - 0.17, ceiling], JOIST, { ...TRIM, buried: ['top'] });
  }
  // Joists that stop short of the stairs rest on a beam.
  for (const y of cutAt)
    side.box([WALL_M, span - WALL_M], about(0.2, y), [ceiling - 0.2, ceiling], JOIST, TRIM);
  const place = [0, 0.8, -0.8]
    .flatMap((x) => [0, 0.8, -0.8].map((y) => [span / 2 + x, deep / 2 + y]))
    .find(([x, y]) => isOpen(x, y - 0.1, y + 0.1, 1.5));
  if (!place) return;
  const middle = side.at(place[0], place[1]);
  middle.beam([0, 0, ceiling - 0.4], [0, 0, ceiling], 0.02, IRON);
  middle.at(0, 0, ceiling - 0.55).lathe([0, 0, 0.24, 0, 0.05, 0.17], LAMP);
  const flat = { ...TRIM, buried: [0, 1, 2, 3] };
  middle.box(about(2.7), about(1.9), [0, 0.01], FRINGE, flat);
  middle.box(about(2.45), about(1.65), [0, 0.016], style.pick('carpet', CARPETS), flat);
  middle.turned(Math.PI / 4).box(about(0.75), about(0.75), [0, 0.022], FRINGE, flat);
}
