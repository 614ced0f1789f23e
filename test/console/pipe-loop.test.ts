import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fixtures } from '../golden/fixtures.ts';
import { piped } from '../support/games.ts';

const MIB = 1024 * 1024;

const WAYS_TO_SAVE = {
  CRLF: (script) => script.replaceAll('\n', '\r\n'),
  'lone CR': (script) => script.replaceAll('\n', '\r'),
  'a byte-order mark': (script) => `\ufeff${script}`,
  'no last newline': (script) => script.trimEnd(),
  'blank lines': (script) => `\n${script.replaceAll('\n', '\n \n\n')}`,
  'tabs and no-break spaces': (script) => script.replaceAll(' ', '\u00a0').replaceAll('\n', '\t\n'),
  'one line': (script) => script.replaceAll('\n', ' '),
};

test.for(Object.entries(WAYS_TO_SAVE))('scripts read the same with %s', ([, save]) => {
  for (const { args, input, transcriptFile } of fixtures) {
    expect(piped(args, save(input.toString())).stdout).toBe(readFileSync(transcriptFile, 'utf8'));
  }
});

test('a script gives the same transcript and remarks however it is split into reads', () => {
  const anySave = fc.constantFrom(...Object.values(WAYS_TO_SAVE));
  const anySizes = fc.array(fc.integer({ min: 1, max: 4 }), { maxLength: 80, size: 'max' });
  const property = fc.property(
    fc.constantFrom(...fixtures),
    anySave,
    anySizes,
    ({ args, input }, save, sizes) => {
      const bytes = [...Buffer.from(save(input.toString()))];
      const whole = piped(args, bytes);
      const reads = sizes.map((size) => bytes.splice(0, size));
      expect(piped(args, ...reads.filter((read) => read.length > 0), bytes)).toEqual(whole);
    },
  );
  fc.assert(property, { numRuns: 500 });
});

describe('the remark on an unreadable entry', () => {
  test.for([
    ['diamonds', 'w\r\n\r\ndwon x\r\n', /^line 3: "dwon" is not a move/],
    ['diamonds', '\x1b]0;title\x07\u202e', /^line 1: "\\x1b]0" is not a move/],
    ['diamonds', 'x'.repeat(5000), /^line 1: "x{77}\.\.\." is not a move/],
    ['maze', '99 99\n5.0\nx\n', /^line 2: "5.0" is not a whole number/],
    ['maze', '5 5 7 0\nW\n', /^line 2: "W" is not a move: .* lower case/],
    ['detector', '500 500\n80,5\nx\n', /^line 2: "80,5" could be one number or two/],
  ])('%s %# names only the first, with its line', ([game, script, remark]) => {
    expect(piped([game], script).remarks).toEqual([expect.stringMatching(remark)]);
  });
});

describe('a line that cannot be read', () => {
  const badLines = [
    ['UTF-16', Buffer.from('\ufeffw\n', 'utf16le'), /line 2 is not UTF-8/],
    ['NUL', 'w\0\n', /line 2 is not UTF-8/],
    ['Latin-1', Buffer.from('é\n', 'latin1'), /line 2 is not UTF-8/],
    ['too long', `${' '.repeat(MIB + 1)}\n`, /line 2 is too long/],
    ['too long in bytes, and unfinished', 'é'.repeat(MIB / 2 + 1), /line 2 is too long/],
  ];
  const joined = (start, line) => Buffer.concat([Buffer.from(start), Buffer.from(line)]);

  test.for(badLines)('%s is refused', ([, line, error]) => {
    expect(() => piped(['maze'], joined('5 5 0\n', line))).toThrow(error);
  });

  test.for(badLines)('%s is ignored after the end', ([, line]) => {
    expect(piped(['maze'], joined('0 1 2 d\n', line)).end).toBe('game-over');
  });
});

test('a line of exactly 1 MiB is played', () => {
  expect(piped(['maze'], `${'0 1 2 d'.padStart(MIB)}\r\n`).end).toBe('game-over');
});
