import { Router, type Request } from 'express';
import { EDITION_HEADER, PROCESSES } from '../../kit/net/protocol.ts';
import { sendAsset } from '../assets/asset-routes.ts';
import type { AssetStore } from '../assets/asset-store.ts';
import type { ClientFiles } from '../assets/client-files.ts';
import { sendPage } from '../assets/page-routes.ts';
import { perMinute } from '../http/refusal.ts';
import type { MatchListing } from '../rooms/seated-room.ts';
import type { Cluster } from './cluster.ts';
import type { SharedMatchmaking } from './shared-matchmaking.ts';

const HASH = /^[\w-]{8,64}$/;
const ASSET_WITHIN_MS = 10_000;
const PAGE_WITHIN_MS = 3000;
const POLICY = 'Content-Security-Policy';
const PLAY = ['/matchmake', '/api/games'];

/** Of requests from one address that send this process looking elsewhere, in a minute. */
const SEARCHES = { failedFiles: 600, content: 1200 };

export type Where = { world?: unknown; edition?: unknown };

interface Parts {
  cluster: Cluster;
  assets: AssetStore;
  client: ClientFiles;
  matchmaking: SharedMatchmaking;
  lacks: (where: Where) => boolean;
  prepare: (where: Where) => Promise<void>;
}

/** Lets any process answer any request. `first` goes before every route, and `afterBody` once a body is read. */
export function clusterRoutes({ cluster, assets, client, matchmaking, lacks, prepare }: Parts) {
  const { calls, members } = cluster;
  const holders = calls.offer('has-asset', (hash: string) => assets.get(hash) !== undefined);
  const lending = calls.offer('asset', (hash: string) => assets.get(hash));

  const pages = calls.offer('page', () => client.page);
  const pageOfMatch = async (id: string) => {
    const room = await matchmaking.find(id);
    const host = members.others.find((member) => member.id === room?.processId);
    return host && host.version !== cluster.version && pages.ask(host.id, null, PAGE_WITHIN_MS);
  };

  const files = perMinute(SEARCHES.failedFiles, {
    skipSuccessfulRequests: true,
    skip: ({ params }) => assets.get(String(params.hash)) !== undefined,
  });
  const whereOf = (request: Request): Where => ({
    world: request.query.world,
    edition: request.get(EDITION_HEADER) ?? request.query.edition,
    ...(request.body as object),
  });
  const searches = perMinute(SEARCHES.content, {
    validate: { singleCount: false },
    skip: (request) => !request.query.match && !lacks(whereOf(request)),
  });
  let isAddressInDoubt = cluster.options.isAddressGuessed;

  const first = Router()
    .get('/healthz', (_request, response, next) => {
      if (cluster.state === 'draining') response.status(503).type('text').send('draining\n');
      else next();
    })
    // A page whose own process has gone asks another. Assets are public, and the rest need a token in a header, so no
    // other site gains by this. A new match or release needs new code, which only a page's own address can give.
    .use(['/assets', ...PLAY], (_request, response, next) => {
      response.set('Access-Control-Allow-Origin', '*');
      next();
    })
    .use(PLAY, (request, response, next) => {
      response.set({
        'Access-Control-Allow-Headers': `Authorization, Content-Type, ${EDITION_HEADER}`,
        'Access-Control-Expose-Headers': PROCESSES,
        [PROCESSES]: members.addresses,
      });
      if (request.method === 'OPTIONS') response.sendStatus(204);
      else next();
    })
    .use('/matchmake', (request, response, next) => {
      if (isAddressInDoubt && request.get('X-Forwarded-For')) {
        isAddressInDoubt = false;
        cluster.options.log.warn(
          'Joins are coming through a proxy, and their sockets will not. Set --public-address.',
        );
      }
      if (request.method === 'POST') next();
      else response.sendStatus(204);
    })
    .get('/code/:hash', files)
    .get('/assets/:hash', files, async (request, response, next) => {
      const { hash } = request.params as { hash: string };
      if (assets.get(hash) || !HASH.test(hash)) return next();
      const [holder] = [...(await holders.askOthers(hash, ASSET_WITHIN_MS))].find(([, has]) => has) ?? [];
      // Redis being away must not pass for there being no such asset.
      if (!holder) return members.refresh().then(() => next());
      const asset = await lending.ask(holder, hash, ASSET_WITHIN_MS);
      await sendAsset(request, response, hash, asset && { ...asset, bytes: Buffer.from(asset.bytes) });
    })
    .use('/api', searches, async (request, _response, next) => {
      const { match } = request.query;
      const room =
        request.path === '/manifest' && typeof match === 'string' && (await matchmaking.find(match));
      if (room) await prepare(room.metadata as MatchListing);
      await prepare(whereOf(request));
      next();
    })
    // A game's page and its workers may ask any process, including one that starts later on the same machine.
    .get(['/:page', '/code/:name'], (_request, response, next) => {
      const hosts = new Set(members.live.map(({ address }) => `${new URL(`http://${address}`).hostname}:*`));
      response.set(POLICY, response.get(POLICY)!.replace('connect-src', ['connect-src', ...hosts].join(' ')));
      next();
    })
    // A reload during a match gets the code of the release that runs it.
    .get('/:page', searches, async (request, response, next) => {
      const { match } = request.query;
      const page = typeof match === 'string' && (await pageOfMatch(match).catch(() => undefined));
      if (page) sendPage(response, page);
      else next();
    });

  const afterBody = Router().use(
    ['/matchmake', '/api/matches'],
    searches,
    async (request, _response, next) => {
      await prepare(whereOf(request));
      next();
    },
  );
  return { first: [first], afterBody: [afterBody] };
}
