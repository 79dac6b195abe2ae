import { expect, test } from 'vitest';
import { checkedCluster, publicAddressOption, trustProxyOption } from './cluster-options.ts';

const parsed = (option, text) => option.parseArg(text, undefined);

test('a public address is taken as people write it', () => {
  for (const text of ['play.example.org/one', 'https://play.example.org/one/', ' wss://play.example.org/one'])
    expect(parsed(publicAddressOption(), text)).toBe('play.example.org/one');
  expect(parsed(publicAddressOption(), '[::1]:8080')).toBe('[::1]:8080');
  for (const text of ['', 'a b', 'a:99999', 'a/?b', 'ftp://a', 'me@a'])
    expect(() => parsed(publicAddressOption(), text)).toThrow('Give a host');
});

test('proxies are addresses or ranges, and never everyone', () => {
  expect(parsed(trustProxyOption(), '10.0.0.5, fd00::/64')).toEqual(['10.0.0.5', 'fd00::/64']);
  for (const text of ['', 'true', '0.0.0.0/0', '10.0.0.0/33', '10.0.0.5,'])
    expect(() => parsed(trustProxyOption(), text)).toThrow('not an IP address');
});

test('a mistaken --redis is explained without its password', () => {
  const database = 'postgres://localhost/club';
  expect(() => checkedCluster({ redis: ':hush@localhost' }, database)).toThrow(
    /^--redis takes a URL(?!.*hush)/,
  );
  expect(() => checkedCluster({ redis: 'redis://localhost' })).toThrow('needs --database');
  expect(() => checkedCluster({ publicAddress: 'a' }, database)).toThrow('has --redis');
});
