import wrapAnsi from 'wrap-ansi';
import { clip, printable } from '../../common/text.ts';
import { type Paint, paintBoard, paintLegend } from './paint.ts';
import type { Session } from './session.ts';
import type { Frame, WindowSize } from './terminal.ts';

const TYPING_KEYS = 'Enter: send   Backspace: erase';
const NEWS_ROWS = 2;
/** The longest news that is shown whole. Only numbers of many digits go beyond it. */
const NEWS_LENGTH = 170;
const TYPING_ROOM = 11;

export function drawScreen(session: Session, size: WindowSize, paint: Paint): Frame {
  // Terminals differ over what writing in the last column does.
  const columns = size.columns - 1;
  const wrap = (text: string, width = columns): string[] =>
    wrapAnsi(text, Math.max(width, 1), { hard: true }).split('\n');

  const view = session.view(false);
  const quitKey = session.isSpare('q') ? 'q' : 'Ctrl-D';
  const isTyping = session.keys.mode === 'line';
  const counters = [...view.counters, `Moves: ${session.moves}`, `Hints: ${session.hints}`];
  const news = session.news
    .trimEnd()
    .split('\n')
    .flatMap((line) => wrap(clip(line, NEWS_LENGTH)));
  const prompt = isTyping ? wrap(session.prompt, columns - TYPING_ROOM) : wrap(session.prompt);
  if (isTyping) prompt.push(withTyped(prompt.pop() ?? '', session.typed, columns));

  const upToCursor = [
    ...wrap([paint(session.match.game.name, 'strong'), ...counters].join('   ')),
    '',
    ...paintBoard(view, columns, paint),
    '',
    ...news.map((line) => paint(line, 'strong')),
    // Padding keeps the lines below from jumping.
    ...new Array<string>(Math.max(NEWS_ROWS - news.length, 0)).fill(''),
    ...prompt,
  ];
  const below = [
    ...wrap(session.hint && paint(session.hint, 'notice')),
    ...wrap(paintLegend(view, paint)),
    ...wrap(
      `${session.keys.help ?? TYPING_KEYS}   ${session.isSpare('h') ? 'h' : 'Ctrl-G'}: hint   ${quitKey}: quit`,
    ),
  ];

  const isWideEnough = view.board.every((row) => row.length <= size.columns);
  for (const isKept of [() => true, (line: string) => line !== '']) {
    const [top, bottom] = [upToCursor.filter(isKept), below.filter(isKept)];
    if (isWideEnough && top.length + bottom.length <= size.rows) {
      return { lines: [...top, ...bottom], cursorRow: isTyping ? top.length - 1 : undefined };
    }
  }
  const width = Math.max(80, ...view.board.map((row) => row.length + 1));
  const height = Math.max(24, view.board.length + 10);
  const plea = wrap(
    `The window is too small. Make it ${width} x ${height}, or press ${quitKey} to quit.`,
  );
  return { lines: plea.slice(0, size.rows), cursorRow: undefined };
}

/** Shows the end of what was typed, if not all of it fits. */
function withTyped(prompt: string, typed: string, columns: number): string {
  return `${prompt} ${printable(typed).slice(prompt.length + 1 - columns)}`;
}
