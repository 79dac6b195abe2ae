import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parse, stringify } from 'yaml';
import { valueAt, withValue } from './values.ts';
import { Version } from './version.ts';
import { readYaml } from './yaml-format.ts';

const edited = (text, ...changes) => {
  const version = Version.of(text, readYaml);
  return version.with(changes.reduce((value, [path, part]) => withValue(value, path, part), version.value))
    .text;
};

const PIECES = `# The gorge.
seed:   11 # lucky
pieces:
  - id: toll
    at: [ 1,2 ]

  # A gun on a ledge.
  - { id: nest, name: "Eagle's" } # hard
  # Last of all.
  - id: camp
`;

describe('a changed YAML file', () => {
  it.each([
    [['seed'], 12, ['11 #', '12 #']],
    [['pieces', 0, 'at', 1], 5, ['1,2', '1,5']],
    [['pieces', 1, 'up'], 8, ['"Eagle\'s" }', '"Eagle\'s", up: 8 }']],
    [['pieces', 3], { id: 'mine', at: [3, 4] }, ['id: camp\n', 'id: camp\n  - { id: mine, at: [3, 4] }\n']],
    [['pieces', 0, 'id'], undefined, ['id: toll\n    ', '']],
    [['pieces', 1], undefined, ['\n  # A gun on a ledge.\n  - { id: nest, name: "Eagle\'s" } # hard\n', '']],
  ])('differs only at %j', (path, value, [from, to]) => {
    expect(edited(PIECES, [path, value])).toBe(PIECES.replace(from, to));
  });

  it('moves an item with its comments', () => {
    const [toll, nest, camp] = parse(PIECES).pieces;
    expect(edited(PIECES, [['pieces'], [toll, camp, nest]])).toMatch(
      /# Last of all\.\n {2}- id: camp\n\n {2}# A gun.*\n.*nest.*# hard\n$/,
    );
  });

  it('keeps a byte-order mark and Windows line breaks', () => {
    expect(edited('\ufeffa: 1 # one\r\n', [['b'], 2])).toBe('\ufeffa: 1 # one\r\nb: 2\r\n');
  });

  it('does not let a change to an anchor reach its aliases', () => {
    const text = edited('a: &shared { x: 1 } # first\nb: *shared\n', [['a', 'x'], 2]);
    expect(parse(text)).toEqual({ a: { x: 2 }, b: { x: 1 } });
    expect(text).toContain('# first');
  });

  it('reads back as the value that was wanted, whatever the layout and the changes', () => {
    const text = fc.oneof(
      fc.string(),
      fc.constantFrom('a\nb', 'a\n\nb c', ' a\n', 'x: #y', 'null', '1.0', 'long '.repeat(30) + 'end'),
    );
    const key = fc.oneof(fc.constantFrom('id', 'at', '7', 'a b'), fc.stringMatching(/^[a-c:,# -]{1,3}$/));
    const { value } = fc.letrec((tie) => ({
      value: fc.oneof(
        { maxDepth: 3 },
        fc.oneof(fc.integer(), fc.boolean(), text, fc.constant(null)),
        fc.array(tie('value'), { maxLength: 4 }),
        tie('keyed'),
      ),
      keyed: fc.dictionary(key, tie('value'), { maxKeys: 4, noNullPrototype: true }),
    }));
    const change = fc.tuple(
      fc.array(fc.nat(), { minLength: 1, maxLength: 4 }),
      fc.option(value, { nil: undefined, freq: 3 }),
    );
    const layout = fc.record({
      collectionStyle: fc.constantFrom('any', 'flow'),
      indentSeq: fc.boolean(),
      lineWidth: fc.constantFrom(30, 0),
      nullStr: fc.constantFrom('null', '~'),
    });
    const property = fc.property(
      fc.array(value, { maxLength: 4 }),
      layout,
      fc.array(change, { maxLength: 4 }),
      (list, options, changes) => {
        const before = { list, more: list[0] ?? 1 };
        const version = Version.of(
          `# Above\n${stringify(before, { ...options, aliasDuplicateObjects: false })}# Below\n`,
          readYaml,
        );
        let after = version.value;
        for (const [picks, part] of changes) {
          const path = [];
          for (const pick of picks) {
            const at = valueAt(after, path);
            if (typeof at !== 'object' || !at) break;
            const keys = [...Object.keys(at), Array.isArray(at) ? at.length : 'new'];
            path.push(keys[pick % keys.length]);
          }
          after = withValue(after, path, part);
        }
        // Not `sureText`, which would hide a slip by writing the file afresh.
        const written = version.with(after).text;
        expect(parse(written)).toEqual(after);
        expect(written).toMatch(/^# Above\n[^]*# Below\n/);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

it('finds what is on a line', () => {
  const version = Version.of(PIECES, readYaml);
  expect([2, 4, 5, 8].map((line) => version.pathAt(line))).toEqual([
    ['seed'],
    ['pieces', 0],
    ['pieces', 0, 'at'],
    ['pieces', 1],
  ]);
});
