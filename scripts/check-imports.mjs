/** Applies the import rules, and makes sure that they saw every module: a parser that reads none passes. */
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fail, ROOT, spawnTool } from './tools.mjs';

const cruise = spawnTool(
  'depcruise',
  ['src', '--config', join(ROOT, '.dependency-cruiser.cjs'), '-T', 'json'],
  {
    cwd: process.cwd(),
    stdio: ['ignore', 'pipe', 'inherit'],
  },
);
if (!cruise.stdout) fail('dependency-cruiser did not run.');
const { modules, summary } = JSON.parse(cruise.stdout);

const isSource = (path) => /\.tsx?$/.test(path);
const expected = readdirSync('src', { recursive: true }).filter(isSource).length;
const read = modules.filter(
  ({ source, couldNotResolve }) => source.startsWith('src/') && isSource(source) && !couldNotResolve,
);
if (read.length !== expected || summary.totalDependenciesCruised === 0) {
  fail(
    `The import rules saw ${read.length} of ${expected} modules, and ${summary.totalDependenciesCruised} imports.`,
  );
}
if (summary.violations.length > 0) {
  fail(summary.violations.map(({ rule, from, to }) => `${rule.name}: ${from} imports ${to}`).join('\n'));
}
console.log(`${expected} modules keep the import rules.`);
