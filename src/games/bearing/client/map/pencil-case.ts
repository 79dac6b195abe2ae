import { signal } from '@preact/signals';
import type { MapView } from '../../../../stage/map/map-view.ts';
import type { Points } from '../../../../world/format/features.ts';
import { simplify } from '../../../../world/format/plane.ts';
import { MOST_STROKE_POINTS, strokesNear, type Stroke } from '../../rules/pencil.ts';
import { degrees } from '../degrees.ts';
import type { Game } from '../game.ts';
import { bearingOf } from './draw-pencil.ts';

export const TOOLS = ['hand', 'pencil', 'bearing', 'eraser'] as const;
export type Tool = (typeof TOOLS)[number];

const ERASER_PX = 10;
const DOT_PX = 3;
const BACK_BEARING_M = 1500;

/** The player's own marks on the map. */
export class PencilCase {
  readonly tool = signal<Tool>('hand');
  /** The stroke that is being drawn. */
  readonly draft = signal<Omit<Stroke, 'id'> | undefined>(undefined);

  constructor(
    private readonly game: Game,
    private readonly map: MapView,
  ) {}

  tap(x: number, y: number): void {
    const tool = this.tool.peek();
    if (tool === 'eraser') this.erase(x, y);
    else if (tool === 'pencil') {
      const dot = DOT_PX * this.map.view.metresPerPixel;
      this.add({ kind: 'pencil', points: [x - dot, y, x, y + dot, x + dot, y, x, y - dot, x - dot, y] });
    } else if (tool === 'bearing') {
      // Whoever faces a thing stands somewhere on this line.
      const { heading } = this.game.camera;
      this.add({
        kind: 'bearing',
        points: [x - BACK_BEARING_M * Math.sin(heading), y - BACK_BEARING_M * Math.cos(heading), x, y],
      });
    }
  }

  drag(points: Points, finished: boolean): void {
    const kind = this.tool.peek();
    if (kind === 'eraser') return this.erase(points.at(-2)!, points.at(-1)!);
    if (kind === 'hand' || points.length < 4) return;
    const stroke = {
      kind,
      points: kind === 'bearing' ? [...points.slice(0, 2), ...points.slice(-2)] : points,
    };
    this.draft.value = finished ? undefined : stroke;
    if (!finished) return;
    this.add(stroke);
    if (kind === 'pencil') return;
    const { hands } = this.game;
    hands.bezel.value = bearingOf(stroke.points);
    hands.compassIsUp.value = true;
    hands.notify('plain', 'map.bezel-set', { bearing: degrees(hands.bezel.value) });
  }

  private add({ kind, points }: Omit<Stroke, 'id'>): void {
    const { session, hands } = this.game;
    let toleranceM = this.map.view.metresPerPixel / 2;
    let kept = simplify(points, toleranceM);
    while (kept.length > 2 * MOST_STROKE_POINTS) kept = simplify(points, (toleranceM *= 2));
    const id = Math.max(0, ...session.pencil.peek().map((stroke) => stroke.id)) + 1;
    if (!session.edit({ add: { id, kind, points: kept } })) hands.notify('bad', 'map.full');
  }

  private erase(x: number, y: number): void {
    const { session } = this.game;
    const touched = strokesNear(session.pencil.peek(), x, y, ERASER_PX * this.map.view.metresPerPixel);
    if (touched.length > 0) session.edit({ erase: touched.map(({ id }) => id) });
  }
}
