import type { ErrorRequestHandler, RequestHandler } from 'express';
import { rateLimit, type Options } from 'express-rate-limit';
import type { Logger } from 'pino';
import { ZodError } from 'zod';
import type { Refused } from '../../kit/net/protocol.ts';
import { storeFor } from './rate-store.ts';

/** Thrown to answer a request with a status and a `Refused`. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    readonly error: string,
    readonly values?: Refused['values'],
  ) {
    super(error);
  }
}

/** Allows each address, or whatever `options` count by, so many requests in a minute. */
export function perMinute(limit: number, options?: Partial<Options>): RequestHandler {
  return rateLimit({
    windowMs: 60_000,
    limit,
    store: storeFor(limit),
    standardHeaders: true,
    legacyHeaders: false,
    message: { error: 'too-many' } satisfies Refused,
    ...options,
  });
}

export function answerErrors(log: Logger): ErrorRequestHandler {
  return (thrown: Error & { status?: number }, request, response, next) => {
    if (response.headersSent) return next(thrown);
    const { status, error, values } = asRefusal(thrown);
    if (status === 500) log.error({ err: thrown, path: request.path }, 'A request failed.');
    response.status(status).set('Cache-Control', 'no-store').json({ error, values });
  };
}

function asRefusal(thrown: Error & { status?: number }): Refusal {
  if (thrown instanceof Refusal) return thrown;
  const status = thrown instanceof ZodError ? 400 : (thrown.status ?? 500);
  if (status === 404) return new Refusal(404, 'not-found');
  return status < 500 ? new Refusal(status, 'bad-request') : new Refusal(500, 'failed');
}
