import { join } from 'shlex';
import { asLines, printable } from '../../common/text.ts';
import type { Solution } from '../../games/game.ts';
import { type Paint, paintBoard, paintLegend } from './paint.ts';
import type { Session } from './session.ts';

/** What stays on the ordinary screen after a live game. */
export function drawSummary(
  session: Session,
  columns: number,
  paint: Paint,
  course: string | undefined,
): string {
  const { game, args } = session.setup;
  const view = session.view(true);
  const messages = [session.news.trimEnd(), session.match.isOver ? '' : 'You quit the game.'];
  const best = session.bestWin();
  const board =
    best && view.board.length > 0
      ? [...paintBoard(view, columns, paint), paintLegend(view, paint)]
      : [];
  return asLines(
    ...messages.filter((message) => message !== '').map((message) => paint(message, 'strong')),
    ...board,
    `Moves: ${session.moves}${best ? besideBest(best) : ''}   Hints: ${session.hints}`,
    `Play this game again: ${join(['hunter', game.name, ...(course ? ['--course', printable(course)] : []), ...args])}`,
  );
}

function besideBest(best: Solution): string {
  return best.kind === 'win'
    ? ` (fewest possible: ${best.moves.length})`
    : ' (no win was possible)';
}
