import { createContext, type ComponentChildren } from 'preact';
import { useContext } from 'preact/hooks';
import type { Say } from '../../../../loader/messages.ts';
import type { StructureKind } from '../../../../world/format/features.ts';
import { STRUCTURE_ICONS } from '../../../../world/ground/structures/icons.ts';
import type { Action } from '../bindings.ts';
import type { Game } from '../game.ts';
import type { PlainScreen } from '../hands.ts';

export interface Playing {
  game: Game;
}

export const GameInHand = createContext<Game | undefined>(undefined);

/** What to press for an action, on the device in the player's hands. */
export function Key({ action }: { action: Action | 'escape' }) {
  const { say, pilot } = useContext(GameInHand)!;
  const { device, keymap } = pilot.controls;
  if (action === 'escape') return <kbd>{say(device.value === 'pad' ? 'key.Pad1' : 'key.Escape')}</kbd>;
  if (device.value === 'touch') return <kbd>{say(`bearing.action.${action}`)}</kbd>;
  return (
    <kbd>
      {device.value === 'pad'
        ? keymap.padLabel(action === 'confirm' ? 'use' : action, say)
        : keymap.keyLabel(action, say)}
    </kbd>
  );
}

/** A message in which each `[action]` stands for that action's key. */
export function WithKeys({ text }: { text: string }) {
  const { say, pilot } = useContext(GameInHand)!;
  const parts = text.split(/( ?\[\w+\])/);
  return (
    <>
      {parts.map((part, i) => {
        if (i % 2 === 0) return part;
        const action = part.trim().slice(1, -1) as Action;
        // A touch button bears its action's name, which the text may have just said.
        const isSaid =
          pilot.controls.device.value === 'touch' &&
          parts[i - 1].toLowerCase().endsWith(say(`bearing.action.${action}`).toLowerCase());
        return isSaid ? null : [part.startsWith(' ') && ' ', <Key key={i} action={action} />];
      })}
    </>
  );
}

export function StructureName({ say, kind, name }: { say: Say; kind: StructureKind; name?: string | null }) {
  return (
    <span class="structure-name">
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={STRUCTURE_ICONS[kind]} fill="currentColor" fill-rule="evenodd" />
      </svg>
      <span>
        <b>{say(`structure.${kind}`)}</b>
        {name && <i>{name}</i>}
      </span>
    </span>
  );
}

export function Figure({ label, children }: { label: ComponentChildren; children: ComponentChildren }) {
  return (
    <div class="figure">
      <dt>{label}</dt>
      <dd>{children}</dd>
    </div>
  );
}

export function CloseButton({ game, screen }: Playing & { screen: PlainScreen & Action }) {
  return (
    <button class="back" onClick={() => game.hands.toggle(screen)}>
      {game.say('bearing.close')} <Key action={screen} />
    </button>
  );
}

export function BackButton({ game, label }: Playing & { label: string }) {
  return (
    <button class="back" onClick={() => game.pilot.escape()}>
      {game.say(label)} <Key action="escape" />
    </button>
  );
}
