import { readFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Browser } from '@playwright/test';
import { build, type Rolldown } from 'vite';
import { parse } from 'yaml';
import { STRUCTURE_KINDS } from '../../src/world/format/features.ts';
import { usualStructure } from '../../src/world/ground/structures/footprint.ts';
import type { Portrait } from './structures-page.ts';

const NAMES = join(import.meta.dirname, '../../content/common/messages/structures.en.yaml');

function everyKind(): Portrait[] {
  const { structure: names } = parse(readFileSync(NAMES, 'utf8'));
  return STRUCTURE_KINDS.map((kind, i) => ({
    structure: usualStructure(kind, { id: i + 3, x: 0, y: 0, z: 0, angle: 0 }),
    caption: names[kind],
    detail: 'inside',
  }));
}

/** Writes a PNG contact sheet of every kind of structure, with its name and its map icon. */
export async function structureSheet(
  browser: Browser,
  outFile: string,
  portraits = everyKind(),
  [columns, width, height] = [11, 230, 200],
): Promise<void> {
  const { output } = (await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions: { input: join(import.meta.dirname, 'structures-page.ts') } },
  })) as Rolldown.RolldownOutput;
  const page = await browser.newPage();
  try {
    await page.addScriptTag({ content: output[0].code, type: 'module' });
    await page.waitForFunction(() => 'drawSheet' in window);
    const png = await page.evaluate((sheet) => window.drawSheet(...sheet), [
      portraits,
      columns,
      width,
      height,
    ] as const);
    await writeFile(outFile, Buffer.from(png, 'base64'));
  } finally {
    await page.close();
  }
}
