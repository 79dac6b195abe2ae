/**
 * A player for each way of storing something. Each writes over and over, counts what is `confirmed`, and notes
 * in `lost` whatever was confirmed and is later missing.
 */
import { setTimeout } from 'node:timers/promises';
import { ROOM_NAME } from '../../games/bearing/rules/protocol.ts';
import { drive, Roamer } from '../../games/bearing/server/load/roamer.fixture.ts';
import { IDLE } from '../../games/gauntlet/rules/battle/types.ts';
import { packControls } from '../../games/gauntlet/rules/run/commands.ts';
import { RUN_ROOM } from '../../games/gauntlet/rules/run/protocol.ts';
import { loadRulebook } from '../../games/gauntlet/server/content.ts';
import { rowCourse, running } from '../../games/orienteering/rules/run/run.fixture.ts';
import { Episode } from '../../games/tower/rules/episode.ts';
import { loadTower } from '../../games/tower/server/content.ts';
import { Link } from '../../stage/net/link.ts';
import { Matches } from '../../stage/net/matches.ts';
import { pack } from '../../world/ground/commands.ts';

export class Writer {
  confirmed = 0;
  readonly lost: string[] = [];
  /** What its link was last told of the storage. */
  trouble: string | null = null;
  /** A tally's count at each join. */
  readonly counts: number[] = [];
  lastFailure = '';
  isStopped = false;
  audit = async () => {};
  readonly atStop: (() => void)[] = [];

  constructor(
    readonly kind: string,
    readonly where: { server: string; token: string; world: string },
  ) {}

  link(room: string) {
    const link = new Link({ ...this.where, room, onTrouble: (cause) => (this.trouble = cause) });
    this.atStop.push(() => link.close());
    return link;
  }

