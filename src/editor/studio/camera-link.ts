import { signal } from '@preact/signals';
import { BRIDGE_PATH } from '../../mocap/record/address.ts';
import { parseFrame, type Frame } from '../../mocap/record/stream.ts';
import { isSeen, LONGEST_GAP_S } from '../../mocap/record/shoot.ts';

export type CameraStatus = 'off' | 'calling' | 'no-bridge' | 'bad-frames' | 'bad-clock' | 'nobody' | 'seen';

/** After this many frames in a row whose times do not follow on, the clock is not in seconds. */
const MOST_JUMPS = 30;

/** A bridge is on the maker's own machine. A bare port or host will do. */
export function bridgeUrl(typed: string): string | undefined {
  const [, host = '127.0.0.1', port] =
    /^(?:http:\/\/)?(?:(localhost|127\.0\.0\.1):)?(\d{1,5})(?:\/(?:points)?)?$/i.exec(typed.trim()) ?? [];
  return Number(port) < 65_536 ? `http://${host}:${port}${BRIDGE_PATH}` : undefined;
}

/** The page's end of a camera's bridge. It calls again by itself if the bridge goes away. */
export class CameraLink {
  readonly status = signal<CameraStatus>('off');
  readonly frame = signal<Frame | undefined>(undefined);
  onFrame?: (frame: Frame) => void;
  private jumps = 0;
  private source?: EventSource;
  private silence?: ReturnType<typeof setTimeout>;

  connect(url: string): void {
    this.close();
    this.status.value = 'calling';
    this.source = new EventSource(url);
    this.source.addEventListener('open', () => this.lose('nobody'));
    this.source.addEventListener('error', () => this.lose('no-bridge'));
    this.source.addEventListener('message', ({ data }: MessageEvent<string>) => this.hear(parseFrame(data)));
  }

  close(): void {
    this.source?.close();
    this.lose('off');
  }

  private hear(frame: Frame | undefined): void {
    if (!frame || !isSeen(frame)) {
      if (this.status.peek() !== 'seen') this.status.value = frame ? 'nobody' : 'bad-frames';
      return;
    }
    clearTimeout(this.silence);
    this.silence = setTimeout(() => this.lose('nobody'), 1000 * LONGEST_GAP_S);
    const gapS = frame.time - (this.frame.peek()?.time ?? NaN);
    this.jumps = gapS > 0 && gapS <= LONGEST_GAP_S ? 0 : this.jumps + 1;
    this.status.value = this.jumps > MOST_JUMPS ? 'bad-clock' : 'seen';
    this.frame.value = frame;
    this.onFrame?.(frame);
  }

  private lose(status: CameraStatus): void {
    clearTimeout(this.silence);
    this.status.value = status;
    this.frame.value = undefined;
  }
}
