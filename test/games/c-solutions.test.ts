import { execa } from 'execa';
import fc from 'fast-check';
import { beforeEach, expect, test } from 'vitest';
import { compiled, needsCompiler, needsGlibc, solutionOf } from '../support/c.ts';
import { anyKeys, anySeed, piped } from '../support/games.ts';

beforeEach(needsCompiler);

async function expectSameTranscripts(game, anyOptions, anyEntries, examples = []) {
  const program = await compiled(solutionOf(game));
  const property = fc.asyncProperty(anyOptions, anyEntries, async (options, entries) => {
    const input = `${entries.flat().join('\n')}\n`;
    const { stdout } = await execa(program, options, { input, stripFinalNewline: false });
    expect(piped([game, ...options], input).stdout).toBe(stdout);
  });
  await fc.assert(property, { numRuns: 150, examples });
}

test('diamonds agrees with its C solution', async (context) => {
  needsGlibc(context);
  const dealsThatStartOver = ['53', '67', '873', '8252'].map((seed) => [['--seed', seed], []]);
  const anyOptions = anySeed.map((seed) => ['--seed', seed]);
  await expectSameTranscripts('diamonds', anyOptions, anyKeys('wasdwasdWASDx'), dealsThatStartOver);
});

test('maze agrees with its C solution', async () => {
  const upTo = (max) => fc.integer({ min: -1, max });
  const setUp = fc
    .tuple(fc.array(fc.tuple(upTo(10), upTo(20))), fc.array(upTo(4)))
    .map(([cells, exits]) => [...[...cells, [2, 2]].flat(), ...exits, 0, 1, 2, 3]);
  await expectSameTranscripts('maze', fc.constant([]), fc.tuple(setUp, anyKeys('wasdsdWx,')));
});

test('detector agrees with its C solution', async () => {
  const quarters = (min, max) => fc.integer({ min: 4 * min, max: 4 * max }).map((n) => n / 4);
  const move = fc.oneof(
    { weight: 5, arbitrary: fc.tuple(quarters(80, 105), quarters(100, 120)) },
    { weight: 1, arbitrary: fc.tuple(quarters(-5, 205), quarters(-5, 305)) },
    { weight: 1, arbitrary: fc.constant(['word']) },
  );
  await expectSameTranscripts(
    'detector',
    fc.constant([]),
    fc.array(move, { maxLength: 30, size: 'max' }),
  );
});
