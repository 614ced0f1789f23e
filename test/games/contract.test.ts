import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { printCourse } from '../../src/assignments/course/print-course.ts';
import { readCourse } from '../../src/assignments/course/read-course.ts';
import { plainCases } from '../../src/cases/built-in.ts';
import { playScript } from '../../src/cases/case.ts';
import { drawScreen } from '../../src/console/live/screen.ts';
import { Session } from '../../src/console/live/session.ts';
import { playPiped } from '../../src/console/pipe-loop.ts';
import { GAMES } from '../../src/games/index.ts';
import { Match } from '../../src/games/match.ts';
import { caseOpener } from '../../src/games/setup.ts';
import { casesJudge } from '../../src/judging/transcript/judge.ts';
import { folderWith } from '../support/folders.ts';
import { anySeed } from '../support/games.ts';
import { higherOrLower } from './higher-or-lower.ts';

const anyScript = fc.array(
  fc.constantFrom('w', 'a', 's', 'd', 'h', 'l', '2', '3', '0', '90', 'é'),
  { maxLength: 30 },
);

function frozen(value) {
  if (typeof value === 'object' && value !== null && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

function pipedText(setup, input) {
  let text = '';
  const write = (more) => {
    text += more;
    return true;
  };
  playPiped(new Match(setup), {
    input: [Buffer.from(input).toString('latin1')],
    write,
    remark: () => {},
  });
  return text;
}

describe.each([...GAMES, higherOrLower].map((game) => [game.name, game]))('%s', (_name, game) => {
  const open = caseOpener(game);

  test('changes no state, so one set-up plays the same any number of times', () => {
    fc.assert(
      fc.property(anySeed, anyScript, (seed, lines) => {
        const setup = open(['--seed', seed]);
        frozen(setup.opening.state);
        const match = new Match(setup);
        for (const line of lines) for (const { reply } of match.play(line)) frozen(reply.state);
        expect(playScript(setup, lines).transcript).toBe(
          playScript(open(setup.args), lines).transcript,
        );
      }),
      { numRuns: 30 },
    );
  });

  test('passes its own cases through the pipe, and fails them with a letter changed', async () => {
    const cases = await plainCases(game);
    const judge = casesJudge({ cases, ignore: [], seconds: 1 });
    const markWith = async (change) => {
      const { findings } = await judge.judge(async ({ input, args }) => ({
        stdout: Buffer.from(change(pipedText(open(args), input))),
        stderr: '',
      }));
      return findings.filter(({ verdict }) => verdict === 'pass').length;
    };
    expect(cases.length).toBeGreaterThan(0);
    expect(await markWith((text) => text)).toBe(cases.length);
    expect(await markWith((text) => `${text.slice(0, -2)}x\n`)).toBe(0);
  });

  test('can be played live, key by key, as it is piped', async () => {
    const [{ setup, lines, transcript }] = await plainCases(game);
    const session = new Session(setup, undefined);
    for (const line of lines) {
      const isTyped = session.keys.mode === 'line';
      expect(drawScreen(session, { columns: 80, rows: 24 }, String).lines.join('\n')).toContain(
        session.prompt.slice(0, 20),
      );
      for (const sequence of line) session.press({ sequence });
      if (isTyped) session.press({ name: 'return' });
    }
    expect(session.match.isOver).toBe(true);
    expect(transcript.endsWith(session.news)).toBe(true);
  });

  test('reads back the course that it prints', () => {
    const path = `${folderWith({ 'c.yaml': printCourse(game) })}/c.yaml`;
    const read = readCourse(game, path);
    expect(read.course).toMatchObject(game.course);
    expect(printCourse(read)).toBe(printCourse(game));
  });
});
