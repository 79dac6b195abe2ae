import { join } from 'node:path';
import express, { Router, type Response } from 'express';
import { sendAsset } from './asset-routes.ts';
import type { ClientFiles } from './client-files.ts';

export function sendPage(response: Response, page: string): void {
  response.set('Cache-Control', 'no-cache').type('html').send(page);
}

/** The built client: one page for every address, its code under names that carry their hash, and its icons. */
export function pageRoutes(client: ClientFiles, gameIds: string[]): Router {
  const pages = new Set(['/', ...['editor', ...gameIds].flatMap((id) => [`/${id}`, `/${id}/`])]);
  return Router()
    .get('/api/build', (_request, response) => void response.json({ build: client.build }))
    .get('/code/:name', async (request, response) => {
      const { name } = request.params;
      if (request.get('Service-Worker')) response.set('Service-Worker-Allowed', '/');
      await sendAsset(request, response, name, await client.code(name));
    })
    .use('/app', express.static(join(client.folder, 'app'), { fallthrough: false, redirect: false }))
    .get('/{*page}', (request, response, next) => {
      const known = pages.has(request.path);
      if (!known && request.accepts(['json', 'html']) !== 'html') return next();
      sendPage(response.status(known ? 200 : 404), client.page);
    });
}
