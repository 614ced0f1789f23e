import Big from 'big.js';
import { half, larger, smaller } from './decimal.ts';

export interface Point {
  readonly x: Big;
  readonly y: Big;
}

export interface Size {
  readonly width: Big;
  readonly height: Big;
}

/** A stretch of one axis. */
export interface Span {
  readonly low: Big;
  readonly high: Big;
}

export interface Rectangle {
  readonly x: Span;
  readonly y: Span;
}

export const ORIGIN: Point = { x: new Big(0), y: new Big(0) };

export function rectangleFrom({ x, y }: Point, { width, height }: Size): Rectangle {
  return { x: { low: x, high: x.plus(width) }, y: { low: y, high: y.plus(height) } };
}

export function rectangleAround({ x, y }: Point, size: Size): Rectangle {
  return rectangleFrom({ x: x.minus(half(size.width)), y: y.minus(half(size.height)) }, size);
}

export function sizeOf({ x, y }: Rectangle): Size {
  return { width: x.high.minus(x.low), height: y.high.minus(y.low) };
}

export function fitsIn(inner: Size, outer: Size): boolean {
  return inner.width.lte(outer.width) && inner.height.lte(outer.height);
}

/** Edges may touch. */
export function covers(outer: Rectangle, inner: Rectangle): boolean {
  return spanCovers(outer.x, inner.x) && spanCovers(outer.y, inner.y);
}

/** Gives nothing for rectangles that share no more than an edge or a corner. */
export function overlap(one: Rectangle, other: Rectangle): Rectangle | undefined {
  const x = sharedSpan(one.x, other.x);
  const y = sharedSpan(one.y, other.y);
  return x.low.lt(x.high) && y.low.lt(y.high) ? { x, y } : undefined;
}

/** For spans that lie apart, `low` comes out above `high`. */
export function sharedSpan(one: Span, other: Span): Span {
  return { low: larger(one.low, other.low), high: smaller(one.high, other.high) };
}

function spanCovers(outer: Span, inner: Span): boolean {
  return outer.low.lte(inner.low) && inner.high.lte(outer.high);
}
