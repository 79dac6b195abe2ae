import type { Overlay, Shape, Spot } from '../../../editor/plugin.ts';
import type { Point } from '../../../kit/debug-shapes.ts';
import type { Field } from '../rules/field/field.ts';
import type { Board } from './board.ts';

/** The largest class needs about this much room. */
const LARGE_M = 1.1;
const WIDEST_M = 9;
const SIGHT = { rays: 72, reachM: 24, stepM: 0.75 };

const placeOf = (field: Field, cell: number): Point => [field.x[cell], field.y[cell]];

/** The way that units would take, as wide as there is room for. A goal that they cannot reach is marked. */
function wayThrough(field: Field, stops: Spot[]): Shape[] {
  return stops.slice(1).flatMap((to, i): Shape[] => {
    const goal = field.cellAt(to.x, to.y);
    const cells = field.paths.route(field.cellAt(stops[i].x, stops[i].y), field.paths.nearestRoom(goal, 0));
    const banks = cells
      .filter((_, step) => step % 3 === 0)
      .map((cell): Shape => ({
        kind: 'circle',
        role: 'detail',
        centre: placeOf(field, cell),
        radius: Math.min(WIDEST_M / 2, field.freeM[cell]),
      }));
    const line = cells.map((cell) => placeOf(field, cell));
    const isShort = Math.hypot(line.at(-1)![0] - to.x, line.at(-1)![1] - to.y) > WIDEST_M / 2;
    const gap: Shape[] = isShort
      ? [{ kind: 'lines', role: 'goal', lines: [[line.at(-1)!, [to.x, to.y]]] }]
      : [];
    return [...banks, { kind: 'lines', role: 'route', lines: [line] }, ...gap];
  });
}

function sightFrom(field: Field, { x, y }: Spot): Shape {
  const ring = Array.from({ length: SIGHT.rays }, (_, ray): Point => {
    const angle = (2 * Math.PI * ray) / SIGHT.rays;
    const along = (metres: number): Point => [x + metres * Math.sin(angle), y + metres * Math.cos(angle)];
    let metres = 0;
    while (metres < SIGHT.reachM && field.canShoot(x, y, ...along(metres + SIGHT.stepM)))
      metres += SIGHT.stepM;
    return along(metres);
  });
  return { kind: 'polygon', role: 'start', rings: [ring] };
}

export function overlays(board: Board): Overlay[] {
  const overlay = (id: string, shapes: () => Shape[]) => ({ id, title: board.say(`overlays.${id}`), shapes });
  return [
    overlay('paths', () => {
      const { spawners = [], units = [] } = board.plan.value ?? {};
      return spawners.flatMap(({ at, route = [], attacks }) =>
        wayThrough(board.field.value, [
          at,
          ...route,
          ...units.filter(({ id }) => id === attacks).map((unit) => unit.at),
        ]),
      );
    }),
    overlay('walkable', () => {
      const field = board.field.value;
      const { x, y } = board.plan.value?.teams[0].at ?? { x: 0, y: 0 };
      const start = field.paths.nearestRoom(field.cellAt(x, y), 0);
      const points = { start: [] as Point[], detail: [] as Point[], goal: [] as Point[] };
      for (const cell of field.x.keys()) {
        if (!field.isOpen(cell)) continue;
        const role = field.paths.canReach(start, cell)
          ? field.freeM[cell] < LARGE_M
            ? 'detail'
            : 'start'
          : 'goal';
        points[role].push(placeOf(field, cell));
      }
      return (['start', 'detail', 'goal'] as const).map((role) => ({
        kind: 'points',
        role,
        points: points[role],
      }));
    }),
    overlay('sight', () =>
      board.editor.selected.value.flatMap(({ at }) => (at ? sightFrom(board.field.value, at) : [])),
    ),
  ];
}
