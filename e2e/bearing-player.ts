import type { Locator, Page } from '@playwright/test';
import { bestSight } from '../src/games/bearing/bot/sights.ts';
import { gazeAt, wayBetween } from '../src/games/bearing/bot/way-finding.ts';
import type { Probe } from '../src/games/bearing/client/probe.ts';
import type { BearingLayer, Position } from '../src/games/bearing/rules/layer.ts';
import { newPlayer, type Field } from '../src/games/bearing/rules/player.ts';
import { TARGET_HEIGHT_M, type Gaze } from '../src/games/bearing/rules/reach.ts';
import { fieldOf } from '../src/games/bearing/rules/rules.fixture.ts';
import type { MapPoint } from '../src/games/bearing/rules/survey.ts';
import { clamp, distance, wrapAngle } from '../src/kit/sim/exact-math.ts';
import { readWorld } from '../src/world/format/world-file.ts';
import { expect, type ServerProcess } from './harness.ts';

declare const bearing: Probe;
declare const frameClock: { rate: number } | undefined;

const RADIANS_PER_PIXEL = 0.0022;

export type Pace = 'stop' | 'walk' | 'run';

/** Runs in the page, and lets the time between frames be stretched. */
function installFrameClock() {
  const [clock, request] = [{ rate: 1, real: 0, told: 0 }, requestAnimationFrame];
  Object.assign(window, { frameClock: clock });
  window.requestAnimationFrame = (frame) =>
    request((now) => {
      clock.told += clock.rate * (now - clock.real);
      clock.real = now;
      frame(clock.told);
    });
}

/** Plays the real page with keys and mouse only. It knows the land from the world file, as a local would. */
export class BearingPlayer {
  private mouse = { x: 0, y: 0 };

  constructor(
    readonly page: Page,
    readonly field: Field,
    readonly layer: BearingLayer,
  ) {}

  static async arrive<Player extends BearingPlayer>(
    this: new (page: Page, field: Field, layer: BearingLayer) => Player,
    page: Page,
    server: Pick<ServerProcess, 'url' | 'worldFile' | 'isHurried'>,
    query = '',
  ) {
    const world = await readWorld(server.worldFile);
    if (server.isHurried) await page.addInitScript(installFrameClock);
    await page.goto(new URL(`/bearing?probe${query}`, server.url).href);
    await page.getByRole('heading', { name: 'Bearing', level: 1 }).waitFor();
    return new this(page, fieldOf(world), world.layers.bearing.secret as BearingLayer);
  }

  state() {
    return this.page.evaluate(() => bearing.state());
  }

  /** On a hurried server, game time then passes this many times faster. */
  hurry(rate: number): Promise<void> {
    return this.page.evaluate((wanted) => {
      if (typeof frameClock !== 'undefined') frameClock.rate = wanted;
    }, rate);
  }

  async isOn(screen: string): Promise<void> {
    await expect(this.page.locator('.screens')).toHaveAttribute('data-screen', screen);
  }

  async isSaved(): Promise<void> {
    await expect.poll(() => this.state()).toMatchObject({ isSaved: true, walker: { speed: 0 } });
  }

  async picture(path?: string): Promise<Buffer> {
    await this.page.evaluate(() => bearing.draw());
    return this.page.screenshot({ path });
  }

  async look({ heading, pitch }: Gaze): Promise<void> {
    for (let tries = 0; tries < 200; tries++) {
      const { gaze, magnification } = await this.state();
      const pixels = (radians: number) => Math.round((radians * magnification) / RADIANS_PER_PIXEL);
      const [right, down] = [pixels(wrapAngle(heading - gaze.heading)), pixels(gaze.pitch - pitch)];
      if (Math.max(Math.abs(right), Math.abs(down)) <= 1) return;
      await this.turn(right, down);
    }
    throw new Error('The view does not turn.');
  }

  async face(place: Position): Promise<void> {
    await this.look(gazeAt((await this.state()).walker, { ...place, z: place.z + TARGET_HEIGHT_M }));
  }

  /** Stops within `shortM` of the goal. Whenever it strays or is held up, it looks for the way again. */
  async walkTo(goal: MapPoint | Position, shortM = 2.2): Promise<void> {
    for (let tries = 0; tries < 12; tries++) {
      const { walker } = await this.state();
      if (distance(walker, goal) <= shortM + 0.5 && !(Math.abs((goal as Position).z - walker.z) > 2)) return;
      for (const corner of wayBetween(this.field.solids, walker, goal) ?? [goal]) {
        if (!(await this.walkStraight(corner, goal, shortM))) break;
      }
    }
    throw new Error(`Could not walk to ${goal.x}, ${goal.y}.`);
  }

  /** Aims at the best structure in sight, and picks it. */
  async aim() {
    const { walker, progress } = await this.state();
    const player = { ...newPlayer(this.field.solids.ground.header, this.layer.camp), walker, progress };
    const { structure, gaze } = bestSight(this.field, player)!;
    await this.look(gaze);
    await expect.poll(async () => (await this.state()).aimed).toBe(structure.id);
    return structure;
  }

