import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { BearingPlayer } from './bearing-player.ts';
import { expect, test, trigpoint } from './harness.ts';

const GAMES = ['orienteering', 'gauntlet', 'dogfight', 'skirmish', 'tower'];

function codeOf(release: string): Map<string, string> {
  const folder = join(release, JSON.parse(readFileSync(join(release, 'release.json'), 'utf8')).web, 'code');
  const names = readdirSync(folder).filter((name) => name.endsWith('.js'));
  return new Map(names.map((name) => [name, readFileSync(join(folder, name), 'utf8')]));
}

test('a release is served, and a folder that holds other things is not built into', async ({
  page,
  serve,
}, info) => {
  const out = info.outputPath('release');
  await trigpoint('build', '--out', out);
  await expect(trigpoint('build', '--out', info.outputPath())).rejects.toThrow('no part of a release');
  const server = await serve(undefined, { args: ['--release', out] });
  await page.goto(`${server.url}/dogfight`);
  await expect(page.getByRole('heading', { name: 'Reinforcements' })).toBeVisible();
});

test('an obfuscated release differs each time, and every game runs from it @soak', async ({
  page,
  serve,
}, info) => {
  const [first, second] = [info.outputPath('first'), info.outputPath('second')];
  await Promise.all([first, second].map((out) => trigpoint('build', '--obfuscate', '--out', out)));
  const [code, other] = [codeOf(first), codeOf(second)];
  const otherTexts = new Set(other.values());
  expect([...code].filter(([name, text]) => other.has(name) || otherTexts.has(text)).length).toBeLessThan(
    code.size / 10,
  );
  expect([...code.values()].some((text) => text.includes('/api/owners/claim'))).toBe(false);

  const server = await serve(undefined, { args: ['--release', first] });
  const player = await BearingPlayer.arrive(page, server);
  const blank = await page.screenshot();
  expect((await player.picture()).length).toBeGreaterThan(3 * blank.length);
  for (const game of GAMES) {
    await page.goto(`${server.url}/${game}?probe`);
    await expect(page.getByRole('button').first()).toBeVisible();
    await expect(page.getByRole('alert')).toBeHidden();
  }
});
