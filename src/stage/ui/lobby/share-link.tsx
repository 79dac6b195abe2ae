import { useRef, useState } from 'preact/hooks';
import type { Say } from '../../../loader/messages.ts';

const COPIED_MS = 2500;

export function ShareLink({ say, url }: { say: Say; url: string }) {
  const field = useRef<HTMLInputElement>(null);
  const [done, setDone] = useState<'copied' | 'selected' | undefined>(undefined);
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(url);
      setDone('copied');
      setTimeout(() => setDone(undefined), COPIED_MS);
    } catch {
      // A page that is served over plain HTTP, as on a club's own network, has no clipboard.
      field.current!.select();
      setDone('selected');
    }
  };
  return (
    <section class="share">
      <h2>{say('lobby.share.title')}</h2>
      <div>
        <input
          ref={field}
          readOnly
          value={url}
          aria-label={say('lobby.share.link')}
          onFocus={() => field.current!.select()}
        />
        <button aria-live="polite" onClick={() => void copy()}>
          {say(done === 'copied' ? 'lobby.share.copied' : 'lobby.share.copy')}
        </button>
      </div>
      {done === 'selected' && <p role="status">{say('lobby.share.selected')}</p>}
    </section>
  );
}
