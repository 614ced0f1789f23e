import wrapAnsi from 'wrap-ansi';
import { clip, printable } from '../../common/text.ts';
import { type Paint, paintBoard, paintLegend } from './paint.ts';
import type { Session } from './session.ts';
import type { Frame, WindowSize } from './terminal.ts';

const KEYS = {
  keys: 'arrows or w a s d: move   h: hint   q: quit',
  line: 'Enter: send   Backspace: erase   h: hint   q: quit',
};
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
  const isTyping = session.inputMode === 'line';
  const counters = [...view.counters, `Moves: ${session.moves}`, `Hints: ${session.hints}`];
  const news = session.news
    .trimEnd()
    .split('\n')
    .flatMap((line) => wrap(clip(line, NEWS_LENGTH)));
  const prompt = isTyping ? wrap(view.prompt, columns - TYPING_ROOM) : wrap(view.prompt);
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
    ...wrap(KEYS[session.inputMode]),
  ];

  const isWideEnough = view.board.every((row) => row.length <= size.columns);
  for (const isKept of [() => true, (line: string) => line !== '']) {
    const [top, bottom] = [upToCursor.filter(isKept), below.filter(isKept)];
    if (isWideEnough && top.length + bottom.length <= size.rows) {
      return { lines: [...top, ...bottom], cursorRow: isTyping ? top.length - 1 : undefined };
    }
  }
  const plea = wrap('The window is too small. Make it 80 x 24, or press q to quit.');
  return { lines: plea.slice(0, size.rows), cursorRow: undefined };
}

/** Shows the end of what was typed, if not all of it fits. */
function withTyped(prompt: string, typed: string, columns: number): string {
  return `${prompt} ${printable(typed).slice(prompt.length + 1 - columns)}`;
}
