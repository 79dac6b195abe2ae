/** What the other games cost the real command on one core. Each kind is played by itself, on a new server. */
import { setTimeout } from 'node:timers/promises';
import { joinAndFly } from '../src/games/dogfight/server/dogfight.fixture.ts';
import { followMelee } from '../src/games/gauntlet/client/melee/contest.ts';
import { loadPhysics } from '../src/games/gauntlet/rules/battle/battle.ts';
import { IDLE } from '../src/games/gauntlet/rules/battle/types.ts';
import { makeArena } from '../src/games/gauntlet/rules/levels/make.ts';
import { loadRulebook } from '../src/games/gauntlet/server/content.ts';
import { until } from '../src/games/gauntlet/server/gauntlet.fixture.ts';
import { rowCourse, running } from '../src/games/orienteering/rules/run/run.fixture.ts';
import { joinBattle } from '../src/games/skirmish/server/skirmish.fixture.ts';
import { Matches, type Match } from '../src/stage/net/matches.ts';
import { pack } from '../src/world/ground/commands.ts';
import { foundClub, openClub, type Club } from './load/club.ts';
import type { Row } from './row.ts';

type Server = Awaited<ReturnType<typeof openClub>> & {
  matches(game: string, guest: { token: string }): Matches;
};
/** Joins a match and plays on in the background. */
type Play = (server: Server, id: string) => Promise<Match>;

async function ready(match: Match) {
  await until(match.lobby, Boolean);
  await match.ask({ type: 'ready', isReady: true });
  return match;
}

const fly: Play = async (server, id) => (await joinAndFly(server, id)).match;

const command: Play = async (server, id) => {
  const player = await joinBattle(server, await server.guest(), id);
  const wander = (at: number) => at + 60 * (Math.random() - 0.5);
  setInterval(
    () =>
      player.plan &&
      player.send({ type: 'move', to: { x: wander(player.plan.x), y: wander(player.plan.y) } }),
    2000,
  );
  return ready(player.match);
};

const brawl: Play = async (server, id) => {
  await loadPhysics();
  const match = server.matches('gauntlet', await server.guest()).join(id);
  const rulebook = loadRulebook();
  const contest = followMelee(match.link, rulebook, makeArena(rulebook.atlas), {
    paint: () => 'orchid',
    nameOf: () => '',
  });
  match.link.on('snapshot', () =>
    [0, 1].forEach(() => contest.value?.step({ ...IDLE, throttle: 0.6, steer: 0.3, fire: true })),
  );
  return ready(match);
};

const run: Play = async (server, id) => {
  const match = server.matches('orienteering', await server.guest()).join(id);
  let [first, heading] = [0, 6 * Math.random()];
  const stride = () => ['go', 1, pack({ ...running(), heading: (heading += 0.002) })];
  match.link.on('welcome', () => {
    match.link.send('play', 'ready');
    setInterval(
      () => match.link.send('play', { first: 6 * first++, moves: Array.from({ length: 6 }, stride) }),
      200,
    );
  });
  return ready(match);
};

async function setCourse(server: Server, { world }: Club): Promise<string> {
  const { x, y } = (world.layers.bearing.secret as { camp: { x: number; y: number } }).camp;
  const stops = rowCourse().stops.map((stop: object, i: number) => ({ ...stop, x: x + 4 * i, y }));
  const response = await fetch(`${server.url}/api/games/orienteering/worlds/${world.header.hash}/courses`, {
    method: 'POST',
    headers: { Authorization: `Bearer ${(await server.guest()).token}`, 'Content-Type': 'application/json' },
    body: JSON.stringify({ courses: [rowCourse({ stops })] }),
  });
  return `alone:none:${(await response.json()).ids[0]}`;
}

export const KINDS = [
  { name: 'Orienteering, alone', game: 'orienteering', scenario: setCourse, play: run, count: 40 },
  { name: "Gauntlet's melee", game: 'gauntlet', scenario: 'melee', play: brawl, count: 2 },
  { name: 'Dogfight, a small mission', game: 'dogfight', scenario: 'reinforcements', play: fly, count: 4 },
  { name: 'Dogfight, 64 aircraft', game: 'dogfight', scenario: 'armada', play: fly, count: 2 },
  { name: 'Skirmish, Territory', game: 'skirmish', scenario: 'territory', play: command, count: 2 },
];

/** One player to a match is the dearest way to play, since a match costs much the same with more. */
export async function costOf(
  club: Club,
  { name, game, scenario, play, count }: (typeof KINDS)[number],
  span = 20,
) {
  const opened = await openClub(club);
  const server: Server = {
    ...opened,
    matches: (room, { token }) => new Matches({ ...opened.where, token, room }),
  };
  const id = typeof scenario === 'string' ? scenario : await scenario(server, club);
  const matches: Match[] = [];
  while (matches.length < count)
    matches.push(await play(server, await server.matches(game, await server.guest()).start(id)));
  await Promise.all(matches.map(({ isPlaying }) => until(isPlaying, Boolean)));
  await setTimeout(1000 * span);
  const totals = () => [server.cpuMs(), matches.reduce((sum, { link }) => sum + link.traffic.bytesIn, 0)];
  const before = totals();
  await setTimeout(1000 * span);
  const [cpuMs, bytes] = totals().map((total, i) => (total - before[i]) / span / count);
  if (matches.some(({ isPlaying }) => !isPlaying.value)) throw new Error(`${name}: a match ended too soon.`);
  for (const { link } of matches) link.close();
  await server.close();
  return [
    { name: `${name}: each of ${count} matches of one player`, value: cpuMs / 10, unit: '% of a core' },
    { name: '  sent to the player', value: bytes / 1000, unit: 'kB/s' },
  ];
}

export default async function (): Promise<Row[]> {
  const club = await foundClub(0);
  const rows = [];
  for (const kind of KINDS) rows.push(...(await costOf(club, kind)));
  return rows;
}
