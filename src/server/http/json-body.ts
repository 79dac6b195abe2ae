import express, { type RequestHandler } from 'express';
import { isPlainData } from './plain-data.ts';
import { Refusal } from './refusal.ts';

/** Reads a request's JSON. No page compresses one, and a small compressed body could cost as much as a large one. */
export function jsonBody(mostBytes: number): RequestHandler {
  const read = express.json({ limit: mostBytes, inflate: false });
  return (request, response, next) =>
    read(request, response, (error?: unknown) =>
      next(error ?? (isPlainData(request.body) ? undefined : new Refusal(400, 'bad-request'))),
    );
}
