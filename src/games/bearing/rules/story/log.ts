import { beatsOf, type BeatEntry, type StoryBook } from './book.ts';
import type { Beat, Script, Speaker } from './state.ts';

/** A scene that was heard, with the replies given, or the key of a note that was read. */
export type Entry = { scene: string; speaker?: Speaker; replies?: Record<string, string> } | { note: string };

export function scriptOf(
  book: StoryBook,
  entry: Entry,
  isSo: (name: string, value: string) => boolean,
): Script {
  if ('note' in entry) return { scene: entry.note, beats: [{ key: entry.note }] };
  const { scene, speaker, replies } = entry;
  const were = (wanted: Record<string, string>) =>
    Object.entries(wanted).every(([name, value]) => isSo(name, value));
  const beatOf = (beat: BeatEntry): Beat => ({
    key: `scene.${scene}.${'say' in beat ? beat.say : beat.ask}`,
    ...(beat.by && { by: beat.by }),
    ...('ask' in beat && { replies: beat.replies }),
    ...('ask' in beat && replies?.[beat.ask] && { chosen: replies[beat.ask] }),
  });
  const beats = beatsOf(book, scene).filter(
    (beat) => were(beat.if ?? {}) && !(beat.unless && were(beat.unless)),
  );
  return { scene, ...(speaker && { speaker }), beats: beats.map(beatOf) };
}

/** Notes a reply to a question that has been put and not yet answered, and returns that question. */
export function answer(book: StoryBook, log: Entry[], key: string, reply: string) {
  for (const entry of log) {
    if ('note' in entry) continue;
    for (const beat of beatsOf(book, entry.scene)) {
      if (!('ask' in beat) || `scene.${entry.scene}.${beat.ask}` !== key) continue;
      if (entry.replies?.[beat.ask] || !beat.replies.includes(reply)) return undefined;
      entry.replies = { ...entry.replies, [beat.ask]: reply };
      return beat;
    }
  }
  return undefined;
}
