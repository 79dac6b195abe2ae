import type { Page } from '@playwright/test';
import type { DriveProbe } from '../src/games/gauntlet/client/driving/probe.ts';
import { STEP_SECONDS } from '../src/games/gauntlet/rules/battle/types.ts';
import type { Vec3 } from '../src/games/gauntlet/rules/battle/vector.ts';
import type { Design } from '../src/games/gauntlet/rules/design/design.ts';
import type { Career } from '../src/games/gauntlet/rules/run/career.ts';
import { clamp, distance, wrapAngle } from '../src/kit/sim/exact-math.ts';
import { expect, type ServerProcess } from './harness.ts';

declare const gauntlet: DriveProbe & {
  draw(): void;
  run(): { screen: string; career: Career; isSaved: boolean };
  garage(): { design: Design; scrap: number; hand?: string };
  onScreen(at: Vec3): { x: number; y: number };
};
declare function passFrame(seconds: number): void;

type Seen = ReturnType<DriveProbe['drive']> & { screen: string };
type Other = Seen['others'][number];

const RADIANS_PER_PIXEL = 0.0022;
const TURN_SECONDS = 0.4;
const CRUISE = 21;
const ENGAGES_WITHIN_M = 45;
const NOTICES_WITHIN_M = 110;
/** It gives up on an enemy or a piece of scrap after this many turns. */
const PATIENCE_TURNS = 50;

/** Runs in the page. Its frames go on with their time standing still, and `passFrame` runs one more at once. */
function stopFrameClock() {
  const [waiting, request] = [new Set<FrameRequestCallback>(), requestAnimationFrame];
  let now = 0;
  window.requestAnimationFrame = (frame) => {
    const once = () => waiting.delete(once) && frame(now);
    waiting.add(once);
    return request(once);
  };
  const passFrame = (seconds: number) => {
    now += 1000 * seconds;
    for (const frame of Array.from(waiting)) frame(now);
  };
  Object.assign(window, { passFrame });
}

/** Plays the real page with keys and mouse only. Game time passes only when it says, so a slow machine plays alike. */
export class GauntletPlayer {
  private mouse = { x: 0, y: 0 };
  private readonly held = new Set<string>();
  private route: Vec3[] = [];
  private reached = 0;

  constructor(readonly page: Page) {}

  static async arrive(page: Page, { url }: Pick<ServerProcess, 'url'>, query = ''): Promise<GauntletPlayer> {
    await page.addInitScript(stopFrameClock);
    await page.goto(new URL(`/gauntlet?probe${query}`, url).href);
    await page.getByRole('heading', { name: 'Gauntlet', level: 1 }).waitFor();
    return new GauntletPlayer(page);
  }

  run() {
    return this.page.evaluate(() => gauntlet.run());
  }

  garage() {
    return this.page.evaluate(() => gauntlet.garage());
  }

  async press(name: string | RegExp): Promise<void> {
    await this.page.getByRole('button', { name, exact: true }).click();
  }

  async picture(path?: string): Promise<Buffer> {
    await this.page.evaluate(() => gauntlet.draw());
    return this.page.screenshot({ path });
  }

  /** Takes a part from a shelf, and bolts it on at a point of the vehicle, or else where the garage suggests. */
  async fit(shelf: string, part: string, at?: Vec3): Promise<void> {
    await this.press(shelf);
    await this.page.locator(`[data-part="${part}"]`).click();
    await (at ? this.clickVehicle(at) : this.page.keyboard.press('Enter'));
  }

  async clickVehicle(at: Vec3, button: 'left' | 'right' = 'left'): Promise<void> {
    await this.frame(0);
    const { x, y } = await this.page.evaluate((point) => gauntlet.onScreen(point), at);
    await this.page.mouse.click(x, y, { button });
  }

  /** Lets time pass, and looks round. */
  pass(seconds: number): Promise<Seen> {
    return this.page.evaluate((it) => {
      passFrame(it);
      return { ...gauntlet.drive(), screen: gauntlet.run().screen };
    }, seconds);
  }

  async takeWheel(): Promise<void> {
    await this.page.locator('.hud-corner').waitFor();
    this.mouse = { x: 200, y: 130 };
    await expect
      .poll(async () => {
        await this.page.mouse.click(this.mouse.x, this.mouse.y);
        return (await this.pass(0)).isCaptured;
      })
      .toBe(true);
    this.route = await this.page.evaluate(() => gauntlet.route());
    this.reached = 0;
  }

