import { Router, type Request, type RequestHandler } from 'express';
import { z } from 'zod';
import type { Account } from '../../kit/net/protocol.ts';
import { perMinute, Refusal } from '../http/refusal.ts';
import { nameKey, sessionId, type Accounts } from './accounts.ts';
import type { Owners } from './owners.ts';

/** Set so that a class of pupils behind one address meets none of them. */
export const PER_MINUTE = {
  guests: 240,
  passwords: 60,
  wrongPasswordsForName: 8,
  ownerLinks: 10,
  calls: 600,
};

const Named = z.object({ name: z.string() });
const Credentials = Named.extend({ password: z.string() });
const Keyed = z.object({ key: z.string() });

export function tokenOf(request: Request): string {
  return request.get('authorization')?.replace(/^Bearer /i, '') ?? '';
}

/** Counts a session's requests. A made-up token is not counted, which would take memory, as its route refuses it. */
export function perToken(limit: number): RequestHandler {
  return perMinute(limit, {
    skip: async (request, response) => !(response.locals.session = await sessionId(tokenOf(request))),
    keyGenerator: (_request, response) => response.locals.session as string,
  });
}

export async function accountOf(request: Request, accounts: Accounts): Promise<Account> {
  const account = await accounts.identify(tokenOf(request));
  if (!account) throw new Refusal(401, 'unknown-session');
  return account;
}

export async function requireOwner(request: Request, accounts: Accounts): Promise<void> {
  if (!(await accountOf(request, accounts)).owner) throw new Refusal(403, 'owner-only');
}

export function accountRoutes(accounts: Accounts, owners: Owners): Router {
  const passwords = perMinute(PER_MINUTE.passwords);
  const guesses = perMinute(PER_MINUTE.wrongPasswordsForName, {
    skipSuccessfulRequests: true,
    keyGenerator: ({ body }) => nameKey(Named.parse(body).name),
  });
  return Router()
    .use(['/api/account', '/api/logout', '/api/owners', '/api/import'], perToken(PER_MINUTE.calls))
    .post('/api/guests', perMinute(PER_MINUTE.guests), async (_request, response) => {
      response.status(201).json(await accounts.addGuest());
    })
    .get('/api/account', async (request, response) => {
      response.json(await accountOf(request, accounts));
    })
    .post('/api/register', passwords, async (request, response) => {
      const { name, password } = Credentials.parse(request.body);
      response.json(await accounts.register(await accountOf(request, accounts), name, password));
    })
    .post('/api/login', passwords, guesses, async (request, response) => {
      const { name, password } = Credentials.parse(request.body);
      response.json(await accounts.logIn(name, password));
    })
    .post('/api/logout', async (request, response) => {
      await accounts.logOut(tokenOf(request));
      response.json({});
    })
    .post('/api/owners/claim', perMinute(PER_MINUTE.ownerLinks), async (request, response) => {
      const account = await accountOf(request, accounts);
      await owners.claim(account.id, Keyed.parse(request.body).key);
      response.json({ ...account, owner: true });
    })
    .get('/api/owners', async (request, response) => {
      await requireOwner(request, accounts);
      response.json(await owners.names());
    })
    .post('/api/owners', async (request, response) => {
      await requireOwner(request, accounts);
      await owners.grant(Named.parse(request.body).name);
      response.json(await owners.names());
    });
}
