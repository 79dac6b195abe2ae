import { useSignal, type Signal } from '@preact/signals';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Say } from '../../../loader/messages.ts';
import type { Site } from '../site.ts';
import { useDroppedFiles } from '../../../stage/ui/dropped-files.ts';
import { ImportClient } from './import-client.ts';
import { ImportProgress, ImportResult } from './import-outcome.tsx';

/** Where an owner turns an orienteering map, or elevation and OpenStreetMap files, into a place. */
export function ImportDesk({ site: { say, visitor }, onPlace }: { site: Site; onPlace: () => void }) {
  const client = useMemo(() => new ImportClient(visitor), []);
  const files = useSignal<File[]>([]);
  const form = useRef<HTMLFormElement>(null);
  const add = (more: File[]) => {
    files.value = [...new Map([...files.value, ...more].map((file) => [file.name, file])).values()];
    form.current?.scrollIntoView({ block: 'nearest' });
  };
  const hovering = useDroppedFiles(add);
  const status = client.status.value;
  useEffect(() => client.follow(), []);
  useEffect(() => {
    if (status?.job.state !== 'done') return;
    files.value = [];
    form.current?.reset();
    onPlace();
  }, [status?.job.state]);
  if (!status) return null;

  const { job, limits } = status;
  const sent = client.sent.value;
  const running = job.state === 'running' ? job : undefined;
  const work = sent === undefined ? running : { stage: say('site.import.sending'), done: sent };
  return (
    <section class="import" aria-labelledby="import" data-importing={files.value.length > 0 || !!work}>
      <h2 id="import">{say('site.import.title')}</h2>
      <form
        ref={form}
        onSubmit={(event) => {
          event.preventDefault();
          void client.begin(files.value, new FormData(event.currentTarget));
        }}
      >
        <fieldset disabled={work !== undefined}>
          <label class={hovering ? 'drop hovering' : 'drop'}>
            <input
              type="file"
              multiple
              onChange={({ currentTarget: picker }) => {
                add([...picker.files!]);
                picker.value = '';
              }}
            />
            <strong>{say('site.import.drop')}</strong>
            <span>{say('site.import.kinds')}</span>
            <span class="label">{say('site.import.limits', limits)}</span>
          </label>
          <div>
            {files.value.length > 0 ? (
              <FileList say={say} files={files} />
            ) : (
              <p>{say('site.import.sources')}</p>
            )}
            <Options say={say} />
            <button class="primary" disabled={files.value.length === 0}>
              {say('site.import.action')}
            </button>
          </div>
        </fieldset>
      </form>
      {work && <ImportProgress say={say} {...work} onCancel={() => client.stop()} />}
      {!work && (
        <ImportResult
          say={say}
          job={job}
          courseFiles={client.courseFiles.value}
          onClose={() => client.stop()}
          onFlip={client.canFlip ? () => client.flip() : undefined}
        />
      )}
    </section>
  );
}

function FileList({ say, files }: { say: Say; files: Signal<File[]> }) {
  return (
    <ul class="files">
      {files.value.map((file) => (
        <li key={file.name}>
          <span>{file.name}</span>
          <span class="label">{say('site.import.size', { megabytes: Math.ceil(file.size / 1e5) / 10 })}</span>
          <button
            type="button"
            class="link"
            aria-label={say('site.import.remove', { name: file.name })}
            onClick={() => (files.value = files.value.filter((each) => each !== file))}
          >
            ×
          </button>
        </li>
      ))}
    </ul>
  );
}

function Options({ say }: { say: Say }) {
  return (
    <details>
      <summary>{say('site.import.options.title')}</summary>
      {['name', 'bbox', 'crs', 'contour-interval'].map((name) => (
        <label key={name}>
          {say(`site.import.options.${name}.label`)}
          <input name={name} placeholder={say(`site.import.options.${name}.hint`)} autocomplete="off" />
        </label>
      ))}
      <label class="check">
        <input name="height-unit" value="ft" type="checkbox" />
        {say('site.import.options.feet')}
      </label>
      <label class="check">
        <input name="flip-heights" value="yes" type="checkbox" />
        {say('site.import.options.flip')}
      </label>
    </details>
  );
}
