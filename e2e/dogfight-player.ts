import { cp } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { RADIANS_PER_PIXEL } from '../src/games/dogfight/client/flying/hands.ts';
import type { Probe } from '../src/games/dogfight/client/probe.ts';
import { loadCampaign } from '../src/games/dogfight/server/content.ts';
import { wrapAngle } from '../src/kit/sim/exact-math.ts';
import { ownIslandFile } from '../src/server/worlds/own-islands.ts';
import { cachedWorld, type ServerProcess } from './harness.ts';

declare const dogfight: Probe;
export type State = ReturnType<Probe['state']>;

const FIRING = { withinM: 400, off: 0.06, coolerThan: 0.85 };

/** Saves a fresh server from making the island for its first visitor. */
export async function giveIsland({ dataFolder }: ServerProcess): Promise<void> {
  const { island } = loadCampaign().rulebook;
  const name = ownIslandFile(island);
  const made = await cachedWorld(
    name,
    'generate',
    '--bare',
    `--seed=${island.seed}`,
    `--size-km=${island.sizeKm}`,
  );
  await cp(made, join(dataFolder, 'terrains', name));
}

/** Flies the real page with a real mouse and keys, and reads only what the screen shows. */
export class DogfightPlayer {
  private mouse = { x: 240, y: 150 };
  private isFiring = false;

  constructor(readonly page: Page) {}

  /** Frames come from a timer, since with no graphics card the browser's own wait on its slow compositor. */
  static async open(page: Page, address: string): Promise<DogfightPlayer> {
    await page.addInitScript(() => {
      window.requestAnimationFrame = (frame) => window.setTimeout(() => frame(performance.now()), 16);
      window.cancelAnimationFrame = (id) => clearTimeout(id);
    });
    await page.goto(address);
    return new DogfightPlayer(page);
  }

  /** Starts a match of a mission, and stops in its briefing. */
  static async brief(
    page: Page,
    server: ServerProcess,
    mission: string,
    query = '',
  ): Promise<DogfightPlayer> {
    await giveIsland(server);
    const player = await DogfightPlayer.open(page, `${server.url}/dogfight?probe${query}`);
    await page.getByRole('button', { name: `Start ${mission}`, exact: true }).click({ timeout: 120_000 });
    return player;
  }

  /** Presses the button that starts or joins, and waits to be at the controls. */
  async takeOff(): Promise<void> {
    const { page } = this;
    await page.getByRole('button', { name: /^(Start alone|Start with AI|Drop in)$/ }).click();
    await page.waitForFunction(() => 'dogfight' in window && dogfight.state().own, undefined, {
      timeout: 120_000,
    });
  }

  async takeMouse(): Promise<void> {
    const { page, mouse } = this;
    const isHeld = () => page.evaluate(() => document.pointerLockElement !== null);
    await expect.poll(async () => (await isHeld()) || page.mouse.click(mouse.x, mouse.y)).toBe(true);
  }

  /** As the next frame leaves it. */
  state(): Promise<State> {
    return this.page.evaluate(async () => {
      await new Promise(requestAnimationFrame);
      return dogfight.state();
    });
  }

  /** Every frame's state, over some seconds of the mission's time. */
  watch(seconds: number): Promise<State[]> {
    return this.page.evaluate(async (wanted) => {
      const states = [dogfight.state()];
      while (states.at(-1)!.seconds - states[0].seconds < wanted) {
        await new Promise(requestAnimationFrame);
        states.push(dogfight.state());
      }
      return states;
    }, seconds);
  }

  /** The id of the next aircraft that is seen to be fading out. */
  nextToFade(): Promise<number> {
    return this.page.evaluate(async () => {
      for (;;) {
        await new Promise(requestAnimationFrame);
        const fading = dogfight.state().bodies.find(({ opacity }) => opacity < 0.9);
        if (fading) return fading.id;
      }
    });
  }

  async picture(path?: string): Promise<Buffer> {
    await this.page.evaluate(() => dogfight.draw());
    return this.page.screenshot({ path });
  }

  /** Moves the mouse from where it points in `state` to a heading and a pitch. */
  async point({ aim }: State, to: { heading: number; pitch: number }): Promise<void> {
    const pixels = (radians: number) => Math.round(radians / RADIANS_PER_PIXEL);
    this.mouse = {
      x: this.mouse.x + pixels(wrapAngle(to.heading - aim.heading)),
      y: this.mouse.y + pixels(aim.pitch - to.pitch),
    };
    await this.page.mouse.move(this.mouse.x, this.mouse.y);
  }

  /** Keeps the mouse on the lead marker, and fires when the sight is on it. */
  async hunt(isDone: (state: State) => boolean): Promise<State> {
    for (;;) {
      const state = await this.state();
      const { target, own } = state;
      const isOver = isDone(state);
      if (target) await this.point(state, target);
      const isOn =
        target &&
        own &&
        target.awayM < FIRING.withinM &&
        target.off < FIRING.off &&
        own.heat < FIRING.coolerThan;
      await this.trigger(Boolean(isOn) && !isOver);
      if (isOver) return state;
    }
  }

  private async trigger(isFiring: boolean): Promise<void> {
    if (isFiring !== this.isFiring) await (isFiring ? this.page.mouse.down() : this.page.mouse.up());
    this.isFiring = isFiring;
  }
}
