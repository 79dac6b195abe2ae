import { Client, CloseCode, type Room } from '@colyseus/sdk';
import { signal, type ReadonlySignal } from '@preact/signals';
import {
  CLOSED_AS_REFUSED,
  CLOSED_AS_REPLACED,
  JOIN_LATER,
  JOIN_REFUSED,
  JOIN_REPLACED,
  PROCESSES,
  STORAGE_TROUBLE,
  type CommandName,
  type EventName,
  type JoinOptions,
  type Payload,
  type Protocol,
  type Refused,
  type Reply,
} from '../../kit/net/protocol.ts';
import { addLag, type Lag } from './lag.ts';
import { Processes } from './processes.ts';

/**
 * The last three are final. `replaced`: the account is playing in another tab. `refused`: the server no
 * longer knows the account or the world, which a reload mends, or a match has no seat for this player.
 */
export type LinkStatus = 'connecting' | 'online' | 'reconnecting' | 'replaced' | 'refused' | 'closed';

export interface LinkOptions {
  /** Such as `http://localhost:2567`. */
  server: string;
  token: string;
  room: string;
  world: string;
  /** The version of the content that this page has. */
  edition?: string;
  /** The id of a match to join. `room` then names its game. */
  match?: string;
  lag?: Lag;
  /** A page's links share one with its other requests. */
  processes?: Processes;
  /** Is told why the server cannot save or open progress, by a message's name, and null when it can. */
  onTrouble?: (cause: string | null) => void;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2000;
/** Those who wait for a place must not add much to the load. */
const FULL_RETRY_MS = 6000;
const JOIN_TIMEOUT_MS = 30_000;
const REQUEST_TIMEOUT_MS = 30_000;
const HEARTBEAT_MS = 3000;
const SILENT_BEATS_ALLOWED = 3;

/** A connection to a room that mends itself. Listen straight after making it, and no event is missed. */
export class Link<P extends Protocol> {
  private readonly state = signal<LinkStatus>('connecting');
  readonly status: ReadonlySignal<LinkStatus> = this.state;
  /** Bytes are counted from the start, and the round trip is the latest heartbeat's. */
  readonly traffic = { bytesIn: 0, bytesOut: 0, roundTripMs: 0 };
  /** Why the status is `refused`. */
  refusal?: string;
  private readonly listeners = new Map<string, Set<(payload: never) => void>>();
  private readonly joinListeners = new Set<() => void>();
  private readonly client: Client;
  private readonly id = Math.random().toString(36).slice(2);
  private readonly processes: Processes;
  private wasSeated = false;
  /** While it is online, for Colyseus's own tools such as prediction. Each join has a new one. */
  room?: Room;
  private retry?: ReturnType<typeof setTimeout>;

  constructor(private readonly options: LinkOptions) {
    this.processes = options.processes ?? new Processes(options.server);
    this.client = new Client(options.server, {
      headers: { Authorization: `Bearer ${options.token}` },
      fetchFn: async (url, init) => {
        const seat = await this.processes.join(new URL(url as string).pathname, init, JOIN_TIMEOUT_MS);
        this.wasSeated ||= seat.ok;
        if (seat.status === JOIN_REFUSED) this.refusal = ((await seat.clone().json()) as Refused).error;
        return seat;
      },
    });
    void this.join(FIRST_RETRY_MS);
  }

  /** Sends a command that needs no reply. It is dropped unless the link is online. */
  send<Name extends CommandName<P>>(name: Name, payload: Payload<P, Name>): void {
    if (this.room?.connection.isOpen) this.room.send<unknown>(name, payload);
  }

  /** Rejects at once if the link is down or drops. The command may still have been carried out. */
  request<Name extends CommandName<P>>(name: Name, payload: Payload<P, Name>): Promise<Reply<P, Name>> {
    if (!this.room) return Promise.reject(new Error(`Cannot request "${name}" while ${this.state.peek()}.`));
    return this.room.request<unknown>(name, payload, { timeout: REQUEST_TIMEOUT_MS });
  }

  /** Listens across every rejoin. Returns a function that stops listening. */
  on<Name extends EventName<P>>(name: Name, listener: (payload: P['events'][Name]) => void): () => void {
    const listeners = this.listeners.get(name) ?? new Set();
    this.listeners.set(name, listeners.add(listener));
    return () => listeners.delete(listener);
  }

