import { signal } from '@preact/signals';
import {
  handOver,
  kindOf,
  openCourseFile,
  type Opened,
} from '../../../games/orienteering/client/desk/handover.ts';
import type { Refused } from '../../../kit/net/protocol.ts';
import type { ImportStatus } from '../../../server/worlds/import-routes.ts';
import { patiently, UNREACHABLE } from '../api.ts';
import type { Visitor } from '../visitor.ts';

const POLL_MS = 400;

/** Sends files to the server's importer, and follows its work. */
export class ImportClient {
  readonly status = signal<ImportStatus>();
  /** The share of the upload that has been sent, while there is one. */
  readonly sent = signal<number>();
  /** How many course files came with the last import, and await placing on its Orienteering page. */
  readonly courseFiles = signal(0);
  private courses: Opened[] = [];
  private upload?: XMLHttpRequest;
  private last?: { files: File[]; fields: [string, FormDataEntryValue][] };
  private following = false;

  constructor(private readonly visitor: Visitor) {}

  /** The work is the server's, so a page that is reloaded finds it again. */
  follow(): void {
    if (this.following) return;
    this.following = true;
    void this.poll()
      .catch(() => this.fail({ error: 'unknown-session' }))
      .finally(() => (this.following = false));
  }

  /** Courses are read here, and are not part of the world. */
  async begin(files: File[], form: FormData): Promise<void> {
    const kinds = await Promise.all(files.map(kindOf));
    const land = files.filter((_, index) => kinds[index] !== 'courses');
    if (land.length === 0) return this.fail({ error: 'only-courses' });
    this.courses = await Promise.all(files.filter((file) => !land.includes(file)).map(openCourseFile));
    this.send(land, form);
  }

  private send(files: File[], form: FormData): void {
    const { limits } = this.status.peek()!;
    const bytes = files.reduce((sum, { size }) => sum + size, 0);
    if (files.length > limits.files || bytes > limits.megabytes * 1e6) {
      return this.fail({ error: 'upload-too-large', values: limits });
    }
    this.last = { files, fields: [...form] };
    for (const file of files) form.append('files', file);
    // Unlike fetch, this tells how much has been sent.
    const upload = (this.upload = new XMLHttpRequest());
    upload.open('POST', '/api/import');
    upload.setRequestHeader('Authorization', `Bearer ${this.visitor.session.peek().token}`);
    upload.responseType = 'json';
    upload.upload.onprogress = ({ loaded, total }) => (this.sent.value = loaded / total);
    upload.onerror = () => this.fail({ error: 'upload-broken' });
    upload.onloadend = () => (this.sent.value = undefined);
    upload.onload = () => {
      if (upload.status !== 202) return this.fail((upload.response as Refused | null) ?? UNREACHABLE);
      this.status.value = upload.response as ImportStatus;
      this.follow();
    };
    this.sent.value = 0;
    upload.send(form);
  }

  /** A page that has been reloaded no longer has the files. */
  get canFlip(): boolean {
    return this.last !== undefined;
  }

  /** Imports the last files again, the other way up. */
  flip(): void {
    const { files, fields } = this.last!;
    const form = new FormData();
    for (const [name, value] of fields) form.set(name, value);
    if (form.has('flip-heights')) form.delete('flip-heights');
    else form.set('flip-heights', 'yes');
    this.send(files, form);
  }

  /** Gives up the import in hand, or puts away the result of the last. */
  stop(): void {
    this.upload?.abort();
    this.visitor.call<ImportStatus>('/api/import/stop', {}).then(
      (status) => (this.status.value = status),
      () => this.fail(UNREACHABLE),
    );
  }

  private async poll(): Promise<void> {
    for (;;) {
      const status = await patiently(() => this.visitor.call<ImportStatus>('/api/import'));
      const { job } = status;
      if (job.state === 'done' && this.courses.length > 0) handOver(job.place.id, this.courses);
      this.courseFiles.value = this.courses.length;
      this.status.value = status;
      if (job.state !== 'running') return;
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
  }

  private fail(refused: Refused): void {
    const status = this.status.peek();
    if (status) this.status.value = { ...status, job: { state: 'failed', refused } };
  }
}
