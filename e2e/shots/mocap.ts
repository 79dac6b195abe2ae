import { existsSync, readFileSync } from 'node:fs';
import { basename, join, parse, resolve } from 'node:path';
import type { Browser } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { filesUnder } from '../../src/loader/check/shelf.ts';
import { contentPath } from '../../src/loader/content-folder.ts';
import type {} from './mocap-page.ts';
import { ROOT } from './worlds.ts';

/** The shipped clips, and every motion file in TRIGPOINT_DATA. */
function usualFiles(): string[] {
  const samples = resolve(ROOT, process.env.TRIGPOINT_DATA ?? '../shared/data', 'mocap');
  if (!existsSync(samples)) console.error('Skipped the motion files, as TRIGPOINT_DATA does not hold mocap.');
  return [contentPath(), samples]
    .filter((folder) => existsSync(folder))
    .flatMap((folder) => filesUnder(folder).map((path) => join(folder, path)))
    .filter((file) => (file.startsWith(samples) ? /\.(bvh|csv|json)$/i : /\.glb$/).test(file));
}

/** A contact sheet for each file, as a PNG in base 64. */
export async function* mocapSheets(browser: Browser, files = usualFiles()) {
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    build: {
      write: false,
      rolldownOptions: {
        input: join(import.meta.dirname, 'mocap-page.ts'),
        output: { codeSplitting: false },
      },
    },
  })) as Rolldown.RolldownOutput;
  const page = await browser.newPage();
  try {
    await page.addScriptTag({ content: output[0].code, type: 'module' });
    await page.waitForFunction(() => 'drawMocap' in window);
    for (const file of files) {
      const given = [basename(file), readFileSync(file, 'base64')] as const;
      const png = await page.evaluate((sheet) => window.drawMocap(...sheet), given);
      yield { name: `mocap-${parse(file).name}`, png };
    }
  } finally {
    await page.close();
  }
}
