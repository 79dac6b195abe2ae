import { EDITION_HEADER, type Refused } from '../../kit/net/protocol.ts';
import type { Say } from '../../loader/messages.ts';
import { OWN_SERVER } from '../../stage/net/own-server.ts';

const RETRY_MS = 1500;
const PASSING = ['unreachable', 'too-many', 'storage-away', 'storage-full'];

/** A request that the server refused, or that never reached it. */
export class ApiError extends Error {
  constructor(readonly refused: Refused) {
    super(refused.error);
  }
}

export const UNREACHABLE: Refused = { error: 'unreachable' };

export function sayError(say: Say, error: unknown): string {
  const refused = error instanceof ApiError ? error.refused : { error: 'failed' };
  return say(`site.errors.${refused.error}`, refused.values);
}

/** A POST if there is a body. */
export async function api<Answer>(
  path: string,
  token?: string,
  body?: object,
  edition?: string,
): Promise<Answer> {
  const unreachable = (): never => {
    throw new ApiError(UNREACHABLE);
  };
  const response = await OWN_SERVER.fetch(path, {
    method: body ? 'POST' : 'GET',
    headers: {
      ...(body && { 'Content-Type': 'application/json' }),
      ...(edition && { [EDITION_HEADER]: edition }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: JSON.stringify(body),
  }).catch(unreachable);
  const answer: unknown = await response.json().catch(unreachable);
  if (!response.ok) throw new ApiError(answer as Refused);
  return answer as Answer;
}

/** Tries again for as long as the server is away or busy. */
export async function patiently<Result>(
  attempt: () => Promise<Result>,
  onWait?: (cause: string) => void,
): Promise<Result> {
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (!(error instanceof ApiError && PASSING.includes(error.message))) throw error;
      onWait?.(error.message);
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

export const assetUrl = (hash: string): string => `/assets/${hash}`;

export const fetchAsset = <Value>(hash: string): Promise<Value> =>
  patiently(() => api<Value>(assetUrl(hash)));
