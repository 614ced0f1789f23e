// What a program would still have if all that does nothing were taken out.
import { constantOf } from '../constant.ts';
import {
  bare,
  calleeOf,
  closest,
  fieldOf,
  functionsIn,
  nameIn,
  nodesIn,
  type Syntax,
} from '../syntax.ts';

/** Messages are translated, split and added at will. */
const ONLY_SHOWS = /^(f?printf|f?puts|f?putc(har)?|fflush|system|u?sleep|Sleep|setlocale)$/;

export interface LiveCode {
  readonly functions: readonly Syntax[];
  /** Whether a statement, or a declarator with a value, matters to the game. */
  matters(node: Syntax): boolean;
}

export function liveCodeOf(nodes: readonly Syntax[], isWhole: boolean): LiveCode {
  const functions = functionsIn(nodes);
  const isNever = (node: Syntax): boolean =>
    node.field !== 'alternative' &&
    node.field !== 'condition' &&
    /^(if|while)_statement$/.test(node.parent?.type ?? '') &&
    constantOf(fieldOf(node.parent, 'condition')) === 0;
  const reached = (node: Syntax, found: Syntax[] = []): Syntax[] => {
    if (isNever(node)) return found;
    found.push(node);
    for (const child of node.children) reached(child, found);
    return found;
  };
  const live = new Set(
    functions.has('main') && !isWhole ? [functions.get('main') as Syntax] : functions.values(),
  );
  const code: Syntax[] = [];
  for (const definition of live)
    for (const node of reached(definition)) {
      code.push(node);
      const called = /^(field_)?identifier$/.test(node.type) && functions.get(node.token.text);
      if (called) live.add(called);
    }

  const read = variablesRead(code);
  const acts = (node: Syntax): boolean => {
    const target = targetOf(node);
    if (target !== undefined) return isWhole || target === '' || read.has(target);
    return (
      /^(call_expression|(return|break|continue|goto)_statement)$/.test(node.type) ||
      /^c(in|out)$/.test(node.token.text)
    );
  };
  const mattering = new Set<Syntax | undefined>();
  for (const node of code.toReversed())
    if (mattering.has(node) || acts(node)) mattering.add(node).add(node.parent);
  return { functions: [...live], matters: (node) => mattering.has(node) };
}

export function onlyShows(statement: Syntax): boolean {
  const [expression] = statement.children;
  if (statement.type !== 'expression_statement' || !expression) return false;
  return (
    ONLY_SHOWS.test(calleeOf(expression) ?? '') ||
    nodesIn(expression).some(({ token }) => token.text === 'cout')
  );
}

/** The variable that a node gives a value to. It is '' for anything but a plain variable. */
function targetOf(node: Syntax): string | undefined {
  if (node.type === 'init_declarator') return nameIn(node);
  if (node.type !== 'assignment_expression' && node.type !== 'update_expression') return undefined;
  const target = bare(fieldOf(node, 'left') ?? fieldOf(node, 'argument') ?? node);
  return target.type === 'identifier' ? target.token.text : '';
}

/** Those that bear on anything but variables that nothing reads. */
function variablesRead(code: readonly Syntax[]): Set<string> {
  const read = new Set<string>();
  const feeding = new Map<string, string[]>();
  for (const node of code) {
    if (node.type !== 'identifier' || node.field === 'declarator') continue;
    const user = closest(node.parent, /^(init_declarator|call_expression|.*_statement)$/);
    const isStatement = user?.type === 'expression_statement';
    const target = user && targetOf(isStatement ? bare(user.children[0] ?? user) : user);
    if (target) feeding.set(target, [...(feeding.get(target) ?? []), node.token.text]);
    else if (!isStatement || target === '' || user.token.text !== '(') read.add(node.token.text);
  }
  for (const name of read) for (const source of feeding.get(name) ?? []) read.add(source);
  return read;
}
