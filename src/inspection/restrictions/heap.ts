// Memory for several values, which the program goes on to use as an array.
import { constantOf } from '../constant.ts';
import {
  bare,
  calleeOf,
  closest,
  fieldOf,
  functionsIn,
  nameIn,
  nodesIn,
  operatorOf,
  type Syntax,
} from '../syntax.ts';
import type { Breach } from './breach.ts';

const FILLS_A_BUFFER = /^(f?gets|getline|str(n?cpy|n?cat|tok)|sn?printf|qsort)(_s)?$/;

export function heapArraysIn(nodes: readonly Syntax[]): Breach[] {
  const allocations = nodes.filter(isForSeveral);
  if (allocations.length === 0) return [];
  const used = namesUsedAsArrays(nodes);
  return allocations
    .filter((node) => used.has(receiverOf(node)))
    .map((node) => ({
      token: node.token,
      what: `memory from ${calleeOf(node) ?? 'new'}, used as an array`,
    }));
}

function isForSeveral(node: Syntax): boolean {
  if (node.type === 'new_expression') {
    const length = fieldOf(fieldOf(node, 'declarator'), 'length');
    return length !== undefined && constantOf(length) !== 1;
  }
  const callee = calleeOf(node) ?? '';
  if (!/^(malloc|calloc|realloc|alloca)$/.test(callee)) return false;
  const factors = (fieldOf(node, 'arguments')?.children ?? [])
    .slice(callee === 'realloc' ? 1 : 0)
    .flatMap(factorsOf);
  return factors.some((factor) => factor.type !== 'sizeof_expression' && constantOf(factor) !== 1);
}

function factorsOf(wrapped: Syntax): Syntax[] {
  const node = bare(wrapped);
  const isProduct = node.type === 'binary_expression' && operatorOf(node) === '*';
  return isProduct
    ? node.children.filter(({ field }) => field !== 'operator').flatMap(factorsOf)
    : [node];
}

const localsOf = new WeakMap<Syntax, Set<string | undefined>>();

/** Two functions may each have an `x`. */
function variableAt(place: Syntax | undefined, name: string | undefined): string | undefined {
  const definition = closest(place, /^function_definition$/);
  if (!definition) return name;
  const locals =
    localsOf.get(definition) ??
    new Set(
      nodesIn(definition)
        .filter(({ field }) => field === 'declarator')
        .map(nameIn),
    );
  localsOf.set(definition, locals);
  return locals.has(name) ? `${name} in ${nameIn(fieldOf(definition, 'declarator'))}` : name;
}

/** The variable, field or function that an expression stands for. */
function holderOf(wrapped: Syntax | undefined): string | undefined {
  const node = wrapped && bare(wrapped);
  if (node?.type === 'identifier') return variableAt(node, node.token.text);
  if (node?.type === 'field_expression') return nameIn(fieldOf(node, 'field'));
  if (node?.type === 'subscript_expression' || node?.type === 'pointer_expression')
    return holderOf(fieldOf(node, 'argument'));
  return calleeOf(node);
}

/** What an expression's value is given to: a variable, a field, or the function that returns it. */
function receiverOf(node: Syntax): string | undefined {
  const taker = closest(
    node.parent,
    /^(init_declarator|assignment_expression|return_statement|.*_statement)$/,
  );
  if (taker?.type === 'return_statement')
    return nameIn(fieldOf(closest(taker, /^function_definition$/), 'declarator'));
  return taker?.type === 'init_declarator'
    ? variableAt(taker, nameIn(taker))
    : holderOf(fieldOf(taker, 'left'));
}

function namesUsedAsArrays(nodes: readonly Syntax[]): Set<string | undefined> {
  const used = new Set(nodes.flatMap(indexedBy).flatMap((node) => holderOf(node) ?? []));
  const sources = new Map<string | undefined, string[]>();
  for (const [taker, value] of handOversIn(nodes)) {
    const name = holderOf(value);
    if (name) sources.set(taker, [...(sources.get(taker) ?? []), name]);
  }
  for (const name of used) for (const source of sources.get(name) ?? []) used.add(source);
  return used;
}

/** The operands that this node takes to be arrays, if they are pointers. */
function indexedBy(node: Syntax): (Syntax | undefined)[] {
  const [argument, left] = [fieldOf(node, 'argument'), fieldOf(node, 'left')];
  const isPlain = (operand: Syntax | undefined): boolean =>
    /^(identifier|field_expression)$/.test(operand ? bare(operand).type : '');
  if (node.type === 'subscript_expression') {
    const index = fieldOf(node, 'index') ?? fieldOf(node, 'indices')?.children[0];
    return constantOf(index) === 0 ? [] : [argument];
  }
  if (/^(\+\+|\+=|\+)$/.test(operatorOf(node) ?? ''))
    return [argument, left, fieldOf(node, 'right')].filter(isPlain);
  const values = fieldOf(node, 'arguments')?.children ?? [];
  const callee = calleeOf(node) ?? '';
  const readsText = /scanf/.test(callee) && values.some(({ token }) => /%\d*[s[]/.test(token.text));
  return FILLS_A_BUFFER.test(callee) || readsText ? values.filter(isPlain) : [];
}

function handOversIn(nodes: readonly Syntax[]): [taker: string | undefined, value: Syntax][] {
  const functions = functionsIn(nodes);
  return nodes.flatMap((node): [string | undefined, Syntax][] => {
    const { field, parent } = node;
    const isAssigned =
      (field === 'right' && parent?.type === 'assignment_expression') ||
      (field === 'value' && parent?.type === 'init_declarator');
    if (isAssigned || parent?.type === 'return_statement') return [[receiverOf(node), node]];
    const declarator = fieldOf(functions.get(calleeOf(node) ?? ''), 'declarator');
    const parameters =
      declarator && nodesIn(declarator).find((each) => each.field === 'parameters');
    const values = (parameters && fieldOf(node, 'arguments')?.children) ?? [];
    return values.map((value, index) => [
      variableAt(parameters, nameIn(parameters?.children[index])),
      value,
    ]);
  });
}
