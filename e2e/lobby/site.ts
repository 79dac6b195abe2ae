import { build } from 'vite';
import { tug } from '../../src/server/rooms/tug.fixture.ts';
import { startTestServer, type TestServer } from '../../src/server/server.fixture.ts';

/** Builds the tug of war's page into a folder, and serves it from a real server in this process. */
export async function serveTug(webFolder: string, countdownSeconds: number): Promise<TestServer> {
  await build({
    configFile: false,
    logLevel: 'error',
    root: import.meta.dirname,
    oxc: { jsx: { importSource: 'preact' } },
    build: { outDir: webFolder, assetsDir: 'code' },
  });
  return startTestServer({ webFolder, games: [tug({ countdownSeconds })] });
}
