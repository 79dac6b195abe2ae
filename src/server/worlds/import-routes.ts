import { finished } from 'node:stream/promises';
import { promisify } from 'node:util';
import { Router, type Request, type Response } from 'express';
import multer, { MulterError } from 'multer';
import { z } from 'zod';
import { requireOwner } from '../accounts/account-routes.ts';
import type { Accounts } from '../accounts/accounts.ts';
import { Refusal } from '../http/refusal.ts';
import type { ImportJob, Imports, Upload } from './imports.ts';

const LIMITS = { files: 40, megabytes: 1000 };
/** Room for the form's own boundaries and fields. */
const FORM_BYTES = 100_000;

export interface ImportStatus {
  limits: typeof LIMITS;
  job: ImportJob;
}

const Field = z.string().trim().default('');
const Fields = z.object({
  name: Field,
  bbox: Field,
  crs: Field,
  'height-unit': Field,
  'contour-interval': Field,
  'flip-heights': Field,
});

export function importRoutes(imports: Imports, accounts: Accounts): Router {
  const status = async (): Promise<ImportStatus> => ({ limits: LIMITS, job: await imports.latest() });
  return Router()
    .use('/api/import', async (request, _response, next) => {
      await requireOwner(request, accounts);
      next();
    })
    .get('/api/import', async (_request, response) => void response.json(await status()))
    .post('/api/import', async (request, response) => {
      // This also refuses a body of no stated length.
      if (!(Number(request.get('content-length')) <= LIMITS.megabytes * 1e6 + FORM_BYTES)) {
        throw new Refusal(413, 'upload-too-large', LIMITS);
      }
      await imports.begin((folder) => receive(request, response, folder));
      response.status(202).json(await status());
    })
    .post('/api/import/stop', async (_request, response) => {
      await imports.cancel();
      response.json(await status());
    });
}

async function receive(request: Request, response: Response, folder: string): Promise<Upload> {
  const names = new Set<string>();
  const upload = multer({
    defParamCharset: 'utf8',
    limits: { files: LIMITS.files, fields: 8, fieldSize: 1000 },
    // Multer has cut any folders off the name.
    storage: multer.diskStorage({
      destination: folder,
      filename: (_, file, use) => use(null, file.originalname),
    }),
    fileFilter(_, { originalname: name }, accept) {
      if (names.has(name.toLowerCase())) return accept(new Refusal(400, 'same-name', { name }));
      names.add(name.toLowerCase());
      accept(null, true);
    },
  });
  const stored = promisify(upload.array('files'))(request, response);
  // Multer would wait for ever on a request that broke off before it began to listen.
  await Promise.race([stored, finished(request).then(() => stored)]).catch((error: NodeJS.ErrnoException) => {
    if (error instanceof Refusal) throw error;
    if (error instanceof MulterError && error.code === 'LIMIT_FILE_COUNT') {
      throw new Refusal(413, 'upload-too-large', LIMITS);
    }
    throw error.code === 'ENOSPC' ? new Refusal(507, 'disk-full') : new Refusal(400, 'upload-broken');
  });
  const flags = Object.entries(Fields.parse({ ...request.body }))
    .filter(([, value]) => value !== '')
    .map(([name, value]) => (name === 'flip-heights' ? `--${name}` : `--${name}=${value}`));
  return { files: ((request.files ?? []) as Express.Multer.File[]).map(({ path }) => path), flags };
}
