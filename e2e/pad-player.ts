import type { Locator, Page } from '@playwright/test';
import type { MapPoint } from '../src/games/bearing/rules/survey.ts';
import { BearingPlayer, type Pace } from './bearing-player.ts';

const BUTTONS = 'A B X Y LB RB LT RT View Menu LS RS up down left right'.split(' ');

declare const pad: { axes: number[]; buttons: { pressed: boolean }[] };

/** A headless browser has no gamepad to plug in, so the page is given one at the Gamepad API. */
export async function plugInPad(page: Page): Promise<void> {
  await page.addInitScript(() => {
    const buttons = Array.from({ length: 16 }, () => ({ pressed: false }));
    const pad = { mapping: 'standard', axes: [0, 0, 0, 0], buttons };
    Object.assign(window, { pad });
    Object.assign(navigator, { getGamepads: () => [null, pad] });
  });
}

export async function pressPad(page: Page, name: string): Promise<void> {
  await page.evaluate(async (button) => {
    for (const pressed of [true, false]) {
      pad.buttons[button].pressed = pressed;
      await new Promise(requestAnimationFrame);
    }
  }, BUTTONS.indexOf(name));
}

/** Plays with a gamepad only. */
export class PadPlayer extends BearingPlayer {
  press(name: string): Promise<void> {
    return pressPad(this.page, name);
  }

  /** Steers the focus to a control with the d-pad, and presses A. */
  async choose(control: Locator): Promise<void> {
    await control.waitFor();
    for (let moves = 0; moves < 20; moves++) {
      const [right, down] = await control.evaluate((wanted) => {
        const [to, from] = [wanted, document.activeElement!].map((each) => each.getBoundingClientRect());
        return [to.x - from.x, to.y - from.y];
      });
      if (right === 0 && down === 0) return this.press('A');
      await this.press(Math.abs(down) > 5 ? (down > 0 ? 'down' : 'up') : right > 0 ? 'right' : 'left');
    }
    throw new Error('The d-pad does not reach the control.');
  }

  async bringUnderCross(place: MapPoint): Promise<void> {
    const { x, y, width, height } = (await this.page.locator('.map-holder').boundingBox())!;
    for (let moves = 0; moves < 400; moves++) {
      const [px, py] = await this.onMap(place);
      const [right, down] = [px - x - width / 2, py - y - height / 2];
      if (Math.hypot(right, down) < 3) return;
      await this.nudge(0, right / 40, down / 40);
    }
    throw new Error('The stick does not move the map.');
  }

  protected override turn(right: number, down: number): Promise<void> {
    return this.nudge(2, right / 90, down / 90);
  }

  protected override go(pace: Pace): Promise<void> {
    return this.page.evaluate((wanted) => {
      pad.axes[1] = wanted === 'stop' ? 0 : -1;
      pad.buttons[7].pressed = wanted === 'run';
    }, pace);
  }

  /** Pushes a stick for one frame, past its dead zone, so that it moves in proportion to what is asked. */
  private async nudge(axis: number, right: number, down: number): Promise<void> {
    const asked = Math.hypot(right, down);
    const scale = (0.18 + 0.82 * Math.min(1, Math.sqrt(asked))) / asked;
    await this.page.evaluate(
      async ([first, ...push]) => {
        pad.axes.splice(first, 2, ...push);
        await new Promise(requestAnimationFrame);
        pad.axes.splice(first, 2, 0, 0);
      },
      [axis, right * scale, down * scale],
    );
  }
}
