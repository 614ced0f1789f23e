export type Tone = 'player' | 'good' | 'bad' | 'notice';

export interface Note {
  readonly text: string;
  readonly tone?: Tone;
}

export interface LegendEntry {
  readonly symbol: string;
  readonly meaning: string;
  readonly tone: Tone;
}

/** What a player may see. Unless it was asked to reveal them, it holds no secrets to leak. */
export interface View {
  readonly board: readonly string[];
  /** The lines beside the board. */
  readonly panel: readonly Note[];
  /** The least room that the panel needs there. With less, it goes below the board. */
  readonly panelWidth: number;
  readonly legend: readonly LegendEntry[];
  /** What is left to spend, such as "Lives left: 2". */
  readonly counters: readonly string[];
}

export function rowsOf(grid: string): string[] {
  return grid.split('\n').slice(0, -1);
}

export const PANEL_GAP = '   ';

export function sideBySide(
  board: readonly string[],
  panel: readonly string[],
  width = board[0]?.length ?? 0,
): string[] {
  return Array.from(
    { length: Math.max(board.length, panel.findLastIndex(Boolean) + 1) },
    (_, index) => {
      const row = board[index] ?? ' '.repeat(width);
      return panel[index] ? row + PANEL_GAP + panel[index] : row;
    },
  );
}