  /** Called at each join, before its first event. Every join is fresh: the room knows only the save or the seat. */
  onJoin(listener: () => void): () => void {
    this.joinListeners.add(listener);
    return () => this.joinListeners.delete(listener);
  }

  close(): void {
    clearTimeout(this.retry);
    this.state.value = 'closed';
    if (this.room) hangUp(this.room);
  }

  private async join(retryMs: number): Promise<void> {
    const { room, world, edition, match } = this.options;
    const asked: JoinOptions = { world, edition, link: this.id, rejoin: this.wasSeated };
    const joining = match
      ? this.client.joinById(encodeURIComponent(match), { ...asked, game: room })
      : this.client.joinOrCreate(room, asked);
    const outcome = await joining.then(
      (room) => ({ room, code: undefined }),
      ({ code, message }: Error & { code?: unknown }) => {
        if (code === JOIN_LATER) this.options.onTrouble?.(message);
        else if (code === JOIN_REFUSED || code === JOIN_REPLACED) this.options.onTrouble?.(null);
        if (message === 'server-full') retryMs = FULL_RETRY_MS;
        return { room: undefined, code };
      },
    );
    if (this.state.peek() === 'closed') {
      if (outcome.room) hangUp(outcome.room);
    } else if (outcome.room) this.adopt(outcome.room);
    else if (outcome.code === JOIN_REFUSED) this.state.value = 'refused';
    else if (outcome.code === JOIN_REPLACED) this.state.value = 'replaced';
    else this.joinLater(retryMs);
  }

  /** The wait is spread, so that a restarted server does not meet all of its players at once. */
  private joinLater(waitMs: number): void {
    const next = Math.min(2 * waitMs, LONGEST_RETRY_MS);
    this.retry = setTimeout(() => void this.join(next), waitMs * (0.5 + Math.random()));
  }

  private adopt(room: Room): void {
    // Colyseus can only resume a seat in a room that still exists, which a restart does not leave.
    room.reconnection.enabled = false;
    if (this.options.lag) addLag(room.connection, this.options.lag);
    countBytes(room.connection, this.traffic);
    const heartbeat = watchForSilence(room, (ms) => (this.traffic.roundTripMs = ms));
    room.onMessage('*', (name, payload) => {
      if (name === PROCESSES) this.processes.addresses = payload as string;
      if (name === STORAGE_TROUBLE) this.options.onTrouble?.(payload as string | null);
      for (const listener of this.listeners.get(String(name)) ?? []) listener(payload as never);
    });
    room.onLeave((code, reason) => {
      clearInterval(heartbeat);
      this.room = undefined;
      if (this.state.peek() === 'closed') return;
      if (code === CLOSED_AS_REPLACED) this.state.value = 'replaced';
      else if (code === CLOSED_AS_REFUSED) {
        this.refusal = reason;
        this.state.value = 'refused';
      } else {
        this.joinLater(FIRST_RETRY_MS);
        this.state.value = 'reconnecting';
      }
    });
    this.room = room;
    this.state.value = 'online';
    this.options.onTrouble?.(null);
    for (const listener of this.joinListeners) listener();
  }
}

function countBytes(connection: Room['connection'], traffic: { bytesIn: number; bytesOut: number }): void {
  const [send, receive] = [connection.send.bind(connection), connection.events.onmessage!];
  connection.send = (bytes) => {
    traffic.bytesOut += bytes.byteLength;
    send(bytes);
  };
  connection.events.onmessage = (event: MessageEvent<ArrayBuffer>) => {
    traffic.bytesIn += event.data.byteLength;
    receive(event);
  };
}

/** A network that has gone away closes no socket, so silence has to count as a drop. */
function watchForSilence(room: Room, onBeat: (roundTripMs: number) => void): ReturnType<typeof setInterval> {
  let silentBeats = 0;
  return setInterval(() => {
    if (++silentBeats > SILENT_BEATS_ALLOWED) hangUp(room);
    else
      room.ping((roundTripMs) => {
        silentBeats = 0;
        onBeat(roundTripMs);
      });
  }, HEARTBEAT_MS);
}

/** With this code the SDK reports the close at once, without waiting for the server to agree. */
function hangUp(room: Room): void {
  room.connection.close(CloseCode.MAY_TRY_RECONNECT);
}
