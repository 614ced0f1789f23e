import { expect, test } from 'vitest';
import {
  firstDifferingLines,
  narrowestIgnore,
  splitLines,
} from '../../src/judging/transcript/compare.ts';

const EXPECTED = splitLines('Go: \na b\n');

test.for([
  ['Go:\na b\n', 'trailing-space'],
  ['Go: \na b', 'trailing-space'],
  ['Go: \na b\n  ', 'trailing-space'],
  ['\nGo: \n \na b\n\n', 'blank-lines'],
  ['GO: \nA B\n', 'letter-case'],
  ['Go:\n\na b\n', 'trailing-space,blank-lines'],
  ['Go: a\nb', 'white-space'],
  ['go:ab', 'white-space,letter-case'],
  ['Go: \na c\n', undefined],
])('%j passes with --ignore %s', ([output, value]) => {
  expect(narrowestIgnore(EXPECTED, splitLines(output), [])?.join()).toBe(value);
});

test('the suggestion keeps what is ignored already', () => {
  expect(narrowestIgnore(EXPECTED, splitLines('GO:\na b\n'), ['letter-case'])).toEqual([
    'letter-case',
    'trailing-space',
  ]);
});

test.for([
  ['Go: \na b\nmore', [], 2, 2],
  ['Go: \n', [], 1, 1],
  ['Go: \na b', [], 1, 1],
  ['Go', [], 0, 0],
  ['\n\nGo: \n\na c\n', ['blank-lines'], 1, 4],
  ['Go: a c', ['white-space'], 1, 0],
])(
  '%j, ignoring %j, first differs in the original lines %i and %i',
  ([output, ignore, expectedIndex, actualIndex]) => {
    expect(firstDifferingLines(EXPECTED, splitLines(output), ignore)).toEqual({
      expectedIndex,
      actualIndex,
    });
  },
);
