import { Key, WithKeys } from '../../../../stage/shell/keys.tsx';
import type { Game } from '../game.ts';
import { StructureName, type Playing } from './parts.tsx';
import './hud.css';

const TOOL_ACTIONS = ['map', 'survey', 'compass', 'binoculars', 'handset', 'horn', 'notebook'] as const;

export function toolsOf({ session }: Game) {
  return TOOL_ACTIONS.filter(
    (action) => action !== 'horn' || session.progress.value.unlocked.includes(action),
  );
}

export function Toolbar({ game }: Playing) {
  const { say, pilot } = game;
  const { device, pointer } = pilot.controls;
  return (
    <div class="toolbar">
      {device.value === 'keys' && !pointer.isCaptured.value && <p>{say('bearing.click-to-look')}</p>}
      {/* A button that took the focus would then take the space bar too. */}
      <nav onMouseDown={(event) => event.preventDefault()}>
        {toolsOf(game).map((action) => (
          <button key={action} tabIndex={-1} onClick={() => pilot.press(action)}>
            <Key action={action} /> {say(`bearing.action.${action}`)}
          </button>
        ))}
      </nav>
    </div>
  );
}

export function Crosshair({ game }: Playing) {
  const { say, hands, surveyor, reaching } = game;
  const isAiming = hands.isOn('aiming');
  const aimed = isAiming ? surveyor.aimed.value : undefined;
  const inReach = hands.isOn('walking', 'map') ? reaching.thing.value : undefined;
  return (
    <div class={isAiming ? 'crosshair aiming' : 'crosshair'}>
      {aimed && (
        <div class={aimed.refusal ? 'prompt refused' : 'prompt'}>
          <StructureName say={say} kind={aimed.structure.kind} name={aimed.structure.name} />
          <small>
            <WithKeys
              text={aimed.refusal ? say(`bearing.survey.aimed.${aimed.refusal}`) : game.how('ready')}
            />
          </small>
        </div>
      )}
      {inReach && (
        <div class="prompt">
          <span>
            {inReach.holdSeconds && say('bearing.hold')} <Key action="use" /> {inReach.prompt}
          </span>
          {inReach.holdSeconds && <progress value={reaching.held.value ?? 0} />}
        </div>
      )}
      {game.isWaitingForGround.value && <div class="prompt late">{say('bearing.waiting')}</div>}
    </div>
  );
}

export function Notice({ game }: Playing) {
  const notice = game.hands.notice.value;
  return (
    <div class="notices" role="status">
      {notice && (
        <p class={`sheet ${notice.tone}`} key={notice}>
          <WithKeys text={notice.text} />
        </p>
      )}
    </div>
  );
}
