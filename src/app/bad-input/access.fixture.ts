/** Who may call each route. The tests fail for one that is not here. */
import { rowCourse } from '../../games/orienteering/rules/run/run.fixture.ts';
import { Episode } from '../../games/tower/rules/episode.ts';
import { loadTower } from '../../games/tower/server/content.ts';
import { GAME_SERVERS } from '../games.ts';

export interface Access {
  who: 'anyone' | 'account' | 'owner';
  /** One that is taken. */
  body?: object;
  /** Where its router is mounted. */
  under?: string;
  /** In place of the usual values for its `:name` parts. */
  params?: Record<string, string>;
  /** Each call that is taken costs a side process seconds. */
  isHeavy?: boolean;
}

const [anyone, account, owner] = (['anyone', 'account', 'owner'] as const).map(
  (who) =>
    (more: Omit<Access, 'who'> = {}): Access => ({ who, ...more }),
);
const editor = (body?: object) =>
  owner({ under: '/api/editor', params: { game: 'tower' }, body, isHeavy: !!body });
const credentials = { name: 'Ann', password: 'a long password' };
const draft = { path: 'messages/extra.en.yaml', text: '# Nothing yet.\n' };
const joining = { link: 'one', rejoin: false };
const DESK = '/api/games/orienteering';

export const ACCESS: Record<string, Access> = {
  'GET /healthz': anyone(),
  // As these tests call from the server's own machine. From elsewhere it is the owners'.
  'GET /metrics': anyone(),
  'GET /{*page}': anyone(),
  'GET /api/manifest': anyone(),
  'GET /api/build': anyone(),
  'GET /code/:name': anyone(),
  'GET /assets/:hash': anyone(),
  'POST /api/errors': anyone({ body: { page: '/', build: 'a', message: 'Broken', stack: 'at' } }),
  'POST /api/guests': anyone({ body: {} }),
  'POST /api/login': anyone({ body: credentials }),
  'POST /api/logout': anyone({ body: {} }),
  'GET /api/account': account(),
  'GET /api/account/export': account(),
  'POST /api/register': account({ body: credentials }),
  'POST /api/owners/claim': account({ body: { key: 'guessed' } }),
  'GET /api/owners': owner(),
  'POST /api/owners': owner({ body: { name: 'Nobody' } }),

  'GET /api/import': owner(),
  'POST /api/import': owner({ body: { name: 'Place' }, isHeavy: true }),
  'POST /api/import/stop': owner({ body: {} }),
  'GET /files/:game': editor(),
  'POST /save/:game': editor({ files: [{ ...draft, version: null }] }),
  'POST /check/:game': editor({ files: [draft] }),
  'POST /trial/:game': editor({
    files: [draft],
    trial: { scenario: 'episode', at: { x: 1, y: 1 }, seed: 1 },
  }),
  'POST /publish': editor({}),

  'GET /api/matches/:game': account(),
  'POST /api/matches/:game': account({ body: { scenario: 'melee', isPrivate: true } }),
  'POST /matchmake/joinById/:id': account({ body: { ...joining, game: 'gauntlet' } }),
  'POST /matchmake/joinOrCreate/:room': account({ body: joining }),

  ...Object.fromEntries(GAME_SERVERS.map(({ id }) => [`GET /api/games/${id}/boards/:board`, account()])),
  'GET /api/games/bearing/sheet/:land': owner(),
  'POST /api/games/bearing/proof/:land': owner({ body: { layers: [] }, isHeavy: true }),
  [`GET ${DESK}/worlds/:world`]: account(),
  [`GET ${DESK}/worlds/:world/courses/:id`]: account(),
  [`GET ${DESK}/worlds/:world/courses/:id/runs`]: account(),
  [`GET ${DESK}/worlds/:world/grids`]: account({ isHeavy: true }),
  [`GET ${DESK}/runs/:id`]: account(),
  [`POST ${DESK}/remove`]: account({ body: { id: 'none' } }),
  [`POST ${DESK}/worlds/:world/courses`]: account({ body: { courses: [rowCourse()] } }),
  [`POST ${DESK}/worlds/:world/generate`]: account({
    body: { name: 'Set', lengthM: 1000, difficulty: 'easy', format: 'line', near: { x: 500, y: 500 } },
    isHeavy: true,
  }),
  [`POST ${DESK}/worlds/:world/print`]: account({
    body: { course: rowCourse(), scale: 4000, inWords: true },
    isHeavy: true,
  }),
  'GET /api/games/dogfight/island': account(),
  'GET /api/games/dogfight/wins': account(),
  'GET /api/games/skirmish/commanders': account(),
  'POST /api/games/skirmish/commanders': account({
    body: { type: 'refit', id: 1, loadout: { name: 'Maren' } },
  }),
  'GET /api/games/tower/checkpoints': account(),
  'GET /api/games/tower/checkpoints/:id': account(),
  'POST /api/games/tower/checkpoints': account({ body: new Episode(loadTower(), { seed: 1 }).checkpoint }),
};
