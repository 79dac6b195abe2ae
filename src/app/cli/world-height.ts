import type { Command } from 'commander';

export function addWorldHeight(world: Command): void {
  world
    .command('height')
    .description('show the height of a point in a real place')
    .argument('<FILE>', 'a world file')
    .requiredOption('--at <LAT,LON>', 'the point, in degrees')
    .option('--json', 'print JSON')
    .action(async (file: string, { at, json }: { at: string; json?: boolean }) => {
      const { readWorld } = await import('../../world/format/world-file.ts');
      const { parseLatLon } = await import('../../world/import/degrees.ts');
      const { heightAtDegrees } = await import('../../world/import/height-at.ts');
      const point = parseLatLon(at);
      const heightM = Number(heightAtDegrees(await readWorld(file), point).toFixed(2));
      console.log(json ? JSON.stringify({ heightM }) : `${heightM} m`);
    });
}
