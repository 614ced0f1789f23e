// Rules that are read from the source. Each takes points when it is broken, and adds none.
import { legible } from '../../common/bytes.ts';
import { counted } from '../../common/lines.ts';
import type { Source } from '../../execution/source.ts';
import type { Finding } from '../../judging/judge.ts';
import type { Parsed, Reader } from '../reader.ts';
import { fieldOf, functionsIn, nameIn, nodesIn, type Syntax } from '../syntax.ts';
import { Unreadable } from '../tokens.ts';
import { structuresIn } from './arrays.ts';
import type { Breach } from './breach.ts';
import { type Restriction, restrictionNamed } from './names.ts';

const MOST_PLACES = 30;

export async function restrictionFindings(
  names: readonly string[],
  reader: Reader,
  files: Source['files'],
  units: readonly string[],
): Promise<Finding[]> {
  try {
    const parsed = await reader.read(files, units);
    const error = parsed.find((each) => each.error)?.error;
    if (error) throw new Unreadable(`the source cannot be parsed near ${error.file}:${error.line}`);
    const whole = {
      nodes: parsed.flatMap(({ nodes }) => nodes),
      headers: parsed.flatMap(({ headers }) => headers),
    };
    return names.map((name) => findingOf(name, breachesOf(restrictionNamed(name), whole)));
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    return names.map((name) => ({ name, verdict: 'undecided', reason: error.message }));
  }
}

function findingOf(name: string, breaches: readonly Breach[]): Finding {
  if (breaches.length === 0) return { name, verdict: 'held' };
  const inOrder = breaches.toSorted(
    ({ token: one }, { token: other }) =>
      one.file.localeCompare(other.file, 'en') || one.line - other.line,
  );
  const places = [
    ...new Set(inOrder.map(({ token, what }) => `${token.file}:${token.line}: ${legible(what)}`)),
  ];
  const more = places.length > MOST_PLACES ? [`and ${places.length - MOST_PLACES} more`] : [];
  const reason = `The source has what the assignment forbids, in ${counted(places.length, 'place')}.`;
  return { name, verdict: 'broken', reason, places: [...places.slice(0, MOST_PLACES), ...more] };
}

function breachesOf({ kind, subject }: Restriction, { nodes, headers }: Parsed): Breach[] {
  switch (kind) {
    case 'arrays':
      return structuresIn(nodes);
    case 'goto':
      return nodes
        .filter(({ type }) => type === 'goto_statement')
        .map(({ token }) => ({ token, what: 'a goto' }));
    case 'globals':
      return globalsAmong(nodes);
    case 'function':
      return usesOf(subject, nodes);
    case 'header':
      return headers
        .filter(({ text }) => areOneHeader(text, subject))
        .map((token) => ({ token, what: `#include <${token.text}>` }));
  }
}

/** A constant or a function is no variable, even behind a `typedef`, and `extern` only names one. */
function globalsAmong(nodes: readonly Syntax[]): Breach[] {
  const fixedTypes = new Set<string | undefined>();
  const variablesIn = (node: Syntax): Syntax[] => {
    const isFixed = ({ token, field }: Syntax): boolean =>
      /^(const(expr)?|extern)$/.test(token.text) ||
      (field === 'type' && fixedTypes.has(token.text));
    const isFunction = (each: Syntax): boolean =>
      each.type === 'function_declarator' &&
      fieldOf(each, 'declarator')?.type !== 'parenthesized_declarator';
    const isConstant = ({ type, token }: Syntax): boolean =>
      type === 'type_qualifier' && token.text === 'const';
    return node.children.some(isFixed)
      ? []
      : node.children.filter(
          (child) =>
            child.field === 'declarator' &&
            !nodesIn(child).some((each) => isFunction(each) || isConstant(each)),
        );
  };
  return nodes.flatMap((node) => {
    if (!/^(translation_unit|declaration_list)$/.test(node.parent?.type ?? '')) return [];
    if (node.type === 'declaration')
      return variablesIn(node).map((each) => ({
        token: each.token,
        what: `the global variable ${nameIn(each)}`,
      }));
    const variables = node.type === 'type_definition' ? variablesIn(node) : node.children;
    for (const child of node.children)
      if (child.field === 'declarator' && !variables.includes(child)) fixedTypes.add(nameIn(child));
    return [];
  });
}

/** A function or a variable of the student's own may have the name. */
function usesOf(name: string, nodes: readonly Syntax[]): Breach[] {
  if (functionsIn(nodes).has(name)) return [];
  const named = nodes.filter(({ type, token }) => type === 'identifier' && token.text === name);
  const isVariable = named.some(
    ({ field, parent }) => field === 'declarator' && parent?.type !== 'function_declarator',
  );
  const isCalled = ({ field, parent }: Syntax): boolean =>
    field === 'function' || parent?.field === 'function';
  return named
    .filter((node) => isCalled(node) || (!isVariable && node.field !== 'declarator'))
    .map(({ token }) => ({ token, what: `a use of ${name}` }));
}

/** C++ calls `string.h` `cstring`. */
function areOneHeader(included: string, forbidden: string): boolean {
  const inC = (name: string): string =>
    name.toLowerCase().replace(/^c(?!hrono$|omplex$)(\w+)$/, '$1.h');
  return inC(included) === inC(forbidden);
}
