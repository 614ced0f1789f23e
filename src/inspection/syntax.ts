// A syntax tree as plain objects, with tree-sitter's names for its types and fields.
import type { Token } from './tokens.ts';

export interface Syntax {
  readonly type: string;
  /** Its part in its parent, such as `condition`. */
  readonly field: string | null;
  /** Its first token. */
  readonly token: Token;
  readonly parent: Syntax | undefined;
  /** Signs and keywords are left out, apart from operators. */
  readonly children: readonly Syntax[];
}

export function fieldOf(node: Syntax | undefined, field: string): Syntax | undefined {
  return node?.children.find((child) => child.field === field);
}

export function operatorOf(node: Syntax): string | undefined {
  return fieldOf(node, 'operator')?.type;
}

/** It and all below it, in the order of the source. */
export function nodesIn(root: Syntax, found: Syntax[] = []): Syntax[] {
  found.push(root);
  for (const child of root.children) nodesIn(child, found);
  return found;
}

export function closest(node: Syntax | undefined, types: RegExp): Syntax | undefined {
  let found = node;
  while (found && !types.test(found.type)) found = found.parent;
  return found;
}

/** Without the brackets and casts around it. */
export function bare(node: Syntax): Syntax {
  const isWrapped = /^(parenthesized_expression|cast_expression|condition_clause)$/.test(node.type);
  const inner = isWrapped && node.children.at(-1);
  return inner ? bare(inner) : node;
}

/** The name that a declarator declares. */
export function nameIn(declarator: Syntax | undefined): string | undefined {
  if (!declarator || /^(field_|type_)?identifier$/.test(declarator.type))
    return declarator?.token.text;
  return nameIn(
    fieldOf(declarator, 'declarator') ?? fieldOf(declarator, 'name') ?? declarator.children.at(-1),
  );
}

/** The name of the function that a call calls. */
export function calleeOf(node: Syntax | undefined): string | undefined {
  const callee = node?.type === 'call_expression' ? fieldOf(node, 'function') : undefined;
  return callee?.type.endsWith('identifier') ? nameIn(callee) : undefined;
}

export function functionsIn(nodes: readonly Syntax[]): Map<string, Syntax> {
  const definitions = nodes.filter(({ type }) => type === 'function_definition');
  return new Map(definitions.map((node) => [nameIn(fieldOf(node, 'declarator')) ?? '', node]));
}
