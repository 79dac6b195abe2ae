import { signal, type Signal } from '@preact/signals';
import type { Account, Session } from '../../kit/net/protocol.ts';
import { api, ApiError } from './api.ts';

/** Who is playing in this browser. */
export class Visitor {
  private constructor(
    private readonly tokens: TokenStack,
    readonly session: Signal<Session>,
  ) {}

  /** Whoever was here last, or else a new guest. */
  static async arrive(serverId: string): Promise<Visitor> {
    const tokens = new TokenStack(`trigpoint.tokens.${serverId}`);
    return new Visitor(tokens, signal(await resume(tokens)));
  }

  get account(): Account {
    return this.session.value.account;
  }

  /** Calls the server as this visitor. */
  call<Answer>(path: string, body?: object): Promise<Answer> {
    return api(path, this.session.peek().token, body);
  }

  async register(name: string, password: string): Promise<void> {
    this.become(await this.call('/api/register', { name, password }));
  }

  async claimOwnership(key: string): Promise<void> {
    this.become(await this.call('/api/owners/claim', { key }));
  }

  /** The guest who was playing stays underneath, and logging out returns to them. */
  async logIn(name: string, password: string): Promise<void> {
    const session = await api<Session>('/api/login', undefined, { name, password });
    this.tokens.push(session.token);
    this.session.value = session;
  }

  async logOut(): Promise<void> {
    await this.call('/api/logout', {});
    this.session.value = await resume(this.tokens);
  }

  private become(account: Account): void {
    this.session.value = { ...this.session.peek(), account };
  }
}

/** Only the server's word that a token is dead drops it: a guest has no other way back to their saves. */
async function resume(tokens: TokenStack): Promise<Session> {
  for (const token of tokens.read()) {
    try {
      return { token, account: await api<Account>('/api/account', token) };
    } catch (error) {
      if (!(error instanceof ApiError && error.message === 'unknown-session')) throw error;
      tokens.drop(token);
    }
  }
  const guest = await api<Session>('/api/guests', undefined, {});
  // Another tab, opened at the same moment, may have made a guest first.
  if (tokens.read().length > 0) return resume(tokens);
  tokens.push(guest.token);
  return guest;
}

/** Newest first. A browser that blocks storage still plays, as a new guest each time. */
class TokenStack {
  constructor(private readonly key: string) {}

  read(): string[] {
    try {
      return localStorage.getItem(this.key)?.split(' ').filter(Boolean) ?? [];
    } catch {
      return [];
    }
  }

  push(token: string): void {
    this.write([token, ...this.read()]);
  }

  drop(token: string): void {
    this.write(this.read().filter((each) => each !== token));
  }

  private write(tokens: string[]): void {
    try {
      localStorage.setItem(this.key, tokens.join(' '));
    } catch (error) {
      console.warn(error);
    }
  }
}
