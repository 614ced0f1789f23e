import * as posix from 'pathe';
import { legible, utf8Bytes } from '../common/bytes.ts';
import { type ByteString, skeletonOf } from '../common/text.ts';
import { withoutComments } from '../execution/c-text.ts';
import { unnumbered } from './entry.ts';

const INCLUDE = /^[ \t]*#[ \t]*include[ \t]*("[^"\n]+"|<[^>\n]+>)/gm;

/** Windows takes these in any letter case. */
const KNOWN_HEADER =
  /^(assert|conio|ctype|dos|errno|float|io|limits|locale|malloc|math|std(arg|bool|def|int|io|lib)|string|sys\/\w+|time|unistd|wchar|windows)\.h$/;

/** Headers whose part that first-year programs use is in another of our stand-ins. */
const STAND_INS: Readonly<Record<string, string>> = {
  'conio2.h': 'conio.h',
  'process.h': 'io.h',
  'direct.h': 'io.h',
  'tchar.h': 'io.h',
  'stdafx.h': 'io.h',
  'pch.h': 'io.h',
  'targetver.h': 'io.h',
  'sdkddkver.h': 'io.h',
  'iostream.h': 'iostream.h',
  'iomanip.h': 'iostream.h',
  'fstream.h': 'iostream.h',
  'mmsystem.h': 'windows.h',
  'synchapi.h': 'windows.h',
  'winbase.h': 'windows.h',
  'wincon.h': 'windows.h',
  'winuser.h': 'windows.h',
};

/** Points each `#include` at the file that it meant on the student's machine. */
export function withIncludesResolved(
  name: string,
  text: ByteString,
  find: (wanted: string) => string | undefined,
): { text: ByteString; included: string[] } {
  const included: string[] = [];
  const pieces: string[] = [];
  let copied = 0;
  for (const { 0: line, 1: written = '', index } of withoutComments(text).matchAll(INCLUDE)) {
    const wanted = legible(written.slice(1, -1)).replace(/\\+/g, '/');
    const own = written.startsWith('"') ? find(wanted) : undefined;
    if (own) included.push(own);
    const meant = own ? `"${utf8Bytes(relativeTo(name, own))}"` : (systemHeader(wanted) ?? written);
    pieces.push(text.slice(copied, index + line.length - written.length), meant);
    copied = index + line.length;
  }
  return { text: pieces.join('') + text.slice(copied), included };
}

function relativeTo(includer: string, file: string): string {
  return posix.relative(posix.dirname(`/${includer}`), `/${file}`);
}

function systemHeader(wanted: string): string | undefined {
  const name = wanted.toLowerCase();
  if (Object.hasOwn(STAND_INS, name)) return `<${STAND_INS[name]}>`;
  return KNOWN_HEADER.test(name) ? `<${name}>` : undefined;
}

/** The very path; or that path in other letters; or else the nearest file of that name. */
export function likeliestFile(
  wanted: string,
  includer: string,
  names: readonly string[],
): string | undefined {
  const path = posix.join(posix.dirname(includer), wanted);
  const folded = (name: string): string => name.normalize().toLowerCase();
  const namesakesBy = (formOf: (name: string) => string): string[] =>
    names.filter(
      (name) =>
        name !== includer && formOf(posix.basename(name)) === formOf(posix.basename(wanted)),
    );
  const namesakes = [
    folded,
    // A download from Canvas loses the `-1` of a name, which the student may have chosen.
    (name: string): string => unnumbered(folded(name)),
    // Windows writes a source in one code page, and a zip's names in another.
    (name: string): string => skeletonOf(name).toLowerCase(),
  ]
    .map(namesakesBy)
    .find((found) => found.length > 0);
  const rank = (name: string): number =>
    name === path ? -2 : folded(name) === folded(path) ? -1 : stepsBetween(includer, name);
  return namesakes?.sort((one, other) => rank(one) - rank(other))[0];
}

/** How many folders lie between two files. */
export function stepsBetween(one: string, other: string): number {
  return relativeTo(one, other).split('/').length - 1;
}
