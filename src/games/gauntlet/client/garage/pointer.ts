import { signal } from '@preact/signals';
import { clamp } from '../../../../kit/sim/exact-math.ts';
import { blockOf } from '../../rules/design/layout.ts';
import type { Fitter } from './fitter.ts';
import { boxOf } from './pointing.ts';

const DRAG_RADIANS_PER_PX = 0.007;
const ORBIT_RADIANS_PER_SECOND = 2;
const POINTER_PX_PER_SECOND = 330;
/** A press that moves further than this is a drag, and not a click. */
const CLICK_SLOP_PX = 7;

/** A button that kept the focus would take the Enter that is meant for the vehicle. */
export const releaseFocus = () => document.querySelector<HTMLElement>('.garage :focus')?.blur();

/** Points at the vehicle and looks round it, with a mouse, keys or sticks alike. */
export class Pointer {
  /** In CSS pixels. It is drawn when no mouse is moving it. */
  readonly at = signal<{ x: number; y: number; isDrawn: boolean } | undefined>(undefined);
  private dragPx = 0;

  constructor(private readonly fitter: Fitter) {}

  /** Turns the view and moves the pointer by keys and sticks. */
  steer(seconds: number): void {
    const { controls, pad, canvas } = this.fitter.shell;
    const right = controls.axis('orbitLeft', 'orbitRight') - pad.right.right;
    const up = controls.axis('orbitDown', 'orbitUp') - pad.right.up;
    this.fitter.workshop.turn(
      right * ORBIT_RADIANS_PER_SECOND * seconds,
      up * ORBIT_RADIANS_PER_SECOND * seconds,
    );
    const across = controls.axis('pointLeft', 'pointRight') + pad.left.right;
    const down = controls.axis('pointUp', 'pointDown') - pad.left.up;
    if (!across && !down) return;
    const shown = this.fitter.bench.prospect.value?.added[0];
    const { x, y } =
      this.at.value ??
      (shown
        ? this.fitter.workshop.project(boxOf(blockOf(this.fitter.bench.parts, shown)).centre)
        : this.fitter.balance.value);
    const px = POINTER_PX_PER_SECOND * seconds;
    this.point(
      clamp(x + across * px, 0, canvas.clientWidth),
      clamp(y + down * px, 0, canvas.clientHeight),
      true,
    );
  }

  private point(x: number, y: number, isDrawn: boolean): void {
    releaseFocus();
    this.at.value = { x, y, isDrawn };
    this.fitter.bench.ray.value = this.fitter.workshop.rayAt(x, y);
  }

  drag(right: number, down: number): void {
    this.dragPx += Math.hypot(right, down);
    if (this.dragPx > CLICK_SLOP_PX)
      this.fitter.workshop.turn(-right * DRAG_RADIANS_PER_PX, down * DRAG_RADIANS_PER_PX);
  }

  zoom(notches: number): void {
    const { orbit } = this.fitter.workshop;
    orbit.reach = clamp(orbit.reach * 0.9 ** notches, 0.55, 1.3);
  }

  listen(): void {
    const { canvas, lifetime: signal } = this.fitter.shell;
    const on = (
      type: 'pointerdown' | 'pointermove' | 'pointerup' | 'pointerleave',
      act: (event: PointerEvent) => void,
    ) => canvas.addEventListener(type, act, { signal });
    on('pointerdown', () => (this.dragPx = 0));
    on('pointermove', ({ offsetX, offsetY }) => this.point(offsetX, offsetY, false));
    on('pointerleave', () => (this.at.value = this.fitter.bench.ray.value = undefined));
    on('pointerup', ({ button, offsetX, offsetY }) => {
      if (this.dragPx > CLICK_SLOP_PX) return;
      this.point(offsetX, offsetY, false);
      if (this.fitter.sheet.value === 'buttons') this.fitter.sheet.value = undefined;
      if (!this.fitter.bench.spot.value) this.fitter.bench.drop();
      else this.fitter.tell(button === 2 ? this.fitter.bench.sell() : this.fitter.bench.use());
    });
    addEventListener(
      'keydown',
      ({ ctrlKey, metaKey, shiftKey, key }) => {
        const letter = (ctrlKey || metaKey) && !this.fitter.shell.isPaused.peek() ? key.toLowerCase() : '';
        if (letter === 'z' || letter === 'y')
          this.fitter.press(letter === 'z' && !shiftKey ? 'undo' : 'redo');
      },
      { signal },
    );
  }
}
