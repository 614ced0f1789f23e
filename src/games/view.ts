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
  readonly prompt: string;
}

export function rowsOf(grid: string): string[] {
  return grid.split('\n').slice(0, -1);
}

export const PANEL_GAP = '   ';

/** The panel must be no taller than the board. */
export function sideBySide(board: readonly string[], panel: readonly string[]): string[] {
  return board.map((row, index) => (panel[index] ? row + PANEL_GAP + panel[index] : row));
}
