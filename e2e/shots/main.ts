/** Photographs fixed views of the game, for a person to look at. */
import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { chromium, type Browser } from '@playwright/test';
import { Argument, Option, program } from 'commander';
import config from '../../playwright.config.ts';
import { InputError } from '../../src/kit/input-error.ts';
import { distance } from '../../src/kit/sim/exact-math.ts';
import { QUALITY_NAMES } from '../../src/stage/view/quality.ts';
import { readWorld } from '../../src/world/format/world-file.ts';
import { serveLandscape } from '../landscape/site.ts';
import { DOGFIGHT_NAMES, dogfightSheets } from './dogfight.ts';
import { mocapSheets } from './mocap.ts';
import { Scout } from './scout.ts';
import { SKIRMISH_NAMES, skirmishSheet } from './skirmish.ts';
import { structureSheet } from './structures.ts';
import { THREAT_NAMES, threatSheets } from './threats.ts';
import { towerPictures } from './tower.ts';
import { guidesOf, ISLAND_VIEWS, realPlace } from './views.ts';
import { dogfightIslandFile, islandFile, realPlaceFile, ROOT, trigpointFromSource } from './worlds.ts';

const NAMES = [
  ...Object.keys(ISLAND_VIEWS),
  'real-place',
  'map',
  'structures',
  ...THREAT_NAMES,
  ...DOGFIGHT_NAMES,
  'tower',
  'mocap',
  ...SKIRMISH_NAMES,
];
const GUIDES_SHOWN_M = 500;

program
  .name('npm run shots --')
  .addArgument(new Argument('[NAME...]', 'the views to take (default: all)').choices(NAMES))
  .option('--world <FILE>', 'a world in place of the default island')
  .option('--real-place <FILE>', 'a world in place of Monaco, which is imported from TRIGPOINT_DATA')
  .option('--motion <FILE...>', 'motion files or clips for mocap, in place of those in TRIGPOINT_DATA')
  .addOption(new Option('--quality <LEVEL>').choices(QUALITY_NAMES).default('default'))
  .addOption(new Option('--height <PIXELS>').choices(['360', '540', '720', '1080', '1440']).default('720'))
  .option('--out <FOLDER>', 'where the pictures go', join(ROOT, '.cache/shots'))
  .parse();
const options = program.opts<{
  world?: string;
  realPlace?: string;
  motion?: string[];
  quality: string;
  height: string;
  out: string;
}>();
const wanted = (name: string) => program.args.length === 0 || program.args.includes(name);

async function save(name: string, write: (file: string) => Promise<unknown> | void): Promise<void> {
  const file = join(options.out, `${name}.png`);
  await write(file);
  console.log(file);
}

async function photograph(browser: Browser, worldFile: string, views: [string, typeof realPlace][]) {
  const scout = new Scout(await readWorld(worldFile));
  const site = await serveLandscape(scout.drawn);
  const height = Number(options.height);
  const page = await browser.newPage({ viewport: { width: (16 * height) / 9, height } });
  try {
    page.on('console', (message) => message.type() === 'error' && console.error(message.text()));
    await page.goto(site.url);
    await page.evaluate(([manifest, quality]) => rig.open(manifest, quality), [
      site.manifest,
      options.quality,
    ] as const);
    for (const [name, find] of views) {
      const eye = find(scout);
      if (!eye) {
        console.error(`Skipped ${name}, as ${scout.world.header.name} has no such place.`);
        continue;
      }
      const guides = guidesOf(scout).filter((guide) => distance(guide, eye) < GUIDES_SHOWN_M);
      const png = await page.evaluate(([from, people]) => rig.photograph(from, people), [
        eye,
        guides,
      ] as const);
      await save(name, (file) => writeFile(file, png.split(',')[1], 'base64'));
    }
  } finally {
    await page.close();
    site.close();
  }
}

const browser = await chromium.launch(config.use!.launchOptions);
try {
  await mkdir(options.out, { recursive: true });
  const island = () => options.world ?? islandFile();
  const views = Object.entries(ISLAND_VIEWS).filter(([name]) => wanted(name));
  if (views.length > 0) await photograph(browser, island(), views);
  if (wanted('real-place')) {
    const file = options.realPlace ?? realPlaceFile();
    if (file) await photograph(browser, file, [['real-place', realPlace]]);
    else console.error('Skipped real-place, as TRIGPOINT_DATA does not hold places/monaco.');
  }
  if (wanted('map')) {
    const [{ x, y }] = guidesOf(new Scout(await readWorld(island())));
    const sheet = ['--scale=10000', '--paper=A4', '--landscape', `--centre=${x},${y}`];
    await save('map', (file) => trigpointFromSource('world', 'map', island(), ...sheet, '--out', file));
  }
  if (wanted('structures')) await save('structures', (file) => structureSheet(browser, file));
  for (const name of SKIRMISH_NAMES.filter(wanted)) {
    const png = await skirmishSheet(browser, name, options.quality, Number(options.height));
    await save(name, (file) => writeFile(file, png));
  }
  if (wanted('mocap')) {
    for await (const { name, png } of mocapSheets(browser, options.motion))
      await save(name, (file) => writeFile(file, png, 'base64'));
  }
  const threats = THREAT_NAMES.filter(wanted);
  if (threats.length > 0) {
    const world = await readWorld(island());
    for await (const { name, png } of threatSheets(
      browser,
      world,
      threats,
      options.quality,
      Number(options.height),
    ))
      await save(name, (file) => writeFile(file, png, 'base64'));
  }
  if (wanted('tower')) {
    for await (const { name, png } of towerPictures(browser, options.quality, Number(options.height)))
      await save(name, (file) => writeFile(file, png, 'base64'));
  }
  const sheets = DOGFIGHT_NAMES.filter(wanted);
  if (sheets.length > 0) {
    const world = await readWorld(options.world ?? dogfightIslandFile());
    for await (const { name, png } of dogfightSheets(
      browser,
      world,
      sheets,
      options.quality,
      Number(options.height),
    ))
      await save(name, (file) => writeFile(file, png, 'base64'));
  }
} catch (error) {
  if (!(error instanceof InputError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
} finally {
  await browser.close();
}
