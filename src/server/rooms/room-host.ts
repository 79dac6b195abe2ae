import type { Server as HttpServer } from 'node:http';
import { format } from 'node:util';
import { matchMaker, Server, type Room } from '@colyseus/core';
import { Router } from 'express';
import type { Logger } from 'pino';
import { JOIN_REFUSED, JOIN_REPLACED, type Account } from '../../kit/net/protocol.ts';
import { perToken, tokenOf } from '../accounts/account-routes.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { LiveContent } from '../content/live-content.ts';
import type { MatchCatalogue, Services } from '../game-server.ts';
import { Refusal } from '../http/refusal.ts';
import type { Capacity } from './capacity.ts';
import { GuardedTransport } from './guarded-transport.ts';
import { JOIN } from './join.ts';
import type { MatchHosting } from './match-hosting.ts';
import { matchRoomName, matchRoutes } from './match-routes.ts';
import { Matchmaking } from './matchmaking.ts';
import { turnstile } from './turnstile.ts';
import type { Place } from './world-room.ts';

const JOINS_PER_MINUTE = 120;

type RoomClass<Args extends unknown[]> = new (...args: Args) => Room;

/** Runs Colyseus on an HTTP server. Its matchmaker is global, so a process has one host at a time. */
export class RoomHost {
  private readonly colyseus: Server;
  /** Whose each kind of room is. */
  private readonly games = new Map<string, string>();
  private readonly catalogues = new Map<string, MatchCatalogue>();

  constructor(
    http: HttpServer,
    private readonly accounts: Accounts,
    private readonly worlds: Services['worlds'],
    private readonly content: LiveContent,
    log: Logger,
    private readonly capacity: Capacity,
    private readonly matchmaking = new Matchmaking(),
  ) {
    // Colyseus calls every malformed message an error. Faults of our own are logged by the rooms.
    const note = (...parts: unknown[]) => log.info(format(...parts));
    const transport = new GuardedTransport();
    this.colyseus = new Server({
      transport: transport.attachToServer(http),
      logger: { trace: note, debug: note, info: note, warn: note, error: note },
      gracefullyShutdown: false,
      ...matchmaking.settings,
    });
  }

  define<Args extends unknown[]>(game: string, name: string, room: RoomClass<Args>, args: Args): void {
    this.offer(game, name, room, args);
    this.games.set(name, game);
  }

  defineMatches<Args extends unknown[]>(hosting: MatchHosting, room: RoomClass<Args>, args: Args): void {
    this.offer(hosting.game, matchRoomName(hosting.game), room, args, { hosting });
    this.catalogues.set(hosting.game, hosting.catalogue);
  }

  private offer<Args extends unknown[]>(
    game: string,
    name: string,
    room: RoomClass<Args>,
    args: Args,
    given?: object,
  ): void {
    // Colyseus makes a room with no arguments.
    const bound = class extends (room as RoomClass<unknown[]>) {
      constructor() {
        super(...args);
      }
    };
    const editions = () => this.content.games.get(game)!;
    this.colyseus
      .define(name, bound, given)
      .on('create', (made) => editions().hold(made, (made.metadata as Place).edition))
      .on('dispose', (ended) => editions().release(ended))
      .on('create', (made) => this.capacity.rooms.add(made))
      .on('leave', (_room, { auth }) => this.capacity.noteLeaving((auth as Account).id))
      .on('dispose', (ended) => this.capacity.rooms.delete(ended));
  }

  async open(): Promise<void> {
    // Colyseus would take a process that is busy for two seconds for a dead one.
    matchMaker.setHealthChecksEnabled(false);
    await matchMaker.accept();
  }

  /** Stands in for Colyseus's own route, which sets no limit on size or rate and lets anyone make rooms. */
  routes(): Router {
    const { catalogues, accounts, worlds, content, matchmaking, capacity } = this;
    const queue = turnstile(() => capacity.players);
    // A request with no sound token is about to be refused, and must not hold up the queue.
    const limit = Router().use(perToken(JOINS_PER_MINUTE), (request, response, next) =>
      response.locals.session ? queue(request, response, next) : next(),
    );
    const router = Router().use(
      matchRoutes({ catalogues, accounts, worlds, content, matchmaking, capacity, joinLimit: limit }),
    );
    return router.post('/matchmake/joinOrCreate/:room', limit, async (request, response) => {
      const { room } = request.params as { room: string };
      const { world = this.worlds.defaultId, edition: asked, link, rejoin } = JOIN.parse(request.body);
      const account = await this.accounts.identify(tokenOf(request));
      if (!account) throw new Refusal(JOIN_REFUSED, 'unknown-session');
      const edition = content.games.get(this.games.get(room) ?? '')?.find(asked);
      if (!edition || !(await this.worlds.open(world))) throw new Refusal(JOIN_REFUSED, 'not-found');
      matchmaking.requireRoom(capacity, account.id, 'seat');
      // A tab that was offline when another took over must not take the account back by itself.
      if (!(await matchmaking.takeOver(account.id, link, rejoin)))
        throw new Refusal(JOIN_REPLACED, 'replaced');
      const place: Place = { world, edition: edition.id, isTrial: edition.trial !== undefined };
      response.json(await matchmaking.seatAt(room, place, account));
    });
  }

  /** Ends every room, which writes each player's save. */
  close(): Promise<void> {
    return this.colyseus.gracefullyShutdown(false);
  }
}
