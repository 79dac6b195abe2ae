/** The kit as its users get it: packed, and imported by name from a project of their own. */
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { basename, dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { build } from 'vite';
import { expect, test } from './harness.ts';

const ROOT = resolve(import.meta.dirname, '..');
/** What an entry point may bundle besides its own folder. */
const SHARED = /^kit\/(sim\/(arguments|exact-math|random)|debug-shapes|nav\/node-heap)\.js$/;
const PACKAGES = { nav: /^(clipper2-ts|robust-predicates)\// };

const read = (...path) => readFileSync(join(...path), 'utf8');
const manifest = JSON.parse(read(ROOT, 'package.json'));
const entries = Object.keys(manifest.exports)
  .filter((name) => !name.endsWith('.json'))
  .map((name) => basename(name));
const drawings = readdirSync(join(ROOT, 'docs/pictures'))
  // Every drawing is an example's, but for Dogfight's plot.
  .filter((file) => file.endsWith('.svg') && file !== 'manoeuvres.svg')
  .map((file) => ({ name: basename(file, '.svg'), svg: read(ROOT, 'docs/pictures', file).trim() }));

let project;
const run = async (program, ...args) =>
  (
    await promisify(execFile)(program, args, { cwd: project }).catch((error) =>
      Promise.reject(new Error(error.message + error.stdout)),
    )
  ).stdout;

async function bundle(file) {
  const lib = { entry: join(project, file), formats: ['es'] };
  const [{ output }] = await build({
    root: project,
    configFile: false,
    logLevel: 'error',
    build: { write: false, lib },
  });
  return output[0];
}

test.beforeAll(async () => {
  project = realpathSync(mkdtempSync(join(tmpdir(), 'trigpoint-user-')));
  // A copy is packed, with no scripts, as `prepare` would build again under the other tests.
  const copy = join(project, 'copy');
  cpSync(resolve(ROOT, process.env.TRIGPOINT_DIST || 'dist', 'kit'), join(copy, 'dist/kit'), {
    recursive: true,
  });
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const tarball = (await run('npm', 'pack', copy, '--silent')).trim();
  mkdirSync(join(project, 'node_modules/trigpoint'), { recursive: true });
  await run('tar', '-xzf', tarball, '-C', 'node_modules/trigpoint', '--strip-components=1');
  for (const name of Object.keys(manifest.dependencies)) {
    mkdirSync(dirname(join(project, 'node_modules', name)), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules', name), join(project, 'node_modules', name), 'junction');
  }

  writeFileSync(join(project, 'package.json'), '{ "name": "game", "type": "module" }');
  for (const { name } of drawings) cpSync(join(ROOT, `examples/${name}.ts`), join(project, `${name}.ts`));
  for (const entry of entries)
    writeFileSync(join(project, `only-${entry}.ts`), `export * from 'trigpoint/${entry}';`);
  const compilerOptions = { strict: true, target: 'es2022', module: 'nodenext', types: [], outDir: 'out' };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, include: ['*.ts'] }));
});

test.afterAll(() => rmSync(project, { recursive: true, force: true }));

test('the examples pass a strict type check, and draw their pictures in Node', async () => {
  writeFileSync(
    join(project, 'misuse.ts'),
    `import { Fog } from 'trigpoint/fog';
     // @ts-expect-error
     new Fog({ columns: 'ten' });`,
  );
  await run(join(ROOT, 'node_modules/.bin/tsc'));
  for (const { name, svg } of drawings)
    expect((await run(process.execPath, `out/${name}.js`)).trim(), name).toBe(svg);
});

for (const entry of entries) {
  test(`trigpoint/${entry} bundles only itself`, async () => {
    const { moduleIds, imports, exports } = await bundle(`only-${entry}.ts`);
    const strangers = moduleIds
      .filter((id) => !id.endsWith(`only-${entry}.ts`) && !id.startsWith('\0'))
      .map((id) => id.replace(/.*node_modules\/(trigpoint\/dist\/)?/, ''))
      .filter((id) => !id.startsWith(`kit/${entry}/`) && !SHARED.test(id) && !PACKAGES[entry]?.test(id));
    expect({ strangers, imports }).toEqual({ strangers: [], imports: [] });
    expect(exports).not.toEqual([]);
  });
}

test('the examples draw the same pictures in a page and in a worker', async ({ page }) => {
  const scripts = new Map();
  for (const { name } of drawings) {
    const { code } = await bundle(`${name}.ts`);
    scripts.set(
      `/${name}.js`,
      `console.log = (text) => postMessage(text);\nconsole.error = () => {};\n${code}`,
    );
  }
  const server = createServer(({ url }, response) => {
    response.setHeader('content-type', scripts.has(url) ? 'text/javascript' : 'text/html');
    response.end(scripts.get(url) ?? '<!doctype html>');
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
    for (const { name, svg } of drawings) {
      const drawn = await page.evaluate(async (url) => {
        const message = (target) =>
          new Promise((heard, fail) => {
            target.onmessage = ({ data }) => heard(data);
            target.onerror = (event) => fail(new Error(event.message));
          });
        const inPage = message(window);
        await import(url);
        return [await inPage, await message(new Worker(url, { type: 'module' }))];
      }, `/${name}.js`);
      expect(drawn, name).toEqual([svg, svg]);
    }
  } finally {
    server.close();
    server.closeAllConnections();
  }
});