  /**
   * Drives to the pad. Until `hasEnough` of what it is shown, it stops for each enemy that it can get its sight on,
   * shoots at its guns, its heat sinks and then its cockpit, and goes to fetch the scrap.
   */
  async driveLevel(hasEnough: (seen: Seen) => boolean): Promise<void> {
    // Without a graphics card, a small window is much quicker to paint.
    const size = this.page.viewportSize()!;
    await this.page.setViewportSize({ width: 400, height: 260 });
    const turnsSpent = new Map<string, number>();
    const persists = (on: string) =>
      turnsSpent.set(on, (turnsSpent.get(on) ?? 0) + 1).get(on)! < PATIENCE_TURNS;
    let slowTurns = 0;
    for (let seen = await this.pass(0); seen.own && seen.screen === 'drive';) {
      const { own } = seen;
      const isHunting = !hasEnough(seen);
      const away = (at: Vec3) => distance(at, own.position);
      const [enemy] = seen.others
        .filter(({ base, position }) => base !== 'loose' && away(position) < NOTICES_WITHIN_M)
        .sort((a, b) => away(a.position) - away(b.position));

      const isInSight = enemy && away(enemy.position) < ENGAGES_WITHIN_M && (await this.aimAt(seen, enemy));
      await this.hold('f', Boolean(isInSight) && own.heat < 0.85);
      const scrap = seen.scrap.find(({ at }) => away(at) < NOTICES_WITHIN_M / 2);
      const stops = isHunting && isInSight && persists(`enemy ${enemy.id}`);
      const prize =
        isHunting && !stops && !own.scrap && scrap && persists(`scrap ${scrap.id}`) ? scrap.at : undefined;
      slowTurns = own.speed < 1 && !stops ? slowTurns + 1 : 0;
      if (slowTurns % 6 === 5) await this.backOff();
      seen = await this.driveOn(seen, stops ? 0 : prize || (isHunting && enemy) ? CRUISE / 2 : CRUISE, prize);
    }
    for (const key of this.held) await this.hold(key, false);
    await this.page.setViewportSize(size);
  }

  /** Tells whether the sight is then on it. */
  private async aimAt({ gaze }: Seen, { id, parts }: Other): Promise<boolean> {
    const { at } =
      ['weapon', 'sink', 'cockpit'].flatMap((kind) =>
        parts.filter((it) => it.kind === kind && it.health > 0),
      )[0] ?? parts[0];
    const heading = Math.atan2(at.x - gaze.x, at.y - gaze.y);
    const pitch = Math.atan2(at.z - gaze.z, distance(at, gaze));
    this.mouse.x += Math.round(wrapAngle(heading - gaze.heading) / RADIANS_PER_PIXEL);
    this.mouse.y += Math.round((gaze.pitch - pitch) / RADIANS_PER_PIXEL);
    await this.page.mouse.move(this.mouse.x, this.mouse.y);
    return (await this.pass(STEP_SECONDS)).sighted === id;
  }

  /** A key is either down or up, so a gentle turn is a short press. */
  private async driveOn({ own }: Seen, cruise: number, prize?: Vec3): Promise<Seen> {
    const { position, heading, speed } = own!;
    const { route } = this;
    const offBy = (to: Vec3) => wrapAngle(Math.atan2(to.x - position.x, to.y - position.y) - heading);
    const ahead = route.slice(this.reached, this.reached + 30).map((point) => distance(point, position));
    this.reached += ahead.indexOf(Math.min(...ahead));
    const next =
      route.slice(this.reached).find((point) => distance(point, position) > 7 + 0.6 * speed) ?? route.at(-1)!;
    const turn = offBy(prize ?? next);
    const wanted = Math.min(
      cruise * clamp(1.2 - 1.6 * Math.abs(turn), 0.35, 1),
      0.5 * distance(route.at(-1)!, position),
    );
    await this.hold('w', speed < wanted);
    await this.hold('s', speed > wanted + 4);
    await this.hold('Space', cruise === 0);
    const steerSeconds = Math.abs(turn) < 0.05 ? 0 : Math.min(TURN_SECONDS, 0.04 + 0.8 * Math.abs(turn));
    if (steerSeconds > 0) {
      await this.hold(turn > 0 ? 'd' : 'a', true);
      await this.frame(steerSeconds);
      await this.hold(turn > 0 ? 'd' : 'a', false);
    }
    return this.pass(TURN_SECONDS - steerSeconds);
  }

  private async backOff(): Promise<void> {
    await this.hold('w', false);
    await this.hold('s', true);
    await this.page.keyboard.press('r');
    for (let turns = 0; turns < 5; turns++) await this.frame(TURN_SECONDS);
  }

  private async hold(key: string, isDown: boolean): Promise<void> {
    if (this.held.has(key) === isDown) return;
    this.held[isDown ? 'add' : 'delete'](key);
    await this.page.keyboard[isDown ? 'down' : 'up'](key);
  }

  private frame(seconds: number): Promise<void> {
    return this.page.evaluate((it) => passFrame(it), seconds);
  }
}
