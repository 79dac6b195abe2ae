/** What the designer has the server do: save, try and publish. */
import type { Made } from '../loader/editing.ts';
import type { Desk } from './desk.ts';
import type { Spot } from './plugin.ts';

async function errand(
  desk: Desk,
  name: NonNullable<Desk['busy']['value']>,
  work: () => Promise<void>,
): Promise<void> {
  if (desk.busy.peek()) return;
  // A name that is still being typed is handed on when its box loses the focus.
  (document.activeElement as HTMLElement | null)?.closest<HTMLElement>('.typed input')?.blur();
  desk.busy.value = name;
  await work().catch((error: unknown) => desk.fail(error));
  desk.busy.value = undefined;
}

function refuse(desk: Desk, made: Made, key: string): void {
  desk.checks.show(made);
  desk.showsFindings.value = true;
  desk.tell({ text: desk.say(key, { count: made.faults.length }), isBad: true });
}

export const save = (desk: Desk): Promise<void> =>
  errand(desk, 'saving', async () => {
    if (await desk.workspace.save()) desk.tell({ text: desk.say('editor.told.saved') });
  });

export const publish = (desk: Desk): Promise<void> =>
  errand(desk, 'publishing', async () => {
    if (!(await desk.workspace.save())) return;
    const made = await desk.host.call<Made>('/api/editor/publish', {});
    if (!made.edition) return refuse(desk, made, 'editor.told.not-published');
    const link = { href: `/${desk.game}`, text: desk.say('editor.told.open-game') };
    desk.tell({ text: desk.say('editor.told.published'), link });
  });

/** From a place, or from the level's own start. */
export const play = (desk: Desk, from?: Spot & { heading: number }): Promise<void> =>
  errand(desk, 'trying', async () => {
    const trial = desk.state.peek()?.level.trial(from) ?? {};
    const made = await desk.host.call<Made>(`/api/editor/trial/${desk.game}`, {
      files: desk.workspace.edits(),
      trial,
    });
    if (!made.edition) return refuse(desk, made, 'editor.told.not-played');
    desk.openFile.value = desk.note.value = undefined;
    desk.trials.from = from;
    desk.trials.start(made.edition);
  });
