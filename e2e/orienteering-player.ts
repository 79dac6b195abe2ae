import type { Page } from '@playwright/test';
import type { Probe } from '../src/games/orienteering/client/run/probe.ts';
import type { Flag } from '../src/games/orienteering/rules/run/layout.ts';
import { awaitedStops, isFlagOf } from '../src/games/orienteering/rules/run/punching.ts';
import { distance, wrapAngle } from '../src/kit/sim/exact-math.ts';
import { RADIANS_PER_PIXEL } from '../src/stage/input/on-foot.ts';
import type { Position } from '../src/world/course/course.ts';
import { readWorld } from '../src/world/format/world-file.ts';
import { openTiles } from '../src/world/format/world.ts';
import { RouteFinder } from '../src/world/routes/route-finder.ts';
import { expect } from './harness.ts';

declare const orienteering: Probe;

const MOST_TRIES = 40;
const WALK_WITHIN_M = 5;

/**
 * Runs the real page with keys and mouse only, on a page opened with `?probe`. It knows the land from the world
 * file, as a local would. A run takes real time, about a second for each 5 m, so give it a short course.
 */
export class OrienteeringPlayer {
  private mouse = { x: 0, y: 0 };

  private constructor(
    readonly page: Page,
    private readonly finder: RouteFinder,
  ) {}

  static async on(page: Page, worldFile: string): Promise<OrienteeringPlayer> {
    return new OrienteeringPlayer(page, new RouteFinder(openTiles(await readWorld(worldFile))));
  }

  state() {
    return this.page.evaluate(() => orienteering.state());
  }

  layout() {
    return this.page.evaluate(() => orienteering.layout());
  }

  async picture(path?: string): Promise<Buffer> {
    await this.page.evaluate(() => orienteering.draw());
    return this.page.screenshot({ path });
  }

  /** From the card before the start to the start signal. */
  async start(): Promise<void> {
    await this.page.getByRole('button', { name: 'Ready to start' }).click({ timeout: 0 });
    await this.page.waitForFunction(() => orienteering.state().seconds > 0, null, {
      polling: 100,
      timeout: 0,
    });
  }

  /** Starts, runs the whole course, and presses "Review the run". */
  async runCourse(): Promise<void> {
    await this.start();
    while (!(await this.state()).runner.ending) await this.punchNext();
    await this.page.getByRole('button', { name: 'Review the run' }).click();
  }

  async punchNext(): Promise<void> {
    const [{ course, flags }, { runner }] = [await this.layout(), await this.state()];
    const index = flags.findIndex((flag) => isFlagOf(course.stops[awaitedStops(course, runner)[0]], flag));
    await this.runTo(flags[index], index);
    await this.page.keyboard.press('e');
    await expect
      .poll(async () => {
        const { punches, ending } = (await this.state()).runner;
        return ending ?? punches.length;
      })
      .not.toBe(runner.punches.length);
  }

  /** Stops with the flag in reach. Whenever it strays or is held up, it looks for the way again. */
  async runTo(flag: Flag, index: number): Promise<void> {
    const isThere = async () => {
      await expect.poll(async () => (await this.state()).runner.walker.speed).toBe(0);
      return (await this.state()).flag === index;
    };
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      if (await isThere()) return;
      const { walker } = (await this.state()).runner;
      const points = this.finder.routes(walker, flag, { count: 1 }).at(0)?.points ?? [0, 0, flag.x, flag.y];
      for (let i = 2; i < points.length; i += 2)
        if (!(await this.runStraight({ x: points[i], y: points[i + 1] }, flag, index, tries % 2 === 1)))
          break;
      for (const key of ['w', 'Shift', 'Space']) await this.page.keyboard.up(key);
    }
    throw new Error(`Could not run to ${flag.code}.`);
  }

  async look(heading: number, pitch = 0): Promise<void> {
    if (!(await this.state()).isCaptured) {
      const { width } = this.page.viewportSize()!;
      this.mouse = { x: Math.round(0.9 * width), y: 200 };
      await this.page.mouse.click(this.mouse.x, this.mouse.y);
      await expect.poll(async () => (await this.state()).isCaptured).toBe(true);
    }
    for (let tries = 0; tries < 50; tries++) {
      const now = await this.state();
      const [right, down] = [wrapAngle(heading - now.heading), now.pitch - pitch].map((radians) =>
        Math.round(radians / RADIANS_PER_PIXEL),
      );
      if (Math.max(Math.abs(right), Math.abs(down)) <= 2) return;
      this.mouse = { x: this.mouse.x + right, y: this.mouse.y + down };
      await this.page.mouse.move(this.mouse.x, this.mouse.y);
    }
    throw new Error('The view does not turn.');
  }

  /** Returns whether to go on to the next corner. */
  private async runStraight(corner: Position, flag: Flag, index: number, jumps: boolean): Promise<boolean> {
    const { keyboard } = this.page;
    let state = await this.state();
    const from = state.runner.walker;
    const legM = distance(from, corner);
    if (legM < 1) return true;
    await this.look(Math.atan2(corner.x - from.x, corner.y - from.y));
    await keyboard.down('w');
    if (jumps) await keyboard.down('Space');
    const giveUpAt = state.runner.steps + 60 + 30 * legM;
    while (distance(from, state.runner.walker) < legM - 0.6 && state.runner.steps < giveUpAt) {
      if (state.flag === index) return false;
      await (distance(state.runner.walker, flag) < WALK_WITHIN_M
        ? keyboard.down('Shift')
        : keyboard.up('Shift'));
      await this.page.waitForTimeout(15);
      state = await this.state();
    }
    return distance(state.runner.walker, corner) < 4;
  }
}
