import { isIP } from 'node:net';
import { InvalidArgumentError, Option } from 'commander';
import { InputError } from '../../kit/input-error.ts';

export interface ClusterFlags {
  redis?: string;
  publicAddress?: string;
  trustProxy?: string[];
}

export const redisOption = (): Option =>
  new Option('--redis <url>', 'share the work with other processes; it needs --database').env(
    'TRIGPOINT_REDIS',
  );

export const publicAddressOption = (): Option =>
  new Option(
    '--public-address <host[:port][/path]>',
    'with --redis, where pages reach this very process through a proxy',
  ).argParser(publicAddress);

export const trustProxyOption = (): Option =>
  new Option(
    '--trust-proxy <addresses>',
    'proxies on other machines whose X-Forwarded-For is believed, such as 10.0.0.5 or 10.0.0.0/24',
  ).argParser(proxyAddresses);

/** Checked here because commander's own refusal would repeat the URL, password and all. */
export function checkedCluster(
  { redis, publicAddress, trustProxy }: ClusterFlags,
  database?: string,
): ClusterFlags {
  if (redis !== undefined && !(/^rediss?:\/\/[^/]/.test(redis) && URL.canParse(redis)))
    throw new InputError('--redis takes a URL such as redis://:PASSWORD@HOST:6379.');
  if (redis !== undefined && database === undefined)
    throw new InputError(
      '--redis needs --database, as the processes share their accounts and saves in PostgreSQL.',
    );
  if (redis === undefined && publicAddress !== undefined)
    throw new InputError('--public-address is only for a process that has --redis.');
  return { redis, publicAddress, trustProxy };
}

/** A page uses its own scheme, so any that is given is dropped. */
function publicAddress(text: string): string {
  const address = text
    .trim()
    .replace(/^(http|ws)s?:\/\//i, '')
    .replace(/\/+$/, '');
  if (!/^([\w.-]+|\[[\da-f:]+\])(:\d+)?(\/[\w.~-]+)*$/i.test(address) || !URL.canParse(`http://${address}`))
    throw new InvalidArgumentError('Give a host, with any port and path, such as games.example.org/one.');
  return address;
}

function proxyAddresses(text: string): string[] {
  return text.split(',').map((each) => {
    const [, address = '', bits = '1'] = /^([^/]+)(?:\/(\d+))?$/.exec(each.trim()) ?? [];
    if (!isIP(address) || +bits < 1 || +bits > (isIP(address) === 4 ? 32 : 128))
      throw new InvalidArgumentError(`"${each}" is not an IP address or a range such as 10.0.0.0/24.`);
    return each.trim();
  });
}
