import { useLayoutEffect } from 'preact/hooks';
import { Key, WithKeys } from '../../../../stage/shell/keys.tsx';
import { ShellScreens } from '../../../../stage/shell/screens.tsx';
import type { Vec3 } from '../../rules/battle/vector.ts';
import { sayFault } from '../../rules/design/faults.ts';
import { paintNamed, PAINTS } from '../machines/paints.ts';
import { WithPicture } from '../with-picture.tsx';
import type { Action } from './bindings.ts';
import { Designs } from './designs.tsx';
import { Fitter } from './fitter.ts';
import { Palette, PartCard } from './palette.tsx';
import type { Built, GarageProps } from './props.ts';
import { Readings } from './readings.tsx';
import './garage.css';
import './palette.css';
import './designs.css';

interface Fitted {
  fitter: Fitter;
}

function Top({ fitter }: Fitted) {
  const { bench, props, shell } = fitter;
  const { say } = shell;
  const leave = (by: (built: Built) => void) => () => {
    bench.drop();
    const fault = bench.faults.value.find(({ isFatal }) => isFatal);
    if (fault) return fitter.say(sayFault(say, fault));
    by({ design: bench.design.value, scrap: bench.scrap.value });
  };
  const cost = fitter.prospects.value.value - fitter.figures.value.value;
  return (
    <header class="garage-top">
      <div>
        <h1>{fitter.name}</h1>
        <p>{props.heading}</p>
      </div>
      <p class="garage-scrap" role="status">
        {say('gauntlet.garage.price', { count: bench.scrap.value })}
        {cost !== 0 && (
          <i>{say(cost > 0 ? 'gauntlet.garage.less' : 'gauntlet.garage.more', { count: Math.abs(cost) })}</i>
        )}
      </p>
      {shell.controls.device.value === 'pad' && <Key action="buttons" />}
      <button onClick={() => shell.pause(true)}>{say('gauntlet.garage.menu')}</button>
      <button
        onClick={() => {
          bench.drop();
          fitter.sheet.value = 'designs';
        }}
      >
        {say('gauntlet.garage.designs.title')}
      </button>
      {props.onTest && (
        <button onClick={leave((built) => props.onTest!(built))}>{say('gauntlet.garage.test')}</button>
      )}
      <button class="go" data-first onClick={leave((built) => props.onDone(built))}>
        {props.doneLabel}
      </button>
    </header>
  );
}

function Paints({ fitter: { props, shell } }: Fitted) {
  const { choices } = props.outfit;
  return (
    <div class="garage-paints">
      {Object.entries(PAINTS).map(([id, { main, trim }], i) => {
        const isOwned = i === 0 || props.paints?.includes(id);
        const name = shell.say(`gauntlet.paint.${id}`);
        const label = isOwned ? name : shell.say('gauntlet.garage.lockedPaint', { name });
        return (
          <button
            key={id}
            title={label}
            aria-label={label}
            aria-current={paintNamed(choices.value.paint) === PAINTS[id]}
            disabled={!isOwned}
            style={{ background: `linear-gradient(135deg, ${main.getStyle()} 62%, ${trim.getStyle()} 62%)` }}
            onClick={() => (choices.value = { ...choices.value, paint: id })}
          />
        );
      })}
    </div>
  );
}

function Tools({ fitter }: Fitted) {
  const { bench, shell } = fitter;
  const tool = (action: Action, isUsable: boolean, isOn?: boolean) => (
    <button disabled={!isUsable} aria-pressed={isOn} onClick={() => fitter.press(action)}>
      {shell.say(`gauntlet.garage.tool.${action}`)}
      <Key action={action} />
    </button>
  );
  return (
    <div class="garage-tools">
      {tool('undo', bench.past.value.length > 0)}
      {tool('redo', bench.future.value.length > 0)}
      {tool('mirror', true, bench.mirror.value)}
      {tool('turn', bench.hand.value !== undefined)}
      {tool('sell', bench.hand.value?.liftedFrom !== undefined)}
      <Paints fitter={fitter} />
    </div>
  );
}

/** Says what can be done next. */
function Hint({ fitter: { bench, note, shell } }: Fitted) {
  const hand = bench.hand.value;
  const state = !hand
    ? 'empty'
    : hand.liftedFrom
      ? 'lifted'
      : hand.part.kind === 'chassis'
        ? 'chassis'
        : 'holding';
  const device = shell.controls.device.value === 'pad' ? 'pad' : 'keys';
  return (
    <p class={note.value ? 'garage-hint refusal' : 'garage-hint'} role="status">
      {note.value || <WithKeys text={shell.say(`gauntlet.garage.hint.${state}.${device}`)} />}
    </p>
  );
}

function Markers({ fitter: { balance, pointer, shell } }: Fitted) {
  const at = ({ x, y }: { x: number; y: number }) => ({ left: `${x}px`, top: `${y}px` });
  return (
    <>
      <span
        class="garage-balance"
        style={at(balance.value)}
        role="img"
        aria-label={shell.say('gauntlet.garage.balance')}
      />
      {pointer.at.value?.isDrawn && <span class="garage-pointer" style={at(pointer.at.value)} />}
    </>
  );
}

function Screens({ fitter, ...props }: Fitted & GarageProps) {
  const { shell, workshop, bench, sheet } = fitter;
  fitter.props = props;
  useLayoutEffect(() => {
    const probe = {
      garage: () => ({
        design: bench.design.value,
        scrap: bench.scrap.value,
        hand: bench.hand.value?.part.id,
      }),
      onScreen: (at: Vec3) => workshop.project(at),
      draw: () => fitter.draw(Infinity),
    };
    shell.run(fitter, probe);
    return () => {
      shell.close();
      workshop.dispose();
    };
  }, [fitter]);
  const help = ['parts', 'budgets', 'moving'].map((name) => (
    <p key={name}>{shell.say(`gauntlet.garage.help.${name}`)}</p>
  ));
  return (
    <ShellScreens shell={shell} view={workshop} help={help} actions={props.actions} isLive={props.isLive}>
      <Markers fitter={fitter} />
      <div class="garage" aria-modal={(sheet.value === 'buttons' && !shell.isPaused.value) || undefined}>
        <Top fitter={fitter} />
        <PartCard fitter={fitter} />
        <Readings fitter={fitter} />
        <Hint fitter={fitter} />
        <Tools fitter={fitter} />
        <Palette fitter={fitter} />
      </div>
      {sheet.value === 'designs' && <Designs fitter={fitter} />}
      {props.children}
    </ShellScreens>
  );
}

export function Garage(props: GarageProps) {
  return (
    <WithPicture say={props.outfit.say} of={props.outfit} make={() => new Fitter(props)}>
      {(fitter) => <Screens fitter={fitter} {...props} />}
    </WithPicture>
  );
}
