import { signal } from '@preact/signals';
import type { Pair } from '../../stage/map/viewpoint.ts';
import type { Desk } from '../desk.ts';
import type { LevelState } from '../level-state.ts';
import type { Spot } from '../plugin.ts';
import { dragOf, type Drag } from './drags.ts';
import type { Hit, Hits } from './hits.ts';
import { ToolUse } from './tool-use.ts';

/** A press that moves less than this is a click. */
const SLACK_PX = 4;
const ZOOM_A_PIXEL = 0.0016;
const [LEFT, RIGHT] = [0, 2];

interface Press {
  from: Pair;
  button: number;
  isAdding: boolean;
  hit?: Hit;
  drag?: Drag;
}

/** What is drawn at a point of the screen. */
export interface Picker {
  hitAt(pixel: Pair): Hit | undefined;
  hits(): Hits;
}

/** Turns what the mouse does over the view into selections, edits and moves of the view. */
export class Pointer {
  readonly tools: ToolUse;
  readonly hovered = signal<string | undefined>(undefined);
  readonly marquee = signal<[Pair, Pair] | undefined>(undefined);
  readonly readout = signal<{ at: Pair; text: string } | undefined>(undefined);
  readonly menu = signal<{ at: Pair; spot: Spot } | undefined>(undefined);
  private press?: Press;

