import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { ShownCaption } from '../audio/captions.ts';
import { DebugOverlay, type Measured } from '../ui/debug-overlay.tsx';
import { KeysInHand, WithKeys } from './keys.tsx';
import { Captions, Trouble } from './notices.tsx';
import { Pause, type PauseParts } from './pause.tsx';
import type { Shell } from './shell.ts';
import './shell.css';

interface Props<Action extends string> extends PauseParts, Measured {
  shell: Shell<Action>;
  /** A sound engine's `captions.shown`. */
  captions?: ReadonlySignal<ShownCaption[]>;
  /** The lessons that have a message for each of `keys`, `pad` and `touch`. */
  lessonsByDevice?: readonly string[];
  /** The game's own screens. Only their buttons, links, fields and modal sheets take the pointer. */
  children?: ComponentChildren;
}

/** Fills the window with a shell's canvas, with the game's screens and then the shared ones over it. */
export function ShellScreens<Action extends string>(props: Props<Action>) {
  const { captions, children, view, link } = props;
  const shell = props.shell as unknown as Shell;
  const { say, game, controls } = shell;
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => holder.current!.replaceChildren(shell.canvas), [shell]);
  return (
    <KeysInHand value={shell}>
      <div class={`shell ${game}`} data-device={controls.device.value}>
        <div ref={holder} />
        <div class="shell-overlay">
          {children}
          <Lesson shell={shell} byDevice={props.lessonsByDevice} />
          {captions && shell.settings.value.captions && <Captions {...{ say, game }} shown={captions} />}
          {shell.isPictureLost.value && <Trouble text={say('shell.picture-lost')} />}
          {shell.isPaused.value && <Pause {...props} shell={shell} />}
          <DebugOverlay {...{ say, view, link }} meter={shell.meter} />
        </div>
      </div>
    </KeysInHand>
  );
}

function Lesson({ shell, byDevice = [] }: { shell: Shell; byDevice?: readonly string[] }) {
  const { say, game, lessons, controls } = shell;
  const lesson = lessons.shown.value;
  if (!lesson) return null;
  const text = `${game}.lessons.${lesson.id}${byDevice.includes(lesson.id) ? `.${controls.device.value}` : ''}`;
  return (
    <p key={lesson.id} class={lesson.isLearnt ? 'shell-lesson learnt' : 'shell-lesson'} role="status">
      <WithKeys text={say(text)} />
    </p>
  );
}
