import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Say } from '../../loader/messages.ts';
import type { Controls } from '../input/controls.ts';

/** `<ShellScreens>` provides it. */
export const KeysInHand = createContext<
  | {
      say: Say;
      game: string;
      controls: Pick<Controls<string>, 'device' | 'keymap'>;
      pause?(isPaused: boolean): void;
    }
  | undefined
>(undefined);

/** What to press for an action, on the device in the player's hands. */
export function Key({ action }: { action: string }) {
  const { say, game, controls } = useContext(KeysInHand)!;
  const { device, keymap } = controls;
  if (action === 'escape') return <kbd>{say(device.value === 'pad' ? 'key.Pad1' : 'key.Escape')}</kbd>;
  if (device.value === 'touch') return <kbd>{say(`${game}.action.${action}`)}</kbd>;
  if (device.value === 'keys') return <kbd>{keymap.keyLabel(action, say)}</kbd>;
  return <kbd>{keymap.padLabel(action, say) ?? say('key.Pad0')}</kbd>;
}

/** A message in which each `[action]` stands for that action's key. */
export function WithKeys({ text }: { text: string }) {
  const { say, game, controls } = useContext(KeysInHand)!;
  const parts = text.split(/( ?\[\w+\])/);
  return (
    <>
      {parts.map((part, i) => {
        if (i % 2 === 0) return part;
        const action = part.trim().slice(1, -1);
        // A touch button bears its action's name, which the text may have just said.
        const isSaid =
          controls.device.value === 'touch' &&
          parts[i - 1].toLowerCase().endsWith(say(`${game}.action.${action}`).toLowerCase());
        return isSaid ? null : [part.startsWith(' ') && ' ', <Key key={i} action={action} />];
      })}
    </>
  );
}
