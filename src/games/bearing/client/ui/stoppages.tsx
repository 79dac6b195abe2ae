import type { ReadonlySignal } from '@preact/signals';
import type { Say } from '../../../../loader/messages.ts';
import type { LinkStatus } from '../../../../stage/net/link.ts';

interface Linked {
  say: Say;
  status: ReadonlySignal<LinkStatus>;
}

function Stoppage({ say, cause, canRetry }: { say: Say; cause: string; canRetry: boolean }) {
  return (
    <div class="stoppage" aria-modal="true">
      <div class="sheet" role="alert">
        <h2>{say(`bearing.stoppage.${cause}.title`)}</h2>
        <p>{say(`bearing.stoppage.${cause}.text`)}</p>
        {canRetry && (
          <button class="primary" data-first onClick={() => location.reload()}>
            {say(`bearing.stoppage.${cause}.retry`)}
          </button>
        )}
      </div>
    </div>
  );
}

export function NoWebGl({ say }: { say: Say }) {
  return <Stoppage say={say} cause="no-webgl" canRetry />;
}

export function Joining({ say, status }: Linked) {
  return status.value === 'refused' ? (
    <LinkTrouble say={say} status={status} />
  ) : (
    <Stoppage say={say} cause="joining" canRetry={false} />
  );
}

export function LinkTrouble({ say, status: { value: status } }: Linked) {
  if (status === 'replaced' || status === 'refused') return <Stoppage say={say} cause={status} canRetry />;
  return status === 'reconnecting' ? (
    <p class="link-trouble" role="status">
      {say('bearing.reconnecting')}
    </p>
  ) : null;
}
