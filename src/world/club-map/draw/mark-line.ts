import type { Points } from '../../format/features.ts';
import { CORNER, GAP, GAP_LEFT, GAP_RIGHT, type Path } from '../club-map.ts';
import { isClosed } from '../paths.ts';
import { NO_COLOUR, type Figure, type LineStroke, type LineStyle, type Ornament } from '../styles.ts';
import { cubicOf, type Marks } from './marks.ts';
import { beatsOf, merged, type Stretch } from './rhythm.ts';
import { Track, type Pose } from './track.ts';

const MOST_TOGETHER = 20;

export function markLine(marks: Marks, style: LineStyle, path: Path): void {
  if (path.flags.length < 2) return;
  const [startTrim, endTrim] = isClosed(path) ? [0, 0] : style.trim.map((trim) => Math.max(0, trim));
  const isWhole = startTrim + endTrim === 0 && !path.flags.some((flags) => flags & GAP);
  const worked: LineStroke[] = [];
  for (const stroke of style.strokes) {
    if (stroke.colour === NO_COLOUR || !(stroke.width > 0)) continue;
    const isPlain = isWhole && stroke.offset === 0 && !stroke.dashes && !stroke.taper;
    if (isPlain) marks.stroke(stroke, [cubicOf(path)], 'cubic');
    else worked.push(stroke);
  }
  if (worked.length + style.ornaments.length === 0 && !(style.start ?? style.end ?? style.corner)) return;

  const track = new Track(path);
  if (track.length === 0) return;
  const span: Stretch = [startTrim, track.length - endTrim];
  if (span[0] < span[1]) {
    for (const stroke of worked) markStroke(marks, stroke, track, span);
    for (const ornament of style.ornaments) place(marks, ornament.figure, posesOf(ornament, track, span));
  }
  const last = track.flags.length - 1;
  const corners = track.flags.flatMap((flags, i) => {
    const isEnd = !track.isClosed && (i === 0 || i === last);
    const isRepeat = track.isClosed && i === last;
    return flags & CORNER && !isRepeat && (style.hasCornersAtEnds || !isEnd) ? [track.poseOfPoint(i)] : [];
  });
  place(marks, style.corner, corners);
  place(marks, style.start, [track.poseAt(0)]);
  place(marks, style.end, [track.poseAt(track.length)]);
}

function place(marks: Marks, figure: Figure | undefined, poses: Pose[]): void {
  if (figure) marks.figures(figure.elements, figure.turns ? poses : poses.map(([x, y]) => [x, y, 1, 0]));
}

function markStroke(marks: Marks, stroke: LineStroke, track: Track, span: Stretch): void {
  const { offset, dashes, taper } = stroke;
  const side = offset > 0 ? GAP_LEFT : offset < 0 ? GAP_RIGHT : 0;
  const stretches = merged(dashes ? beatsOf(track, dashes, span).pieces : [span], track.flagged(GAP | side));
  const lines: Points[] = [];
  for (const [from, to] of stretches) {
    if (track.isClosed && from === 0 && to === track.length) {
      marks.stroke(stroke, [track.slice(from, to, () => offset).slice(0, -2)], 'ring');
    } else if (taper && taper[0] + taper[1] > 0) markTapered(marks, stroke, track, [from, to]);
    else lines.push(track.slice(from, to, () => offset));
  }
  marks.stroke(stroke, lines, 'line');
}

/** The pointed ends are filled shapes, which lap over the stroke between them so that no seam shows. */
function markTapered(marks: Marks, stroke: LineStroke, track: Track, [from, to]: Stretch): void {
  const [start, end] = stroke.taper!.map((length) => Math.max(0, length));
  const shrink = Math.min(1, (to - from) / (start + end));
  const [full, fullEnd] = [from + start * shrink, to - end * shrink];
  const halfWidthAt = (distance: number) =>
    (stroke.width / 2) *
    Math.min(1, start ? (distance - from) / (full - from) : 1, end ? (to - distance) / (to - fullEnd) : 1);
  const lap = stroke.width / 2;
  for (const stops of [
    start ? [from, full, Math.min(to, full + lap)] : [],
    end ? [Math.max(from, fullEnd - lap), fullEnd, to] : [],
  ]) {
    const [left, right] = [1, -1].map((sign) =>
      stops.slice(1).flatMap((stop, i) => track.slice(stops[i], stop, (at) => sign * halfWidthAt(at))),
    );
    for (let i = right.length - 2; i >= 0; i -= 2) left.push(right[i], right[i + 1]);
    if (left.length > 0) marks.fill(stroke.colour, [left], 'ring');
  }
  if (fullEnd - full > 1e-6)
    marks.stroke({ ...stroke, cap: 'flat' }, [track.slice(full, fullEnd, () => 0)], 'line');
}

function posesOf({ rhythm, on, count, spacing, shrink }: Ornament, track: Track, span: Stretch): Pose[] {
  const beats = beatsOf(track, rhythm, span);
  const gaps = track.flagged(GAP);
  const together = Math.min(count, MOST_TOGETHER);
  const poses: Pose[] = [];
  let previous = -Infinity;
  for (const [from, to] of on === 'gap' ? beats.gaps : on === 'dash' ? beats.dashes : beats.pieces) {
    const middle = (from + to) / 2;
    // Where two stretches meet, both may put a figure on the point between them.
    const isRepeat =
      middle - previous < 1e-6 || (track.isClosed && poses.length > 0 && middle > track.length - 1e-6);
    previous = middle;
    if (isRepeat || gaps.some(([start, end]) => middle > start && middle < end)) continue;
    for (let i = 0; i < together; i++) {
      const distance = middle + (i - (together - 1) / 2) * spacing;
      const [x, y, cos, sin] = track.poseAt(distance);
      const size = shrink ? sizeAt(distance / track.length, shrink) : 1;
      poses.push([x, y, cos * size, sin * size]);
    }
  }
  return poses;
}

function sizeAt(share: number, [start, end]: [number, number]): number {
  return start === 1 ? 1 + (end - 1) * share : 1 + (end - 1) * Math.abs(2 * share - 1);
}
