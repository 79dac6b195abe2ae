/** Unsaved work, kept in the browser at every step, so that a crash or a closed tab loses none. */
import { z } from 'zod';

/** Long enough for another open tab to say that a draft is still its own. */
const ROLL_CALL_MS = 150;

const FORMAT = 1;
const FRONT = z.object({ format: z.int() });
const BASE = z.object({ text: z.string(), version: z.string() });
const KEPT = z.object({
  format: z.literal(FORMAT),
  at: z.number(),
  files: z.array(z.object({ path: z.string(), text: z.string().nullable(), base: BASE.optional() })),
});

/** A file as the server had it when the edit began. */
export type Base = z.infer<typeof BASE>;
export type KeptFile = z.infer<typeof KEPT>['files'][number];

export class Drafts {
  /** Whether `recover` met work that a later Trigpoint left, which stays as it is. */
  hasNewer = false;
  private readonly key: string;
  private readonly channel: BroadcastChannel;
  private readonly live = new Set<string>();

  constructor(
    private readonly prefix: string,
    private readonly storage: Storage,
  ) {
    this.key = `${prefix}.${crypto.getRandomValues(new Uint32Array(2)).join('-')}`;
    this.channel = new BroadcastChannel(prefix);
    this.channel.addEventListener('message', ({ data }: MessageEvent<string | null>) => {
      if (data) this.live.add(data);
      else this.channel.postMessage(this.key);
    });
  }

  /** Throws if the browser has no room. */
  keep(files: KeptFile[]): void {
    if (files.length === 0) this.storage.removeItem(this.key);
    else this.storage.setItem(this.key, JSON.stringify({ format: FORMAT, at: Date.now(), files }));
  }

  /** Takes over what tabs that are gone left behind. Of two drafts of one file, the older waits for another visit. */
  async recover(): Promise<KeptFile[]> {
    const keys = () => Object.keys(this.storage).filter((key) => key.startsWith(`${this.prefix}.`));
    if (keys().length === 0) return [];
    this.channel.postMessage(null);
    await new Promise((next) => setTimeout(next, ROLL_CALL_MS));
    this.hasNewer = keys().some((key) => (parsed(FRONT, this.storage.getItem(key)!)?.format ?? 0) > FORMAT);
    const left = keys().flatMap((key) => {
      const kept = this.live.has(key) ? undefined : parsed(KEPT, this.storage.getItem(key)!);
      return kept ? { key, ...kept } : [];
    });
    const files: KeptFile[] = [];
    for (const kept of left.sort((a, b) => b.at - a.at)) {
      if (kept.files.some(({ path }) => files.some((file) => file.path === path))) continue;
      files.push(...kept.files);
      this.storage.removeItem(kept.key);
      this.keep(files);
    }
    return files;
  }

  close(): void {
    this.channel.close();
  }
}

function parsed<Value>(schema: z.ZodType<Value>, text: string) {
  try {
    return schema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
