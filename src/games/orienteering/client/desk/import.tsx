import { useState } from 'preact/hooks';
import type { Desk } from './desk.ts';
import { handedOver, handOver } from './handover.ts';
import { Back, FileButton, Problem } from './parts.tsx';
import { Placer } from './placer.tsx';

/** Takes the files that were handed over, one at a time. */
export function ImportScreen({ desk }: { desk: Desk }) {
  const { say, page } = desk;
  const [files, setFiles] = useState(() => handedOver(page.worldId));
  const next = (savedIds: string[] = []) => {
    const left = files.slice(1);
    handOver(page.worldId, left);
    if (left.length > 0) setFiles(left);
    else
      desk.go(
        savedIds.length === 1
          ? { screen: 'course', course: savedIds[0], drill: 'none' }
          : { screen: 'front' },
      );
  };
  const [first] = files;
  return (
    <section class="importing">
      <Back desk={desk} />
      <h2>{first?.label ?? say('front.import.title')}</h2>
      {first && 'file' in first ? (
        <Placer key={files.length} desk={desk} file={first.file} next={next} />
      ) : (
        <>
          <Problem text={first?.problem} />
          <div class="actions">
            <FileButton desk={desk} name="courses" children={say('import.choose')} />
            {first && <button data-first onClick={() => next()} children={say('import.skip')} />}
          </div>
        </>
      )}
    </section>
  );
}
