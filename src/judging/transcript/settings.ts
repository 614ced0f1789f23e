import type { Case } from '../../cases/case.ts';
import { quoted } from '../../common/text.ts';
import { UserError } from '../../common/user-error.ts';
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
const MAX_SECONDS = 86_400;

export function secondsIn(name: string, text: string): number {
  const seconds = Number(text);
  if (/^[\d.]+$/.test(text) && seconds > 0 && seconds <= MAX_SECONDS) return seconds;
  throw new UserError(
    `${name} takes seconds, above 0 and at most ${MAX_SECONDS}, not ${quoted(text)}`,
  );
}
