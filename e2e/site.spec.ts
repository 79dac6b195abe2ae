import { readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Page } from '@playwright/test';
import { HILL_CRS, HILL_OSM, hillGrid } from '../src/server/worlds/hills.fixture.ts';
import { expect, test, trigpoint } from './harness.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function submitAccount(page: Page, action: string, name: string, password = 'true north') {
  await page.getByLabel('Name', { exact: true }).last().fill(name);
  await page.getByLabel('Password').fill(password);
  await button(page, action).click();
}

async function drop(page: Page, files: Record<string, string>) {
  const dataTransfer = await page.evaluateHandle((entries) => {
    const transfer = new DataTransfer();
    for (const [name, text] of entries) transfer.items.add(new File([text], name));
    return transfer;
  }, Object.entries(files));
  for (const event of ['dragover', 'drop']) await page.dispatchEvent('h1', event, { dataTransfer });
}

test('a guest registers, outlasts a kill, and logs in from another browser', async ({
  page,
  server,
  browser,
}) => {
  await page.goto(server.url);
  await expect(page.getByRole('link', { name: 'Play Bearing' })).toHaveAttribute('href', '/bearing');
  await submitAccount(page, 'Register', 'Ada', 'short');
  await expect(page.getByRole('alert')).toHaveText('A password has 8 to 200 characters.');
  await submitAccount(page, 'Register', 'Ada');
  await expect(page.getByText('You are playing as Ada.')).toBeVisible();

  await server.restart();
  await page.reload();
  await expect(page.getByText('You are playing as Ada.')).toBeVisible();

  const other = await browser.newPage();
  await other.goto(server.ownerLink!);
  await expect(other.getByRole('heading', { name: 'Import a real place' })).toBeVisible();
  await button(other, 'I have an account').click();
  await submitAccount(other, 'Log in', 'ada');
  await expect(other.getByText('You are playing as Ada.')).toBeVisible();
  await expect(other.getByRole('heading', { name: 'Import a real place' })).toBeHidden();

  // Logging out returns to the guest who was here, who is still the owner.
  await button(other, 'Log out').click();
  await other.getByLabel('A registered player').fill('Ada');
  await button(other, 'Make an owner').click();
  await expect(other.getByText('owned by Ada and a guest')).toBeVisible();
  await other.close();
});

test('an owner drops files on the page, and gets a clear error and then a place', async ({
  page,
  server,
}) => {
  await page.goto(server.url);
  await expect(page.getByText('Your own hills')).toBeVisible();
  await expect(async () => {
    await drop(page, { 'hill.asc': hillGrid() });
    await expect(page.getByRole('alert')).toContainText('Only an owner', { timeout: 500 });
  }).toPass();

  await page.goto(server.ownerLink!);
  await expect(page.getByText('Up to 40 files')).toBeVisible();
  await drop(page, { 'hill.asc': hillGrid(), 'town.osm': HILL_OSM });
  await button(page, 'Import').click();
  await expect(page.getByRole('alert')).toContainText(/hill\.asc.*coordinate system/);

  await page.getByText('Options').click();
  await page.getByLabel('Coordinate system').fill(HILL_CRS);
  await page.getByPlaceholder('Taken from the files').fill('<b>Lone</b> Hill');
  await button(page, 'Import').click();
  await expect(page.getByRole('progressbar')).toBeInViewport();
  await expect(page.getByText('<b>Lone</b> Hill is ready')).toBeVisible({ timeout: 120_000 });
  await expect(page.getByRole('row', { name: '1 building' })).toBeVisible();
  await page
    .locator('.place', { hasText: '<b>Lone</b> Hill' })
    .getByRole('link', { name: 'Walk here' })
    .click();
  await expect(page).toHaveTitle('Bearing · <b>Lone</b> Hill');
});

