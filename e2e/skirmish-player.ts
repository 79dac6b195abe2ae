import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, type Page } from '@playwright/test';
import { stringify } from 'yaml';
import type { z } from 'zod';
import type { Probe } from '../src/games/skirmish/client/probe.ts';
import type { SCENARIO_PLAN } from '../src/games/skirmish/rules/scenario/schema.ts';
import { HexGrid } from '../src/games/skirmish/rules/field/hex-grid.ts';
import type { Terrain } from '../src/games/skirmish/rules/field/map.ts';
import { loadCampaign } from '../src/games/skirmish/server/content.ts';
import { distance } from '../src/kit/sim/exact-math.ts';

declare const skirmish: Probe;
export type State = ReturnType<Probe['state']>;
interface Spot {
  x: number;
  y: number;
}

const MAPS = loadCampaign().maps;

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
    await expect.poll(look, { message: String(isSo), timeout: 60_000, intervals: [100] }).toBe(true);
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

  async clickOnMap({ x, y }: Spot, terrain: string | Terrain): Promise<void> {
    const map = new HexGrid(typeof terrain === 'string' ? MAPS.find(({ id }) => id === terrain)! : terrain);
    const box = (await this.page.locator('.mini-map canvas').boundingBox())!;
    await this.page.mouse.click(
      box.x + (box.width * x) / map.widthM,
      box.y + box.height * (1 - y / map.heightM),
    );
  }

  async screenshot(path?: string): Promise<Buffer> {
    await this.page.evaluate(() => skirmish.draw());
    return this.page.screenshot({ path, timeout: 120_000 });
  }
}

export function nearestEnemy({ units, team, squad }: State) {
  return units
    .filter((unit) => unit.team !== team && unit.team !== 3)
    .map((unit) => ({ ...unit, awayM: distance(unit, squad) }))
    .toSorted((a, b) => a.awayM - b.awayM)
    .at(0);
}

export type Plan = z.input<typeof SCENARIO_PLAN>;

/** Writes a scenario, and its map if that is new, under `folder`. Gives the arguments with which a server uses them. */
export async function withScenario(folder: string, plan: Plan, terrain?: Terrain): Promise<string[]> {
  const write = async (kind: string, value: { id: string }) => {
    await mkdir(join(folder, 'own/skirmish', kind), { recursive: true });
    await writeFile(join(folder, 'own/skirmish', kind, `${value.id}.yaml`), stringify(value));
  };
  await write('scenarios', plan);
  if (terrain) await write('maps', { ...terrain, id: plan.map });
  return ['--content', join(folder, 'own')];
}
