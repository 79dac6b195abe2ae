import { Router, type Request, type RequestHandler, type Response } from 'express';
import { z } from 'zod';
import { EDITION_HEADER, type Account } from '../../kit/net/protocol.ts';
import { accountOf } from '../accounts/account-routes.ts';
import type { Accounts } from '../accounts/accounts.ts';
import { BOARD_NAME, type Boards } from '../storage/boards.ts';
import { jsonBody } from './json-body.ts';
import { perMinute, Refusal } from './refusal.ts';

/** A class of pupils shares one address. */
const ACCOUNTS_AT_AN_ADDRESS = 10;
/** Reading a body holds up every room, for about 60 ms a megabyte. */
const LARGE = { bytes: 100_000, perMinute: 6 };

export interface Asked {
  account: Account;
  /** The edition that the caller's page has, for `editions.get`. */
  edition?: string;
  /** The path's `:name` parts. */
  params: Record<string, string>;
  /** Check these two with a zod schema and `checked`: what that throws is answered with 400. */
  query: unknown;
  body: unknown;
}

export interface RouteLimits {
  /** For one account. By default 240 for a GET and 60 for a POST. */
  perMinute?: number;
  /** Of a POST's JSON. By default 4 kB. */
  mostBytes?: number;
  /** How many of one account's calls may be in hand, for a route whose work others wait behind. */
  atOnce?: number;
}

/** Gives JSON or bytes, or undefined for 404. Throw a `Refusal` to refuse. */
type Answering = (asked: Asked) => unknown;

const accountIdOf = (_request: Request, response: Response) => (response.locals.account as Account).id;

/** One game's HTTP interface, under `/api/games/GAME`. Only accounts may call it. */
export class GameRoutes {
  readonly router = Router();
  private readonly largeBodies = perMinute(LARGE.perMinute, {
    keyGenerator: accountIdOf,
    skip: (request, response) =>
      (response.locals.account as Account).owner ||
      (!request.get('Transfer-Encoding') && Number(request.get('Content-Length') ?? 0) <= LARGE.bytes),
  });

  constructor(
    private readonly game: string,
    private readonly accounts: Accounts,
    boards: Boards,
  ) {
    this.get('/boards/:board', ({ account, params }) =>
      boards.view(z.string().regex(BOARD_NAME).parse(params.board), account.id),
    );
  }

  get(path: string, answer: Answering, limits?: RouteLimits): void {
    this.router.get(`/api/games/${this.game}${path}`, this.steps(answer, { perMinute: 240, ...limits }));
  }

  post(path: string, answer: Answering, limits?: RouteLimits): void {
    this.router.post(`/api/games/${this.game}${path}`, this.steps(answer, limits));
  }

  private steps(
    answer: Answering,
    { perMinute: most = 60, mostBytes = 4096, atOnce = Infinity }: RouteLimits = {},
  ) {
    const inHand: string[] = [];
    const steps: RequestHandler[] = [
      perMinute(most * ACCOUNTS_AT_AN_ADDRESS),
      async (request, response, next) => {
        response.locals.account = await accountOf(request, this.accounts);
        next();
      },
      perMinute(most, { keyGenerator: accountIdOf }),
      ...(mostBytes > LARGE.bytes ? [this.largeBodies] : []),
      jsonBody(mostBytes),
      async (request, response) => {
        const { params, query, body } = request;
        const edition = request.get(EDITION_HEADER);
        const account = response.locals.account as Account;
        if (inHand.filter((id) => id === account.id).length >= atOnce) throw new Refusal(429, 'too-many');
        inHand.push(account.id);
        const answering = async () =>
          answer({ account, edition, params: params as Asked['params'], query, body });
        const given = await answering().finally(() => inHand.splice(inHand.indexOf(account.id), 1));
        if (given === undefined) throw new Refusal(404, 'not-found');
        if (given instanceof Uint8Array) response.type('bin').send(given);
        else response.json(given);
      },
    ];
    return steps;
  }
}
