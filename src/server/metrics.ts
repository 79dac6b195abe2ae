import { Router, type Request } from 'express';
import type { Registry } from 'prom-client';
import { requireOwner } from './accounts/account-routes.ts';
import type { Accounts } from './accounts/accounts.ts';
import type { Capacity } from './rooms/capacity.ts';
import { ANSWERS, type Answered } from './rooms/game-room.ts';

const ANSWER_SECONDS = [0.001, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5];
const LOOPBACK = /^(localhost|(::ffff:)?127\.[\d.]+|\[?::1\]?)$/;

interface Watched {
  accounts: Accounts;
  capacity: Capacity;
  storage: { trouble?: string };
}

/** `GET /metrics`, for Prometheus. Measuring begins at the first request, so it costs nothing where nobody looks. */
export function metricsRoutes(watched: Watched, lifetime: AbortSignal): Router {
  let registry: Promise<Registry> | undefined;
  return Router().get('/metrics', async (request, response) => {
    if (!isFromThisMachine(request)) await requireOwner(request, watched.accounts);
    const metrics = await (registry ??= measure(watched, lifetime));
    response
      .set({ 'Content-Type': metrics.contentType, 'Cache-Control': 'no-store' })
      .end(await metrics.metrics());
  });
}

/** A proxy on this machine speaks for others, and so does a page whose own name has been pointed here. */
function isFromThisMachine({ socket, headers, hostname }: Request): boolean {
  const isForwarded = Object.keys(headers).some((name) => /forwarded|^via$|^x-real-ip$/.test(name));
  return !isForwarded && LOOPBACK.test(socket.remoteAddress ?? '') && LOOPBACK.test(hostname);
}

async function measure({ capacity, storage }: Watched, lifetime: AbortSignal): Promise<Registry> {
  const { collectDefaultMetrics, Counter, Gauge, Histogram, Registry } = await import('prom-client');
  const register = new Registry();
  collectDefaultMetrics({ register });
  const named = (name: string, help: string) => ({ name: `trigpoint_${name}`, help, registers: [register] });
  const gauge = (name: string, help: string, read: () => number) =>
    new Gauge({
      ...named(name, help),
      collect() {
        this.set(read());
      },
    });
  const byRoom = (name: string, help: string, count: (players: number) => number) =>
    new Gauge({
      ...named(name, help),
      labelNames: ['room'],
      collect() {
        this.reset();
        for (const { roomName, clients } of capacity.rooms)
          this.inc({ room: roomName }, count(clients.length));
      },
    });

  byRoom('players', 'Players who are connected.', (players) => players);
  byRoom('rooms', 'Rooms that are open.', () => 1);
  gauge('max_players', 'The most players that are let in.', () => capacity.mostPlayers);
  gauge('full', '1 while newcomers are turned away.', () => Number(capacity.isFull));
  gauge('storage_trouble', '1 while the disk is full or the database is away.', () =>
    Number(!!storage.trouble),
  );
  register.registerMetric(
    new Counter({
      ...named('turned_away_total', 'Joins and new matches that were refused for want of room.'),
      collect() {
        this.reset();
        this.inc(capacity.turnedAway);
      },
    }),
  );
  const answers = new Histogram({
    ...named('command_seconds', "From reading a player's command until it is done and saved."),
    labelNames: ['room', 'command', 'outcome'],
    buckets: ANSWER_SECONDS,
  });
  const observe = (answered: unknown) => {
    const { ms, ...labels } = answered as Answered;
    answers.observe(labels, ms / 1000);
  };
  ANSWERS.subscribe(observe);
  lifetime.addEventListener('abort', () => ANSWERS.unsubscribe(observe));
  return register;
}
