import { multiply, rotate } from '../../kit/motion/quaternions.ts';
import { MOST_POINTS, MOST_TAKE_SECONDS, type Take } from '../take.ts';
import { faultAt, lineAt, quoted } from './faults.ts';

interface BvhJoint {
  name: string;
  parent: number;
  offset: number[];
  /** 0 to 2 move along x, y and z, and 3 to 5 turn about them. */
  channels: number[];
}

const CHANNELS = ['xposition', 'yposition', 'zposition', 'xrotation', 'yrotation', 'zrotation'];
const MOST_SAMPLES = 40e6;
const numberIn = (word: string) => (word === '' ? NaN : Number(word.replace(',', '.')));

/** Reads the words before the frames. */
class Words {
  private readonly pattern = /[{}]|[^\s{}:]+/g;
  private start = 0;
  end = 0;

  constructor(
    private readonly text: string,
    private readonly file: string,
  ) {}

  fault = (cause: string) => faultAt(this.file, lineAt(this.text, this.start), cause);

  next(wanted: string): string {
    const match = this.pattern.exec(this.text);
    if (!match) throw this.fault(`the file is cut off before ${wanted}`);
    [this.start, this.end] = [match.index, this.pattern.lastIndex];
    return match[0];
  }

  expect(wanted: string): void {
    const word = this.next(wanted);
    if (word.toLowerCase() !== wanted.toLowerCase())
      throw this.fault(`${wanted} should come here, not ${quoted(word)}`);
  }

  number(wanted: string): number {
    const word = this.next(wanted);
    if (!(Math.abs(numberIn(word)) < 1e12))
      throw this.fault(`${wanted} should be a number, not ${quoted(word)}`);
    return numberIn(word);
  }

  /** A name may have spaces and colons in it. */
  name(): string {
    const from = this.end;
    for (let count = 0; this.next('{') !== '{'; count++) if (count > 6) throw this.fault('a joint has no {');
    return this.text.slice(from, this.start).trim();
  }
}

function readJoints(words: Words): BvhJoint[] {
  const joints: BvhJoint[] = [];
  words.expect('HIERARCHY');
  for (let open = -1; ;) {
    const word = words.next(open < 0 ? 'MOTION' : `the end of the joint ${quoted(joints[open].name)}`);
    const key = word.toUpperCase();
    if (open < 0 && key === 'MOTION' && joints.length > 0) return joints;
    if (open < 0 ? key === 'ROOT' : key === 'JOINT' || key === 'END') {
      const name = words.name();
      joints.push({ name: key === 'END' ? '' : name, parent: open, offset: [0, 0, 0], channels: [] });
      open = joints.length - 1;
      if (joints.length > MOST_POINTS) throw words.fault(`the limit is ${MOST_POINTS} joints`);
    } else if (open >= 0 && key === 'OFFSET') {
      joints[open].offset = [0, 1, 2].map(() => words.number('an offset'));
    } else if (open >= 0 && key === 'CHANNELS') {
      const count = words.number('the count of channels');
      if (!(Number.isInteger(count) && count >= 0 && count <= 9))
        throw words.fault('a joint has 0 to 9 channels');
      joints[open].channels = Array.from({ length: count }, () => {
        const name = words.next('a channel');
        if (!/^[xyz](position|rotation|scale)$/i.test(name))
          throw words.fault(`${quoted(name)} is not a channel`);
        return CHANNELS.indexOf(name.toLowerCase());
      });
    } else if (open >= 0 && key === '}') open = joints[open].parent;
    else
      throw words.fault(
        `${open < 0 ? 'ROOT or MOTION' : 'a joint or }'} should come here, not ${quoted(word)}`,
      );
  }
}

/** Each line with anything on it, and its number. */
function* linesOf(text: string, from: number): Generator<[string, number]> {
  for (let line = lineAt(text, from); from < text.length; line++) {
    const end = text.indexOf('\n', from) + 1 || text.length;
    const words = text.slice(from, end).trim();
    if (words) yield [words, line];
    from = end;
  }
}

const POWERS = Array.from({ length: 16 }, (_, i) => 10 ** i);

/** Reads a line's numbers with no string made for a plain decimal, and gives how many there were. */
function readNumbers(line: string, out: Float64Array, refuse: (word: string) => never): number {
  let count = 0;
  for (let at = 0; at < line.length; at++) {
    if (line.charCodeAt(at) <= 32) continue;
    const start = at;
    const sign = line.charCodeAt(at) === 45 ? (at++, -1) : 1;
    let whole = 0;
    let point = -1;
    let isPlain = true;
    for (let code; at < line.length && (code = line.charCodeAt(at)) > 32; at++) {
      if (code >= 48 && code <= 57) whole = 10 * whole + code - 48;
      else if (code === 46 && point < 0) point = at;
      else isPlain = false;
    }
    const isDigitLast = line.charCodeAt(at - 1) >= 48;
    const value =
      isPlain && isDigitLast && at - start < 16
        ? (sign * whole) / POWERS[point < 0 ? 0 : at - point - 1]
        : numberIn(line.slice(start, at));
    if (!(Math.abs(value) < 1e15)) refuse(line.slice(start, at));
    if (count < out.length) out[count] = value;
    count++;
  }
  return count;
}

