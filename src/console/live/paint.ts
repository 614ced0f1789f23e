import picocolors from 'picocolors';
import { clip } from '../../common/text.ts';
import { PANEL_GAP, sideBySide, type Tone, type View } from '../../games/kit/view.ts';

export type Paint = (text: string, tone: Tone | 'faint' | 'strong' | undefined) => string;

export function painter(hasColour: boolean): Paint {
  const { bold, cyan, dim, green, red, yellow } = picocolors.createColors(hasColour);
  const player = (text: string): string => bold(cyan(text));
  const styles = { player, good: green, bad: red, notice: yellow, faint: dim, strong: bold };
  return (text, tone) => (tone ? styles[tone](text) : text);
}

export function paintBoard(
  { board, panel, panelWidth, legend }: View,
  columns: number,
  paint: Paint,
): string[] {
  const rows = board.map((row) =>
    row.replace(/\d\S*|\S/gu, (symbol) =>
      paint(symbol, legend.find((entry) => entry.symbol === symbol)?.tone ?? 'faint'),
    ),
  );
  const room = columns - (board[0]?.length ?? 0) - PANEL_GAP.length;
  const isBeside = room >= panelWidth;
  const notes = panel.map(({ text, tone }) => paint(clip(text, isBeside ? room : columns), tone));
  return isBeside ? sideBySide(rows, notes, board[0]?.length) : [...rows, ...notes];
}

export function paintLegend({ legend }: View, paint: Paint): string {
  return legend.map(({ symbol, meaning, tone }) => `${paint(symbol, tone)} ${meaning}`).join('   ');
}