  async pick(): Promise<void> {
    await this.page.mouse.down();
    await this.page.mouse.up();
    await this.isOn('marking');
  }

  async clickMap({ x, y }: MapPoint): Promise<void> {
    await expect.poll(async () => (await this.state()).isCaptured).toBe(false);
    await this.click(...(await this.onMap({ x, y })));
  }

  onMap({ x, y }: MapPoint) {
    return this.page.evaluate((at) => bearing.onMap(at.x, at.y), { x, y });
  }

  async markOne(): Promise<void> {
    const structure = await this.aim();
    await this.pick();
    await this.clickMap(structure);
    await this.page.keyboard.press('Enter');
  }

  async survey(): Promise<void> {
    await this.page.keyboard.press('q');
    await this.markOne();
    await this.isOn('aiming');
    await this.markOne();
    await this.isOn('result');
  }

  async reachGuide(id = 0): Promise<void> {
    const guide = this.layer.guides[id];
    await this.walkTo(guide);
    await this.face(guide);
    await expect(this.page.locator('.prompt')).toContainText('Talk to ');
  }

  /** Picks the first choice on each page of a conversation, until it offers work or gives way to a sheet. */
  async hearOut(choose = (choice: Locator) => choice.click()): Promise<void> {
    const choice = this.page.locator('.conversation [data-first]').first();
    const end = this.page
      .locator('.report')
      .or(this.page.getByRole('button', { name: 'Is there any work?' }));
    for (
      await choice.or(end).first().waitFor();
      !(await end.isVisible());
      await choice.or(end).first().waitFor()
    )
      await choose(choice);
  }

  async talkTo(id = 0): Promise<void> {
    await this.reachGuide(id);
    await this.page.keyboard.press('e');
    await this.hearOut();
  }

  async takeJob(id = 0): Promise<void> {
    await this.talkTo(id);
    await this.page.getByRole('button', { name: 'Is there any work?' }).click();
    await this.page.getByRole('button', { name: "I'll do it." }).click();
    await this.isOn('map');
  }

  async hold(key: string, until: () => Promise<unknown>): Promise<void> {
    await this.page.keyboard.down(key);
    await until();
    await this.page.keyboard.up(key);
  }

  /** Walks to the nearest marker that is left, and faces it. */
  async reachMarker() {
    const { walker, progress } = await this.state();
    const left = progress.attempt!.markers.filter(({ cleared }) => !cleared);
    const [marker] = left.sort((a, b) => distance(a, walker) - distance(b, walker));
    await this.walkTo(marker, 1.5);
    await this.face(marker);
    await expect(this.page.getByText("Enter this marker's number")).toBeVisible();
    return marker;
  }

  async enterNumber(number: number): Promise<void> {
    await this.page.keyboard.type(String(number));
    await this.page.keyboard.press('Enter');
  }

  /** By about as much as a mouse would, moved this many pixels. */
  protected async turn(right: number, down: number): Promise<void> {
    if ((await this.state()).isCaptured) {
      this.mouse = { x: this.mouse.x + right, y: this.mouse.y + down };
      return this.page.mouse.move(this.mouse.x, this.mouse.y);
    }
    await this.click(600, 200);
    await expect.poll(async () => (await this.state()).isCaptured).toBe(true);
  }

  protected async go(pace: Pace): Promise<void> {
    const { keyboard } = this.page;
    await (pace === 'stop' ? keyboard.up('w') : keyboard.down('w'));
    await (pace === 'run' ? keyboard.down('Shift') : keyboard.up('Shift'));
  }

  private async click(x: number, y: number): Promise<void> {
    this.mouse = { x: Math.round(x), y: Math.round(y) };
    await this.page.mouse.click(this.mouse.x, this.mouse.y);
  }

  /** Returns whether to go on to the next corner. */
  private async walkStraight(corner: MapPoint, goal: MapPoint, shortM: number): Promise<boolean> {
    let { walker } = await this.state();
    const from = walker;
    const legM = distance(from, corner);
    if (legM < 0.4) return true;
    await this.look({ heading: Math.atan2(corner.x - from.x, corner.y - from.y), pitch: 0 });
    const leftM = () => Math.min(legM - distance(from, walker) - 0.3, distance(walker, goal) - shortM);
    for (
      let stillPolls = 0;
      leftM() > 0 && stillPolls < 100;
      stillPolls = walker.speed > 0.2 ? 0 : stillPolls + 1
    ) {
      await this.go(leftM() > 6 ? 'run' : 'walk');
      await this.hurry(clamp(leftM() / 3, 1, 7));
      await this.page.waitForTimeout(15);
      ({ walker } = await this.state());
    }
    await this.hurry(1);
    await this.go('stop');
    return distance(walker, corner) < 2.5 && distance(walker, goal) > shortM;
  }
}
