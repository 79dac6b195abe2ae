import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, type FrameLocator, type Locator, type Page } from '@playwright/test';
import config from '../playwright.config.ts';
import type { Spot } from '../src/editor/plugin.ts';
import type { Probe } from '../src/editor/probe.ts';
import type { ServerProcess } from './harness.ts';

declare const editor: Probe;

/** The editor needs more room than a game. */
export const EDITOR_VIEWPORT = { width: 1200, height: 700 };

/** As a browser with no graphics card runs. Flat drawing through the emulated card takes many times as long. */
export const EDITOR_LAUNCH = {
  ...config.use!.launchOptions,
  args: [...config.use!.launchOptions!.args!, '--disable-gpu-compositing', '--disable-accelerated-2d-canvas'],
};

/** Works the real editor with a real mouse and keys. Places are in metres. */
export class Designer {
  readonly view: Locator;
  readonly inspector: Locator;
  readonly outline: Locator;
  /** The game, during a trial. */
  readonly game: FrameLocator;

  constructor(
    readonly page: Page,
    readonly server: ServerProcess,
    readonly gameId: string,
  ) {
    this.view = page.getByRole('application', { name: 'View' });
    this.inspector = page.getByRole('complementary', { name: 'Inspector' });
    this.outline = page.getByRole('navigation', { name: 'Outline' });
    this.game = page.frameLocator('iframe');
  }

  /** Becomes the server's owner, if nobody has yet, and opens a game's first level or the one in `query`. */
  static async open(page: Page, server: ServerProcess, game: string, query = ''): Promise<Designer> {
    await page.setViewportSize(EDITOR_VIEWPORT);
    if (server.ownerLink) {
      await page.goto(server.ownerLink);
      await expect(page.getByRole('link', { name: 'Editor' })).toBeVisible();
      server.ownerLink = undefined;
    }
    await page.goto(`${server.url}/editor?probe&quality=lowest&game=${game}${query}`);
    await expect(page.getByRole('button', { name: 'Publish' })).toBeVisible();
    await expect(page.getByText('Opening…')).toBeHidden({ timeout: 120_000 });
    return new Designer(page, server, game);
  }

  button(name: string | RegExp): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** A control of the inspector, by its label. */
  field(label: string): Locator {
    return this.inspector.getByLabel(label, { exact: true });
  }

  async fill(label: string, text: string): Promise<void> {
    await this.field(label).fill(text);
    await this.field(label).blur();
  }

  /** From a drop-down, by what it shows. */
  async choose(label: string, option: string): Promise<void> {
    await this.field(label).selectOption({ label: option });
  }

  async create(button: string, name: string): Promise<void> {
    await this.button(button).click();
    await this.page.getByRole('dialog').getByLabel('Name').fill(name);
    await this.button('Create').click();
    await expect(this.page).toHaveTitle(new RegExp(name, 'i'), { timeout: 120_000 });
  }

  async takeTool(name: string): Promise<void> {
    await this.page.getByRole('toolbar').getByRole('button', { name, exact: true }).click();
  }

  /** From the outline. */
  async select(label: string): Promise<void> {
    await this.outline.getByRole('button', { name: label, exact: true }).click();
  }

  /** Brings places into view. */
  frame(...spots: Spot[]): Promise<void> {
    return this.page.evaluate((all) => editor.frame(all), spots);
  }

  async pixelOf(spot: Spot): Promise<[number, number]> {
    const { x, y } = (await this.view.boundingBox())!;
    const [px, py] = (await this.page.evaluate((at) => editor.toScreen(at), spot))!;
    return [x + px, y + py];
  }

  async click(spot: Spot, button: 'left' | 'right' = 'left'): Promise<void> {
    await this.page.mouse.click(...(await this.pixelOf(spot)), { button });
  }

  /** Clicks each point, and presses Enter. */
  async draw(...spots: Spot[]): Promise<void> {
    for (const spot of spots) await this.click(spot);
    await this.page.keyboard.press('Enter');
  }

  /** Through places, or pixels of the page. */
  async drag(...way: (Spot | [number, number])[]): Promise<void> {
    const { mouse } = this.page;
    const [first, ...rest] = await Promise.all(
      way.map(async (each) => ('x' in each ? this.pixelOf(each) : each)),
    );
    await mouse.move(...first);
    await mouse.down();
    for (const pixel of rest) await mouse.move(...pixel, { steps: 3 });
    await mouse.up();
  }

  /** Adds a trigger from the outline, and leaves its form open: `choose('When', …)`, `choose('Add to Do', …)`. */
  async addTrigger(id: string): Promise<void> {
    await this.button('Add to Triggers').click();
    await this.fill('Id', id);
  }

  undo(): Promise<void> {
    return this.page.keyboard.press('Control+z');
  }

  redo(): Promise<void> {
    return this.page.keyboard.press('Control+y');
  }

  async save(): Promise<void> {
    await this.button('Save').click();
    await expect(this.page.getByText('All saved')).toBeVisible();
  }

  async publish(): Promise<void> {
    await this.button('Publish').click();
    await this.button('Save and publish').click();
    await expect(this.page.getByText(/^Published/)).toBeVisible({ timeout: 120_000 });
  }

  /** From a place, or from the start. It fails with the faults, if they are what stops it. */
  async play(from?: Spot): Promise<void> {
    const { page } = this;
    if (from) await this.click(from, 'right');
    await (from ? page.getByRole('menuitem', { name: 'Play from here' }) : this.button('Play')).click();
    await expect(page.locator('iframe').or(page.getByText(/^Mend the/))).toBeVisible({ timeout: 120_000 });
    expect(await page.locator('.drawer .fault').allTextContents()).toEqual([]);
  }

  /** A trigger's line in the list beside a trial: `toContainText('Fired')`. */
  trigger(id: string): Locator {
    return this.inspector.getByRole('listitem', { name: id, exact: true });
  }

  things(): Promise<ReturnType<Probe['things']>> {
    return this.page.evaluate(() => editor.things());
  }

  selected(): Promise<ReturnType<Probe['selected']>> {
    return this.page.evaluate(() => editor.selected());
  }

  /** As it stands in the editor, saved or not. */
  text(file: string): Promise<string | undefined> {
    return this.page.evaluate((path) => editor.text(path), file);
  }

  value<Value>(file: string): Promise<Value> {
    return this.page.evaluate((path) => editor.value(path), file) as Promise<Value>;
  }

  /** As the server has saved it. */
  savedText(file: string): Promise<string> {
    return readFile(join(this.server.dataFolder, 'content', this.gameId, file), 'utf8');
  }
}
