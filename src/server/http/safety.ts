import type { RequestHandler } from 'express';
import { Refusal } from './refusal.ts';

const POLICY = [
  "default-src 'self'",
  // No script in a page's or a picture's own text runs. The physics is WebAssembly, and zod compiles its schemas.
  "script-src 'self' 'unsafe-eval'",
  "worker-src 'self' blob:",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "media-src 'self' data: blob:",
  // A room may be on another process, and a motion camera's bridge is on the actor's own machine.
  "connect-src 'self' data: blob: ws: wss: http://127.0.0.1:* http://localhost:*",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  // The editor tests a game in a frame.
  "frame-ancestors 'self'",
];

export const SAFETY_HEADERS = new Map([
  ['Content-Security-Policy', POLICY.join('; ')],
  ['X-Content-Type-Options', 'nosniff'],
  // A private match's link is its only key.
  ['Referrer-Policy', 'same-origin'],
]);

/** No id has a NUL in it, and PostgreSQL fails a query that has one. */
export const refuseNul: RequestHandler = ({ url }, _response, next) =>
  next(url.includes('%00') ? new Refusal(400, 'bad-request') : undefined);
