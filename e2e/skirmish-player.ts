import { expect, type Page } from '@playwright/test';
import type { Probe } from '../src/games/skirmish/client/probe.ts';
import { distance } from '../src/kit/sim/exact-math.ts';

declare const skirmish: Probe;
export type State = ReturnType<Probe['state']>;
interface Spot {
  x: number;
  y: number;
}

/** Commands the real page with a real mouse and keys, and reads only what the screen shows. */
export class SkirmishPlayer {
  constructor(readonly page: Page) {}

  /** Frames come from a timer, since with no graphics card the browser's own wait on its slow compositor. */
  static async open(page: Page, address: string): Promise<SkirmishPlayer> {
    await page.addInitScript(() => {
      window.requestAnimationFrame = (frame) => window.setTimeout(() => frame(performance.now()), 33);
      window.cancelAnimationFrame = (id) => clearTimeout(id);
    });
    await page.goto(address);
    return new SkirmishPlayer(page);
  }

  press(name: string | RegExp): Promise<void> {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  /** Presses the lobby's button that starts or joins, and waits to be in command. */
  async muster(button: string | RegExp): Promise<State> {
    await this.press(button);
    return this.inCommand();
  }

  async inCommand(): Promise<State> {
    await this.page.getByRole('group', { name: 'Orders' }).waitFor({ timeout: 90_000 });
    return this.until(({ units, seat }) => units.some((unit) => unit.seat === seat && unit.isInView));
  }

  state(): Promise<State> {
    return this.page.evaluate(() => skirmish.state());
  }

  /** `meanwhile` is called between looks. */
  async until(isSo: (state: State) => unknown, meanwhile?: (state: State) => unknown): Promise<State> {
    let state!: State;
    const look = async () => {
      if (isSo((state = await this.state()))) return true;
      await meanwhile?.(state);
      return false;
    };
    await expect.poll(look, { message: String(isSo), timeout: 120_000, intervals: [100] }).toBe(true);
    return state;
  }

  /** Moves the mouse to a place on the ground, or towards it if the screens or the picture's edge hide it. */
  async pointAt(to: Spot): Promise<void> {
    const pixel = await this.page.evaluate(({ x, y }) => {
      const { squad } = skirmish.state();
      for (let share = 1; ; share *= 0.9) {
        const at = skirmish.project(squad.x + share * (x - squad.x), squad.y + share * (y - squad.y));
        if (share < 0.01 || (at && document.elementFromPoint(at.x, at.y)?.matches('.shell-view'))) return at;
      }
    }, to);
    if (pixel) await this.page.mouse.move(pixel.x, pixel.y);
  }

  async clickAt(to: Spot): Promise<void> {
    await this.pointAt(to);
    await this.page.mouse.down();
    await this.page.mouse.up();
  }

  /** `map` is the size of the field in metres. */
  async clickOnMap({ x, y }: Spot, map: { widthM: number; heightM: number }): Promise<void> {
    const box = (await this.page.locator('.mini-map canvas').boundingBox())!;
    await this.page.mouse.click(
      box.x + (box.width * x) / map.widthM,
      box.y + box.height * (1 - y / map.heightM),
    );
  }

  async screenshot(path: string): Promise<void> {
    await this.page.evaluate(() => skirmish.draw());
    await this.page.screenshot({ path, timeout: 120_000 });
  }
}

export function nearestEnemy({ units, team, squad }: State) {
  return units
    .filter((unit) => unit.team !== team && unit.team !== 3)
    .map((unit) => ({ ...unit, awayM: distance(unit, squad) }))
    .toSorted((a, b) => a.awayM - b.awayM)
    .at(0);
}
