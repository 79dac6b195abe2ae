import type { Logger } from 'pino';
import { Recorder } from '../../kit/sim/recording.ts';
import type { MatchHosting, RecordedGame } from './match-hosting.ts';

/** About two hours of walking and looking round. */
const MOST_CHARACTERS = 5e6;

interface TapeLabel extends Omit<RecordedGame, 'game' | 'stateHash' | 'inputs'> {
  /** Of its inputs as JSON, which is what bounds the memory that it takes. */
  mostCharacters?: number;
}

/** The recording of one player's visit to a game that is not played in matches. */
export interface Tape<Input> {
  /** Call it just before the input changes the state. A tape that is full ends there. */
  add(input: Input): void;
  /** Keeps the recording, unless nothing followed its opening. */
  end(): void;
}

/** `opening` is the first input, which holds the save that the visit began from. */
export type StartTape = <Input>(label: TapeLabel, opening: Input, hash: () => string) => Tape<Input>;

export function tapes(game: string, keep: NonNullable<MatchHosting['onRecording']>, log: Logger): StartTape {
  return ({ mostCharacters = MOST_CHARACTERS, ...label }, opening, hash) => {
    let recorder: Recorder<typeof opening> | undefined = new Recorder();
    let characters = 0;
    recorder.add(opening);
    const finish = async (inputs: RecordedGame['inputs']) =>
      keep({ game, ...label, stateHash: hash(), inputs });
    const end = () => {
      const inputs = recorder?.recording ?? [];
      recorder = undefined;
      if (inputs.length > 1)
        finish(inputs).catch((err: unknown) => log.error({ err }, 'A recording was not stored.'));
    };
    return {
      add(input) {
        if (characters > mostCharacters) end();
        if (!recorder) return;
        const { length } = recorder.recording;
        recorder.add(input);
        if (recorder.recording.length > length) characters += JSON.stringify(input).length;
      },
      end,
    };
  };
}
