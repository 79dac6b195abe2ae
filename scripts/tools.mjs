/** What the scripts share. They run before anything is installed, so they use only Node's own modules. */
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { delimiter, dirname, join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = dirname(dirname(fileURLToPath(import.meta.url)));
export const DIST = resolve(ROOT, process.env.TRIGPOINT_DIST || 'dist');

export const readJson = (...path) => JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));

/** Runs a program in the package's folder, with the installed tools on its path. */
export function spawnTool(program, args, { env, ...options } = {}) {
  const PATH = [join(ROOT, 'node_modules', '.bin'), process.env.PATH].join(delimiter);
  // Windows runs npm's .cmd files only through a shell.
  const shell = process.platform === 'win32';
  return spawnSync(program, shell ? args.map((arg) => `"${arg}"`) : args, {
    cwd: ROOT,
    stdio: 'inherit',
    encoding: 'utf8',
    maxBuffer: Infinity,
    shell,
    env: { ...process.env, PATH, ...env },
    ...options,
  });
}

export const run = (program, args, options) => spawnTool(program, args, options).status === 0;

export function fail(sentence) {
  console.error(sentence);
  process.exit(1);
}

/** Installs the lockfile's packages, unless they are there already. */
export function install() {
  const [major, minor] = process.versions.node.split('.').map(Number);
  if (major < 20 || (major === 20 && minor < 19)) {
    fail(`Trigpoint needs Node.js 20.19 or later, and this is ${process.versions.node}.`);
  }
  if (isInstalled()) return;
  console.error('Installing packages...');
  // Scripts are off because `prepare` would come back here. `npm install -g` passes its global mode down.
  const flags = ['--include=dev', '--no-save', '--ignore-scripts', '--global=false', '--location=project'];
  const quietly = ['--no-audit', '--no-fund', '--loglevel=error'];
  if (!run('npm', ['install', '--dry-run=false', ...flags, ...quietly], { stdio: ['ignore', 2, 2] })) {
    fail('The packages could not be installed.');
  }
}

function isInstalled() {
  if (!existsSync(join(ROOT, 'node_modules', '.package-lock.json'))) return false;
  const installed = readJson('node_modules', '.package-lock.json').packages;
  return Object.entries(readJson('package-lock.json').packages).every(
    ([path, { version, optional }]) => path === '' || optional || installed[path]?.version === version,
  );
}
