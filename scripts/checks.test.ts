import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

/** Runs a check on a made-up source tree, which sits where it can reach the installed packages. */
function check(args: string[], files: Record<string, string>) {
  mkdirSync('.cache', { recursive: true });
  const cwd = mkdtempSync('.cache/tree-');
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  for (const file of ['.oxlintrc.json', 'scripts/lint-rules.mjs']) cpSync(file, join(cwd, file));
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, 'src', file)), { recursive: true });
    writeFileSync(join(cwd, 'src', file), text);
  }
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  return { status, output: stdout + stderr };
}

test('clocks, the page, unseeded chance and inexact maths are banned from pure code only', () => {
  const banned = [
    'Date.now()',
    'performance.now()',
    'document.title',
    'Math.random()',
    'Math.sin(1)',
    "Math['exp'](1)",
    'Math.PI ** 0.3',
    '(() => { const { hypot } = Math; return hypot; })()',
  ];
  const source = [...banned, 'Math.sqrt(Math.PI)']
    .map((code, i) => `export const v${i} = ${code};`)
    .join('\n');
  const pure = ['kit/a.ts', 'world/ground/a.ts', 'world/generate/a.ts', 'games/pond/rules/a.ts'];
  const files = Object.fromEntries([...pure, 'stage/a.ts', 'kit/a.test.ts'].map((file) => [file, source]));
  const paths = Object.keys(files).map((file) => `src/${file}`);
  const { output } = check([resolve('node_modules/oxlint/bin/oxlint'), '-f', 'unix', ...paths], files);
  const expected = pure.flatMap((file) => banned.map((_, i) => `src/${file}:${i + 1}`));
  expect(output.match(/^src\S+?:\d+/gm)?.sort()).toEqual(expected.sort());
});

test('each import rule catches its fault', () => {
  const { status, output } = check([resolve('scripts/check-imports.mjs')], {
    'kit/up.ts': "import type { A } from '../world/land.ts';",
    'kit/files.ts': "import 'node:fs';",
    'world/land.ts': "import '../kit/files.ts';",
    'world/ground/mesh.ts': "import 'three';",
    'stage/view.tsx': "export const view = <a onClick={() => import('../server/room.ts')} />;",
    'server/room.ts': '',
    'games/pond/rules/step.ts': "import '../../../server/room.ts';",
    'games/moor/server/index.ts': "import '../../pond/rules/step.ts';",
  });
  expect(status).toBe(1);
  expect(output.match(/^[\w-]+: \S+/gm)?.sort()).toEqual([
    'games-keep-apart: src/games/moor/server/index.ts',
    'kit-imports-only-downwards: src/kit/up.ts',
    'pure-code-uses-no-node: src/kit/files.ts',
    'pure-code-uses-no-screen-or-socket: src/world/ground/mesh.ts',
    'rules-use-no-stage-or-server: src/games/pond/rules/step.ts',
    'stage-imports-only-downwards: src/stage/view.tsx',
  ]);
});
