import { promisify } from 'node:util';
import { gunzip } from 'node:zlib';
import { Router } from 'express';
import { z } from 'zod';
import type { GameListing, Manifest } from '../../loader/manifest.ts';
import { FALLBACK_LOCALE, loadMessages, messageLocales } from '../../loader/message-files.ts';
import { Refusal } from '../http/refusal.ts';
import type { WorldLibrary } from '../worlds/world-library.ts';
import type { AssetStore } from './asset-store.ts';

const Query = z.object({ world: z.string().optional() });

interface Published {
  serverId: string;
  assets: AssetStore;
  worlds: WorldLibrary;
  games: GameListing[];
}

export function assetRoutes({ serverId, assets, worlds, games }: Published): Router {
  const locales = messageLocales();
  const messages = new Map(locales.map((locale) => [locale, assets.addJson(loadMessages(locale))]));
  return Router()
    .get('/api/manifest', async (request, response) => {
      const locale = request.acceptsLanguages(locales) || FALLBACK_LOCALE;
      const world = await worlds.open(Query.parse(request.query).world ?? worlds.defaultId);
      response.json({
        serverId,
        locale,
        messages: messages.get(locale)!,
        games,
        places: worlds.places(),
        world: world?.manifest ?? null,
      } satisfies Manifest);
    })
    .get('/assets/:hash', async (request, response) => {
      const { hash } = request.params;
      const asset = assets.get(hash);
      if (!asset) throw new Refusal(404, 'not-found');
      response.type(asset.type).vary('Accept-Encoding');
      response.set({ 'Cache-Control': 'public, max-age=31536000, immutable', ETag: `W/"${hash}"` });
      if (!asset.gzipped) response.send(asset.bytes);
      else if (request.acceptsEncodings('gzip')) response.set('Content-Encoding', 'gzip').send(asset.bytes);
      else response.send(await promisify(gunzip)(asset.bytes));
    });
}
