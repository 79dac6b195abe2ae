const swc = require('@swc/core');

// dependency-cruiser cannot parse with TypeScript 7, and never tells swc that a file has JSX in it.
const { parseFileSync } = swc;
swc.parseFileSync = (file, options) => parseFileSync(file, { ...options, tsx: file.endsWith('.tsx') });

const TESTS = '\\.(test|soak|fixture)\\.tsx?$';
const PURE = '^src/(kit|world/ground|games/[^/]+/rules)/';
const BROWSER = '^src/(mocap|stage|app/web|games/[^/]+/client)/';
const IMPURE_PACKAGES = 'node_modules/(three|preact|@preact|@colyseus|express|kysely|libsql|pino|@napi-rs)/';

/** What each part of `src` may import, besides itself. */
const MAY_IMPORT = {
  kit: [],
  loader: ['kit'],
  mocap: ['kit', 'loader'],
  world: ['kit', 'loader'],
  stage: ['kit', 'loader', 'mocap', 'world'],
  server: ['kit', 'loader', 'mocap', 'world'],
  editor: ['kit', 'loader', 'mocap', 'world', 'stage'],
  games: ['kit', 'loader', 'mocap', 'world', 'stage', 'server', 'editor'],
};

const rule = (name, from, to) => ({ name, severity: 'error', from: { pathNot: TESTS, ...from }, to });

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([part, allowed]) =>
      rule(
        `${part}-imports-only-downwards`,
        { path: `^src/${part}/` },
        { path: `^src/(?!(${[part, ...allowed].join('|')})/)` },
      ),
    ),
    rule(
      'games-keep-apart',
      { path: '^src/games/([^/]+)/' },
      { path: '^src/games/', pathNot: '^src/games/$1/' },
    ),
    rule('pure-code-uses-no-node', { path: PURE }, { dependencyTypes: ['core'] }),
    rule('pure-code-uses-no-screen-or-socket', { path: PURE }, { path: IMPURE_PACKAGES }),
    rule(
      'rules-use-no-stage-or-server',
      { path: PURE },
      { path: '^src/(stage|server|editor|games/[^/]+/(client|server|bot|editor))/' },
    ),
    rule('browser-code-uses-no-node', { path: BROWSER }, { dependencyTypes: ['core'] }),
    rule(
      'clients-use-no-server',
      { path: '^src/games/[^/]+/client/' },
      { path: '^src/(server|games/[^/]+/server)/' },
    ),
    rule('source-uses-no-tests', {}, { path: TESTS }),
    rule('all-resolves', {}, { couldNotResolve: true }),
  ],
  options: {
    parser: 'swc',
    doNotFollow: { path: 'node_modules' },
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'default'],
    },
  },
};
