/** The proxies' settings, read from the club's page and run on loopback with a self-signed certificate. */
import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../src/server/daemons.fixture.ts';
import { FIRST_MOMENTS } from './every-game.ts';
import { expect, test } from './harness.ts';

const PAGE = readFileSync(join(import.meta.dirname, '../docs/server/club.md'), 'utf8');

/** Each fits the page's settings to a scratch folder and a port, and gives its arguments. */
const PROXIES = {
  caddy(settings: string, folder: string, port: number) {
    const site = `https://127.0.0.1:${port} {\nbind 127.0.0.1\ntls ${folder}/certificate.pem ${folder}/key.pem`;
    const quiet = '{\nadmin off\nauto_https off\nocsp_stapling off\n}\n';
    writeFileSync(join(folder, 'Caddyfile'), quiet + settings.replace('play.example.org {', site));
    return ['run', '--config', join(folder, 'Caddyfile')];
  },
  nginx(settings: string, folder: string, port: number) {
    const site = settings.replace('443', `127.0.0.1:${port}`).replaceAll('/etc/ssl/trigpoint', folder);
    const paths = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map(
      (name) => `${name}_temp_path ${name};`,
    );
    const whole = `daemon off; pid pid; events {} http { access_log off; ${paths.join(' ')}\n${site} }`;
    writeFileSync(join(folder, 'nginx.conf'), whole);
    return ['-p', folder, '-e', 'stderr', '-c', 'nginx.conf'];
  },
};

test.use({
  ignoreHTTPSErrors: true,
  // A service worker's script is not covered by the above.
  launchOptions: async ({ launchOptions }, use) =>
    use({ ...launchOptions, args: [...launchOptions.args!, '--ignore-certificate-errors'] }),
});

for (const [name, configure] of Object.entries(PROXIES)) {
  test(`games are played through ${name}, with the club's settings @soak`, async ({ context, server }) => {
    test.skip(spawnSync(name, ['-h']).error !== undefined, `${name} is not installed.`);
    const [folder, port] = [mkdtempSync(join(tmpdir(), 'trigpoint-')), await freePort()];
    chmodSync(folder, 0o755);
    const certify =
      'req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -addext subjectAltName=IP:127.0.0.1';
    execFileSync('openssl', [...certify.split(' '), '-keyout', 'key.pem', '-out', 'certificate.pem'], {
      cwd: folder,
      stdio: 'ignore',
    });
    const settings = PAGE.split(`\`\`\`${name}\n`)[1]
      .split('```')[0]
      .replace('2567', new URL(server.url).port);
    const env = { PATH: process.env.PATH, HOME: folder };
    const proxy = spawn(name, configure(settings, folder, port), { env, stdio: 'ignore' });
    const url = `https://127.0.0.1:${port}`;
    try {
      await expect(async () => expect(await context.request.get(`${url}/healthz`)).toBeOK()).toPass({
        timeout: 30_000,
      });
      const { worldFile, dataFolder } = server;
      for (const game of ['bearing', 'skirmish']) {
        const page = await context.newPage();
        const socket = page.waitForEvent('websocket', { timeout: 120_000 });
        await FIRST_MOMENTS[game](page, { url, worldFile, dataFolder, isHurried: false });
        expect((await socket).url()).toContain(`wss://127.0.0.1:${port}/`);
        await page.close();
      }

      const page = await context.newPage();
      await page.goto(server.ownerLink!.replace(server.url, url));
      await page
        .locator('input[type=file]')
        .setInputFiles({ name: 'large.bin', mimeType: '', buffer: Buffer.alloc(5e6) });
      await page.getByRole('button', { name: 'Import', exact: true }).click();
      await expect(page.getByRole('alert')).toContainText('large.bin is not an orienteering map');

      await expect(await context.request.get(`${server.url}/metrics`)).toBeOK();
      await expect(await context.request.get(`${url}/metrics`)).not.toBeOK();
      // A visitor cannot choose the address that a limit counts by.
      const left = async (address: string) => {
        const answer = await context.request.post(`${url}/api/guests`, {
          headers: { 'X-Forwarded-For': address },
        });
        return Number(answer.headers()['ratelimit-remaining']);
      };
      expect((await left('192.0.2.1')) - (await left('192.0.2.2'))).not.toBe(0);

      await page.evaluate(() => navigator.serviceWorker.ready);
      await server.kill('SIGTERM');
      await page.reload();
      await expect(page.getByRole('heading')).toHaveText('The server is away');
      await server.start();
      await expect(page.getByRole('link', { name: 'Play Bearing' })).toBeVisible();
    } finally {
      if (proxy.kill()) await once(proxy, 'close');
      rmSync(folder, { recursive: true, force: true });
    }
  });
}
