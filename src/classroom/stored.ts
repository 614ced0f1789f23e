// A folder may have come from a colleague, or through a sync that cut a file short.

import * as v from 'valibot';
import { UserError } from '../common/user-error.ts';
import { readIfThere } from '../common/whole-file.ts';

/** Stored names become paths, on Windows too. */
export const FILE_NAME = v.pipe(v.string(), v.regex(/^[^./\\:\0][^/\\:\0]*$/));

/** Gives nothing if the text is not JSON of this shape. */
export function parsedAs<Value>(
  shape: v.GenericSchema<unknown, Value>,
  bytes: Buffer | undefined,
): Value | undefined {
  try {
    return v.parse(shape, JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return undefined;
  }
}

/** For what cannot be made again. It gives nothing only if there is no such file. */
export function readStored<Value>(
  path: string,
  shape: v.GenericSchema<unknown, Value>,
  remedy: string,
): Value | undefined {
  const bytes = readIfThere(path);
  const value = parsedAs(shape, bytes);
  if (bytes && value === undefined) throw new UserError(`${path} is damaged: ${remedy}`);
  return value;
}
