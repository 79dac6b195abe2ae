/** Inputs in order, each with the number of times in a row that it was given. It is plain JSON. */
export type Recording<Input> = [times: number, input: Input][];

/** Keeps a copy of each input. With the seed, that is all that a game with pure rules needs to be played again. */
export class Recorder<Input> {
  readonly recording: Recording<Input> = [];
  private lastText: string | undefined;

  add(input: Input): void {
    const text = JSON.stringify(input) as string | undefined;
    if (text === undefined) throw new TypeError('input must be something that JSON can hold.');
    if (text === this.lastText) this.recording.at(-1)![0]++;
    else this.recording.push([1, JSON.parse(text) as Input]);
    this.lastText = text;
  }
}

/** Hands each input to `apply`, as often as it was given. */
export function replay<Input>(recording: Recording<Input>, apply: (input: Input) => void): void {
  for (const [times, input] of recording) for (let i = 0; i < times; i++) apply(input);
}
