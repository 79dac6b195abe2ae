import type { CDPSession } from '@playwright/test';
import { BearingPlayer, type Pace } from './bearing-player.ts';

const FINGER_GAIN = 2;
const LONGEST_DRAG_PX = 70;
/** A drag first goes this far out of its way, so that a short one is not taken for a tap. */
const DETOUR_PX = 14;

/** Plays with fingers only. */
export class TouchPlayer extends BearingPlayer {
  private devtools?: Promise<CDPSession>;
  private pace: Pace = 'stop';

  async tapView(): Promise<void> {
    await this.page.touchscreen.tap(...this.freeSpot());
  }

  protected override async turn(right: number, down: number): Promise<void> {
    const [x, y] = this.freeSpot();
    const dragged = (pixels: number) =>
      Math.max(-LONGEST_DRAG_PX, Math.min(LONGEST_DRAG_PX, pixels / FINGER_GAIN));
    await this.touch('touchStart', { x, y });
    await this.touch('touchMove', { x: x + DETOUR_PX + LONGEST_DRAG_PX, y });
    await this.touch('touchMove', { x: x + dragged(right), y: y + dragged(down) });
    await this.touch('touchEnd');
  }

  protected override async go(pace: Pace): Promise<void> {
    if (pace === this.pace) return;
    const { x, y, width } = (await this.page.locator('.thumb-stick').boundingBox())!;
    const thumb = { x: x + width / 2, y: y + (pace === 'run' ? 1 : width / 8) };
    if (pace === 'stop') await this.touch('touchEnd');
    else if (this.pace === 'stop') await this.touch('touchStart', thumb);
    else {
      await this.touch('touchEnd');
      await this.touch('touchStart', thumb);
    }
    this.pace = pace;
  }

  private freeSpot(): [number, number] {
    const { width, height } = this.page.viewportSize()!;
    return [0.5 * width, 0.45 * height];
  }

  private async touch(
    type: 'touchStart' | 'touchMove' | 'touchEnd',
    ...touchPoints: { x: number; y: number }[]
  ) {
    this.devtools ??= this.page.context().newCDPSession(this.page);
    await (await this.devtools).send('Input.dispatchTouchEvent', { type, touchPoints });
  }
}
