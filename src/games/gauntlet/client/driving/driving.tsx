import { useLayoutEffect } from 'preact/hooks';
import { WithKeys } from '../../../../stage/shell/keys.tsx';
import { ShellScreens } from '../../../../stage/shell/screens.tsx';
import type { Outfit } from '../outfit.ts';
import { WithPicture } from '../with-picture.tsx';
import { Drive } from './drive.ts';
import { Drawn, Instruments } from './instruments.tsx';
import type { DrivingProps } from './play.ts';
import { probeOf } from './probe.ts';
import { LESSONS_BY_DEVICE } from './teaching.ts';
import './driving.css';

function Choices({ outfit: { say, choices } }: { outfit: Outfit }) {
  return (
    <div class="hud-choices">
      {(['aimMode', 'radar'] as const).map((name) => (
        <label key={name}>
          <input
            type="checkbox"
            checked={choices.value[name]}
            onChange={({ currentTarget }) =>
              (choices.value = { ...choices.value, [name]: currentTarget.checked })
            }
          />
          {say(`gauntlet.hud.choice.${name}`)}
        </label>
      ))}
    </div>
  );
}

function Screens({
  drive,
  outfit,
  play,
  corner,
  actions,
  isCovered = false,
  onEscape,
  probe,
  children,
}: DrivingProps & { drive: Drive }) {
  const { shell } = drive;
  Object.assign(drive, { isCovered, onEscape });
  useLayoutEffect(() => {
    shell.run(drive, { ...probeOf(drive), ...probe });
    return () => drive.dispose();
  }, [drive]);
  useLayoutEffect(() => {
    shell.holdMouse(!isCovered);
    // A button of the pause menu may have opened the sheet.
    if (isCovered) shell.pause(false);
  }, [shell, isCovered]);
  const help = ['goal', 'parts', 'sight', 'radar'].map((name) => (
    <p key={name}>
      <WithKeys text={outfit.say(`gauntlet.hud.help.${name}`)} />
    </p>
  ));
  const { device, pointer } = shell.controls;
  const needsClick =
    !isCovered && device.value === 'keys' && !pointer.isCaptured.value && !shell.isPaused.value;
  return (
    <ShellScreens
      {...{ shell, help, actions }}
      view={drive.view}
      isLive={play.isLive}
      captions={outfit.sound.captions.shown}
      lessonsByDevice={LESSONS_BY_DEVICE}
      settings={<Choices outfit={outfit} />}
    >
      <Drawn pen={drive.pens.visor} name={isCovered ? 'hud-visor covered' : 'hud-visor'} />
      {!isCovered && <Instruments drive={drive} />}
      {!isCovered && corner && <div class="hud-corner hud-plate">{corner}</div>}
      {needsClick && <p class="hud-click hud-plate">{outfit.say('gauntlet.hud.click')}</p>}
      {children}
    </ShellScreens>
  );
}

export function Driving(props: DrivingProps) {
  const { outfit, play } = props;
  return (
    <WithPicture say={outfit.say} of={play} make={() => new Drive(outfit, play)}>
      {(drive) => <Screens drive={drive} {...props} />}
    </WithPicture>
  );
}
