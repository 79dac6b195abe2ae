import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Catalogue, LobbyView, MatchProtocol, Wish } from '../../kit/net/match-protocol.ts';
import type { Protocol, Refused } from '../../kit/net/protocol.ts';
import { Link, type LinkOptions } from './link.ts';

const ANSWER_TIMEOUT_MS = 30_000;
const FAREWELL_MS = 3000;

/** One game's matches on one server. It also runs under Node. An error's message names its cause. */
export class Matches {
  readonly game: string;

  /** `room` is the game's id. */
  constructor(private readonly options: Omit<LinkOptions, 'match'>) {
    this.game = options.room;
  }

  catalogue(): Promise<Catalogue> {
    return this.call(`?world=${this.options.world}`);
  }

  /** Makes a room, and gives its id. It ends unless somebody joins it soon. */
  async start(scenario: string, { isPrivate = false } = {}): Promise<string> {
    return (await this.call<{ id: string }>('', { scenario, isPrivate, world: this.options.world })).id;
  }

  /** Listen on its link straight away. */
  join<P extends Protocol = MatchProtocol>(id: string): Match<P> {
    return new Match(id, new Link({ ...this.options, match: id }));
  }

  private async call<Answer>(query: string, body?: object): Promise<Answer> {
    const { server, token } = this.options;
    const answer = await fetch(`${server}/api/matches/${this.game}${query}`, {
      method: body ? 'POST' : 'GET',
      headers: { Authorization: `Bearer ${token}`, 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
      signal: AbortSignal.timeout(ANSWER_TIMEOUT_MS),
    })
      .then((response) => response.json() as Promise<Answer & Partial<Refused>>)
      .catch(() => Promise.reject(new Error('unreachable')));
    if (answer.error) throw new Error(answer.error);
    return answer;
  }
}

/** A seat in one match. */
export class Match<P extends Protocol = MatchProtocol> {
  private readonly view = signal<LobbyView | undefined>(undefined);
  readonly lobby: ReadonlySignal<LobbyView | undefined> = this.view;
  /** Whether this player is in the game, and not in its lobby. */
  readonly isPlaying = computed(() => {
    const lobby = this.view.value;
    return lobby?.phase === 'playing' && lobby.seats[lobby.yourSeat].person!.isReady;
  });
  /** The end of the countdown, by `performance.now()`. */
  startsAtMs = 0;
  private readonly common: Link<MatchProtocol>;

  constructor(
    readonly id: string,
    readonly link: Link<P>,
  ) {
    this.common = link as unknown as Link<MatchProtocol>;
    this.common.on('lobby', (view) => {
      this.startsAtMs = performance.now() + (view.startsInMs ?? 0);
      this.view.value = view;
    });
  }

  /** Gives the reason if it is refused. A change is in `lobby` by the time this resolves. */
  ask(wish: Wish): Promise<string | null> {
    return this.common.request('lobby', wish).catch(() => 'unreachable');
  }

  /** Gives the seat up. Closing the link alone would have it kept for a while. */
  async leave(): Promise<void> {
    const giveUp = setTimeout(() => this.link.close(), FAREWELL_MS);
    await this.ask({ type: 'leave' });
    clearTimeout(giveUp);
    this.link.close();
  }
}
