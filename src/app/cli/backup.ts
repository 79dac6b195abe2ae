import type { Command } from 'commander';
import type { Contents } from '../../server/storage/backup/back-up.ts';
import type { Club } from '../../server/storage/last-start.ts';
import { databaseOption, postgresUrl } from './database-option.ts';
import { plain } from './plain.ts';

const LEFT_OUT = 'These are not in the backup. Keep copies of them, and name them again after a restore:';

interface Options {
  data: string;
  database?: string;
  json?: boolean;
}

export function addBackup(program: Command): void {
  withClub(program.command('backup'), "the server's data folder")
    .description("copy a server's accounts, saves, worlds and content to one file, even while it runs")
    .requiredOption('--out <file>', 'the file to write')
    .action(async (options: Options & { out: string }) => {
      const { backUp } = await import('../../server/storage/backup/back-up.ts');
      report(await backUp(clubOf(options), options.out), options, (what) => `${options.out} holds ${what}.`);
    });
  withClub(program.command('restore <file>'), 'a new data folder')
    .description('make a data folder from a backup, with either kind of database')
    .action(async (file: string, options: Options) => {
      const { restore } = await import('../../server/storage/backup/restore.ts');
      report(await restore(file, clubOf(options)), options, (what) => `Restored ${what}.`);
    });
}

const withClub = (command: Command, folder: string) =>
  command
    .option('--data <folder>', folder, 'trigpoint-data')
    .addOption(databaseOption())
    .option('--json', 'print { madeAt, accounts, rows, files, leftOut }');

const clubOf = ({ data, database }: Options): Club => ({ dataFolder: data, database: postgresUrl(database) });

function report(contents: Contents, { json }: Options, sentence: (what: string) => string): void {
  const counted = (count: number, thing: string) =>
    `${count.toLocaleString('en')} ${thing}${count === 1 ? '' : 's'}`;
  const { accounts, files, madeAt, leftOut } = contents;
  const what = `${counted(accounts, 'account')} and ${counted(files, 'file')} of worlds and content, as of ${madeAt}`;
  console.log(json ? JSON.stringify(contents) : sentence(what));
  if (leftOut.length > 0 && !json) console.error([LEFT_OUT, ...leftOut.map(plain)].join('\n  '));
}
