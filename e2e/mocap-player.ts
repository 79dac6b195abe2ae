import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { expect, type Page } from '@playwright/test';
import { EDITOR_VIEWPORT } from './editor-player.ts';
import { COMMAND, type ServerProcess } from './harness.ts';

/** A real `trigpoint mocap bridge` on a free port. With no file, it passes on what is written to its `stdin`. */
export async function startBridge(...args: string[]) {
  const child = spawn(process.execPath, [COMMAND, 'mocap', 'bridge', '--port', '0', ...args]);
  const [printed] = (await once(child.stdout, 'data')) as [Buffer];
  return { child, url: String(printed).trim() };
}

/** Becomes the server's owner, if nobody has yet, and opens a game's clips. */
export async function openClips(page: Page, server: ServerProcess, game: string): Promise<void> {
  await page.setViewportSize(EDITOR_VIEWPORT);
  if (server.ownerLink) {
    await page.goto(server.ownerLink);
    await expect(page.getByRole('link', { name: 'Editor' })).toBeVisible();
    server.ownerLink = undefined;
  }
  await page.goto(`${server.url}/editor?probe&quality=lowest&game=${game}&clips`);
  await expect(page.getByRole('img', { name: /^The character/ })).toBeVisible();
}
