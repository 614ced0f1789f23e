import { getSystemErrorMap } from 'node:util';
import { UserError } from './user-error.ts';

/** The system's words for a failure, such as "no space left on device". */
export function causeOf(error: unknown): string {
  const { errno, message } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno ?? 0)?.[1] ?? message;
}

/** Runs `action`, and reports its failure as "cannot `what`: the cause". */
export function attempt<Result>(what: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw new UserError(`cannot ${what}: ${causeOf(error)}`);
  }
}
