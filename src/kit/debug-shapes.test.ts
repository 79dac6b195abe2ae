import { SaxesParser } from 'saxes';
import { describe, expect, it } from 'vitest';
import { toSvg } from './debug-shapes.ts';

/** Throws unless the picture is well-formed XML. */
function parse(svg) {
  const tags = [];
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => tags.push({ name, text: '', ...attributes }));
  parser.on('text', (text) => (tags.at(-1).text += text.trim()));
  parser.write(svg).close();
  return tags;
}

describe('toSvg', () => {
  it('fits shapes to its size, with y upwards unless asked, however far out they lie', () => {
    for (const far of [0, 1e9]) {
      const shapes = [
        {
          kind: 'lines',
          role: 'route',
          lines: [
            [
              [far, far],
              [far + 2, far + 1],
            ],
          ],
        },
      ];
      const [svg, , path] = parse(toSvg(shapes, { size: 224 }));
      expect([svg.width, svg.height, path.d]).toEqual(['224', '124', 'M12,112 212,12']);
      expect(parse(toSvg(shapes, { size: 224, yDown: true }))[2].d).toBe('M12,12 212,112');
    }
  });

  it('keeps text as text', () => {
    const text = '</text><script>"A" & ü 🧭';
    const colour = '"/><script/>';
    const tags = parse(toSvg([{ kind: 'text', role: 'edge', at: [0, 0], text: `${text}\0\uD800`, colour }]));
    expect(tags.slice(2)).toMatchObject([{ name: 'text', fill: colour, text: `${text}\uFFFD\uFFFD` }]);
  });

  it('draws nothing as a blank picture', () => {
    expect(parse(toSvg([]))).toMatchObject([{ name: 'svg', width: '24' }, { name: 'rect' }]);
  });

  it('names a bad argument', () => {
    const circle = { kind: 'circle', role: 'edge', centre: [0, 0], radius: 1 };
    expect(() => toSvg(circle)).toThrow(/^shapes must be an array/);
    expect(() => toSvg([circle], { size: 0 })).toThrow(/^size /);
    expect(() => toSvg([circle, null])).toThrow(/^shapes\[1].kind /);
    expect(() => toSvg([{ ...circle, role: 'pond' }])).toThrow(/^shapes\[0].role /);
    expect(() => toSvg([{ ...circle, radius: -1 }])).toThrow(/^shapes\[0].radius /);
    expect(() => toSvg([{ ...circle, centre: [0, NaN] }])).toThrow(/y of shapes\[0]/);
    expect(() => toSvg([{ ...circle, centre: undefined }])).toThrow(/shapes\[0]/);
    expect(() => toSvg([{ kind: 'polygon', role: 'ground' }])).toThrow(/shapes\[0]/);
    expect(() =>
      toSvg([
        {
          kind: 'lines',
          role: 'edge',
          lines: [
            [0, 0],
            [1, 1],
          ],
        },
      ]),
    ).toThrow(/shapes\[0]/);
  });
});
