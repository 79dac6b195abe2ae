import { canCopy, canRemove, copySelected, duplicate, paste, removeSelected } from '../commands.ts';
import type { Desk } from '../desk.ts';
import { play } from '../errands.ts';
import type { LevelState } from '../level-state.ts';
import type { Spot } from '../plugin.ts';
import type { Pointer } from '../view/pointer.ts';

/** A trial from a place faces the way that the view does. */
export const playFrom = (desk: Desk, spot: Spot): Promise<void> => {
  const { is3d, aim } = desk.camera;
  const heading = is3d.peek() ? Math.round((aim.peek().heading * 180) / Math.PI) % 360 : 0;
  return play(desk, { ...spot, heading });
};

export function ContextMenu({ desk, state, menu }: { desk: Desk; state: LevelState; menu: Pointer['menu'] }) {
  if (!menu.value) return null;
  const { at, spot } = menu.value;
  const selected = state.selected.value;
  const { width, height } = desk.camera.size.value;
  const items = {
    'play-here': () => void playFrom(desk, spot),
    copy: selected.some(canCopy) && (() => void (desk.copied = copySelected(desk))),
    'paste-here': desk.copied !== undefined && (() => paste(desk, desk.copied!, spot)),
    duplicate: selected.some(canCopy) && (() => duplicate(desk)),
    remove: selected.some(({ thing }) => canRemove(thing)) && (() => removeSelected(desk)),
  };
  const flip = `${at[0] > width - 200 ? '-100%' : 0} ${at[1] > height - 200 ? '-100%' : 0}`;
  return (
    <div class="card menu" role="menu" style={{ left: `${at[0]}px`, top: `${at[1]}px`, translate: flip }}>
      {Object.entries(items).map(
        ([name, run]) =>
          run && (
            <button
              key={name}
              role="menuitem"
              onClick={() => {
                menu.value = undefined;
                run();
              }}
            >
              {desk.say(`editor.do.${name}`)}
            </button>
          ),
      )}
    </div>
  );
}