  async api(path: string, body?: object) {
    const response = await fetch(`${this.where.server}/api${path}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        Authorization: `Bearer ${this.where.token}`,
        'Content-Type': 'application/json',
        Connection: 'close',
      },
      body: JSON.stringify(body),
    });
    if (!response.ok) throw new Error((await response.json()).error);
    return response.json();
  }

  expect(what: string, stored: number, confirmed: number): void {
    if (!(stored >= confirmed)) this.lost.push(`${this.kind} ${what} ${confirmed}, now ${stored}`);
  }

  /** A turn that throws has confirmed nothing. */
  async repeat(everyMs: number, turn: () => Promise<unknown>): Promise<void> {
    while (!this.isStopped) {
      await turn().then(
        () => this.confirmed++,
        (error) => (this.lastFailure = error.message),
      );
      await setTimeout(everyMs);
    }
  }

  stop(): void {
    this.isStopped = true;
    for (const step of this.atStop) step();
  }
}

const scout = loadRulebook().armoury.designs.scout.parts;
const { checkpoint } = new Episode(loadTower(), { seed: 1 });

/** Within the limit of a route's POSTs. */
const POST_EVERY_MS = 1000;

export function bearing(writer: Writer, { seed, ground }): void {
  const roamer = new Roamer(writer.link(ROOM_NAME), seed, { actEverySeconds: 0.6, rangeM: 300, ground });
  writer.atStop.push(drive([roamer]));
  Object.defineProperty(writer, 'confirmed', { get: () => roamer.waits.length });
  writer.audit = async () => void writer.lost.push(...roamer.lost);
}

/** Its two parts, one of them many pages long, show a write that is torn. */
export function tally(writer: Writer): void {
  const link = writer.link('tally');
  let count = 0;
  link.on('welcome', (stored) => {
    writer.counts.push(stored.count);
    writer.expect('count', stored.count, count);
    if (stored.twin !== stored.count)
      writer.lost.push(`A write was torn: ${stored.count} and ${stored.twin}`);
  });
  void writer.repeat(25, async () => (count = await link.request('add', { by: 1 })));
}

export function gauntlet(writer: Writer): void {
  const link = writer.link(RUN_ROOM);
  let [design, steps, next] = [0, 0, undefined];
  link.onJoin(() => (next = undefined));
  link.on('confirmed', ({ count }) => (steps = count));
  link.on('welcome', ({ designs, count, epoch }) => {
    writer.expect('design', Number(designs[0]?.name ?? 0), design);
    writer.expect('input', count, steps);
    next = { epoch, author: 'bot', from: count };
  });
  void writer.repeat(200, async () => {
    const inputs = next.from === 0 ? [['begin'], ['go', { name: '', parts: scout }]] : [packControls(IDLE)];
    link.send('inputs', { ...next, inputs });
    next.from += inputs.length;
    if (!(await link.request('designs', [{ name: String(design + 1), parts: scout }]))) throw new Error();
    design++;
  });
}

export function tower(writer: Writer): void {
  let seconds = 0;
  writer.audit = async () =>
    writer.expect('checkpoint', (await writer.api('/games/tower/checkpoints'))[0]?.seconds ?? 0, seconds);
  void writer.repeat(POST_EVERY_MS, async () => {
    await writer.audit();
    await writer.api('/games/tower/checkpoints', {
      ...checkpoint,
      state: { ...checkpoint.state, seconds: seconds + 1 },
    });
    seconds++;
  });
}

export function skirmish(writer: Writer): void {
  let number = 0;
  writer.audit = async () => {
    const [{ name }] = (await writer.api('/games/skirmish/commanders')).commanders;
    writer.expect('commander', Number(name.replace(/\D/g, '')), number);
  };
  void writer.repeat(POST_EVERY_MS / 2, async () => {
    await writer.audit();
    await writer.api('/games/skirmish/commanders', {
      type: 'refit',
      id: 1,
      loadout: { name: `No ${number + 1}` },
    });
    number++;
  });
}

/** Sets a course whose controls are a few strides from its start, and runs it. */
export function orienteering(writer: Writer, { x, y }): void {
  const course = rowCourse({
    stops: rowCourse().stops.map((stop, i) => ({ ...stop, x: i === 0 ? x : x + 4 + 0.2 * i, y })),
  });
  const moves = [['go', 18, pack(running())], ...[0, 1, 2, 3].map((flag) => ['punch', flag]), ['retire']];
  const matches = new Matches({ ...writer.where, room: 'orienteering' });
  const [documents, boards] = [[] as string[], [] as string[]];
  let match;
  writer.atStop.push(() => match?.link.close());
  writer.audit = async () => {
    const wanted = [...documents, ...boards];
    const own = await writer.api('/account/export');
    const stored = new Set([
      ...own.documents.map(({ id }) => id),
      ...own.boards.map(({ figures }) => `rank ${figures.runId}`),
    ]);
    writer.lost.push(...wanted.filter((id) => !stored.has(id)).map((id) => `orienteering ${id}`));
  };
  void writer.repeat(POST_EVERY_MS / 2, async () => {
    const { ids } = await writer.api(`/games/orienteering/worlds/${writer.where.world}/courses`, {
      courses: [course],
    });
    documents.push(ids[0]);
    match = matches.join(await matches.start(`alone:none:${ids[0]}`));
    const { link } = match;
    link.on(
      'lobby',
      ({ phase, standings }) =>
        phase === 'waiting' && !standings && void match.ask({ type: 'ready', isReady: true }),
    );
    link.on('welcome', () => ['ready', { first: 0, moves }].forEach((order) => link.send('play', order)));
    const { runId, record } = await new Promise((resolve, reject) => {
      link.on('ended', resolve);
      link.status.subscribe(
        (status) => !['connecting', 'online'].includes(status) && reject(new Error(status)),
      );
    }).finally(() => match.leave());
    documents.push(runId);
    if (record.verdict === 'ok') boards.push(`rank ${runId}`);
  });
}