  constructor(
    private readonly canvas: HTMLCanvasElement,
    private readonly desk: Desk,
    private readonly state: LevelState,
    private readonly picker: Picker,
    lifetime: AbortSignal,
  ) {
    this.tools = new ToolUse(desk, state);
    const on = <Name extends keyof HTMLElementEventMap>(
      name: Name,
      hear: (event: HTMLElementEventMap[Name]) => void,
    ) => canvas.addEventListener(name, hear, { signal: lifetime, passive: false });
    on('pointerdown', (event) => this.down(event));
    on('pointermove', (event) => this.move(event));
    on('pointerup', (event) => this.up(event));
    addEventListener('click', ({ target }) => target !== canvas && (this.menu.value = undefined), {
      signal: lifetime,
    });
    on('pointercancel', () => this.cancel());
    on('pointerleave', () => (desk.pointer.value = this.hovered.value = undefined));
    on('contextmenu', (event) => event.preventDefault());
    on('wheel', (event) => {
      event.preventDefault();
      const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 30) * (event.ctrlKey ? 5 : 1);
      if (!this.press) desk.camera.zoom(pixelOf(event), Math.exp(pixels * ZOOM_A_PIXEL));
    });
  }

  /** Gives up a drag, and puts back whatever it changed. Tells whether there was one. */
  cancel(): boolean {
    const drag = this.press?.drag;
    if (drag?.step) this.desk.files.cancel();
    if (drag) this.tools.points.value = [];
    this.release();
    return drag !== undefined;
  }

  private down(event: PointerEvent): void {
    if (this.press) return;
    const { canvas, state } = this;
    canvas.focus({ preventScroll: true });
    canvas.setPointerCapture(event.pointerId);
    this.menu.value = undefined;
    const from = pixelOf(event);
    const isAdding = event.shiftKey || event.ctrlKey || event.metaKey;
    const press = (this.press = { from, button: event.button, isAdding, hit: this.picker.hitAt(from) });
    if (event.button === LEFT && state.tool.peek()?.kind === 'brush') this.drag(press, from, event.shiftKey);
  }

  private move(event: PointerEvent): void {
    const { press, desk } = this;
    const pixel = pixelOf(event);
    if (press && (press.drag || Math.hypot(pixel[0] - press.from[0], pixel[1] - press.from[1]) > SLACK_PX))
      this.drag(press, pixel, event.shiftKey);
    const { x, y } = desk.camera.projection.peek().groundAt(pixel);
    desk.pointer.value = { x, y };
    if (press) return;
    const hit = this.state.tool.peek() ? undefined : this.picker.hitAt(pixel);
    this.hovered.value = hit?.entry.thing.id;
    this.canvas.style.cursor = this.state.tool.peek()
      ? 'crosshair'
      : !hit
        ? ''
        : this.canDrag(hit)
          ? 'move'
          : 'pointer';
  }

  private up(event: PointerEvent): void {
    const { press, desk } = this;
    if (press?.button !== event.button) return;
    if (!press.drag) this.click(press);
    press.drag?.end?.(pixelOf(event));
    if (press.drag?.step) desk.files.end();
    this.release();
  }

  private release(): void {
    this.press = this.marquee.value = this.readout.value = undefined;
    this.desk.isDragging.value = false;
  }

  private drag(press: Press, pixel: Pair, isShifted: boolean): void {
    const { desk } = this;
    if (!press.drag) {
      const { step } = (press.drag = this.dragFor(press));
      if (step) desk.files.begin(desk.say(`editor.steps.${step}`));
      desk.isDragging.value = step !== undefined;
    }
    desk.attempt(() => {
      const text = press.drag!.move(pixel, isShifted);
      this.readout.value = text ? { at: pixel, text } : undefined;
    });
  }

  private dragFor({ from, button, hit, isAdding }: Press): Drag {
    const { state, picker } = this;
    const { camera } = this.desk;
    const [tool, view] = [state.tool.peek(), camera.projection.peek()];
    const toolDrag = button === LEFT && tool && this.tools.drag(tool, from);
    if (toolDrag) return toolDrag;
    if (button === LEFT && !tool && hit && this.canDrag(hit)) {
      if (!state.isSelected(hit.entry)) state.select([...(isAdding ? state.selected.peek() : []), hit.entry]);
      if (hit.point === undefined) state.point.value = undefined;
      return dragOf(hit, from, state, view);
    }
    if (button === LEFT && !tool && isAdding)
      return {
        move: (pixel) => void (this.marquee.value = [from, pixel]),
        end: (pixel) =>
          state.select([
            ...state.selected.peek(),
            ...picker
              .hits()
              .within(from, pixel)
              .filter((entry) => !state.isSelected(entry)),
          ]),
      };
    let last = from;
    if (button === RIGHT && view.is3d)
      return {
        move(pixel) {
          camera.orbit([pixel[0] - last[0], pixel[1] - last[1]]);
          last = pixel;
        },
      };
    const grabbed = view.groundAt(from);
    return { move: (pixel) => camera.drag(grabbed, pixel), end: () => camera.settle() };
  }

  /** Lines and areas move only once they are selected, so that the view can be dragged from anywhere. */
  private canDrag({ part, entry }: Hit): boolean {
    const { at, move, lines = [] } = entry.thing;
    if (part === 'pin') return move !== undefined;
    if (part !== 'line' && part !== 'area') return true;
    return !at && this.state.isSelected(entry) && lines.some((line) => line.move);
  }

  private click(press: Press): void {
    const { state, desk } = this;
    const { from, button, hit, isAdding } = press;
    const tool = state.tool.peek();
    if (button === RIGHT && tool) state.tool.value = undefined;
    else if (button === RIGHT) {
      if (hit && hit.part !== 'area' && !state.isSelected(hit.entry)) state.select([hit.entry]);
      const { x, y } = desk.camera.projection.peek().groundAt(from);
      this.menu.value = { at: from, spot: state.snap({ x, y }) };
    } else if (button !== LEFT) return;
    else if (tool) this.tools.click(tool, from, hit?.entry.thing);
    else if (hit?.part === 'gap') this.drag(press, from, false);
    else if (hit?.part === 'point') state.point.value = { line: hit.line!, point: hit.point! };
    else if (hit && isAdding) state.toggleSelected(hit.entry);
    else if (!isAdding) state.select(hit ? [hit.entry] : []);
  }
}

const pixelOf = ({ offsetX, offsetY }: MouseEvent): Pair => [offsetX, offsetY];
