import { existsSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { InputError } from '../../kit/input-error.ts';
import type { Fault } from '../../loader/yaml-file.ts';
import { plain } from './plain.ts';
import { showProgress } from './progress.ts';

/** A world has no lines. */
type Finding = Omit<Fault, 'line'> & { line?: number };

const ASSET = /\.(jpe?g|png|svg)$/i;
const counted = (count: number, noun: string) => `${count || 'no'} ${noun}${count === 1 ? '' : 's'}`;

async function checkWorld(file: string): Promise<Finding[]> {
  const { readWorld } = await import('../../world/format/world-file.ts');
  const { checkBearingWorld } = await import('../../games/bearing/server/check/index.ts');
  const { ContentError } = await import('../../loader/yaml-file.ts');
  const onProgress = showProgress();
  try {
    const causes = checkBearingWorld(await readWorld(file), onProgress);
    onProgress('Checked', 1);
    return causes.map((cause) => ({ file, cause }));
  } catch (error) {
    if (error instanceof ContentError) return error.faults;
    if (!(error instanceof InputError)) throw error;
    const cause = error.message.replace(`${file} `, 'It ');
    return [
      {
        file,
        cause: file.endsWith('.world')
          ? cause
          : `${cause} Content files end in .yaml, .csv, .xlsx, .js or .glb.`,
      },
    ];
  }
}

async function check(paths: string[], { json }: { json?: boolean }): Promise<void> {
  const { checkContent } = await import('../../loader/check/check-content.ts');
  const { filesUnder, isContent } = await import('../../loader/check/shelf.ts');
  const { GAME_CONTENTS } = await import('../game-contents.ts');
  const worlds = new Set<string>();
  for (const path of paths) {
    if (!existsSync(path)) throw new InputError(`There is no file or folder ${path}.`);
    if (statSync(path).isDirectory()) {
      const files = filesUnder(path).filter((file) => isContent(file) || file.endsWith('.world'));
      if (files.length === 0) throw new InputError(`${path} holds no content files and no worlds.`);
      for (const file of files) if (!isContent(file)) worlds.add(join(path, file));
    } else if (!isContent(path) && (!ASSET.test(path) || paths.length === 1)) worlds.add(path);
  }

  const report = checkContent(paths, GAME_CONTENTS);
  const { checked, warnings } = report;
  const faults: Finding[] = report.faults;
  for (const file of worlds) faults.push(...(await checkWorld(file)));
  if (faults.length > 0) process.exitCode = 1;
  if (json) return console.log(JSON.stringify({ faults, warnings }));

  const show = ({ file, line, cause }: Finding, label = '') =>
    console.log(plain(`${file}${line ? `:${line}` : ''}: ${label}${cause}`));
  for (const { file, slot } of checked) {
    const withinGame = join(...slot.split('/').slice(1));
    if (!resolve(file).endsWith(withinGame)) console.error(plain(`${file} is checked as ${slot}.`));
  }
  for (const warning of warnings) show(warning, 'warning: ');
  for (const fault of faults) show(fault);
  const files = counted(checked.length + worlds.size, 'file');
  console.log(
    `Checked ${files}: ${counted(faults.length, 'fault')}, ${counted(warnings.length, 'warning')}.`,
  );
}

export function addCheck(program: Command): void {
  program
    .command('check')
    .description('find the faults in content files, folders of them, and worlds')
    .argument('<PATH...>', 'content files, folders or world files')
    .option('--json', 'print JSON')
    .action(check);
}
