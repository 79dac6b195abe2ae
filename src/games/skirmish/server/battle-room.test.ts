import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { MatchRun } from '../../../kit/net/match-run.ts';
import { replay } from '../../../kit/sim/recording.ts';
import { Battle } from '../rules/battle.ts';
import { MOST_COMMANDERS } from '../rules/protocol.ts';
import { SIGHT_M } from '../rules/wire/reporter.ts';
import { theatreOf } from './content.ts';
import { Rosters } from './rosters.ts';
import { joinBattle, serveSkirmish } from './skirmish.fixture.ts';

const until = (holds) => vi.waitUntil(holds, { timeout: 60_000, interval: 20 });
const ROUTE = '/api/games/skirmish/commanders';
const recordings = [];
let [server, campaign] = [];

/** Territory, cut down: no monsters, and the one banner beside the blue camp wins it. */
function shorten(held) {
  campaign = held;
  const plan = held.plans.find(({ id }) => id === 'territory');
  const { x, y } = plan.teams[0].at;
  Object.assign(plan, { triggers: [], groups: [], hasAi: false });
  plan.units = [{ ...plan.units.find((unit) => unit.isControlPoint), at: { x: x + 5, y } }];
  plan.scoring.toWin = plan.scoring.capture;
  held.rulebook.closingSeconds = 0;
  held.tables.interactions.find(({ id }) => id === plan.units[0].interaction).seconds = 0.2;
}

beforeAll(async () => {
  server = await serveSkirmish(shorten, { onRecording: (recording) => recordings.push(recording) });
});
afterAll(() => server.close());

const teamsSeenBy = ({ sight }) => new Set(sight.team.filter((_, unit) => sight.serial[unit] > 0));

test('two play Territory, each is told only their part, the winner keeps the spoils, and it replays', async () => {
  const [ann, bob] = [await server.guest(), await server.guest()];
  await server.api(ROUTE, ann, { type: 'create', name: 'Annis <b>', class: 'warden' });
  const id = await server.matches('skirmish', ann).start('territory');
  let blue = await joinBattle(server, ann, id);
  const red = await joinBattle(server, bob, id);
  for (const { match } of [blue, red]) await match.ask({ type: 'ready', isReady: true });
  await until(() => blue.board?.seats.length === 2 && red.board?.own && blue.plan);
  expect(blue.board.seats[0]).toMatchObject({ name: 'Annis <b>', class: 'warden', level: 1 });
  expect(Math.abs(red.plan.x - blue.plan.x)).toBeGreaterThan(2 * SIGHT_M);
  expect([teamsSeenBy(blue), teamsSeenBy(red)]).toEqual([new Set([0, 3]), new Set([1, 3])]);

  const start = blue.plan;
  blue.send({ type: 'revive' });
  blue.send({ type: 'move', to: { x: start.x + 4, y: start.y } });
  await until(() => blue.plan.x > start.x + 3.9 && blue.plan.path.length === 0);
  expect(blue.sight.x[blue.board.own.members[0].unit]).toBeCloseTo(start.x + 4, 0);
  expect(blue.news.map(({ kind }) => kind)).toContain('refused');
  expect(red.news.map(({ kind }) => kind)).not.toContain('refused');

  // A reload gets the same squad back, though another commander has been chosen meanwhile.
  const { members } = blue.board.own;
  await server.api(ROUTE, ann, { type: 'choose', id: 1 });
  blue = await joinBattle(server, ann, id);
  await until(() => blue.plan);
  expect(blue.board.own.members).toEqual(members);
  const slots = blue.board.own.formations[1].map(({ right, forward }) => ({
    right: forward,
    forward: right,
  }));
  blue.send({ type: 'edit', index: 1, slots });
  blue.send({ type: 'interact', unit: blue.board.things[0].unit });
  const { rows } = await until(() => blue.match.lobby.value.standings);
  expect(rows[0]).toMatchObject({ seat: blue.seat, hasWon: true });

  const [first, annis] = (await server.api(ROUTE, ann)).body.commanders;
  expect(first.experience).toBe(0);
  expect(annis.experience).toBeGreaterThanOrEqual(campaign.rulebook.experience.won);
  expect(annis.formations[1]).toEqual(slots);

  const [{ seed, inputs, stateHash }] = recordings;
  const run = new MatchRun((setup) => new Battle(theatreOf(campaign, 'territory').theatre, seed, setup));
  replay(inputs, (input) => run.apply(input));
  expect(run.rules.hash()).toBe(stateHash);
  expect(server.logged).toEqual([]);
});

test('a roster takes changes that race, allows only what is earned, and outlasts a restart', async () => {
  const session = await server.guest();
  const change = (body) => server.api(ROUTE, session, body);
  const [first] = (await server.api(ROUTE, session)).body.commanders;
  expect(await change({ type: 'dismiss', id: first.id })).toMatchObject({
    status: 409,
    body: { error: 'last-commander' },
  });

  const names = Array.from({ length: MOST_COMMANDERS }, (_, i) => `Number ${i}`);
  const answers = await Promise.all(names.map((name) => change({ type: 'create', name, class: 'magus' })));
  expect(answers.filter(({ status }) => status !== 200)).toMatchObject([{ body: { error: 'roster-full' } }]);

  const locked = campaign.tables.classes.find(({ role, level }) => role === 'soldier' && level > 1).id;
  const loadout = { name: 'Wren', soldiers: ['archer', locked, 'warlord'] };
  const [wren] = (await change({ type: 'refit', id: first.id, loadout })).body.commanders;
  expect(wren).toMatchObject({ name: 'Wren', soldiers: ['archer', ...first.soldiers.slice(1)] });
  expect((await change({ type: 'refit', id: first.id, loadout: { experience: 9999 } })).status).toBe(400);
  expect((await change({ type: 'choose', id: 99 })).status).toBe(404);

  const { body: roster } = await change({ type: 'dismiss', id: MOST_COMMANDERS });
  expect(roster).toMatchObject({ chosen: first.id, commanders: { length: MOST_COMMANDERS - 1 } });
  await server.restart();
  expect((await server.api(ROUTE, session)).body).toEqual(roster);
});

test('a change whose every step is tried twice, as after an outage, is made once', async () => {
  const kept = new Map();
  const rosters = new Rosters({
    add: async (document) => kept.has(document.id) || kept.set(document.id, document),
    get: async (id) => kept.get(id),
    list: async () => [...kept.values()],
    remove: async (id) => kept.delete(id),
  });
  const [owner, twice] = [{ id: 'ann', name: 'Ann' }, (step) => step().then(step)];
  const counted = (roster) => ({ ...roster, lastId: roster.lastId + 1 });
  for (const _ of [1, 2, 3]) await rosters.change(owner, campaign.tables, counted, twice);
  expect((await rosters.read(owner, campaign.tables)).lastId).toBe(4);
});
