import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Page, TestInfo } from '@playwright/test';
import { VERSION } from '../src/app/release/folders.ts';
import { contentPath } from '../src/loader/content-folder.ts';
import { walkOn } from './every-game.ts';
import { DIST, expect, testWithProfile as test } from './harness.ts';
import { TowerPlayer } from './tower-player.ts';

/** Makes the release in a folder a new one, in which every file of code has a new name. */
function release(info: TestInfo, name: string): string {
  const [from, folder] = [join(DIST, 'web'), info.outputPath('release')];
  const web = join(folder, name);
  const renamed = (text: string) => text.replace(/(?<=-[\w-]{8})\.js\b/g, `.${name}.js`);
  mkdirSync(join(web, 'code'), { recursive: true });
  cpSync(join(from, 'app'), join(web, 'app'), { recursive: true });
  for (const path of ['index.html', ...readdirSync(join(from, 'code')).map((file) => `code/${file}`)])
    writeFileSync(join(web, renamed(path)), renamed(readFileSync(join(from, path), 'latin1')), 'latin1');
  writeFileSync(
    join(folder, 'release.json'),
    JSON.stringify({ version: VERSION, web, content: contentPath() }),
  );
  return folder;
}

const codeOf = (page: Page) => expect(page.locator('script[src]'));
const regainNetwork = (page: Page) => page.evaluate(() => dispatchEvent(new Event('online')));

test('the app installs, waits for a server that is away, and updates itself once at rest', async ({
  page,
  context,
  serve,
}, info) => {
  const server = await serve(undefined, { args: ['--release', release(info, 'old')] });
  await page.goto(server.url);
  await page.evaluate(() => navigator.serviceWorker.ready);
  const browser = await context.newCDPSession(page);
  expect(await browser.send('Page.getAppManifest')).toMatchObject({ errors: [] });
  expect(await browser.send('Page.getInstallabilityErrors')).toEqual({ installabilityErrors: [] });
  await page.getByLabel('Name', { exact: true }).fill('Half a na');

  await server.kill('SIGTERM');
  const second = await context.newPage();
  await second.goto(`${server.url}/skirmish`);
  await expect(second.getByRole('heading')).toHaveText('The server is away');
  release(info, 'new');
  await server.start();

  await regainNetwork(page);
  await expect(page.getByText('A new version is ready')).toBeAttached();
  await codeOf(page).toHaveAttribute('src', /old\.js$/);
  await page.getByLabel('Name', { exact: true }).clear();
  await regainNetwork(page);
  await codeOf(page).toHaveAttribute('src', /new\.js$/);
  await expect(second.getByRole('heading', { name: 'Skirmish', level: 1 })).toBeVisible();
});

test("a page's errors reach the log once each, as text, and without the rest of the address", async ({
  page,
  server,
  pageErrors,
}) => {
  await page.goto(`${server.url}/chess?key=secret`);
  await page.getByRole('heading').waitFor();
  const forgery = 'one\n{"level":60,"msg":"forged"}';
  await page.evaluate((text) => {
    for (let i = 0; i < 3; i++) reportError(new Error(text));
    void Promise.reject(new RangeError('é'.repeat(5000)));
    new Worker(URL.createObjectURL(new Blob(['throw new Error("in a worker")'])));
  }, forgery);
  const reports = () => (server.output.match(/^\{.*\n/gm) ?? []).map((line) => JSON.parse(line));
  await expect
    .poll(() =>
      reports()
        .map(({ client }) => String(client.message))
        .sort(),
    )
    .toEqual([`Error: ${forgery}`, `RangeError: ${'é'.repeat(388)}`, 'Uncaught Error: in a worker']);
  expect(reports()[0]).toMatchObject({
    level: 40,
    client: { page: '/chess', build: expect.stringMatching(/^\w{16}$/) },
  });
  expect(server.output).not.toContain('secret');
  await page.close();
  pageErrors.length = 0;
});

test('a game in play outlasts a release, with the old code still served @soak', async ({
  page,
  serve,
}, info) => {
  const server = await serve(undefined, { args: ['--release', release(info, 'old')] });
  const player = await TowerPlayer.open(page, server.url);
  await player.start('Go in');
  await player.pass(2);
  await player.watch();
  await server.kill('SIGTERM');
  release(info, 'new');
  await server.start();

  await regainNetwork(page);
  await expect(page.getByText('A new version is ready')).toBeAttached();
  await player.photograph('update');
  await walkOn(page, async () => (await player.pass(0.3)).eye, 0.5);
  await codeOf(page).toHaveAttribute('src', /old\.js$/);
  await expect(
    await page.request.get(server.url + (await page.locator('script[src]').getAttribute('src'))),
  ).toBeOK();

  await player.press('Escape');
  await page.getByRole('button', { name: 'Leave the building' }).click();
  await codeOf(page).toHaveAttribute('src', /new\.js$/);
});
