import type { Case } from '../../cases/case.ts';
import type { Leniency } from './compare.ts';

export interface Settings extends RunSettings {
  readonly cases: readonly Case[];
}

export interface RunSettings {
  readonly ignore: readonly Leniency[];
  readonly seconds: number;
  /** Whether codes that clear the screen, colour or beep count as printing nothing. */
  readonly dropsTerminalCodes: boolean;
  /** Whether a report shows the script and the whole difference, as it does for one chosen case. */
  readonly showsAll: boolean;
}

export const DEFAULT_SECONDS = 2;
