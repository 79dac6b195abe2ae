/** The package as a stranger gets it, from the last commit, with its dependencies from the registry. */
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { FIRST_MOMENTS } from './every-game.ts';
import { expect, test } from './harness.ts';

const ROOT = resolve(import.meta.dirname, '..');
const GIT_URL = `git+${pathToFileURL(ROOT).href}`;
/** Without what ties a process to this clone. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(TRIGPOINT_DIST|npm_(package|lifecycle|config_local).*)$/.test(name),
  ),
);

let project: string;
const run = async (program: string, ...args: string[]) =>
  (
    await promisify(execFile)(program, args, { cwd: project, env }).catch((error) =>
      Promise.reject(new Error(error.message + error.stdout)),
    )
  ).stdout;

test.beforeEach(() => {
  project = mkdtempSync(join(tmpdir(), 'trigpoint-user-'));
  writeFileSync(join(project, 'package.json'), '{ "name": "game", "type": "module" }');
});
test.afterEach(() => rmSync(project, { recursive: true, force: true }));

const LOCAL = 'node_modules/.bin/trigpoint';
/** Each installs, and gives the command. */
const WAYS = {
  async 'npm pack'() {
    await run('git', 'clone', '--quiet', ROOT, 'clone');
    const tarball = (await run('npm', 'pack', './clone', '--silent')).trim();
    rmSync(join(project, 'clone'), { recursive: true });
    await run('npm', 'install', `./${tarball}`);
    return LOCAL;
  },
  async 'a git URL'() {
    await run('npm', 'install', GIT_URL);
    return LOCAL;
  },
  async 'a git URL, globally'() {
    mkdirSync(join(project, 'global'));
    await run('npm', 'install', '--global', '--install-links', '--prefix', join(project, 'global'), GIT_URL);
    return 'global/bin/trigpoint';
  },
};

async function importEveryEntry() {
  const { exports } = JSON.parse(readFileSync(join(project, 'node_modules/trigpoint/package.json'), 'utf8'));
  const entries = Object.keys(exports).filter((name) => !name.endsWith('.json'));
  const lines = entries.map(
    (name, i) => `import * as entry${i} from 'trigpoint${name.slice(1)}';
      console.log(String(Object.keys(entry${i}).length > 0));
      // @ts-expect-error
      entry${i}.nothing;`,
  );
  writeFileSync(join(project, 'game.ts'), lines.join('\n'));
  const compilerOptions = { strict: true, target: 'es2022', module: 'nodenext', types: [] };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files: ['game.ts'] }));
  await run(join(ROOT, 'node_modules/.bin/tsc'));
  expect(await run(process.execPath, 'game.js')).toBe('true\n'.repeat(entries.length));
}

for (const [way, install] of Object.entries(WAYS)) {
  test(`installed from ${way}, it plays every game @soak`, async ({ context, serve }) => {
    test.skip(!existsSync(join(ROOT, '.git')), 'This is not a git clone.');
    test.slow();
    const command = await install();
    if (command === LOCAL) await importEveryEntry();
    await run(command, 'world', 'generate', '--size-km', '4', '--out', 'small.world');
    await run(command, 'build');
    const server = await serve(join(project, 'small.world'), {
      command: { path: command, cwd: project, env },
    });
    for (const [game, play] of Object.entries(FIRST_MOMENTS)) {
      const page = await context.newPage();
      await test.step(game, () => play(page, server));
      await page.close();
    }
    expect(await server.kill('SIGTERM')).toBe(0);
  });
}
