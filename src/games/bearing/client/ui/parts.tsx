import type { ComponentChildren } from 'preact';
import type { Say } from '../../../../loader/messages.ts';
import { Key } from '../../../../stage/shell/keys.tsx';
import type { StructureKind } from '../../../../world/format/features.ts';
import { STRUCTURE_ICONS } from '../../../../world/ground/structures/icons.ts';
import type { Action } from '../bindings.ts';
import type { Game } from '../game.ts';
import type { PlainScreen } from '../hands.ts';

export interface Playing {
  game: Game;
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
