import type { Points } from '../../format/features.ts';
import type { Lettering, Measure } from '../../map/pen.ts';
import type { ClubObject, Writing } from '../club-map.ts';
import type { TextStyle } from '../styles.ts';
import { turnedPose, type Marks } from './marks.ts';
import { Track, type Pose } from './track.ts';

/** In ems, as in Arial. */
const [ASCENT, DESCENT] = [0.905, 0.212];
/** The pen has no bold italic, so bold is slanted by this much. */
const SLANT = 0.2;
const SHARES = { left: 0, center: 0.5, right: 1 };
const MOST_LETTERS = 10_000;

/** Words that start at a pose. */
interface Run {
  words: string;
  pose: Pose;
  width: number;
}

export interface SetText {
  style: TextStyle;
  lettering: Pick<Lettering, 'face' | 'size' | 'family'>;
  runs: Run[];
}

export function setText(object: ClubObject, writing: Writing, style: TextStyle, measure: Measure): SetText {
  const lettering: SetText['lettering'] = {
    face: style.isBold ? 'bold' : style.isItalic ? 'italic' : 'plain',
    size: style.size,
    family: style.family.replace(/[^\p{L}\p{N} ]/gu, ' ').trim() || 'Arial',
  };
  const extra = style.letterSpacing && style.letterSpacing * measure(' ', lettering);
  const [path] = object.paths;
  const track = path.flags.length > 1 ? new Track(path) : undefined;
  // Letters are set one by one only where they must be, since that loses their kerning.
  const partsOf = (line: string) => (extra || track ? Array.from(line) : [line]);
  const widthOf = (line: string) =>
    partsOf(line).reduce((sum, part) => sum + measure(part, lettering) + extra, -extra);
  const paragraphs = writing.words
    .slice(0, MOST_LETTERS)
    .normalize()
    .replaceAll('\t', '    ')
    .split(/\r?\n/)
    .map(printable);
  const [boxWidth, boxHeight] = writing.box ?? [0, 0];
  const lines = track
    ? [paragraphs.join(' ')]
    : paragraphs.flatMap((each) => (writing.box ? wrapped(each, boxWidth, widthOf) : [each]));

  const [ascent, drop] = [ASCENT * style.size, (lines.length - 1) * style.leading + DESCENT * style.size];
  const firstBaseline = {
    baseline: writing.box ? boxHeight / 2 - ascent : 0,
    top: boxHeight / 2 - ascent,
    middle: (drop - ascent) / 2,
    bottom: drop - boxHeight / 2,
  }[writing.stand];
  const share = SHARES[writing.align];
  const runs = lines.flatMap((line, row) => {
    const up = firstBaseline - row * style.leading;
    let at = share * ((track?.length ?? boxWidth) - widthOf(line)) - boxWidth / 2;
    return partsOf(line).map((words): Run => {
      const width = measure(words, lettering);
      const pose = track
        ? moved(track.poseAt(at + width / 2), -width / 2, up)
        : moved(turnedPose(path.points[0], path.points[1], object.rotation), at, up);
      at += width + extra;
      return { words, pose, width };
    });
  });
  return { style, lettering, runs: runs.filter(({ words }) => words.trim()) };
}

export function markText(marks: Marks, { style, lettering, runs }: SetText): void {
  const slant = style.isBold && style.isItalic ? SLANT : 0;
  const write = (colour: number, right: number, up: number, rim: number) =>
    marks.add(colour, (pen, paint) => {
      const halo = rim > 0 ? { halo: paint, haloShare: (2 * rim) / style.size } : {};
      for (const { words, pose } of runs) {
        const [x, y, cos, sin] = moved(pose, right, up);
        pen.transformed([cos, sin, sin - slant * cos, -cos - slant * sin, x, y], () =>
          pen.text(words, 0, 0, { ...lettering, colour: paint, ...halo }),
        );
      }
    });
  if (style.frame) write(style.frame.colour, style.frame.x, style.frame.y, style.frame.width);
  write(style.colour, 0, 0, 0);
}

/** A ring round each run of letters. */
export function textRings({ style: { size }, runs }: SetText): Points[] {
  return runs.map(({ pose, width }) =>
    [
      [0, -DESCENT],
      [1, -DESCENT],
      [1, ASCENT],
      [0, ASCENT],
    ].flatMap(([along, up]) => moved(pose, along * width, up * size).slice(0, 2)),
  );
}

function moved([x, y, cos, sin]: Pose, along: number, up: number): Pose {
  return [x + along * cos - up * sin, y + along * sin + up * cos, cos, sin];
}

const printable = (line: string) => line.replace(/[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu, ' ');

function wrapped(paragraph: string, width: number, widthOf: (line: string) => number): string[] {
  const lines = [''];
  for (const word of paragraph.split(/(?<= )/)) {
    if (lines.at(-1)!.trim() && widthOf((lines.at(-1) + word).trimEnd()) > width) lines.push(word);
    else lines[lines.length - 1] += word;
  }
  return lines.map((line) => line.trimEnd());
}
