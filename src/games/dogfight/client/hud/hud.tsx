import { ThumbButton } from '../../../../stage/input/thumb-controls.tsx';
import type { Sortie } from '../sortie.ts';
import { Damage, Engine, Height, Speed } from './instruments.tsx';
import { Interlude, Lines, Objectives, Wingmen } from './slips.tsx';
import './hud.css';
import './instruments.css';

const Holder = ({ name, canvas }: { name: string; canvas: HTMLCanvasElement }) => (
  <div
    class={name}
    ref={(holder) => {
      if (holder && canvas.parentNode !== holder) holder.append(canvas);
    }}
  />
);

function Panel({ sortie: { say, hud } }: { sortie: Sortie }) {
  const readings = hud.readings.value;
  if (!readings) return null;
  const props = { say, readings };
  return (
    <>
      <div class="panel">
        <Damage {...props} />
        <Speed {...props} />
        <Height {...props} />
      </div>
      <Engine {...props} />
      {readings.warning && (
        <p
          class={`warning ${readings.warning}`}
          role="alert"
          children={say(`dogfight.hud.warnings.${readings.warning}`)}
        />
      )}
    </>
  );
}

/** Until a click has given the page the mouse, it cannot fly by it. */
function MouseHint({ sortie: { say, shell, hud, hands } }: { sortie: Sortie }) {
  const { pointer, device } = shell.controls;
  const isLoose =
    hud.readings.value &&
    hands.isPointing &&
    device.value === 'keys' &&
    !pointer.isCaptured.value &&
    !shell.isPaused.value;
  return isLoose ? <p class="mouse-hint">{say('dogfight.hud.click')}</p> : null;
}

/** A finger on the picture points the way, and these do the rest. */
function Thumbs({ sortie: { say, shell } }: { sortie: Sortie }) {
  const { controls } = shell;
  if (controls.device.value !== 'touch') return null;
  return (
    <div class="thumbs">
      <button class="thumb-button" onClick={() => shell.pause(true)} children={say('dogfight.hud.menu')} />
      {(['brake', 'fire'] as const).map((action) => (
        <ThumbButton key={action} {...{ controls, action }} children={say(`dogfight.action.${action}`)} />
      ))}
    </div>
  );
}

export function Hud({ sortie }: { sortie: Sortie }) {
  const board = sortie.session.board.value;
  if (!board) return null;
  const props = { sortie, board };
  return (
    <div class="flying-hud">
      <Holder name="pinned" canvas={sortie.hud.markers.canvas} />
      <Objectives {...props} />
      <div class="margin">
        <Wingmen {...props} />
        <Lines sortie={sortie} kind="news" />
      </div>
      <Lines sortie={sortie} kind="radio" />
      <Lines sortie={sortie} kind="credit" />
      <Panel sortie={sortie} />
      <Holder name="dial radar" canvas={sortie.hud.radar.canvas} />
      <MouseHint sortie={sortie} />
      <Thumbs sortie={sortie} />
      <Interlude {...props} />
    </div>
  );
}
