import { computed } from '@preact/signals';
import type { Overlay, Shape, Spot } from '../../../editor/plugin.ts';
import type { Point } from '../../../kit/debug-shapes.ts';
import { RADIUS_M } from '../../../world/ground/walker.ts';
import { Building } from '../rules/building/building.ts';
import { endsOf, isActive } from '../rules/building/layout.ts';
import { Site } from '../rules/building/site.ts';
import { RULEBOOK_KIND } from '../rules/kinds.ts';
import { PROPS_KIND } from '../rules/props.ts';
import { stateOf } from './backdrops.ts';
import type { Floor } from './floor.ts';

const SIGHT = { rays: 120, reachM: 25, eyeM: 1.6 };
const flat = ({ x, y }: Spot): Point => [x, y];

/** With every door open, so that all that could be walked and seen is shown. */
function buildingOf(floor: Floor): Building | undefined {
  const [plan, props, rulebook] = [
    floor.restingPlan.value,
    floor.files.sound(PROPS_KIND),
    floor.files.sound(RULEBOOK_KIND),
  ];
  if (!plan || !props || !rulebook) return undefined;
  const site = Site.of(plan, props);
  const state = stateOf(floor, site.layout);
  for (const door of Object.values(state.doors)) door.open = 1;
  return new Building(site, state, rulebook.sound);
}

function paths(floor: Floor, { site, layout, state }: Building): Shape[] {
  const { nodes, edges, obstructed } = site.graph;
  const isShown = (node: number) =>
    floor.isLevel(nodes[node]) && isActive(layout.sectors.get(nodes[node].sector)!, state);
  const lines = edges
    .filter(({ from, to, opens }) => from < to && !opens && isShown(from) && isShown(to))
    .map(({ from, to }) => [flat(nodes[from]), flat(nodes[to])]);
  const blocked = obstructed
    .map(({ portal }) => layout.portals.get(portal)!)
    .filter((portal) => floor.isLevel(portal));
  return [
    { kind: 'lines', role: 'start', colour: '#1d8a4b30', lines, widthM: 2 * RADIUS_M },
    { kind: 'lines', role: 'detail', colour: '#1d8a4b', lines },
    { kind: 'points', role: 'goal', points: blocked.map(flat) },
  ];
}

function portals(floor: Floor, { layout, state }: Building): Shape[] {
  return [...layout.portals.values()]
    .filter((portal) => floor.isLevel(portal))
    .flatMap((portal): Shape[] => {
      const ends = endsOf(portal, layout, state).filter((end) => end !== undefined);
      const lines = ends.map(({ x, y, width, depth }): Point[] => [
        flat(portal),
        [x + width / 2, y + depth / 2],
      ]);
      const role = ends.length === 2 || portal.kind === 'window' ? 'route' : 'goal';
      return [
        { kind: 'lines', role, lines },
        { kind: 'circle', role, centre: flat(portal), radius: portal.width / 2 },
      ];
    });
}

function sightFrom(floor: Floor, building: Building, at: Spot): Shape {
  const eye = { x: at.x, y: at.y, z: floor.z + SIGHT.eyeM };
  const ring = Array.from({ length: SIGHT.rays }, (_, ray): Point => {
    const angle = (2 * Math.PI * ray) / SIGHT.rays;
    const along = (metres: number) => ({
      ...eye,
      x: eye.x + metres * Math.sin(angle),
      y: eye.y + metres * Math.cos(angle),
    });
    return flat(along(SIGHT.reachM * building.reach(eye, along(SIGHT.reachM))));
  });
  return { kind: 'polygon', role: 'start', rings: [ring] };
}

export function overlaysOf(floor: Floor): Overlay[] {
  const building = computed(() => buildingOf(floor));
  const overlay = (id: string, shapes: (floor: Floor, building: Building) => Shape[]): Overlay => ({
    id,
    title: floor.say(`overlays.${id}`),
    shapes: () => (building.value ? shapes(floor, building.value) : []),
  });
  return [
    overlay('paths', paths),
    overlay('portals', portals),
    overlay('sight', (_, now) =>
      floor.editor.selected.value.flatMap(({ at }) => (at ? sightFrom(floor, now, at) : [])),
    ),
  ];
}
