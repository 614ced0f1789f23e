import { bare, fieldOf, operatorOf, type Syntax } from './syntax.ts';

// biome-ignore format: a table
const OPERATIONS: Record<string, (left: number, right: number) => number | boolean> = {
  '+': (a, b) => a + b, '-': (a, b) => a - b, '*': (a, b) => a * b, '/': (a, b) => Math.trunc(a / b), '%': (a, b) => a % b,
  '<': (a, b) => a < b, '>': (a, b) => a > b, '<=': (a, b) => a <= b, '>=': (a, b) => a >= b,
  '==': (a, b) => a === b, '!=': (a, b) => a !== b, '&&': (a, b) => !!(a && b), '||': (a, b) => !!(a || b),
  '&': (a, b) => a & b, '|': (a, b) => a | b, '<<': (a, b) => a << b, '>>': (a, b) => a >> b,
};

/** The value of an expression of numbers alone. In an `#if`, each name that is left counts as `ofAName`. */
export function constantOf(wrapped: Syntax | undefined, ofAName?: number): number | undefined {
  if (!wrapped) return undefined;
  const node = bare(wrapped);
  const [left, right, argument] = ['left', 'right', 'argument'].map((field) =>
    constantOf(fieldOf(node, field), ofAName),
  );
  const operator = operatorOf(node) ?? '';
  if (node.type === 'number_literal')
    return Number(node.token.text.replace(/[ul]+$/i, '').replace(/(\.\d*)f$/i, '$1'));
  if (node.type === 'true' || node.type === 'false') return Number(node.type === 'true');
  if (node.type === 'unary_expression' && argument !== undefined)
    return { '!': Number(!argument), '-': -argument, '~': ~argument }[operator] ?? argument;
  if (node.type === 'binary_expression' && left !== undefined && right !== undefined)
    return Number(OPERATIONS[operator]?.(left, right));
  return ofAName;
}
