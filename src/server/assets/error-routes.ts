import { Router } from 'express';
import type { Logger } from 'pino';
import { z } from 'zod';
import { ERROR_REPORT_LENGTHS as MOST, type ErrorReport } from '../../loader/manifest.ts';
import { jsonBody } from '../http/json-body.ts';
import { perMinute } from '../http/refusal.ts';

const REPORTS_PER_MINUTE = { fromOneAddress: 30, inAll: 300 };
/** JSON takes up to six bytes for a character. */
const MOST_BODY_BYTES = 16_000;
const MOST_BROWSER_LENGTH = 200;

const REPORT = z.object({
  page: z.string().max(MOST.page),
  build: z.string().max(MOST.build),
  message: z.string().max(MOST.message),
  stack: z.string().max(MOST.stack),
}) satisfies z.ZodType<ErrorReport>;

/** Pages' errors. Anyone can send one, so it is a warning, and its words stay under a key of their own. */
export function errorRoutes(log: Logger): Router {
  return Router().post(
    '/api/errors',
    perMinute(REPORTS_PER_MINUTE.fromOneAddress),
    perMinute(REPORTS_PER_MINUTE.inAll, { keyGenerator: () => 'everyone' }),
    jsonBody(MOST_BODY_BYTES),
    (request, response) => {
      const browser = request.get('User-Agent')?.slice(0, MOST_BROWSER_LENGTH);
      log.warn({ client: { ...REPORT.parse(request.body), browser } }, 'A page reported an error.');
      response.json({});
    },
  );
}
