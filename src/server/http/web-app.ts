import express, { type Express, type RequestHandler } from 'express';
import type { ServerOptions } from '../server-options.ts';
import type { Storage } from '../storage/storage.ts';
import { answerErrors, Refusal } from './refusal.ts';
import { refuseNul } from './safety.ts';

/** What every request passes through, before and after `routers`. */
export function webApp(
  { log, trustProxy = [] }: ServerOptions,
  storage: Storage,
  routers: RequestHandler[],
): Express {
  return express()
    .disable('x-powered-by')
    .set('trust proxy', ['loopback', ...trustProxy])
    .use(refuseNul)
    .use(['/api', '/healthz'], (_request, response, next) => {
      response.set('Cache-Control', 'no-store');
      next();
    })
    .get('/healthz', async (_request, response, next) => {
      const trouble = await storage.check();
      if (trouble) response.status(503).type('text').send(`${trouble}\n`);
      else next();
    })
    .use(routers)
    .use((_request, _response, next) => next(new Refusal(404, 'not-found')))
    .use(answerErrors(log));
}
