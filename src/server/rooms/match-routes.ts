import { matchMaker } from '@colyseus/core';
import { Router, type Request, type RequestHandler } from 'express';
import { z } from 'zod';
import type { Catalogue } from '../../kit/net/match-protocol.ts';
import { JOIN_REFUSED, JOIN_REPLACED } from '../../kit/net/protocol.ts';
import { perToken, tokenOf } from '../accounts/account-routes.ts';
import type { Accounts } from '../accounts/accounts.ts';
import type { LiveContent } from '../content/live-content.ts';
import type { MatchCatalogue, Services } from '../game-server.ts';
import { perMinute, Refusal } from '../http/refusal.ts';
import type { Capacity } from './capacity.ts';
import { EDITION_ID, JOIN, WORLD_ID } from './join.ts';
import { findScenario, listScenarios } from './match-catalogue.ts';
import type { NewMatch } from './match-hosting.ts';
import { ID } from './match-schemas.ts';
import type { Matchmaking } from './matchmaking.ts';
import type { MatchListing, SeatedRoom } from './seated-room.ts';

const LISTS_PER_MINUTE = 240;
const STARTS_PER_MINUTE = 20;
/** A class shares one address. */
const STARTS_PER_ADDRESS = 120;
/** Of one game, for each process. */
const MOST_MATCHES = 500;
const MOST_LISTED = 50;

const Where = z.object({ world: WORLD_ID, edition: EDITION_ID });
const Start = Where.extend({ scenario: ID, isPrivate: z.boolean().default(false) });

export const matchRoomName = (game: string): string => `${game}-match`;

export async function editionOfMatch(id: string): Promise<string | undefined> {
  return ((await matchMaker.getRoomById(id))?.metadata as Partial<MatchListing> | undefined)?.edition;
}

interface Served {
  content: LiveContent;
  catalogues: Map<string, MatchCatalogue>;
  accounts: Accounts;
  worlds: Services['worlds'];
  matchmaking: Matchmaking;
  capacity: Capacity;
  joinLimit: RequestHandler;
}

/** Rooms are reached only through the matchmaker, so they may be on any process. */
export function matchRoutes({
  catalogues,
  accounts,
  worlds,
  content,
  matchmaking,
  capacity,
  joinLimit,
}: Served): Router {
  const accountOf = async (request: Request) => {
    const account = await accounts.identify(tokenOf(request));
    if (!account) throw new Refusal(JOIN_REFUSED, 'unknown-session');
    return account;
  };
  const offer = async (request: Request, where: z.infer<typeof Where>) => {
    const { world: worldId = worlds.defaultId } = where;
    const { game } = request.params as { game: string };
    const catalogue = catalogues.get(game);
    const world = catalogue && (await worlds.open(catalogue.usesWorld ? worldId : worlds.defaultId));
    if (!catalogue || !world) throw new Refusal(404, 'not-found');
    const name = matchRoomName(game);
    const edition = content.games.get(game)!.forNew(where.edition);
    return { catalogue, world, edition, name, rooms: await matchmaking.list(name) };
  };

  return Router()
    .get('/api/matches/:game', perToken(LISTS_PER_MINUTE), async (request, response) => {
      const account = await accountOf(request);
      const { catalogue, world, edition, rooms } = await offer(request, Where.parse(request.query));
      const open = rooms
        .flatMap(({ roomId, metadata, private: isPrivate }) => {
          const listing = metadata as MatchListing;
          const isYours = listing.accounts.includes(account.id);
          const isListed = listing.world === world.id && (isYours || (listing.isOpen && !isPrivate));
          return isListed && listing.shown ? { ...listing.shown, id: roomId, isYours } : [];
        })
        .sort((a, b) => +b.isYours - +a.isYours || +a.isPlaying - +b.isPlaying)
        .slice(0, MOST_LISTED);
      const scenarios = await listScenarios(catalogue, world, edition.id);
      response.json({ edition: edition.id, scenarios, open } satisfies Catalogue);
    })
    .post(
      '/api/matches/:game',
      perToken(STARTS_PER_MINUTE),
      perMinute(STARTS_PER_ADDRESS),
      async (request, response) => {
        const account = await accountOf(request);
        const asked = Start.parse(request.body);
        const { catalogue, world, edition, name, rooms } = await offer(request, asked);
        const scenario = await findScenario(catalogue, asked.scenario, world, edition.id);
        if (!scenario) throw new Refusal(404, 'not-found');
        if (rooms.length >= MOST_MATCHES * matchmaking.processCount) throw new Refusal(503, 'busy');
        matchmaking.requireRoom(capacity, account.id, 'match');
        const isTrial = edition.trial !== undefined;
        const match: NewMatch = {
          // A designer who tests does not want to wait.
          scenario: isTrial ? { ...scenario, start: ['alone'], countdownSeconds: 0 } : scenario,
          world: world.id,
          edition: edition.id,
          isTrial,
          isPrivate: asked.isPrivate || isTrial,
        };
        const { roomId } = await matchmaking.create(name, match).catch((error: unknown) => {
          // The room has logged its own fault.
          throw error instanceof Refusal ? error : new Refusal(503, 'broken');
        });
        response.json({ id: roomId });
      },
    )
    .post('/matchmake/joinById/:id', joinLimit, async (request, response) => {
      const { id } = request.params as { id: string };
      const { world = worlds.defaultId, ...join } = JOIN.parse(request.body);
      const { game } = z.object({ game: ID }).parse(request.body);
      const account = await accountOf(request);
      const room = await matchmaking.find(id);
      const catalogue = catalogues.get(game);
      if (!catalogue || room?.name !== matchRoomName(game)) throw new Refusal(JOIN_REFUSED, 'over');
      if (catalogue.usesWorld && (room.metadata as MatchListing).world !== world)
        throw new Refusal(JOIN_REFUSED, 'elsewhere');
      // The room has ended or moved meanwhile. The link asks again, and is told which.
      const gone = () => Promise.reject(new Refusal(503, 'busy'));
      const refusal = await matchMaker
        .remoteRoomCall<SeatedRoom<never>, 'refusalOf'>(id, 'refusalOf', [account.id, join])
        .catch(gone);
      if (refusal) throw new Refusal(refusal === 'replaced' ? JOIN_REPLACED : JOIN_REFUSED, refusal);
      matchmaking.requireRoom(capacity, account.id, 'seat', room);
      response.json(await matchMaker.reserveSeatFor(room, join, account).catch(gone));
    });
}
