import type { Command } from 'commander';
import type { World } from '../../world/format/world.ts';
import { plain } from './plain.ts';

const LAYER_COUNTS = { guides: 0, jobs: 0, markers: 0, trucks: 0, pylons: 0 };

function infoOf({ header, layers }: World) {
  const { name, hash, widthM, heightM, landKm2, projection, credits } = header;
  const counts: Record<string, number> = { ...header.counts, ...LAYER_COUNTS };
  for (const layer of Object.values(layers)) Object.assign(counts, layer.counts);
  return { name, hash, widthM, heightM, landKm2, counts, projection, credits };
}

function asText({
  name,
  hash,
  widthM,
  heightM,
  landKm2,
  counts,
  projection,
  credits,
}: ReturnType<typeof infoOf>) {
  const rows = [
    ['name', name],
    ['hash', hash],
    ['size', `${Math.round(widthM)} m by ${Math.round(heightM)} m`],
    ['land', `${landKm2} km²`],
    ...Object.entries(counts).map(([key, count]) => [
      key.replace(/[A-Z]/g, ' $&').toLowerCase(),
      String(count),
    ]),
    ...(projection ? [['projection', projection]] : []),
    ...credits.map((credit) => ['credit', credit]),
  ];
  return rows.map(([label, value]) => label.padEnd(17) + plain(value)).join('\n');
}

export function addWorldInfo(world: Command): void {
  world
    .command('info')
    .description("show a world's size and what it holds")
    .argument('<FILE>', 'a world file')
    .option('--json', 'print JSON')
    .action(async (file: string, { json }: { json?: boolean }) => {
      const { readWorld } = await import('../../world/format/world-file.ts');
      const info = infoOf(await readWorld(file));
      console.log(json ? JSON.stringify(info) : asText(info));
    });
}
