import { ERROR_REPORT_LENGTHS as MOST, type ErrorReport } from '../../../loader/manifest.ts';
import { api } from '../api.ts';
import { BUILD } from './updates.ts';

const MOST_REPORTS = 10;

/** Sends each uncaught error, a worker's too, once to the server's log. */
export function reportErrors(): void {
  const sent = new Set<string>();
  const report = (thrown: unknown, where = '') => {
    const message = String(thrown).slice(0, MOST.message);
    if (sent.has(message) || sent.size >= MOST_REPORTS) return;
    sent.add(message);
    const stack = (thrown instanceof Error && thrown.stack) || where;
    void api('/api/errors', undefined, {
      // The rest of an address can hold a key.
      page: location.pathname.slice(0, MOST.page),
      build: BUILD,
      message,
      stack: stack.replaceAll(location.origin, '').slice(0, MOST.stack),
    } satisfies ErrorReport).catch(() => undefined);
  };
  addEventListener('error', ({ error, message, filename, lineno, colno }) =>
    report(error ?? message, `${filename}:${lineno}:${colno}`),
  );
  addEventListener('unhandledrejection', ({ reason }) => report(reason));
}
