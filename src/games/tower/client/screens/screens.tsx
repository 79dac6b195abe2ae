import { useSignal, useSignalEffect, type Signal } from '@preact/signals';
import { WithKeys } from '../../../../stage/shell/keys.tsx';
import { Trouble } from '../../../../stage/shell/notices.tsx';
import { ShellScreens } from '../../../../stage/shell/screens.tsx';
import type { Night } from '../play/night.ts';
import { LESSONS_BY_DEVICE } from '../play/teaching.ts';
import { Hud } from './hud.tsx';
import { Note, Pockets } from './pockets.tsx';
import { Puzzle, type Dialled } from './puzzles.tsx';
import { Settings } from './settings.tsx';
import { Caught, Ending, Title } from './title.tsx';
import './screens.css';

const HELP = ['moving', 'doors', 'creature', 'heart'];
const FAULT_MS = 20_000;

export function Screens({ night, scriptFault }: { night: Night; scriptFault: Signal<string> }) {
  const { shell, saves } = night;
  const { say } = shell;
  const dialled: Dialled = useSignal({});
  const trouble = saves.trouble.value;
  useSignalEffect(() => {
    if (!scriptFault.value) return;
    const timer = setTimeout(() => (scriptFault.value = ''), FAULT_MS);
    return () => clearTimeout(timer);
  });
  return (
    <ShellScreens
      shell={shell}
      view={night.view}
      captions={night.sound.engine.captions.shown}
      lessonsByDevice={LESSONS_BY_DEVICE}
      help={HELP.map((topic) => (
        <p key={topic}>
          <WithKeys text={say(`tower.help.${topic}`)} />
        </p>
      ))}
      settings={<Settings night={night} />}
      actions={
        !night.page.trial && <button onClick={() => night.leave()}>{say('tower.screen.leave')}</button>
      }
    >
      <Overlay night={night} dialled={dialled} />
      {saves.stored.value > 0 && (
        <p key={saves.stored.value} class="tower-saved" role="status">
          {say('tower.screen.saved')}
        </p>
      )}
      {trouble && <Trouble text={say('tower.screen.unsaved', { cause: trouble })} />}
      {!trouble && scriptFault.value && (
        <Trouble text={say('tower.screen.script-stopped', { cause: scriptFault.value })} />
      )}
    </ShellScreens>
  );
}

/** A gamepad works the first modal sheet that it finds, so there is never more than one. */
function Overlay({ night, dialled }: { night: Night; dialled: Dialled }) {
  const { phase, screen } = night.readout.reading.value;
  const sheet = night.sheet.value;
  if (night.shell.isPaused.value) return null;
  if (sheet) return sheet === 'title' ? <Title night={night} /> : <Pockets night={night} />;
  if (phase !== 'playing') {
    if (!night.curtain.isDown.value) return null;
    return phase === 'caught' ? <Caught night={night} /> : <Ending night={night} />;
  }
  return (
    <>
      {screen?.type === 'note' && <Note night={night} id={screen.id} />}
      {screen?.type === 'puzzle' && <Puzzle id={screen.id} {...{ night, dialled }} />}
      <Hud night={night} />
    </>
  );
}
