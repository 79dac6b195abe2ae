import { useSignal } from '@preact/signals';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Desk } from '../desk.ts';
import type { LevelState } from '../level-state.ts';
import { installProbe } from '../probe.ts';
import { Viewport, type Canvases } from '../view/viewport.ts';
import { ContextMenu } from './context-menu.tsx';
import { Details } from './inspector.tsx';
import { listenForViewKeys } from './keys.ts';
import { ToolBar, ToolHint, ViewControls } from './view-controls.tsx';

/** The map or the 3D view, with all that floats over it. */
export function ViewPane({ desk }: { desk: Desk }) {
  const { say, camera, trials } = desk;
  const pane = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const measure = () => {
      const { clientWidth: width, clientHeight: height } = pane.current!;
      if (width * height > 0)
        camera.resize({ width, height }, trials.address.peek() !== undefined, trials.from);
    };
    const resizes = new ResizeObserver(measure);
    resizes.observe(pane.current!);
    measure();
    return () => resizes.disconnect();
  }, []);
  const [state, opening] = [desk.state.value, desk.opening.value];
  return (
    <div class="view" ref={pane}>
      {state ? (
        <LevelView key={state.id} {...{ desk, state }} />
      ) : (
        <div class="sheet middle" role="status">
          <p>{opening?.failure ?? say(opening ? 'editor.level.opening' : 'editor.level.none')}</p>
          {opening && !opening.failure && <progress value={opening.done} />}
          {opening?.failure && (
            <button onClick={() => void desk.open(opening.id)}>{say('editor.level.retry')}</button>
          )}
        </div>
      )}
    </div>
  );
}

function LevelView({ desk, state }: { desk: Desk; state: LevelState }) {
  const canvases = useRef({} as Canvases).current;
  const viewport = useSignal<Viewport | undefined>(undefined);
  useLayoutEffect(() => {
    const made = (viewport.value = new Viewport(canvases, desk, state));
    const stopListening = listenForViewKeys(desk, state, made.pointer);
    installProbe(desk, made);
    return () => {
      stopListening();
      made.dispose();
    };
  }, [state]);
  const is3d = desk.camera.is3d.value;
  const keep = (name: keyof Canvases) => (canvas: HTMLCanvasElement | null) =>
    void (canvases[name] ??= canvas!);
  const { panel } = state.level;
  return (
    <>
      <canvas ref={keep('scene')} hidden={!is3d} />
      <canvas ref={keep('map')} hidden={is3d} />
      <canvas ref={keep('overlays')} />
      <canvas ref={keep('things')} />
      <canvas
        ref={keep('cursor')}
        class="surface"
        tabIndex={0}
        role="application"
        aria-label={desk.say('editor.view.title')}
      />
      {is3d && viewport.value?.lacksWebGl.value && (
        <p class="sheet middle">{desk.say('editor.view.no-webgl')}</p>
      )}
      <ToolBar {...{ desk, state }} />
      <ToolHint {...{ desk, state }} />
      <ViewControls {...{ desk, state }} />
      {panel && (
        <section class="card level-panel" aria-label={desk.say('editor.view.panel')}>
          <Details desk={desk} shown={panel} label="" />
        </section>
      )}
      {viewport.value && <ContextMenu {...{ desk, state }} menu={viewport.value.pointer.menu} />}
    </>
  );
}
