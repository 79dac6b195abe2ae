import { headingOf } from '../../rules/flight/flight.ts';
import type { Point } from '../../rules/flight/vector.ts';
import type { Terrain } from '../../rules/sky/terrain.ts';
import type { Sortie } from '../sortie.ts';
import { freshPen, inkPath, INKS, label, polygon, ring, sign } from './glyphs.ts';

const RANGE_M = 1600;
/** In the pen's units, of which the face is 200 across. */
const RADIUS = 88;
const CHART_TEXELS = 128;
const CONTOUR_M = 80;
const POINTS = ['north', 'east', 'south', 'west'];

/** The land in steps of height, and nothing where there is sea. */
function chartOf(terrain: Terrain): OffscreenCanvas {
  const { widthM, heightM } = terrain;
  const pixels = new ImageData(CHART_TEXELS, CHART_TEXELS);
  for (let i = 0; i < CHART_TEXELS ** 2; i++) {
    const [across, down] = [(i % CHART_TEXELS) + 0.5, Math.floor(i / CHART_TEXELS) + 0.5];
    const z = terrain.heightAt((widthM * across) / CHART_TEXELS, heightM * (1 - down / CHART_TEXELS));
    pixels.data.set([170, 175, 110, z > 0 ? 60 + 16 * Math.floor(z / CONTOUR_M) : 0], 4 * i);
  }
  const chart = new OffscreenCanvas(CHART_TEXELS, CHART_TEXELS);
  chart.getContext('2d')!.putImageData(pixels, 0, 0);
  return chart;
}

/** The sky from above, with the way ahead at the top. What is out of range sits on its rim. */
export class Radar {
  readonly canvas = document.createElement('canvas');
  private land: { terrain: Terrain; chart: OffscreenCanvas } | undefined;

  constructor(private readonly sortie: Sortie) {
    void sortie.view.terrain.then((terrain) => (this.land = { terrain, chart: chartOf(terrain) }));
  }

  draw(): void {
    const { session, viewpoint, hud, targeting, say } = this.sortie;
    const { followed, camera } = viewpoint;
    const { area, objectives } = session.board.peek()!;
    const pen = freshPen(this.canvas, this.canvas.clientWidth / 200);
    const from = followed?.flight.position ?? camera.position;
    const { heading } = camera.eye;
    const perM = RADIUS / RANGE_M;
    pen.save();
    pen.rotate(-heading);
    pen.scale(perM, perM);
    pen.translate(-from.x, from.y);
    if (this.land)
      pen.drawImage(
        this.land.chart,
        0,
        -this.land.terrain.heightM,
        this.land.terrain.widthM,
        this.land.terrain.heightM,
      );
    pen.beginPath();
    ring(pen, area.x, -area.y, area.radiusM);
    pen.restore();
    for (const share of [1 / 3, 2 / 3]) ring(pen, 0, 0, share * RADIUS);
    Object.assign(pen, { strokeStyle: '#f6efdd40', lineWidth: 1 }).stroke();
    POINTS.forEach((point, i) => {
      const turn = (i * Math.PI) / 2 - heading;
      label(
        pen,
        say(`dogfight.hud.points.${point}`),
        RADIUS * Math.sin(turn),
        5 - RADIUS * Math.cos(turn),
        i ? '#b9ad92' : INKS.brass,
      );
    });

    const placed = ({ x, y }: Point) => {
      const turn = Math.atan2(x - from.x, y - from.y) - heading;
      const reach = Math.min(RADIUS, perM * Math.hypot(x - from.x, y - from.y));
      return [reach * Math.sin(turn), -reach * Math.cos(turn)] as const;
    };
    const outline = (at: Point, colour: string, turn: number) => {
      pen.beginPath();
      polygon(pen, ...placed(at), 10, 4, turn);
      inkPath(pen, colour, 1.4);
    };
    for (const { at, state } of objectives) if (at && state === 'open') outline(at, INKS.brass, 0);
    // Those of a side share a path, which keeps a full sky cheap.
    for (const side of ['neutral', 'friend', 'foe'] as const) {
      pen.beginPath();
      for (const body of session.bodies.values())
        if (body.health > 0 && body !== followed && hud.sideOf(body) === side)
          sign(
            pen,
            side,
            body.kind === 'aircraft',
            ...placed(body.flight.position),
            4.4,
            headingOf(body.flight) - heading,
          );
      inkPath(pen, INKS[side], 1.5, side === 'foe');
    }
    if (targeting.target) outline(targeting.target.flight.position, INKS.paper, Math.PI / 4);
    if (!followed) return;
    pen.rotate(headingOf(followed.flight) - heading);
    pen.beginPath();
    for (const [x, y, toX, toY] of [
      [0, -6, 0, 7],
      [-7, -2, 7, -2],
      [-3, 6, 3, 6],
    ]) {
      pen.moveTo(x, y);
      pen.lineTo(toX, toY);
    }
    inkPath(pen, INKS.paper, 2.2);
  }
}
