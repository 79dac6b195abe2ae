/** The road's way and width, and what the generator makes of a seed. */
import { ICONS } from '../../../editor/icons.ts';
import type { Layer, Overlay, Shape, Spot, Thing } from '../../../editor/plugin.ts';
import type { Point } from '../../../kit/debug-shapes.ts';
import { distance, lerp } from '../../../kit/sim/exact-math.ts';
import { boxAround, boxesTouch } from '../../../world/format/plane.ts';
import type { Vec3 } from '../rules/battle/vector.ts';
import type { Level, Placed } from '../rules/levels/level.ts';
import { ROOM_M } from '../rules/levels/site.ts';
import { heightAt } from '../rules/worlds/ground.ts';
import { DEGREE } from '../rules/worlds/props.ts';
import { shifted, STATION_M } from '../rules/worlds/road.ts';
import type { Backdrops } from './backdrops.ts';
import type { Desk } from './desk.ts';
import { pieceId, placesOf } from './pieces.ts';

const ARROWS_IN_VIEW = 14;
const SIGHT = { reachM: 120, eyeM: 2, stepM: 5, everyNth: 4 };

const pointOf = ({ x, y }: Spot): Point => [x, y];

/** Props are left out, so cover may hide some of what this finds. */
function seesOverLand({ scenery: { terrain } }: Level, from: Vec3, to: Vec3): boolean {
  const steps = Math.ceil(distance(from, to) / SIGHT.stepM);
  for (let step = 1; step < steps; step++) {
    const [x, y, z] = (['x', 'y', 'z'] as const).map((axis) => lerp(from[axis], to[axis], step / steps));
    if (heightAt(terrain, x, y) > z + SIGHT.eyeM) return false;
  }
  return true;
}

function sightLines(level: Level): Point[][] {
  const passed = level.route.filter((_, i) => i % SIGHT.everyNth === 0);
  return level.enemies.flatMap((enemy) =>
    passed
      .filter((at) => distance(enemy, at) < SIGHT.reachM && seesOverLand(level, enemy, at))
      .map((at) => [enemy, at].map(pointOf)),
  );
}

export function overlaysOf(desk: Desk, { built }: Backdrops): Overlay[] {
  const { editor, word } = desk;
  const inView = () =>
    desk.road.value.stations.filter(({ x, y }) => boxesTouch(boxAround(x, y, 100), editor.inView.value));
  const ofLevel = (shapes: (level: Level) => Shape[]) => () =>
    built.made.value ? shapes(built.made.value.level) : [];
  const route = ofLevel((level) => [
    { kind: 'lines', lines: [level.route.map(pointOf)], role: 'start', widthM: 2 * ROOM_M.path },
    {
      kind: 'lines',
      lines: level.tracks.map((track) => track.map(pointOf)),
      role: 'edge',
      widthM: 2 * ROOM_M.path,
    },
  ]);
  return [
    {
      id: 'forward',
      title: word('overlay.forward'),
      startsOn: true,
      shapes() {
        const stations = inView();
        const every = Math.max(5, Math.round(stations.length / ARROWS_IN_VIEW));
        const sizeM = Math.max(3, 0.06 * every * STATION_M);
        const lines = stations
          .filter(({ alongM }) => (alongM / STATION_M) % every === 0)
          .map((station) =>
            [shifted(station, -sizeM, -sizeM), station, shifted(station, sizeM, -sizeM)].map(pointOf),
          );
        return [{ kind: 'lines', lines, role: 'route', colour: '#f0b818' }];
      },
    },
    {
      id: 'floor',
      title: word('overlay.floor'),
      shapes() {
        const stations = desk.road.value.stations.filter((_, i) => i % 4 === 0);
        const lines = [
          stations.map((station) => pointOf(shifted(station, -station.left[0], 0))),
          stations.map((station) => pointOf(shifted(station, station.right[0], 0))),
        ];
        return [{ kind: 'lines', lines, role: 'edge' }];
      },
    },
    {
      id: 'route',
      title: word('overlay.route'),
      startsOn: true,
      shapes: () => (desk.viewing.value.preview ? route() : []),
    },
    {
      id: 'sight',
      title: word('overlay.sight'),
      shapes: ofLevel((level) => [
        { kind: 'lines', lines: sightLines(level), role: 'detail', colour: '#c8281c' },
      ]),
    },
  ];
}

/** The machines of the level that is previewed. They are the generator's, so they can only be looked at. */
export function previewLayer(desk: Desk, { built }: Backdrops): Layer {
  const { editor, word } = desk;
  const open = (placed: Placed) => {
    const { alongM } = desk.road.peek().nearestTo(placed);
    const [place] = placesOf(desk)
      .filter(({ value }) => value.id === placed.piece)
      .sort((a, b) => Math.abs(a.alongM - alongM) - Math.abs(b.alongM - alongM));
    if (place) editor.select(pieceId(place));
  };
  const machine = (placed: Placed, index: number, isEnemy: boolean): Thing => ({
    id: `preview:${isEnemy}:${index}`,
    label: placed.design,
    note: placed.piece,
    colour: isEnemy ? '#c8281c' : '#2f68b0',
    icon: isEnemy ? ICONS.target : ICONS.box,
    at: { x: placed.x, y: placed.y },
    heading: placed.heading / DEGREE,
    lines: placed.patrol.length > 1 ? [{ points: placed.patrol, form: 'loop', hasArrows: true }] : [],
    remove: false,
    facts: () => [[word('fact.value'), placed.value]],
    actions: [{ title: word('open-piece', { name: placed.piece }), run: () => open(placed) }],
  });
  return {
    id: 'preview',
    title: word('layer.preview'),
    colour: '#1d7a46',
    icon: ICONS.eye,
    things() {
      const level = desk.viewing.value.preview ? built.made.value?.level : undefined;
      if (!level) return [];
      const [[spawn], [pad]] = [level.spawns, level.pads];
      return [
        {
          id: 'preview:spawn',
          label: word('thing.start'),
          icon: ICONS.flag,
          at: spawn,
          heading: spawn.heading / DEGREE,
          remove: false,
        },
        {
          id: 'preview:pad',
          label: word('thing.pad'),
          icon: ICONS.star,
          at: pad,
          radiusM: pad.radiusM,
          remove: false,
        },
        ...level.enemies.map((placed, index) => machine(placed, index, true)),
        ...level.crates.map((placed, index) => machine(placed, index, false)),
      ];
    },
  };
}
