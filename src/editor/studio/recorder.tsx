/** The recorder: first the camera and the list, and then prompts that can be read from across a room. */
import { useSignal } from '@preact/signals';
import { useEffect, useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Say } from '../../loader/messages.ts';
import { nameOf } from '../../mocap/play/moves.ts';
import type { RecorderList } from '../../mocap/record/list.ts';
import { Shoot } from '../../mocap/record/shoot.ts';
import { BRIDGE_PORT } from '../../mocap/record/address.ts';
import type { Recording } from '../../mocap/record/take-file.ts';
import { Dialog } from '../ui/parts.tsx';
import { bridgeUrl, CameraLink } from './camera-link.ts';
import { LivePoints } from './live-points.tsx';
import type { Studio } from './studio.ts';
import { Voice } from './voice.ts';

const KEPT_ADDRESS = 'trigpoint.bridge';
const KEYS = { r: 'again', PageUp: 'again', s: 'skip', PageDown: 'skip' } as const;

export function Recorder({ studio, onClose }: { studio: Studio; onClose: () => void }) {
  const { say, lists } = studio;
  const camera = useMemo(() => new CameraLink(), []);
  const address = useSignal(localStorage.getItem(KEPT_ADDRESS) ?? `http://127.0.0.1:${BRIDGE_PORT}`);
  const list = useSignal<RecorderList | undefined>(lists[0]);
  const shoot = useSignal<Shoot | undefined>(undefined);
  useEffect(() => () => camera.close(), [camera]);

  const onEnd = (recording: Recording) => {
    onClose();
    void studio.keep(recording);
  };
  if (shoot.value) return <Prompter {...{ say, camera, onEnd }} shoot={shoot.value} />;

  const url = bridgeUrl(address.value);
  const connect = (event: Event) => {
    event.preventDefault();
    localStorage.setItem(KEPT_ADDRESS, address.value);
    camera.connect(url!);
  };
  const status = url ? camera.status.value : 'bad-address';
  const isFar = !/^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
  const command = `trigpoint mocap bridge${isFar ? ` --allow ${location.origin}` : ''}`;
  return (
    <Dialog title={say('studio.recorder.title')} onClose={onClose}>
      <div class="recorder">
        <div>
          <h3>{say('studio.recorder.camera')}</h3>
          <p>{say('studio.recorder.run')}</p>
          <code>{`${say('studio.recorder.program')} | ${command}`}</code>
          <p>{say('studio.recorder.replay')}</p>
          <code>{`${command} FILE`}</code>
          <form onSubmit={connect}>
            <input
              aria-label={say('studio.recorder.address')}
              value={address}
              onInput={({ currentTarget }) => (address.value = currentTarget.value)}
            />
            <button disabled={!url}>{say('studio.recorder.connect')}</button>
          </form>
          <p class={`camera ${status}`} role="status">
            {say(`studio.camera.${status}`)}
          </p>
          <h3>{say('studio.recorder.list')}</h3>
          <select
            aria-label={say('studio.recorder.list')}
            hidden={lists.length < 2}
            onChange={({ currentTarget }) => (list.value = lists[currentTarget.selectedIndex])}
          >
            {lists.map(({ id }) => (
              <option key={id}>{id}</option>
            ))}
          </select>
          <ol>
            {list.value?.clips.map((clip) => (
              <li key={nameOf(clip)}>
                {clip.prompt} <code>{nameOf(clip)}</code>
              </li>
            ))}
          </ol>
          {studio.badLists.map((file) => (
            <p key={file} class="fault">
              {say('studio.recorder.bad-list', { file })}
            </p>
          ))}
          <p class="aside">{say('studio.recorder.change-list')}</p>
        </div>
        <LivePoints frame={camera.frame} label={say('studio.recorder.points')} />
      </div>
      <footer>
        <button onClick={onClose}>{say('editor.dialog.cancel')}</button>
        <button
          class="primary"
          disabled={!list.value || (status !== 'seen' && status !== 'nobody')}
          onClick={() => (shoot.value = new Shoot(list.value!, studio.game.moves))}
        >
          {say('studio.recorder.start')}
        </button>
      </footer>
    </Dialog>
  );
}

interface PrompterProps {
  say: Say;
  camera: CameraLink;
  shoot: Shoot;
  onEnd: (recording: Recording) => void;
}

function Prompter({ say, camera, shoot, onEnd }: PrompterProps) {
  const screen = useRef<HTMLDialogElement>(null);
  const voice = useMemo(() => new Voice(), []);
  const changes = useSignal(0);
  const change = (how: () => void) => {
    how();
    changes.value++;
  };
  useLayoutEffect(() => {
    screen.current!.showModal();
    camera.onFrame = (frame) => change(() => shoot.hear(frame));
    // The actor touches no key for minutes. The lock ends by itself if it is refused or the tab is hidden.
    const awake = navigator.wakeLock?.request().catch(() => undefined);
    const warn = (event: Event) => event.preventDefault();
    addEventListener('beforeunload', warn);
    return () => {
      removeEventListener('beforeunload', warn);
      void awake?.then((lock) => lock?.release());
      voice.close();
    };
  }, []);

  const { step, index, list, leftS } = shoot;
  const status = camera.status.value;
  const isLost = status !== 'seen' && step !== 'done';
  const isPrompted = step === 'read' || step === 'count' || step === 'act';
  const words = isLost
    ? say(`studio.prompter.${status === 'no-bridge' || status === 'bad-clock' ? status : 'lost'}`)
    : isPrompted
      ? list.clips[index].prompt
      : say(`studio.prompter.${step}`);
  const count = step === 'count' ? Math.ceil(leftS) : 0;
  useLayoutEffect(() => voice.speak(words), [words]);
  useLayoutEffect(() => {
    if (count > 0) voice.pip('count');
    else if (step === 'act') voice.pip('go');
    else if (step === 'hold') voice.pip('cut');
    else if (step === 'done') onEnd(shoot.recording);
  }, [step, count]);

  const press = ({ key }: KeyboardEvent) => {
    const order = KEYS[(key.length === 1 ? key.toLowerCase() : key) as keyof typeof KEYS];
    if (order) change(() => shoot[order]());
  };
  const sign = { read: shoot.wasLost ? 'again' : 'next', act: 'go' }[step as string];
  return (
    <dialog
      ref={screen}
      class={`prompter ${isLost ? 'lost' : step}`}
      aria-label={say('studio.recorder.title')}
      data-changes={changes.value}
      onKeyDown={press}
      onClose={() => change(() => shoot.stop())}
    >
      <header>{say('studio.prompter.place', { number: index + 1, of: list.clips.length })}</header>
      <strong>{isLost ? '' : count || (sign && say(`studio.prompter.${sign}`))}</strong>
      <h1 class={words.length > 60 ? 'long' : ''} aria-live="assertive">
        {words}
      </h1>
      <LivePoints frame={camera.frame} label={say('studio.recorder.points')} />
      <progress value={1 - leftS / shoot.stepS || 0} />
      <footer>
        {(['again', 'skip', 'stop'] as const).map((order) => (
          <button key={order} onClick={() => change(() => shoot[order]())}>
            <kbd>{{ again: 'R', skip: 'S', stop: 'Esc' }[order]}</kbd> {say(`studio.prompter.keys.${order}`)}
          </button>
        ))}
      </footer>
    </dialog>
  );
}
