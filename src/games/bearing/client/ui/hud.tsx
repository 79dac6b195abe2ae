import { Key, StructureName, WithKeys, type Playing } from './parts.tsx';
import './hud.css';

export const TOOL_ACTIONS = ['map', 'survey', 'compass', 'binoculars', 'handset', 'notebook'] as const;

export function Toolbar({ game: { say, pilot } }: Playing) {
  const { device, pointer } = pilot.controls;
  return (
    <div class="toolbar">
      {device.value === 'keys' && !pointer.isCaptured.value && <p>{say('bearing.click-to-look')}</p>}
      {/* A button that took the focus would then take the space bar too. */}
      <nav onMouseDown={(event) => event.preventDefault()}>
        {TOOL_ACTIONS.map((action) => (
          <button key={action} tabIndex={-1} onClick={() => pilot.press(action)}>
            <Key action={action} /> {say(`bearing.action.${action}`)}
          </button>
        ))}
      </nav>
    </div>
  );
}

export function Crosshair({ game }: Playing) {
  const { say, hands, surveyor, errands } = game;
  const isAiming = hands.isOn('aiming');
  const aimed = isAiming ? surveyor.aimed.value : undefined;
  const inReach = hands.isOn('walking', 'map') ? errands.inReach.value : undefined;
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
            <Key action="use" />{' '}
            {inReach === 'marker'
              ? say('bearing.job.prompt')
              : say('bearing.talk.prompt', { name: say(`guide.${inReach.character}.name`) })}
          </span>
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
