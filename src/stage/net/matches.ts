import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Catalogue, LobbyView, MatchProtocol, TrialReport, Wish } from '../../kit/net/match-protocol.ts';
import type { Protocol, Refused } from '../../kit/net/protocol.ts';
import type { Trial } from '../../loader/editing.ts';
import { Link, type LinkOptions } from './link.ts';

const ANSWER_TIMEOUT_MS = 30_000;
const FAREWELL_MS = 3000;

interface MatchesOptions extends Omit<LinkOptions, 'match'> {
  trial?: Trial;
  /** Called when a match, or the catalogue, has other content than this page. */
  onOtherEdition?(): void;
}

/** One game's matches on one server. It also runs under Node. An error's message names its cause. */
export class Matches {
  readonly game: string;
  readonly trial?: Trial;

  /** `room` is the game's id. */
  constructor(private readonly options: MatchesOptions) {
    this.game = options.room;
    this.trial = options.trial;
  }

  async catalogue(): Promise<Catalogue> {
    const { world, edition } = this.options;
    const catalogue = await this.call<Catalogue>(
      `?${new URLSearchParams({ world, ...(edition && { edition }) })}`,
    );
    this.expect(catalogue.edition);
    return catalogue;
  }

  /** Makes a room, and gives its id. It ends unless somebody joins it soon. */
  async start(scenario: string, { isPrivate = false } = {}): Promise<string> {
    const { world, edition } = this.options;
    return (await this.call<{ id: string }>('', { scenario, isPrivate, world, edition })).id;
  }

  /** Listen on its link straight away. */
  join<P extends Protocol = MatchProtocol>(id: string): Match<P> {
    const match = new Match<P>(id, new Link({ ...this.options, match: id }));
    match.lobby.subscribe((lobby) => lobby && this.expect(lobby.edition));
    return match;
  }

  private expect(edition: string): void {
    if (edition !== this.options.edition) this.options.onOtherEdition?.();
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

  onTrialReport(hear: (report: TrialReport) => void): void {
    this.common.on('trial', hear);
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
