import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Command } from 'commander';
import { PACKAGE_FOLDER } from '../../loader/content-folder.ts';
import type { ReleaseOptions } from '../release/release.ts';
import { showProgress } from './progress.ts';

const BUILD_SCRIPT = join(PACKAGE_FOLDER, 'scripts/build.mjs');

async function build(options: ReleaseOptions): Promise<void> {
  const { makeRelease } = await import('../release/release.ts');
  const isFromSource = import.meta.url.endsWith('.ts');
  if (isFromSource) execFileSync(process.execPath, [BUILD_SCRIPT], { stdio: 'inherit' });
  await makeRelease(options, showProgress());
  console.log(`Made ${options.out}. Serve it with: trigpoint serve --release ${options.out}`);
}

export function addBuild(program: Command): void {
  program
    .command('build')
    .description('make a release: minified code, and content that is checked and merged')
    .option('--out <folder>', 'where to put it', 'release')
    .option('--content <folder>', 'your own content, to lay over the shipped')
    .option('--obfuscate', 'scramble the code, differently on each build')
    .action(build);
}
