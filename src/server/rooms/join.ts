import type { AuthContext } from '@colyseus/core';
import type { Request } from 'express';
import { z } from 'zod';
import { tokenOf } from '../accounts/account-routes.ts';

export const WORLD_ID = z.string().max(64).optional();

export const EDITION_ID = z.string().max(64).optional();

export const JOIN = z.object({
  world: WORLD_ID,
  edition: EDITION_ID,
  link: z.string().max(64).default(''),
  rejoin: z.boolean().default(false),
});

export const callerOf = (request: Request): AuthContext => ({
  token: tokenOf(request),
  ip: request.ip,
  headers: new Headers(),
});
