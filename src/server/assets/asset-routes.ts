import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { Router, type Request, type Response } from 'express';
import { z } from 'zod';
import type { Manifest } from '../../loader/manifest.ts';
import type { LiveContent } from '../content/live-content.ts';
import { Refusal } from '../http/refusal.ts';
import { editionOfMatch } from '../rooms/match-routes.ts';
import type { WorldLibrary } from '../worlds/world-library.ts';
import type { Asset, AssetStore } from './asset-store.ts';

const Query = z.object({ world: z.string(), edition: z.string(), match: z.string() }).partial();

interface Published {
  serverId: string;
  assets: AssetStore;
  worlds: WorldLibrary;
  content: LiveContent;
}

export function assetRoutes({ serverId, assets, worlds, content }: Published): Router {
  return Router()
    .get('/api/manifest', async (request, response) => {
      const query = Query.parse(request.query);
      const world = await worlds.open(query.world ?? worlds.defaultId);
      // A match goes on with the content that it began with.
      const wanted = (query.match && (await editionOfMatch(query.match))) ?? query.edition;
      const games = [...content.games.values()];
      const asked = wanted ? games.map((game) => game.find(wanted)).find(Boolean) : undefined;
      const { locale, asset } = content.messages((locales) => request.acceptsLanguages(locales), asked);
      response.json({
        serverId,
        locale,
        messages: asset,
        games: games.map((game) => {
          const { id, cover, content: page, trial } = game.find(asked?.id) ?? game.current;
          return { id: game.game, cover, content: page, edition: id, trial };
        }),
        places: worlds.places(),
        world: world?.manifest ?? null,
      } satisfies Manifest);
    })
    .get('/assets/:hash', async (request, response) => {
      const { hash } = request.params;
      await sendAsset(request, response, hash, assets.get(hash));
    });
}

/** `name` changes whenever the bytes do, so they can be cached for ever. */
export async function sendAsset(
  request: Request,
  response: Response,
  name: string,
  asset?: Asset,
): Promise<void> {
  if (!asset) throw new Refusal(404, 'not-found');
  response.type(asset.type).vary('Accept-Encoding');
  response.set({ 'Cache-Control': 'public, max-age=31536000, immutable', ETag: `W/"${name}"` });
  if (!asset.gzipped) response.send(asset.bytes);
  else if (request.acceptsEncodings('gzip')) response.set('Content-Encoding', 'gzip').send(asset.bytes);
  else response.send(await promisify(gunzip)(asset.bytes));
}
