// A function as a row of words that a disguise does not change.
import { constantOf } from '../constant.ts';
import { bare, calleeOf, fieldOf, nameIn, operatorOf, type Syntax } from '../syntax.ts';
import type { Token } from '../tokens.ts';
import { type LiveCode, onlyShows } from './live-code.ts';

export interface Word {
  readonly text: string;
  /** A name counts only by where else it stands nearby. */
  readonly isName?: boolean;
  readonly token: Token;
}

const MIRRORED: Record<string, string> = { '>': '<', '>=': '<=' };

export function outlineOf(
  definition: Syntax,
  live: LiveCode,
  ownFunctions: ReadonlySet<string>,
): Word[] {
  const words: Word[] = [];
  const say = (text: string, { token }: Syntax, isName = false): void =>
    void words.push({ text, token, isName });

  function statement(node: Syntax | undefined): void {
    if (!node) return;
    const [condition, body] = [fieldOf(node, 'condition'), fieldOf(node, 'body')];
    if (/^(compound_statement|else_clause|labeled_statement)$/.test(node.type))
      node.children.forEach(statement);
    else if (node.type === 'case_statement') {
      say('case', node);
      for (const child of node.children) if (child.field !== 'value') statement(child);
    } else if (!live.matters(node) || onlyShows(node)) return;
    else if (node.type === 'declaration') node.children.forEach(declarator);
    else if (node.type === 'expression_statement') node.children.forEach(expression);
    else if (condition || body) {
      // `for` is told as the `while` that it stands for.
      const initializer = fieldOf(node, 'initializer');
      if (initializer?.type === 'declaration') statement(initializer);
      else expression(initializer);
      say(/^(for|while)/.test(node.type) ? 'loop' : node.type, node);
      expression(condition);
      statement(body ?? fieldOf(node, 'consequence'));
      expression(fieldOf(node, 'update'));
      statement(fieldOf(node, 'alternative'));
    } else {
      say(node.type, node);
      node.children.forEach(expression);
    }
  }

  /** Declarations are shuffled at will, so only one that works something out counts. */
  function declarator(node: Syntax): void {
    const value = node.type === 'init_declarator' ? fieldOf(node, 'value') : undefined;
    const isPlain =
      !value ||
      value.type.endsWith('_literal') ||
      value.type === 'initializer_list' ||
      constantOf(value) !== undefined;
    if (isPlain || !live.matters(node)) return;
    say('=', node);
    say(nameIn(node) ?? '', node, true);
    expression(value);
  }

  function expression(wrapped: Syntax | undefined): void {
    if (!wrapped) return;
    const node = bare(wrapped);
    const operator = operatorOf(node);
    const operands = node.children.filter(({ field }) => field !== 'operator');
    const callee = calleeOf(node);
    if (constantOf(node) !== undefined || node.type.endsWith('_literal')) say('constant', node);
    else if (node.type.endsWith('identifier')) say(node.token.text, node, true);
    else if (callee) {
      say(callee, node, ownFunctions.has(callee));
      fieldOf(node, 'arguments')?.children.forEach(expression);
    } else if (operator === '++' || operator === '--') {
      say(`${operator[0]}=`, node);
      expression(operands[0]);
      say('constant', node);
    } else if (operator === '=') assignment(node, operands[0] as Syntax, bare(operands[1] ?? node));
    else {
      say(MIRRORED[operator ?? ''] ?? operator ?? node.type, node);
      (MIRRORED[operator ?? ''] ? operands.toReversed() : operands).forEach(expression);
    }
  }

  /** `a = a + b` is told as `a += b`. */
  function assignment(node: Syntax, target: Syntax, value: Syntax): void {
    const left = value.type === 'binary_expression' ? fieldOf(value, 'left') : undefined;
    const isUpdate = left && isSame(left, target);
    if (value.type === 'identifier' && isSame(value, target)) return;
    say(isUpdate ? `${operatorOf(value)}=` : '=', node);
    expression(target);
    if (value !== node) expression(isUpdate ? fieldOf(value, 'right') : value);
  }

  statement(fieldOf(definition, 'body'));
  return words;
}

function isSame(wrappedOne: Syntax, wrappedOther: Syntax): boolean {
  const [one, other] = [bare(wrappedOne), bare(wrappedOther)];
  if (one.type !== other.type || one.children.length !== other.children.length) return false;
  return one.children.length > 0
    ? one.children.every((child, index) => isSame(child, other.children[index] as Syntax))
    : one.token.text === other.token.text;
}
