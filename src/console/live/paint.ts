import picocolors from 'picocolors';
import { clip } from '../../common/text.ts';
import { sideBySide, type Tone, type View } from '../../games/view.ts';

export type Paint = (text: string, tone: Tone | 'faint' | 'strong' | undefined) => string;

export function painter(hasColour: boolean): Paint {
  const { bold, cyan, dim, green, red, yellow } = picocolors.createColors(hasColour);
  const player = (text: string): string => bold(cyan(text));
  const styles = { player, good: green, bad: red, notice: yellow, faint: dim, strong: bold };
  return (text, tone) => (tone ? styles[tone](text) : text);
}

/** The least room in which a panel is worth putting beside the board. */
const PANEL_WIDTH = 24;

export function paintBoard(
  { board, panel, legend }: View,
  columns: number,
  paint: Paint,
): string[] {
  const rows = board.map((row) =>
    row.replace(/\S+/g, (symbol) =>
      paint(symbol, legend.find((entry) => entry.symbol === symbol)?.tone ?? 'faint'),
    ),
  );
  const width = board[0]?.length ?? 0;
  const room = columns - width - 3;
  const isBeside = room >= PANEL_WIDTH;
  const notes = panel.map(({ text, tone }) => paint(clip(text, isBeside ? room : columns), tone));
  return isBeside ? sideBySide(rows, notes, width) : [...rows, ...notes];
}

export function paintLegend({ legend }: View, paint: Paint): string {
  return legend.map(({ symbol, meaning, tone }) => `${paint(symbol, tone)} ${meaning}`).join('   ');
}
