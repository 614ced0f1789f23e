// Marks a student's files as `hunter grade` does, with nothing of Node.
import { plainCases } from '../../cases/built-in.ts';
import type { Program } from '../../execution/program.ts';
import type { Workshop } from '../../execution/workshop.ts';
import type { Game } from '../../games/game.ts';
import type { Reader } from '../../inspection/reader.ts';
import type { Judge } from '../../judging/judge.ts';
import { type Played, type PlayRequest, playByHand } from '../../judging/rules/by-hand.ts';
import { DEFAULT_SECONDS } from '../../judging/transcript/settings.ts';
import { columnsOf, judgeFor } from '../../marking/by-rules.ts';
import { gradeSources } from '../../marking/grade-sources.ts';
import { hasNoMark, markOf } from '../../marking/mark.ts';
import type { Scheme } from '../../marking/scheme.ts';
import { reportViewOf } from '../../reports/class/view.ts';
import { describeMark } from '../../reports/rules/text.ts';
import { editedBytes } from '../../submissions/editable.ts';
import type { HandIn } from '../../submissions/submission.ts';
import { versionsOf } from '../../submissions/versions.ts';
import type { Checked, OwnFile } from './protocol.ts';

export class Checker {
  private readonly scheme: Scheme;
  private readonly judge: Promise<Judge>;
  private readonly workshop: Workshop;
  private checked: { key: string; main: string; isInputPlain?: boolean } | undefined;
  private built: { key: string; programs: readonly Program[] } | undefined;

  constructor(game: Game, workshop: Workshop, reader: Reader) {
    const columns = columnsOf(game);
    const transcripts = {
      ignore: [],
      seconds: DEFAULT_SECONDS,
      dropsTerminalCodes: true,
      showsAll: false,
    };
    this.scheme = { by: 'rules', columns, showsAll: false, commandWords: [] };
    this.judge = (game.course.marks.wording ? plainCases(game) : Promise.resolve([])).then(
      (cases) => judgeFor(game, columns, { ...transcripts, cases }, async () => reader),
    );
    this.workshop = workshop;
  }

  async check(files: readonly OwnFile[]): Promise<Checked> {
    const { scheme } = this;
    const result = await gradeSources(
      { open: async () => handInOf(files), isOneStudent: true },
      () => this.judge,
      this.workshop,
    );
    const marked = markOf({ name: '', words: [] }, result, [], scheme);
    const { name: main, making } = marked.version;
    this.checked = { key: JSON.stringify(files), main, isInputPlain: making.isInputPlain };
    return {
      headline: hasNoMark(marked) ? 'Not marked here' : describeMark(marked, scheme),
      columns: scheme.columns,
      report: reportViewOf(marked),
    };
  }

  async play(files: readonly OwnFile[], request: PlayRequest): Promise<Played> {
    const key = JSON.stringify(files);
    const checked = this.checked?.key === key ? this.checked : undefined;
    if (this.built?.key !== key) {
      const { sources } = versionsOf(handInOf(files), true);
      const source = sources.find(({ name }) => name === checked?.main) ?? sources[0];
      const made = source && (await this.workshop.build(source));
      if (!made || 'messages' in made)
        throw new Error(`it does not compile. ${made?.messages[0] ?? ''}`);
      this.built = { key, programs: made.programs };
    }
    return playByHand(
      this.built.programs.at(checked?.isInputPlain ? -1 : 0) as Program,
      request,
      DEFAULT_SECONDS,
    );
  }
}

function handInOf(files: readonly OwnFile[]): HandIn {
  const handed = files.map(({ name, text, isCodePage = false }) => {
    const bytes = editedBytes(text, isCodePage);
    return { name, size: bytes.length, read: () => bytes };
  });
  return { files: handed, skipped: [] };
}
