/** Runs every check, or those named, and goes on after a failure so that one run shows them all. */
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative, resolve } from 'node:path';
import { installChromium } from './chromium.mjs';
import { fail, install, readJson, ROOT, run } from './tools.mjs';

const reports = mkdtempSync(join(tmpdir(), 'trigpoint-checks-'));
process.on('exit', () => rmSync(reports, { recursive: true, force: true }));
const skipped = [];
const retried = [];

const CHECKS = {
  lockfile,
  format: () => run('oxfmt', ['--check']),
  lint: () => run('oxlint', ['--deny-warnings']),
  types: () => run('tsc', ['--noEmit']),
  imports: () => run('node', ['scripts/check-imports.mjs']),
  unused: () => run('knip', ['--no-progress']),
  build: () => run('node', ['scripts/build.mjs']),
  unit,
  browser,
};

/** An address in the lockfile would tie every clone to one registry. */
function lockfile() {
  const tied = Object.entries(readJson('package-lock.json').packages).filter(([, { resolved }]) => resolved);
  for (const [path] of tied) console.error(`package-lock.json gives an address for ${path}.`);
  return tied.length === 0;
}

function readReport(file) {
  return existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
}

function unit() {
  const file = join(reports, 'unit.json');
  const passed = run('vitest', ['run', '--reporter=default', '--reporter=json', `--outputFile.json=${file}`]);
  for (const { name, assertionResults } of readReport(file).testResults ?? []) {
    const notRun = assertionResults.filter(({ status }) => status !== 'passed' && status !== 'failed');
    skipped.push(...notRun.map(({ fullName }) => `${relative(ROOT, name)}: ${fullName}`));
  }
  return passed;
}

async function browser() {
  const file = join(reports, 'browser.json');
  await installChromium();
  const passed = run('playwright', ['test', '--reporter=list,json'], {
    env: { PLAYWRIGHT_JSON_OUTPUT_FILE: file },
  });
  const specsOf = ({ specs = [], suites = [] }) => [...specs, ...suites.flatMap(specsOf)];
  for (const spec of specsOf(readReport(file))) {
    if (spec.tests.some(({ status }) => status === 'skipped'))
      skipped.push(`e2e/${spec.file}: ${spec.title}`);
    if (spec.tests.some(({ status }) => status === 'flaky')) retried.push(`e2e/${spec.file}: ${spec.title}`);
  }
  return passed;
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(CHECKS, name));
if (unknown) fail(`There is no check called ${unknown}. The checks are ${Object.keys(CHECKS).join(', ')}.`);
if (asked.includes('browser')) asked.push('build');
install();

const results = [];
for (const [name, check] of Object.entries(CHECKS)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  console.log(`\n── ${name}`);
  const started = Date.now();
  results.push({ name, passed: await check(), seconds: Math.round((Date.now() - started) / 1000) });
}

console.log();
for (const { name, passed, seconds } of results) {
  console.log(`${passed ? 'passed' : 'FAILED'}  ${name.padEnd(9)}${String(seconds).padStart(4)} s`);
}
console.log(skipped.length > 0 ? `\nSkipped:\n  ${skipped.join('\n  ')}` : '\nNo test was skipped.');
if (retried.length > 0) console.log(`Passed only at the second try:\n  ${retried.join('\n  ')}`);
const data = resolve(ROOT, process.env.TRIGPOINT_DATA || '../shared/data');
if (!existsSync(data))
  console.log(`Tests on real files need a folder of them, and TRIGPOINT_DATA (${data}) is not one.`);
process.exitCode = results.every(({ passed }) => passed) ? 0 : 1;
