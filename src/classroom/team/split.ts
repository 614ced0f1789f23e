// Who marks whom.

import { listed } from '../../common/lines.ts';
import { folded, quoted } from '../../common/text.ts';
import { UserError } from '../../common/user-error.ts';
import type { Listed } from '../gradebook/form.ts';
import type { Enrolled } from '../record.ts';

export const SPLITS = ['even', 'marker', 'group'] as const;

/** Each marker's students, in the class's order. Whoever the sheet leaves out goes to the marker with the fewest. */
export function split(
  students: readonly Enrolled[],
  markers: readonly string[],
  by: (typeof SPLITS)[number],
  sheet: readonly Listed[] | undefined,
): Enrolled[][] {
  const { length } = markers;
  if (by === 'even')
    return markers.map((_marker, place) =>
      students.filter((_each, index) => Math.floor((index * length) / students.length) === place),
    );
  const cells = new Map(sheet?.map((each) => [each.id, each[by] ?? '']));
  const cellOf = ({ id = '' }: Enrolled): string => cells.get(id) ?? '';
  const values = [...new Set(students.map(cellOf))].filter(Boolean);
  if (values.length === 0)
    throw new UserError(
      `--split ${by} needs a Moodle worksheet with that column filled in: give it to hunter grade with --gradebook`,
    );

  const shares = markers.map(() => new Set<Enrolled>());
  const smallest = (): Set<Enrolled> =>
    shares.reduce((least, each) => (each.size < least.size ? each : least));
  const lots = values.map((value) => ({
    value,
    lot: students.filter((each) => cellOf(each) === value),
  }));
  for (const { value, lot } of lots.sort((one, other) => other.lot.length - one.lot.length)) {
    const share = by === 'group' ? smallest() : shares[placeOf(value, markers, values)];
    for (const student of lot) share?.add(student);
  }
  for (const student of students.filter((each) => !cellOf(each))) smallest().add(student);
  return shares.map((share) => students.filter((each) => share.has(each)));
}

/** `ann` will do for "Ann Lee". */
function placeOf(value: string, markers: readonly string[], values: readonly string[]): number {
  const fits = (marker: string): boolean =>
    ` ${folded(value).replaceAll(',', '')} `.includes(` ${folded(marker)} `);
  const [marker, other] = markers.filter(fits);
  if (marker && !other) return markers.indexOf(marker);
  throw new UserError(
    `${other ? 'several' : 'none'} of the names after --among ${other ? 'fit' : 'fits'} the sheet's marker ${quoted(value)}: it has ${listed(values)}`,
  );
}
