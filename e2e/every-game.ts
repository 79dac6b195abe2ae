/** The first moments of each game, played with keys and mouse: enough to need its code, workers, content and room. */
import type { Page } from '@playwright/test';
import { distance } from '../src/kit/sim/exact-math.ts';
import { BearingPlayer } from './bearing-player.ts';
import { DogfightPlayer } from './dogfight-player.ts';
import { GauntletPlayer } from './gauntlet-player.ts';
import { expect, type ServerProcess } from './harness.ts';
import { OrienteeringPlayer } from './orienteering-player.ts';
import { SkirmishPlayer } from './skirmish-player.ts';
import { TowerPlayer } from './tower-player.ts';

export type Host = Pick<ServerProcess, 'url' | 'worldFile' | 'dataFolder' | 'isHurried'>;

const SLOW = { timeout: 180_000 };

export async function walkOn(page: Page, placeOf: () => Promise<{ x: number; y: number }>, metres = 1) {
  const from = await placeOf();
  await page.keyboard.down('w');
  await expect.poll(async () => distance(await placeOf(), from), SLOW).toBeGreaterThan(metres);
  await page.keyboard.up('w');
}

/** Each takes a fresh page, and resolves once the player has moved. */
export const FIRST_MOMENTS: Record<string, (page: Page, host: Host) => Promise<void>> = {
  async bearing(page, host) {
    const player = await BearingPlayer.arrive(page, host);
    await page.locator('.title button').click();
    await walkOn(page, async () => (await player.state()).walker);
    await player.isSaved();
  },
  async orienteering(page, host) {
    await page.goto(`${host.url}/orienteering?probe`);
    await page.getByRole('button', { name: "Run today's course" }).click(SLOW);
    const player = await OrienteeringPlayer.on(page, host.worldFile);
    await player.start();
    await walkOn(page, async () => (await player.state()).runner.walker);
  },
  async gauntlet(page, host) {
    const player = await GauntletPlayer.arrive(page, host);
    await page.locator('button.lead').click();
    const [choice, hud] = [page.locator('.vehicles [data-first]'), page.locator('.hud-corner')];
    await choice.or(hud).waitFor();
    if (await choice.isVisible()) await choice.click();
    await player.takeWheel();
    await walkOn(page, async () => (await player.pass(0.3)).own!.position);
  },
  async dogfight(page, host) {
    const pilot = await DogfightPlayer.brief(page, host as ServerProcess, 'Gunnery trial', '&quality=lowest');
    await pilot.takeOff();
    const states = await pilot.watch(1);
    expect(distance(states[0].own!.at, states.at(-1)!.own!.at)).toBeGreaterThan(10);
  },
  async skirmish(page, host) {
    const player = await SkirmishPlayer.open(page, `${host.url}/skirmish?probe&quality=low`);
    await player.press('Start The beacon road');
    const { squad } = await player.muster('Start alone');
    await player.clickAt({ x: squad.x, y: squad.y + 8 });
    await player.until((state) => distance(state.squad, squad) > 1);
  },
  async tower(page, host) {
    const player = await TowerPlayer.open(page, host.url);
    await player.start(/^(Go in|Carry on)/);
    await player.pass(2);
    await player.watch();
    await walkOn(page, async () => (await player.pass(0.3)).eye, 0.5);
  },
};
