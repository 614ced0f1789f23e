import { join } from 'shlex';
import { type OptionValues, textOption } from '../common/options.ts';
import { UserError } from '../common/user-error.ts';
import type { ClassFolder } from '../reports/class/class-folder.ts';
import { type Download, openDownload } from '../submissions/download.ts';
import { pathSubmissions } from '../submissions/paths.ts';
import type { Submission } from '../submissions/submission.ts';

/** PATHs and a COMMAND are taken as a download from no platform. */
export async function downloadOf(
  options: OptionValues,
  paths: readonly string[],
  command: readonly string[] | undefined,
): Promise<Download> {
  const download = textOption(options, 'class');
  const confines = !options['no-sandbox'];
  const ways = [download, command, paths[0]].filter((way) => way !== undefined);
  if (ways.length !== 1 || (command && !command[0])) {
    throw new UserError(
      'say what to grade: either C sources as PATH..., a --class DOWNLOAD, or a program after --',
    );
  }
  if (download) return openDownload(download, confines);
  const open: Submission['open'] = async () => ({ files: [], skipped: [] });
  const submissions = command
    ? [{ name: join([...command]), words: ['--', ...command], open }]
    : pathSubmissions(paths, confines);
  return { platform: undefined, submissions, strays: [] };
}

export async function classFolderOf(
  options: OptionValues,
  download: Download,
): Promise<ClassFolder | undefined> {
  const [folder, sheet, column] = ['out', 'gradebook', 'column'].map((name) =>
    textOption(options, name),
  );
  if (column && !sheet) throw new UserError('--column goes only with --gradebook');
  if (sheet && (!folder || !options.class))
    throw new UserError('--gradebook needs --class for the ids, and --out for the filled-in sheet');
  if (!folder) return undefined;
  // Imported only here, since their libraries take a while to start.
  const [{ ClassFolder }, { openGradebook }] = await Promise.all([
    import('../reports/class/class-folder.ts'),
    import('../reports/gradebook/gradebook.ts'),
  ]);
  return new ClassFolder(
    folder,
    download,
    sheet ? openGradebook(sheet, column, download) : undefined,
  );
}
