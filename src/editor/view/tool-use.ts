import { signal } from '@preact/signals';
import type { Pair } from '../../stage/map/viewpoint.ts';
import { boxOf } from '../../world/format/plane.ts';
import type { Desk } from '../desk.ts';
import type { LevelState } from '../level-state.ts';
import type { Source, Spot, Thing, Tool } from '../plugin.ts';
import type { Drag } from './drags.ts';
import { between, CHOSEN, headingTo, INK, PAPER, type Pen } from './pen.ts';

/** A click this near the last point, or a polygon's first, ends the drawing. */
const CLOSING_PX = 8;

type Of<Kind> = Extract<Tool, { kind: Kind }>;

/** The tool in hand, and what has been drawn with it so far. */
export class ToolUse {
  readonly points = signal<readonly Spot[]>([]);

  constructor(
    private readonly desk: Desk,
    private readonly state: LevelState,
  ) {
    state.tool.subscribe(() => (this.points.value = []));
  }

  /** Nothing if a drag should move the view instead. */
  drag(tool: Tool, from: Pair): Drag | undefined {
    if (tool.kind === 'brush') return this.stroke(tool);
    if (tool.kind !== 'place' && tool.kind !== 'box') return undefined;
    const start = this.spotAt(from);
    return {
      move: (pixel) => void (this.points.value = [start, this.spotAt(pixel)]),
      end: (pixel) => {
        const end = this.spotAt(pixel);
        this.make(tool, () =>
          tool.kind === 'place'
            ? tool.place(start, { heading: headingTo(start, this.groundAt(pixel)) })
            : tool.finish(boxOf([start.x, start.y, end.x, end.y])),
        );
      },
    };
  }

  click(tool: Tool, pixel: Pair, on?: Thing): void {
    const at = this.spotAt(pixel);
    if (tool.kind === 'place') return this.make(tool, () => tool.place(at, { on }));
    if (tool.kind !== 'path' && tool.kind !== 'polygon') return;
    const points = this.points.peek();
    const isAt = (point?: Spot) => {
      const [px, py] = (point && this.desk.camera.projection.peek().toScreen(point)) ?? [];
      return (
        Math.hypot(px! - pixel[0], py! - pixel[1]) < CLOSING_PX || (point?.x === at.x && point.y === at.y)
      );
    };
    const isLast = isAt(points.at(-1)) || (tool.kind === 'polygon' && isAt(points[0]));
    if (!isLast) this.points.value = [...points, at];
    if (isLast || this.points.peek().length === tool.most) this.finish();
  }

  finish(): void {
    const [tool, points] = [this.state.tool.peek(), this.points.peek()];
    if (tool?.kind !== 'path' && tool?.kind !== 'polygon') return;
    const least = tool.least ?? (tool.kind === 'path' ? 2 : 3);
    if (points.length < least)
      this.desk.tell({ text: this.desk.say('editor.cannot.more-points', { count: least }) });
    else this.make(tool, () => tool.finish([...points]));
  }

  paint(pen: Pen, pointer?: Spot): void {
    const [tool, points] = [this.state.tool.value, this.points.value];
    if (!tool) return;
    const at = pointer && this.state.snap(pointer);
    if (at) for (const shape of tool.preview?.(tool.kind === 'brush' ? pointer : at) ?? []) pen.shape(shape);
    if (tool.kind === 'brush') return pointer && pen.line(pen.ring(pointer, tool.radiusM()), INK, 1.5);
    const [a, b] = points;
    const isDrawing = tool.kind === 'path' || tool.kind === 'polygon';
    const outline =
      tool.kind === 'box' && b
        ? [a, { x: b.x, y: a.y }, b, { x: a.x, y: b.y }]
        : [...points, ...(isDrawing && at ? [at] : [])];
    const isClosed = tool.kind === 'box' || tool.kind === 'polygon';
    const pixels = pen.trace(outline, isClosed);
    if (isClosed) pen.fill([pixels], CHOSEN, 0.25);
    pen.line(pixels, INK, 2, true);
    if (!isClosed) pen.arrows(pixels, INK);
    for (const pixel of pen.view.trace(points)) pen.dot(pixel, 5, PAPER, INK);
    const ghost = tool.kind === 'place' && (a ?? at) && pen.view.toScreen(a ?? at);
    if (ghost) pen.pin(ghost, '#2b2620b0', tool.icon);
  }

  private stroke(tool: Of<'brush'>): Drag {
    let last: Spot | undefined;
    return {
      step: 'paint',
      move: (pixel, isReversed) => {
        const at = this.groundAt(pixel);
        if (!last) return tool.paint((last = at), { isReversed, isFirst: true });
        const from = last;
        const apart = Math.max(tool.radiusM() / 3, this.desk.camera.aim.peek().metresPerPixel);
        const dabs = Math.hypot(at.x - from.x, at.y - from.y) / apart;
        for (let dab = 1; dab <= dabs; dab++)
          tool.paint((last = between(from, at, dab / dabs)), { isReversed, isFirst: false });
      },
    };
  }

  private make(tool: Tool, make: () => string | Source | void): void {
    const { desk, state } = this;
    this.points.value = [];
    desk.act(tool.title, () => {
      const made = make();
      if (!made) return;
      desk.select(made);
      state.tool.value = undefined;
    });
  }

  private groundAt(pixel: Pair): Spot {
    const { x, y } = this.desk.camera.projection.peek().groundAt(pixel);
    return { x, y };
  }

  private spotAt(pixel: Pair): Spot {
    return this.state.snap(this.groundAt(pixel));
  }
}
