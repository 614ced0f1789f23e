import Big from 'big.js';

export const MAX_NUMBER_LENGTH = 64;
const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d{1,3})?$/i;

export function parseDecimal(text: string): Big | undefined {
  if (text.length > MAX_NUMBER_LENGTH || !NUMBER.test(text)) return undefined;
  return new Big(text.replace(/^\+/, ''));
}

/** The number as an entry, or nothing if it is too long to be one. */
export function spelling(value: Big): string | undefined {
  return [value.toFixed(), value.toExponential()].find(parseDecimal);
}

/** Multiplies, because Big rounds a quotient but never a product. */
export function half(value: Big): Big {
  return value.times('0.5');
}

export function smaller(one: Big, other: Big): Big {
  return one.lt(other) ? one : other;
}

export function larger(one: Big, other: Big): Big {
  return one.gt(other) ? one : other;
}
