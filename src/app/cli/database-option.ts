import { Option } from 'commander';
import { InputError } from '../../kit/input-error.ts';

export const databaseOption = (): Option =>
  new Option('--database <url>', "a PostgreSQL database, in place of the data folder's own").env(
    'TRIGPOINT_DATABASE',
  );

/** Checked here because commander's own refusal would repeat the URL, password and all. */
export function postgresUrl(given: string | undefined): string | undefined {
  if (given === undefined || /^postgres(ql)?:\/\//i.test(given)) return given;
  throw new InputError('--database takes a URL such as postgres://USER:PASSWORD@HOST:5432/NAME.');
}