/** The joints and end sites of a BVH file, where its channels put them in each frame. */
export function readBvh(text: string, file: string): Take {
  const words = new Words(text, file);
  const joints = readJoints(words);
  words.expect('Frames');
  const stated = words.number('the count of frames');
  if (!Number.isInteger(stated) || stated < 1) throw words.fault('there must be at least one frame');
  words.expect('Frame');
  words.expect('Time');
  const step = words.number('the frame time');
  if (!(step >= 1e-4 && step <= 10)) throw words.fault('the frame time must be from 0.0001 to 10 seconds');

  const lines = [...linesOf(text, words.end)];
  const [frames, count] = [lines.length, joints.length];
  if (frames * step > MOST_TAKE_SECONDS)
    throw words.fault(`a take may last ${MOST_TAKE_SECONDS / 3600} hours`);
  if (frames * count > MOST_SAMPLES) throw words.fault(`joints times frames may be ${MOST_SAMPLES} at most`);
  const row = new Float64Array(joints.reduce((sum, { channels }) => sum + channels.length, 0));
  const positions = new Float32Array(3 * count * frames);
  const orientations = new Int16Array(4 * count * frames);
  const [places, turns] = [new Float64Array(3 * count), new Float64Array(4 * count)];
  for (const [frame, [numbers, line]] of lines.entries()) {
    const found = readNumbers(numbers, row, (word) => {
      throw faultAt(file, line, `${quoted(word)} is not a number`);
    });
    if (found !== row.length) {
      const cut = found < row.length && frame === frames - 1 ? 'the file is cut off: ' : '';
      throw faultAt(
        file,
        line,
        `${cut}this frame has ${found} values, and the joints have ${row.length} channels`,
      );
    }
    pose(joints, row, places, turns);
    positions.set(places, 3 * count * frame);
    for (let i = 0; i < turns.length; i++) orientations[4 * count * frame + i] = 32767 * turns[i];
  }
  if (frames < stated) {
    const line = lines.at(-1)?.[1] ?? lineAt(text, words.end);
    throw faultAt(file, line, `the file is cut off after ${frames} of its ${stated} frames`);
  }
  pose(joints, row.fill(0), places, turns);
  return {
    names: joints.map(({ name }) => name),
    parents: joints.map(({ parent }) => parent),
    times: Float64Array.from(lines, (_, frame) => frame * step),
    positions,
    rig: { rest: Float32Array.from(places), orientations },
    source: { file, line: lineAt(text, text.search(/\bROOT\b/i)) },
    notes:
      frames > stated ? [`The file says that it has ${stated} frames, and all its ${frames} were read.`] : [],
  };
}

const IDENTITY = [0, 0, 0, 1];
const turn = new Float64Array(4);

/** The root's position channels add to its offset. Any other joint's stand for it. */
function pose(joints: BvhJoint[], row: Float64Array, places: Float64Array, turns: Float64Array) {
  let column = 0;
  for (let joint = 0; joint < joints.length; joint++) {
    const { parent, offset, channels } = joints[joint];
    const at = 3 * joint;
    for (let i = 0; i < 3; i++) places[at + i] = 0;
    for (let i = 0; i < 4; i++) turns[4 * joint + i] = parent < 0 ? IDENTITY[i] : turns[4 * parent + i];
    for (const channel of channels) {
      const value = row[column++];
      if (value === 0 || channel < 0) continue;
      if (channel < 3) places[at + channel] = value;
      else {
        turn[0] = turn[1] = turn[2] = 0;
        turn[channel - 3] = Math.sin((value * Math.PI) / 360);
        turn[3] = Math.cos((value * Math.PI) / 360);
        multiply(turns, 4 * joint, turns, 4 * joint, turn, 0);
      }
    }
    const moved = Math.abs(places[at]) + Math.abs(places[at + 1]) + Math.abs(places[at + 2]);
    // Some writers give such a joint's movement from its offset, which is small beside the offset itself.
    const isMovement = moved < 0.3 * (Math.abs(offset[0]) + Math.abs(offset[1]) + Math.abs(offset[2]));
    if (parent < 0 || isMovement) for (let i = 0; i < 3; i++) places[at + i] += offset[i];
    if (parent < 0) continue;
    rotate(places, at, turns, 4 * parent, places, at);
    for (let i = 0; i < 3; i++) places[at + i] += places[3 * parent + i];
  }
}
