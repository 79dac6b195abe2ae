import { isDeepStrictEqual } from 'node:util';
import { encode } from '@msgpack/msgpack';
import { z } from 'zod';
import type { Services } from '../../../../server/game-server.ts';
import type { Asked } from '../../../../server/http/game-routes.ts';
import { checked } from '../../../../server/http/plain-data.ts';
import { Refusal } from '../../../../server/http/refusal.ts';
import type { Layer } from '../../../../world/format/world.ts';
import { LAYER_KIND } from '../../rules/authored.ts';
import { withId } from '../../rules/ids.ts';
import { LAYER_NAME, type BearingLayer } from '../../rules/layer.ts';
import type { Rulebook } from '../../rules/play.ts';
import type { Proof, Sheet } from '../../rules/sheet.ts';
import type { Layering } from './layering.ts';

const MOST_LAYERS = 100;
const MOST_BODY_BYTES = 4e6;
const PROOFS_PER_MINUTE = 240;

const DRAFTS = z.object({
  layers: z.array(z.object({ file: z.string().max(200), value: LAYER_KIND.schema })).max(MOST_LAYERS),
});

const packed = (value: Sheet | Proof) => encode(value, { ignoreUndefined: true });

function sheetOf({ secret }: Layer): Sheet {
  const { camp, guides, jobs, transport, views, threats } = secret as BearingLayer;
  return { camp, guides, jobs, transport, views, threats };
}

function changesTo(plain: Sheet, { jobs, transport, ...rest }: Sheet): Proof['sheet'] {
  return {
    ...rest,
    jobs: jobs.map((job) =>
      Buffer.from(encode(job)).equals(encode(withId(plain.jobs, job.id))) ? job.id : job,
    ),
    transport: isDeepStrictEqual(transport, plain.transport) ? undefined : transport,
  };
}

/** These give away every secret of a land, so they answer only owners. */
export function addEditorRoutes(
  { routes, worlds }: Services,
  layering: Layering,
  rulebook: () => Rulebook,
): void {
  const landFor = async ({ account, params }: Asked) => {
    if (!account.owner) throw new Refusal(403, 'owner-only');
    const served = await worlds.open(params.land);
    if (!served) throw new Refusal(404, 'not-found');
    return served.world;
  };
  routes.get('/sheet/:land', async (asked) => packed(sheetOf((await landFor(asked)).layers[LAYER_NAME])));
  routes.post(
    '/proof/:land',
    async (asked) => {
      const world = await landFor(asked);
      const { layer, ...told } = await layering.apply(world, checked(DRAFTS, asked.body).layers, rulebook());
      const sheet = layer && changesTo(sheetOf(world.layers[LAYER_NAME]), sheetOf(layer));
      return { proof: Buffer.from(packed({ ...told, sheet })).toString('base64') };
    },
    { mostBytes: MOST_BODY_BYTES, perMinute: PROOFS_PER_MINUTE },
  );
}
