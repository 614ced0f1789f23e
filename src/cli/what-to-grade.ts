import { basename, resolve } from 'node:path';
import { join } from 'shlex';
import { digestOf } from '../common/digest.ts';
import { type OptionValues, textOption } from '../common/options.ts';
import { UserError } from '../common/user-error.ts';
import { type Download, openDownload } from '../submissions/download.ts';
import { pathSubmissions } from '../submissions/paths.ts';
import { type Submission, UnusableHandIn } from '../submissions/submission.ts';

export interface GradeRequest {
  readonly game: string | undefined;
  readonly options: OptionValues;
  readonly paths: readonly string[];
  readonly command: readonly string[] | undefined;
}

export function hasWork({ options, paths, command }: GradeRequest): boolean {
  return !!options.class || !!command || paths.length > 0;
}

export function refuseUnclear({ options, paths, command }: GradeRequest): void {
  const ways = [options.class, command, paths[0]].filter((way) => way !== undefined);
  if (ways.length > 1 || (ways.length === 0 && !options.out) || (command && !command[0])) {
    throw new UserError(
      'say what to grade: either C sources as PATH..., a --class DOWNLOAD, or a program after --',
    );
  }
  if (options.forget && !options.out) throw new UserError('--forget goes only with --out');
  if (options.column && !options.gradebook && !options.out)
    throw new UserError('--column goes only with --gradebook');
  if (options.gradebook && (!options.out || paths.length > 0 || command))
    throw new UserError('--gradebook needs --class for the ids, and --out for the filled-in sheet');
  if (options.earlier && (!options.out || command))
    throw new UserError('--earlier needs sources to compare, and --out for similar.csv');
  if (options.format === 'gradescope' && paths.length > 1)
    throw new UserError(`--format gradescope takes one submission, not ${paths.length}`);
}

/** PATHs and a COMMAND are taken as a download from no platform. */
export async function downloadOf(
  { options, paths, command }: GradeRequest,
  known: ReadonlySet<string> = new Set(),
): Promise<Download> {
  const download = textOption(options, 'class');
  const confines = !options['no-sandbox'];
  const outputs = ['out', 'reports'].flatMap((name) => textOption(options, name) ?? []);
  if (download) return openDownload(download, { confines, known, outputs });

  // A `*` names the folders of an earlier run too.
  const handedIn = paths.filter((path) => !outputs.some((each) => resolve(each) === resolve(path)));
  const submissions = command
    ? [commandSubmission(command)]
    : pathSubmissions(
        handedIn.length > 0 ? handedIn : paths,
        confines,
        options.format === 'gradescope',
      );
  return { platform: undefined, submissions, strays: [] };
}

/** By name. */
export async function earlierOf(options: OptionValues): Promise<Map<string, Download>> {
  const downloads = new Map<string, Download>();
  const outputs = [textOption(options, 'out') ?? ''];
  for (const path of textOption(options, 'earlier')?.split('\0') ?? []) {
    const name = basename(resolve(path));
    if (resolve(path) === resolve(textOption(options, 'class') ?? '/'))
      throw new UserError(`--earlier ${path} is this class's own download`);
    if (downloads.has(name))
      throw new UserError(`two --earlier downloads are called ${name}: rename one`);
    if (resolve(path) === resolve(outputs[0] ?? ''))
      throw new UserError(`--earlier ${path} is this class's own folder`);
    const marked = (await import('../classroom/as-download.ts')).markedAsDownload(path);
    downloads.set(
      name,
      marked ?? (await openDownload(path, { confines: true, known: new Set(), outputs })),
    );
  }
  return downloads;
}

function commandSubmission(command: readonly string[]): Submission {
  const name = join([...command]);
  const open = async (): Promise<never> => {
    throw new UnusableHandIn(
      `The COMMAND ${digestOf(name).slice(0, 8)} is marked only when it is given again.`,
    );
  };
  return { name, words: ['--', ...command], open };
}
