import type { ComponentChildren } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Say } from '../../../loader/messages.ts';
import { NoWebGl } from '../../../stage/shell/notices.tsx';
import { NoWebGlError } from '../../../stage/view/web-gl.ts';

interface Props<Made> {
  say: Say;
  /** It is made again when this changes. */
  of: unknown;
  make: () => Made;
  children: (made: Made) => ComponentChildren;
}

/** Makes something that needs WebGL, and shows it, or else says why it cannot be shown. */
export function WithPicture<Made>({ say, of, make, children }: Props<Made>) {
  const made = useMemo(() => {
    try {
      return make();
    } catch (error) {
      if (error instanceof NoWebGlError) return undefined;
      throw error;
    }
  }, [of]);
  return made ? <>{children(made)}</> : <NoWebGl say={say} game="gauntlet" />;
}
