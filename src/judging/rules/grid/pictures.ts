// What can be said of a text in which no grid could be read.

const LEAST_ROWS = 6;

function rowsIn(text: string): string[] {
  return text
    .split('\n')
    .filter(
      (line) =>
        line.trim().length >= LEAST_ROWS && !/\p{L}{3}/u.test(line.replace(/(\p{L})\1+/gu, '$1')),
    );
}

/** Whether it has so many lines without words that they may be a grid. */
export function hasPicture(text: string): boolean {
  return rowsIn(text).length >= LEAST_ROWS;
}

/** Also where words stand beside the rows. */
export function mayHavePicture(text: string): boolean {
  return (
    hasPicture(text) || (text.match(/^.*([^\s=_*-])( *\1){4}.*$/gm) ?? []).length >= LEAST_ROWS
  );
}

/** Whether its rows are all alike, apart from their numbers and a frame. */
export function isBlankPicture(text: string): boolean {
  const rows = rowsIn(text).map((row) => row.replace(/^\s*\d+/, ''));
  const isRepeated = (row: string): boolean => rows.indexOf(row) !== rows.lastIndexOf(row);
  return hasPicture(text) && rows.slice(1, -1).every(isRepeated);
}
