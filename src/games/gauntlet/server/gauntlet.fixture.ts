import { startTestServer } from '../../../server/server.fixture.ts';
import { Session } from '../client/run/session.ts';
import { loadPhysics } from '../rules/battle/battle.ts';
import type { Rulebook } from '../rules/rulebook.ts';
import { RUN_ROOM, type Batch, type RunProtocol } from '../rules/run/protocol.ts';
import { loadRulebook } from './content.ts';
import { gauntletServer } from './index.ts';

/** On some short roads the bot meets nothing to destroy, so every career is given the same one. */
const SEED = 1;

/** The shipped game with levels of 300 m. */
export function shortRulebook(): Rulebook {
  const rulebook = loadRulebook();
  Object.assign(rulebook.atlas.plan, {
    lengthM: [300, 320],
    quietM: [60, 10],
    budgets: [900, 900],
    tolerance: 0.5,
  });
  return rulebook;
}

export async function serveGauntlet(rulebook: Rulebook, more = {}) {
  const server = await startTestServer({
    games: [
      gauntletServer(
        () => rulebook,
        () => SEED,
      ),
    ],
    ...more,
  });
  /** A page, as far as the run goes. `browser` is what it keeps across a reload. */
  const open = async (account, browser: { kept?: string } = {}) => {
    const link = server.link<RunProtocol>(RUN_ROOM, account);
    const keep = {
      read: () => browser.kept && (JSON.parse(browser.kept) as Batch),
      write: (batch: Batch) => void (browser.kept = JSON.stringify(batch)),
    };
    const session = new Session({ link, rulebook, loadPhysics, keep });
    await until(session.career, Boolean);
    const saved = () => (session.flush(), until(session.confirmed, () => session.isSaved));
    return { link, session, saved };
  };
  return { server, open };
}

export function until<Value>(
  signal: { subscribe(listen: (value: Value) => void): unknown },
  holds: (value: Value) => unknown,
) {
  return new Promise<Value>((resolve) => signal.subscribe((value) => holds(value) && resolve(value)));
}
