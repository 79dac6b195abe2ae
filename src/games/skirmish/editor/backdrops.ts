import { Color } from 'three';
import type { MapBackdrop, SceneBackdrop } from '../../../editor/plugin.ts';
import type { Point } from '../../../kit/debug-shapes.ts';
import { landOf } from '../client/land/land-of.ts';
import { LOOK, LOOKS_KIND } from '../client/look-kinds.ts';
import { Battlefield } from '../client/scene/battlefield.ts';
import type { Ground } from '../rules/field/grounds.ts';
import type { HexGrid } from '../rules/field/hex-grid.ts';
import type { BattleMap } from '../rules/field/map.ts';
import type { Board } from './board.ts';
import { borderOf, outlineOf } from './cells.ts';
import { countFor, TEAM_COLOURS } from './forces.ts';

const INKS: Record<Ground, string> = {
  grass: '#b9c68b',
  meadow: '#cfd39a',
  earth: '#c3a67c',
  road: '#e3cd9c',
  paving: '#d5cfc0',
  bridge: '#a67b4d',
  sand: '#eedfb0',
  scrub: '#93a56c',
  marsh: '#88a98e',
  ford: '#a4d3cf',
  water: '#5fa8bd',
  chasm: '#3b3631',
  fence: '#8a6a44',
  forest: '#4f7549',
  rock: '#8d8a84',
  wall: '#5d5a57',
};
const PLAIN_LOOK = LOOK.parse({});
const MOST_SHOWN_OF_A_SPAWNER = 40;
const GOLDEN_ANGLE = 2.4;

interface Row {
  /** What it was drawn from: its own ground and levels, and the levels below it. */
  text: string;
  fills: Map<Ground, Path2D>;
  contours: Path2D;
  cliffs: Path2D;
}

function trace(path: Path2D, points: Point[]): void {
  points.forEach(([x, y], i) => (i === 0 ? path.moveTo(x, y) : path.lineTo(x, y)));
}

function rowOf(grid: HexGrid, row: number, text: string): Row {
  const drawn: Row = { text, fills: new Map(), contours: new Path2D(), cliffs: new Path2D() };
  for (let cell = row * grid.columns; cell < (row + 1) * grid.columns; cell++) {
    const ground = grid.groundOf(cell);
    if (!drawn.fills.has(ground)) drawn.fills.set(ground, new Path2D());
    trace(drawn.fills.get(ground)!, outlineOf(grid, cell));
    for (const next of grid.neighboursOf(cell))
      if (next > cell && grid.levelOf(next) !== grid.levelOf(cell))
        trace(grid.isCliff(cell, next) ? drawn.cliffs : drawn.contours, borderOf(grid, cell, next));
  }
  return drawn;
}

/** Each row is kept until a brush touches it. */
export function mapBackdrop(board: Board): MapBackdrop {
  let rows: Row[] = [];
  return {
    draw(context, { view }) {
      const { ground, levels } = board.map.value;
      rows = ground.map((cells, row) => {
        const text = [cells, levels?.[row], levels?.[row + 1], ground.length].join();
        return rows[row]?.text === text ? rows[row] : rowOf(board.grid.value, row, text);
      });
      // Rows that were filled one by one would show their seams.
      for (const [kind, ink] of Object.entries(INKS)) {
        const all = new Path2D();
        for (const { fills } of rows) all.addPath(fills.get(kind as Ground) ?? new Path2D());
        context.fillStyle = ink;
        context.fill(all);
      }
      context.lineCap = 'round';
      for (const [key, ink, pixels] of [
        ['contours', '#9a5b2388', 1],
        ['cliffs', '#2b2118', 2.5],
      ] as const) {
        context.strokeStyle = ink;
        context.lineWidth = pixels * view.metresPerPixel;
        for (const row of rows) context.stroke(row[key]);
      }
    },
  };
}

/** Each spawner's units stand where they would appear for one player. */
function muster(board: Board, battlefield: Battlefield): void {
  const looks = board.editor.files.sound(LOOKS_KIND) ?? {};
  const { spawners = [], units = [] } = board.plan.value ?? {};
  const groups = [
    ...units.map((unit) => ({ ...unit, classes: [unit.class] })),
    ...spawners.map((spawner) => ({
      ...spawner,
      classes: spawner.units.flatMap((unit) => Array<string>(countFor(unit)).fill(unit.class)),
    })),
  ];
  battlefield.crowd.begin();
  for (const { at, heading, team, classes } of groups) {
    const dye = new Color(TEAM_COLOURS[team]);
    classes.slice(0, MOST_SHOWN_OF_A_SPAWNER).forEach((kind, i) => {
      const look = looks[kind] ?? PLAIN_LOOK;
      const [x, y] = [
        at.x + Math.sqrt(i) * Math.sin(GOLDEN_ANGLE * i),
        at.y + Math.sqrt(i) * Math.cos(GOLDEN_ANGLE * i),
      ];
      const place = { x, y, z: battlefield.surfaceAt(x, y), heading: (heading * Math.PI) / 180 };
      battlefield.crowd.add(
        { look, ...place, size: look.scale, row: 0, oldRow: 0, oldShare: 0, dye, flash: 0 },
        true,
      );
    });
  }
  battlefield.crowd.end();
}

/** The land is built again in a worker when a stroke ends, and the old one is shown meanwhile. */
export function sceneBackdrop(board: Board, canvas: HTMLCanvasElement, redraw: () => void): SceneBackdrop {
  const quality = new URLSearchParams(location.search).get('quality') ?? undefined;
  let battlefield: Battlefield | undefined;
  let wanted: BattleMap | undefined;
  return {
    draw(eye) {
      const map = board.restingMap.value;
      if (map !== wanted) {
        void landOf((wanted = map)).then((land) => {
          if (map !== wanted) return;
          battlefield?.dispose();
          battlefield = new Battlefield(canvas, land, quality);
          redraw();
        });
      }
      if (!battlefield) return;
      muster(board, battlefield);
      battlefield.setEye(eye);
      battlefield.draw(0);
    },
    dispose() {
      wanted = undefined;
      battlefield?.dispose();
    },
  };
}