test('a second visit downloads no asset and no code again, even after a restart', async ({
  page,
  server,
}) => {
  const { world } = await (await fetch(`${server.url}/api/manifest`)).json();
  const { tiles } = await (await fetch(`${server.url}/assets/${world}`)).json();
  const fetched = () =>
    page.evaluate(() => performance.getEntriesByType('resource').map((entry) => entry.toJSON()));
  /** How many bytes each asset and piece of code took from the network. */
  const visit = async () => {
    await page.goto(server.url, { waitUntil: 'networkidle' });
    const home = await fetched();
    await page.getByRole('link', { name: 'Play Bearing' }).click();
    await page.waitForURL('**/bearing');
    await expect
      .poll(async () => (await fetched()).some(({ name }) => tiles.includes(basename(name))))
      .toBe(true);
    const entries = [...(await fetched()), ...home].filter(({ name }) => /\/(assets|code)\//.test(name));
    await page.goto('about:blank');
    return entries.map(({ name, transferSize }) => ({ name: basename(name), bytes: transferSize }));
  };
  const first = new Set((await visit()).filter(({ bytes }) => bytes > 0).map(({ name }) => name));
  await server.restart();
  const again = (await visit()).filter(({ name }) => first.has(name));
  expect(again.map(({ name }) => name)).toEqual(
    expect.arrayContaining([world, expect.stringMatching(/\.js$/)]),
  );
  expect(again.filter(({ bytes }) => bytes > 0)).toEqual([]);
});

test('a wrong address or world says so, and leads home', async ({ page, server }) => {
  await page.goto(`${server.url}/bearing?world=atlantis`);
  await expect(page.getByRole('heading')).toHaveText('No such place');
  await page.goto(`${server.url}/chess`);
  await expect(page.getByRole('heading')).toHaveText('Off the edge of the map');
  await page.getByRole('link').click();
  await expect(page.getByRole('heading', { name: 'Places to play' })).toBeVisible();
});

test('serve explains a bad start in one line, and stops cleanly', async ({ server }) => {
  const { worldFile, dataFolder, url } = server;
  const file = (name: string, bytes: string | Buffer) => {
    writeFileSync(join(dataFolder, name), bytes);
    return join(dataFolder, name);
  };
  const faults: [string[], string][] = [
    [['--port', new URL(url).port], 'is already in use'],
    [['--port', '80a'], 'A port is a whole number'],
    [['--world', join(dataFolder, 'absent')], 'there is no such file'],
    [['--world', file('empty', '')], 'is empty'],
    [['--world', file('wrong', 'A shopping list')], 'is not a Trigpoint world'],
    [['--world', file('short', readFileSync(worldFile).subarray(0, 999))], 'is cut off'],
    [['--data', file('plain', 'x')], 'Choose another data folder'],
  ];
  for (const [args, cause] of faults) {
    const ended = await trigpoint('serve', '--port', '0', '--data', dataFolder, ...args).catch(
      (error) => error,
    );
    expect(ended).toMatchObject({ code: 1, stdout: '', stderr: expect.stringMatching(`^.*${cause}.*\n$`) });
  }
  expect((await fetch(`${url}/healthz`)).status).toBe(200);
  expect(await server.kill('SIGTERM')).toBe(0);
});

test('a server that is stopped with a job in a side process ends it, and says no more', async ({
  server,
  request,
}) => {
  const { token } = await (await request.post(`${server.url}/api/guests`)).json();
  const post = (path: string, data = {}) =>
    request.post(`${server.url}/api/${path}`, { data, headers: { Authorization: `Bearer ${token}` } });
  await post('owners/claim', { key: server.ownerLink!.split('=')[1] });
  const checks = [post('editor/check/dogfight'), post('editor/check/tower')];
  await expect(await Promise.race(checks)).toBeOK();
  expect(await server.kill('SIGTERM')).toBe(0);
  await Promise.allSettled(checks);
  expect(server.output).toMatch(/Stopped\.\n$/);
});
