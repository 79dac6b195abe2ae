export default {
  entry: [
    'src/app/web/main.ts',
    'src/app/check-process.ts',
    'src/app/parse-content.ts',
    'src/games/*/client/main.tsx',
    'src/games/*/editor/main.{ts,tsx}',
    'src/games/orienteering/server/desk/workshop-process.ts',
    'src/games/gauntlet/server/referee-process.ts',
    'src/games/bearing/server/layers/layer-process.ts',
    'src/kit/*/index.ts',
    'src/**/*.soak.ts',
    'examples/*.ts',
    'e2e/shots/main.ts',
    'e2e/lobby/page.tsx',
    'bench/run.ts',
    'bench/load/plain-room.ts',
    'bench/*.bench.ts',
    'scripts/check-imports.mjs',
    'scripts/plot-manoeuvres.ts',
    'scripts/make-clips.ts',
  ],
  project: ['{src,bench,e2e,examples,scripts}/**/*.{ts,tsx,mjs,css}'],
  compilers: { css: (text) => (text.match(/(?<=@)import[^;]+/g) ?? []).join('\n') },
  // The scripts run the tools by name, the importer reads single files of the EPSG table, and
  // workbooks are read by a program that is given as text.
  ignoreDependencies: ['dependency-cruiser', 'oxlint', 'oxlint-tsgolint', 'epsg-index', 'read-excel-file'],
  // Tests that need these say when they skip.
  ignoreBinaries: ['openssl', 'mount', 'umount', 'prlimit', 'redis-server', 'pdftoppm', 'taskset', 'xmllint'],
  ignoreExportsUsedInFile: true,
};
