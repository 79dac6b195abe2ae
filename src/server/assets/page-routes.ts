import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import compression from 'compression';
import express, { Router } from 'express';

/** The built client: one page for every address, and its code under names that carry their hash. */
export function pageRoutes(folder: string, gameIds: string[]): Router {
  const pages = new Set(['/', ...['editor', ...gameIds].flatMap((id) => [`/${id}`, `/${id}/`])]);
  return Router()
    .use('/code', compression())
    .use('/code', express.static(join(folder, 'code'), { immutable: true, maxAge: '1y', fallthrough: false }))
    .get('/{*page}', async (request, response, next) => {
      const known = pages.has(request.path);
      if (!known && request.accepts(['json', 'html']) !== 'html') return next();
      const page = await readFile(join(folder, 'index.html'));
      response
        .status(known ? 200 : 404)
        .set('Cache-Control', 'no-cache')
        .type('html')
        .send(page);
    });
}
