import { ThumbButton, ThumbStick } from '../../../../stage/input/thumb-controls.tsx';
import { toolsOf } from './hud.tsx';
import type { Playing } from './parts.tsx';
import './thumbs.css';

const ZOOM_NOTCHES = 2;

/** Bearing's controls for a touch screen. Dragging the view looks around, and a tap on it uses or picks. */
export function Thumbs({ game }: Playing) {
  const { say, hands, pilot, surveyor, reaching } = game;
  const { controls } = pilot;
  const button = (action: Parameters<typeof pilot.press>[0], label = `bearing.action.${action}`) => (
    <ThumbButton key={action} controls={controls} action={action}>
      {say(label)}
    </ThumbButton>
  );
  const isAiming = hands.isOn('aiming');
  const canUse = isAiming ? surveyor.aimed.value : reaching.thing.value;
  return (
    <div class="thumbs">
      <nav>
        {toolsOf(game)
          .filter((action) => !isAiming || action === 'map' || action === 'binoculars')
          .map((action) => button(action))}
      </nav>
      <ThumbStick stick={controls.stick} />
      <div class="moves">
        {canUse && button('use', isAiming ? 'bearing.touch.pick' : 'bearing.touch.use')}
        {hands.binocularsAreUp.value
          ? [-1, 1].map((way) => (
              <button
                key={way}
                class="thumb-button"
                aria-label={say(`bearing.map.zoom-${way > 0 ? 'in' : 'out'}`)}
                onPointerDown={() => controls.hooks.wheel(way * ZOOM_NOTCHES)}
              >
                {way > 0 ? '+' : '−'}
              </button>
            ))
          : (['prone', 'crouch', 'jump'] as const).map((action) => button(action))}
      </div>
    </div>
  );
}
