import { Router } from 'express';
import { z } from 'zod';
import { DRAFT, EDIT, TRIAL } from '../../loader/editing.ts';
import { requireOwner } from '../accounts/account-routes.ts';
import type { Accounts } from '../accounts/accounts.ts';
import { jsonBody } from '../http/json-body.ts';
import { checked } from '../http/plain-data.ts';
import { perMinute, Refusal } from '../http/refusal.ts';
import type { Workshop } from './workshop.ts';

const CALLS_PER_MINUTE = 600;
const MOST_BODY_BYTES = 20e6;
const MOST_FILES = 1000;

const Save = z.object({ files: z.array(EDIT).max(MOST_FILES) });
const Check = z.object({ files: z.array(DRAFT).max(MOST_FILES).default([]) });
const Try = Check.extend({ trial: TRIAL.default({}) });

export function editorRoutes(workshop: Workshop, accounts: Accounts, games: string[]): Router {
  const editor = Router()
    .use(perMinute(CALLS_PER_MINUTE))
    // Before the body is read, so that only an owner can send a large one.
    .use((request, _response, next) => requireOwner(request, accounts).then(() => next()))
    .use(jsonBody(MOST_BODY_BYTES))
    .param('game', (_request, _response, next, game: string) =>
      next(games.includes(game) ? undefined : new Refusal(404, 'not-found')),
    )
    .get('/files/:game', async ({ params, query }, response) => {
      response.json({
        files: await ('clips' in query ? workshop.clips(params.game) : workshop.files(params.game)),
      });
    })
    .post('/save/:game', async ({ params, body }, response) => {
      const answer = await workshop.save(params.game, checked(Save, body).files);
      response.status('error' in answer ? 409 : 200).json(answer);
    })
    .post('/check/:game', async ({ params, body }, response) => {
      response.json(await workshop.check(params.game, checked(Check, body).files));
    })
    .post('/trial/:game', async ({ params, body }, response) => {
      const { files, trial } = checked(Try, body);
      response.json(await workshop.trial(params.game, files, trial));
    })
    .post('/publish', async (_request, response) => {
      response.json(await workshop.publish());
    });
  return Router().use('/api/editor', editor);
}
